//! The board's cells as points. The board is drawn in cells, from the floor's top left corner, and y grows downwards.

use bevy::prelude::*;

use crate::game::{Cell, Direction, Rules};

/// The middle of a cell.
pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

/// The vector of one step in `direction`.
pub(crate) fn unit(direction: Direction) -> Vec2 {
    let step = Cell::new(0, 0).towards(direction);
    Vec2::new(step.x as f32, step.y as f32)
}

pub(super) fn floor_rect(rules: &Rules) -> Rect {
    Rect::new(0.0, 0.0, rules.size.width as f32, rules.size.height as f32)
}
