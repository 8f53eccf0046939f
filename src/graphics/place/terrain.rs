//! Reads a maze as a landscape: which of its walls are blocks, pools and hedges.

use crate::{
    game::{Cell, Direction, Size, Tile},
    graphics::BoardPlan,
};

/// An island is a pool if it has this many cells, and this share of them is two cells thick.
const SMALLEST_POOL: usize = 12;
const THICK_SHARE_OF_POOL: f32 = 0.65;
/// Slits between hedges are closed this many times over, since closing one can make another.
const SLIT_PASSES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Land {
    Floor,
    /// A wall that stands alone.
    Block,
    Pool,
    Hedge,
    /// A wall that the border or the thicket stands for, and all that lies beyond the board.
    Wild,
}

impl Land {
    /// Whether the floor is painted here, if only to lie under something.
    pub(super) fn has_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Block | Self::Pool)
    }
}

pub(super) struct Terrain {
    pub(super) size: Size,
    cells: Vec<Land>,
}

impl Terrain {
    /// The level as it starts, before any walls close in.
    pub(super) fn of(plan: &BoardPlan) -> Self {
        let land = |cell| match plan.tile(cell) {
            Some(Tile::Wall) => Land::Wild,
            _ => Land::Floor,
        };
        let mut terrain = Self {
            size: plan.size,
            cells: plan.size.cells().map(land).collect(),
        };
        for group in terrain.wall_groups() {
            terrain.sort_group(&group);
        }
        for _ in 0..SLIT_PASSES {
            terrain.hedge_wild_where(Self::is_slit);
        }
        terrain.hedge_wild_where(Self::is_jamb);
        terrain
    }

    pub(super) fn at(&self, cell: Cell) -> Land {
        if self.size.contains(cell) {
            self.cells[self.size.index(cell)]
        } else {
            Land::Wild
        }
    }

    pub(super) fn is_floor(&self, cell: Cell) -> bool {
        self.at(cell) == Land::Floor
    }

    pub(super) fn hedge_every_wall(&mut self) {
        self.hedge_wild_where(|_, _| true);
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.is_floor(cell)
    }

    fn is_on_ring(&self, cell: Cell) -> bool {
        self.size.ring(cell) == 0
    }

    /// The walls, in groups that are joined side to side.
    fn wall_groups(&self) -> Vec<Vec<Cell>> {
        let mut is_grouped = vec![false; self.size.area()];
        let mut claim = |&cell: &Cell| {
            self.is_wall(cell) && !std::mem::replace(&mut is_grouped[self.size.index(cell)], true)
        };
        let mut groups = Vec::new();
        for first in self.size.cells() {
            if !claim(&first) {
                continue;
            }
            let mut group = vec![first];
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                let beside = Direction::ALL.map(|way| cell.towards(way));
                group.extend(beside.into_iter().filter(&mut claim));
                next += 1;
            }
            groups.push(group);
        }
        groups
    }

    fn sort_group(&mut self, group: &[Cell]) {
        let is_island = !group.iter().any(|&cell| self.is_on_ring(cell));
        let is_pool = is_island && group.len() >= SMALLEST_POOL && self.is_mostly_thick(group);
        for &cell in group {
            self.cells[self.size.index(cell)] = if group.len() == 1 {
                Land::Block
            } else if is_pool {
                Land::Pool
            } else if is_island || !self.is_on_ring(cell) && self.touches_floor(cell) {
                Land::Hedge
            } else {
                Land::Wild
            };
        }
    }

    fn is_mostly_thick(&self, group: &[Cell]) -> bool {
        let is_thick = |&&cell: &&Cell| {
            let is_solid = |corner| square(cell, corner).iter().all(|&it| self.is_wall(it));
            CORNERS.into_iter().any(is_solid)
        };
        group.iter().filter(is_thick).count() as f32 >= THICK_SHARE_OF_POOL * group.len() as f32
    }

    fn touches_floor(&self, cell: Cell) -> bool {
        cell.square(1).any(|near| self.is_floor(near))
    }

    /// A slit one cell wide between two hedges would look like a way through.
    fn is_slit(&self, cell: Cell) -> bool {
        let is_hedge = |way| self.at(cell.towards(way)) == Land::Hedge;
        let is_between = |way: Direction| is_hedge(way) && is_hedge(way.opposite());
        is_between(Direction::Up) || is_between(Direction::Left)
    }

    /// A jamb stands beside a gap in the outer ring.
    fn is_jamb(&self, cell: Cell) -> bool {
        let is_gap = |near| self.is_floor(near) && self.is_on_ring(near);
        self.is_on_ring(cell) && Direction::ALL.iter().any(|&way| is_gap(cell.towards(way)))
    }

    fn hedge_wild_where(&mut self, suits: impl Fn(&Self, Cell) -> bool) {
        let cells = self.size.cells();
        let chosen =
            Vec::from_iter(cells.filter(|&it| self.at(it) == Land::Wild && suits(self, it)));
        for cell in chosen {
            self.cells[self.size.index(cell)] = Land::Hedge;
        }
    }
}

/// The ways from a cell to its four corners, from the top down.
pub(super) const CORNERS: [[i32; 2]; 4] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

/// The cells of the square that reaches from `cell` by `[x, y]`.
pub(super) fn square(cell: Cell, [x, y]: [i32; 2]) -> [Cell; 4] {
    [[0, 0], [x, 0], [0, y], [x, y]].map(|[x, y]| Cell::new(cell.x + x, cell.y + y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Maze;

    #[test]
    fn walls_are_sorted_by_their_shape() {
        let rows = [
            "###.######",
            "#........#",
            "#.#..###.#",
            "#....###.#",
            "#.##.###.#",
            "#.##.###.#",
            "#.##.....#",
            "#........#",
            "###.######",
        ];
        let maze = Maze::from_rows(&rows).expect("the rows are a maze");
        let terrain = Terrain::of(&BoardPlan::of_maze(&maze));
        let lands = [[2, 2], [6, 2], [2, 4], [2, 0], [7, 0]].map(|it| terrain.at(it.into()));
        use Land::*;
        assert_eq!(lands, [Block, Pool, Hedge, Hedge, Wild]);
    }
}
