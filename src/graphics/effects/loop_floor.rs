//! The floor inside a loop, as a shape that can be shaded from its rim inwards.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::{
    game::{Cell, Direction, Grid, Rules},
    graphics::{centre, pieces::marks::square, tools::canvas::Canvas},
};

pub(in crate::graphics) struct LoopFloor {
    cells: BTreeSet<Cell>,
    /// The cells round it, those at its corners included.
    rim: BTreeSet<Cell>,
    /// How deep inside it each point is, from 0 at the rim to 1. The points are half a cell apart.
    depths: BTreeMap<[i32; 2], f32>,
}

impl LoopFloor {
    pub(in crate::graphics) fn new(cells: &[Cell], rules: &Rules) -> Self {
        let cells = BTreeSet::from_iter(cells.iter().copied());
        let round = cells.iter().flat_map(|cell| cell.square(1));
        // The floor may go on beyond a wrapping edge.
        let rim: BTreeSet<_> = round
            .filter(|&cell| !cells.contains(&rules.size.wrap(cell, rules.edges)))
            .collect();
        let mut depths = BTreeMap::new();
        for cell in &cells {
            for offset in Cell::new(0, 0).square(1) {
                let point = centre(*cell) + Vec2::new(offset.x as f32, offset.y as f32) / 2.0;
                let gap = |&other: &Cell| ((point - centre(other)).abs() - 0.5).max(Vec2::ZERO);
                let depth = rim
                    .iter()
                    .map(|it| gap(it).length())
                    .fold(f32::MAX, f32::min);
                depths.insert(key(point), depth);
            }
        }
        let deepest = depths.values().copied().fold(0.5, f32::max);
        for depth in depths.values_mut() {
            *depth /= deepest;
        }
        Self { cells, rim, depths }
    }

    pub(in crate::graphics) fn rim(&self) -> &BTreeSet<Cell> {
        &self.rim
    }

    /// Each of its cells that lies beside the rim, with the way out.
    pub(in crate::graphics) fn sides(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let all = self
            .cells
            .iter()
            .flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
        all.filter(|&(cell, way)| self.rim.contains(&cell.towards(way)))
    }

    fn bounds(&self) -> Rect {
        let squares = self.cells.iter().map(|&cell| square(cell, 1.0));
        squares.fold(Rect::EMPTY, |bounds, it| bounds.union(it))
    }

    /// The cell's middle or corner that lies deepest in it, and nearest to the middle of its bounds.
    pub(in crate::graphics) fn heart(&self) -> Vec2 {
        let middle = self.bounds().center();
        let point = |key: &[i32; 2]| IVec2::from(*key).as_vec2() / 2.0;
        let deepest = self.depths.iter().filter(|(_, depth)| **depth > 0.99);
        deepest
            .map(|(key, _)| point(key))
            .min_by(|one, other| one.distance(middle).total_cmp(&other.distance(middle)))
            .unwrap_or(middle)
    }

    /// Where a line that sets off `way` from a point of the floor has just left it.
    pub(in crate::graphics) fn shore(&self, from: Vec2, way: Vec2) -> Vec2 {
        const STRIDE: f32 = 0.1;
        let mut point = from;
        while self
            .cells
            .contains(&Cell::from(point.floor().as_ivec2().to_array()))
        {
            point += way * STRIDE;
        }
        point + way * STRIDE
    }

    /// The way from a point of the loop into its floor. It shrinks to nothing for a point that is far off.
    pub(in crate::graphics) fn pull_on(&self, point: Vec2) -> Vec2 {
        let pull = |&cell: &Cell| {
            let way = centre(cell) - point;
            way * (2.2 - way.length()).max(0.0)
        };
        self.cells
            .iter()
            .map(pull)
            .sum::<Vec2>()
            .clamp_length_max(1.0)
    }

    /// Colours each point by its depth. The colour of the rim fades out under the body, and stops at a wall.
    pub(in crate::graphics) fn paint(
        &self,
        canvas: &mut Canvas,
        grid: &Grid,
        shade: impl Fn(f32) -> LinearRgba,
    ) {
        let outside = shade(0.0).with_alpha(0.0);
        let colour_at = |point| {
            self.depths
                .get(&key(point))
                .map_or(outside, |&it| shade(it))
        };
        let rim = self.rim.iter().filter(|&&cell| grid.is_floor(cell));
        for &cell in self.cells.iter().chain(rim) {
            for [x, y] in [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]] {
                let corner = centre(cell) + Vec2::new(x, y);
                canvas.fanned_tile(centre(cell), corner, colour_at);
            }
        }
    }
}

fn key(point: Vec2) -> [i32; 2] {
    (point * 2.0).round().as_ivec2().to_array()
}
