//! Where things lie in the picture of a place.

use bevy::prelude::*;

use super::{
    collage::Collage,
    dice::Dice,
    recipe::{Recipe, Side, Spot},
    terrain::{Land, Terrain},
};
use crate::{
    game::Cell,
    graphics::{BoardPlan, centre},
};

/// Spans are measured for a picture whose shorter side has up to this many pixels, and grow beyond it.
const DESIGN_SIDE: f32 = 744.0;
const SMALLEST_SPAN: f32 = 35.0;
const LARGEST_SPAN: f32 = 44.0;
const CLEARING_SPAN: f32 = 42.0;
/// The clearing's place, in shares of the picture.
const CLEARING: Rect = Rect {
    min: Vec2::new(0.2, 0.2),
    max: Vec2::new(0.8, 0.88),
};
/// A board is vast if a span holds more cells than this.
const CELLS_IN_A_VAST_SPAN: f32 = 2.2;
/// A scattered point strays from its grid by up to this share of the spacing.
const JITTER: f32 = 0.3;

/// A board, and where its cells are.
pub(super) struct Plot<'a> {
    pub(super) plan: &'a BoardPlan,
    pub(super) terrain: Terrain,
    pub(super) corner: Vec2,
    pub(super) cell: f32,
    /// The box round the floor. A level's outer walls lie outside it.
    pub(super) bounds: Rect,
}

impl<'a> Plot<'a> {
    pub(super) fn new(plan: &'a BoardPlan, corner: Vec2, cell: f32) -> Self {
        let terrain = Terrain::of(plan);
        let floor = plan.size.cells().filter(|&it| terrain.is_floor(it));
        let cells = floor
            .map(|it| Rect::from_center_size(centre(it), Vec2::ONE))
            .reduce(|all, one| all.union(one))
            .unwrap_or(Rect::from_corners(Vec2::ZERO, plan.cells()));
        Self {
            plan,
            terrain,
            corner,
            cell,
            bounds: Rect::from_corners(corner + cells.min * cell, corner + cells.max * cell),
        }
    }

    /// Where a point of the board, in cells, is in the picture.
    pub(super) fn locate(&self, on_board: Vec2) -> Vec2 {
        self.corner + on_board * self.cell
    }

    pub(super) fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.locate(centre(cell)), Vec2::splat(self.cell))
    }

    /// Walls that close in are one hedge, and the thicket takes all that is behind it.
    pub(super) fn land_now(&self, cell: Cell) -> Land {
        match self.terrain.at(cell) {
            Land::Wild => Land::Wild,
            land => match self.plan.closed_rings - self.plan.size.ring(cell) {
                ..=0 => land,
                1 => Land::Hedge,
                _ => Land::Wild,
            },
        }
    }

    /// A rectangle for each unbroken stretch of floor in a row, with `grain` cells a side taken as one.
    pub(super) fn stretches(&self, grain: usize) -> Vec<Rect> {
        let size = self.plan.size;
        let side = grain as i32;
        let mut stretches: Vec<Rect> = Vec::new();
        for y in (0..size.height).step_by(grain) {
            let mut is_joined = false;
            for x in (0..size.width).step_by(grain) {
                let mut cells = (0..side * side).map(|it| Cell::new(x + it % side, y + it / side));
                let has_floor = cells.any(|cell| self.land_now(cell).has_floor());
                let last = Cell::new(x + side - 1, y + side - 1);
                let area = self.square(Cell::new(x, y)).union(self.square(last));
                match stretches.last_mut() {
                    Some(stretch) if has_floor && is_joined => stretch.max = area.max,
                    _ if has_floor => stretches.push(area),
                    _ => {}
                }
                is_joined = has_floor;
            }
        }
        stretches
    }
}

/// The whole picture, and the open ground in it.
pub(super) struct Site<'a> {
    pub(super) recipe: &'a Recipe,
    pub(super) whole: Rect,
    /// The box round the floor, or round the clearing.
    pub(super) open: Rect,
    pub(super) span: f32,
    /// Boards of different sizes get different scenery.
    pub(super) seed: IVec2,
}

impl<'a> Site<'a> {
    pub(super) fn round(plot: &Plot, recipe: &'a Recipe, size: UVec2) -> Self {
        let zoom = zoom(size);
        let span = plot.cell.clamp(SMALLEST_SPAN * zoom, LARGEST_SPAN * zoom);
        Self {
            recipe,
            whole: Rect::from_corners(Vec2::ZERO, size.as_vec2()),
            open: plot.bounds,
            span: span.round(),
            seed: plot.plan.cells().as_ivec2(),
        }
    }

    pub(super) fn with_clearing(recipe: &'a Recipe, size: UVec2) -> Self {
        let whole = size.as_vec2();
        Self {
            recipe,
            whole: Rect::from_corners(Vec2::ZERO, whole),
            open: Rect::from_corners(CLEARING.min * whole, CLEARING.max * whole),
            span: (CLEARING_SPAN * zoom(size)).round(),
            seed: IVec2::ZERO,
        }
    }

    /// Whether the cells are so small that litter of the usual size would rival the snake.
    pub(super) fn dwarfs(&self, plot: &Plot) -> bool {
        self.span > CELLS_IN_A_VAST_SPAN * plot.cell
    }

    pub(super) fn collage(&self) -> Collage<'a> {
        Collage::new(self.recipe.world)
    }

    /// Points all over the picture, about `spacing` spans apart, each with its own dice.
    pub(super) fn scatter(&self, purpose: &str, spacing: f32) -> Vec<(Vec2, Dice)> {
        let spacing = spacing * self.span;
        let last = (self.whole.size() / spacing).ceil().as_ivec2();
        let mut points = Vec::new();
        for row in -1..=last.y + 1 {
            for column in -1..=last.x {
                let place = IVec2::new(column, row);
                let mut dice = Dice::at(place + self.seed, purpose);
                let stagger = Vec2::X * row.rem_euclid(2) as f32 / 2.0;
                let jitter = Vec2::from([(); 2].map(|()| dice.between(-JITTER, JITTER)));
                points.push(((place.as_vec2() + stagger + jitter) * spacing, dice));
            }
        }
        points
    }

    pub(super) fn locate(&self, Spot(side, along, out): Spot) -> Vec2 {
        let on_side = self.open.min + self.open.size() * along;
        let beyond = self.open.inflate(out * self.span);
        match side {
            Side::Top => on_side.with_y(beyond.min.y),
            Side::Bottom => on_side.with_y(beyond.max.y),
            Side::Left => on_side.with_x(beyond.min.x),
            Side::Right => on_side.with_x(beyond.max.x),
        }
    }

    /// The rectangle that reaches so many `spans` from `middle`.
    pub(super) fn round_point(&self, middle: Vec2, spans: Vec2) -> Rect {
        Rect::from_center_half_size(middle, spans * self.span)
    }
}

fn zoom(size: UVec2) -> f32 {
    (size.min_element() as f32 / DESIGN_SIDE).max(1.0)
}
