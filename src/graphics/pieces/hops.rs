//! A food or an item that has hopped is drawn gliding to its new cell.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    flow::StepProgress,
    game::{Cell, Hop, Run},
    graphics::{centre, unit},
    theme::{SnakeStyle, Theme},
};

#[derive(SystemParam)]
pub(in crate::graphics) struct Hops<'w> {
    run: Res<'w, Run>,
    progress: Res<'w, StepProgress>,
    theme: Res<'w, Theme>,
}

impl Hops<'_> {
    /// Where the middle of what is on `cell` is drawn.
    pub(in crate::graphics) fn place(&self, cell: Cell, hop: Option<&Hop>) -> Vec2 {
        let glides = self.theme.snake.style == SnakeStyle::Smooth && !self.run.is_board_over();
        match hop {
            Some(hop) if glides && hop.step == self.run.steps => {
                let lag = 1.0 - EaseFunction::CubicOut.sample_clamped(self.progress.fraction);
                centre(cell) - unit(hop.direction) * lag
            }
            _ => centre(cell),
        }
    }
}
