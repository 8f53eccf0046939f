//! A small picture of a level, in any theme.

use bevy::prelude::*;

use super::{
    BoardPlan,
    board::{picture::paint_plain, stamps::Stamper},
    place,
};
use crate::theme::{Theme, art::Pixmap};

impl BoardPlan {
    /// The board alone, filling `size` pixels.
    pub(crate) fn thumbnail(&self, size: UVec2, theme: &Theme) -> Result<Pixmap> {
        let stamper = Stamper {
            plan: self,
            corner: Vec2::ZERO,
            cell: size.x as f32 / self.cells().x,
            theme,
        };
        if theme.is_plain() {
            paint_plain(&stamper, size, 0.0)
        } else {
            place::thumbnail(&stamper, size)
        }
    }
}
