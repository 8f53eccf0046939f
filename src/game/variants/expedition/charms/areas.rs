//! Which cells a power covers.

use super::{field::Field, loadout::Armed};
use crate::game::{
    cell::{Cell, Direction},
    rules::expedition::{Origin, Shape},
};

impl Field<'_, '_> {
    /// The cells that `power` starts from, if its trigger happened on `cells`. There is at least one.
    pub(super) fn origins(&self, power: &Armed, cells: &[Cell]) -> Vec<Cell> {
        match power.from {
            Origin::Trigger => cells.to_vec(),
            Origin::Head => vec![self.head()],
            Origin::Tail => Vec::from_iter(self.body().next_back()),
            Origin::Body => self.body().collect(),
        }
    }

    /// The floor that `power` covers, with no cell twice.
    pub(super) fn area(&self, power: &Armed, origins: &[Cell]) -> Vec<Cell> {
        let reach = power.reach;
        let each = origins.iter().copied();
        match power.shape {
            Shape::Spot => self.floor_of(each),
            Shape::Round => self.floor_of(each.flat_map(|cell| round(cell, reach))),
            Shape::Cone => self.floor_of(cone(origins[0], self.snake.last_move.0, reach)),
            Shape::Ahead | Shape::Sides => {
                let lanes = self.lanes(power.shape, origins).into_iter();
                self.floor_of(lanes.flat_map(|(cell, way)| self.line(cell, way, reach)))
            }
            Shape::Chain => self.chain(origins[0], power),
            Shape::Board => self.targets(),
        }
    }

    fn floor_of(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let size = self.rules.size;
        let mut is_listed = vec![false; size.area()];
        let mut floor = Vec::new();
        cells.for_each(|cell| {
            if self.board.grid.is_floor(cell) && !is_listed[size.index(cell)] {
                is_listed[size.index(cell)] = true;
                floor.push(cell);
            }
        });
        floor
    }

    /// The cell and the way from which each line of a `shape` starts. A shape with no lines has all four.
    pub(super) fn lanes(&self, shape: Shape, origins: &[Cell]) -> Vec<(Cell, Direction)> {
        let mut lanes = Vec::new();
        for &cell in origins {
            let entity = self.board.grid.entity_on(cell);
            let segment = entity.and_then(|entity| self.segments.get(entity).ok());
            let ahead = segment.map_or(self.snake.last_move.0, |(_, it)| it.entered);
            match shape {
                Shape::Ahead => lanes.push((cell, ahead)),
                Shape::Sides => lanes.extend([(cell, ahead.left()), (cell, ahead.right())]),
                _ => lanes.extend(Direction::ALL.map(|way| (cell, way))),
            }
        }
        lanes
    }

    /// Up to `reach` cells straight on from `cell`, as far as a wall.
    pub(super) fn line(&self, cell: Cell, way: Direction, reach: u8) -> impl Iterator<Item = Cell> {
        let line = std::iter::successors(Some(cell.towards(way)), move |it| Some(it.towards(way)));
        let near = line.take(reach.into());
        near.take_while(|&cell| self.board.grid.is_floor(cell))
    }

    fn chain(&self, start: Cell, power: &Armed) -> Vec<Cell> {
        let mut others = self.targets();
        let mut chain = Vec::new();
        while chain.len() < power.amount.into() {
            let last = chain.last().copied().unwrap_or(start);
            let in_reach = others
                .iter()
                .filter(|&&it| is_within(it, last, power.reach));
            let Some(&next) = in_reach.min_by_key(|it| it.distance(last)) else {
                break;
            };
            others.retain(|&cell| cell != next);
            chain.push(next);
        }
        chain
    }
}

/// Whether `cell` is in the disc round `middle`. A `reach` of 1 takes in all eight neighbours.
pub(super) fn is_within(cell: Cell, middle: Cell, reach: u8) -> bool {
    let reach = i32::from(reach);
    (cell.x - middle.x).pow(2) + (cell.y - middle.y).pow(2) <= reach * (reach + 1)
}

pub(super) fn round(middle: Cell, reach: u8) -> impl Iterator<Item = Cell> {
    let square = middle.square(reach.into());
    square.filter(move |&cell| is_within(cell, middle, reach))
}

fn cone(tip: Cell, way: Direction, reach: u8) -> impl Iterator<Item = Cell> {
    let ahead = Cell::new(0, 0).towards(way);
    (1..=i32::from(reach)).flat_map(move |depth| {
        let spread = (depth + 1) / 2;
        (-spread..=spread).map(move |aside| {
            let x = tip.x + ahead.x * depth - ahead.y * aside;
            let y = tip.y + ahead.y * depth + ahead.x * aside;
            Cell::new(x, y)
        })
    })
}
