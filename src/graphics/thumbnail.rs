//! A small picture of a level, in any theme.

use bevy::prelude::*;

use super::{
    BoardPlan,
    board::{picture::paint_plain, stamps::Stamper},
    centre, place,
};
use crate::{
    game::{BossRules, BossShape},
    theme::{
        Theme,
        art::{self, Pixmap},
    },
};

/// A boss's portrait is this many cells wider than the boss, so that it can be made out.
const PORTRAIT_OVERHANG: f32 = 2.0;

impl BoardPlan {
    /// The board and its boss, filling `size` pixels.
    pub(crate) fn thumbnail(
        &self,
        size: UVec2,
        boss: Option<&BossRules>,
        theme: &Theme,
    ) -> Result<Pixmap> {
        let stamper = Stamper {
            plan: self,
            corner: Vec2::ZERO,
            cell: size.x as f32 / self.cells().x,
            theme,
        };
        let mut picture = if theme.is_plain() {
            paint_plain(&stamper, size, 0.0)?
        } else {
            place::thumbnail(&stamper, size)?
        };
        let mark = self.maze.as_ref().and_then(|it| it.boss_marks().next());
        if let Some((boss, corner)) = boss.zip(mark) {
            let side = match boss.shape {
                BossShape::Square(side) => f32::from(side),
                BossShape::Snake(_) => 1.0,
            };
            let pixels = ((side + PORTRAIT_OVERHANG) * stamper.cell).ceil() as u32;
            let name = art::boss_portrait(&boss.name);
            let mut portrait = art::render(&name, UVec2::splat(pixels), theme)?;
            art::apply_monochrome(&mut portrait, theme);
            let middle = centre(corner) + (side - 1.0) / 2.0;
            art::stamp(&mut picture, &portrait, middle * stamper.cell);
        }
        Ok(picture)
    }
}
