//! Where ice meets floor: a shadow under each bank, and a stepping stone for each lone cell.

use bevy::prelude::*;

use super::{pixmap_shapes::fill_rect, stamps::Stamper};
use crate::{
    game::{Cell, Direction, Tile},
    graphics::{centre, unit},
    theme::{
        ThemeColour,
        art::{self, Pixmap},
    },
};

// These are in cells.
/// A stone is wider than its cell, so that it shows round a fruit.
const STONE_SIDE: f32 = 1.45;
const LIT_BANK: f32 = 0.06;
const SHADED_BANK: f32 = 0.17;

const BANK_SHADOW: ThemeColour = ThemeColour(LinearRgba::new(0.005, 0.05, 0.22, 0.5));

impl Stamper<'_> {
    pub(super) fn shores(&self, picture: &mut Pixmap) -> Result {
        let Some(maze) = self.plan.maze.as_ref().filter(|it| it.has(Tile::Ice)) else {
            return Ok(());
        };
        // In one ink, a stone would look like a wall.
        if self.theme.pictures.monochrome {
            return Ok(());
        }
        let cells = maze.size().cells().filter(|&it| self.is_firm(it));
        let (stones, banks): (Vec<_>, Vec<_>) = cells.partition(|&it| self.is_stone(it));
        for bank in banks {
            self.shade_ice_beside(picture, bank);
        }
        let side = UVec2::splat((self.cell * STONE_SIDE).ceil() as u32);
        for stamp in [self.ice()?, art::render("ground/stone", side, self.theme)?] {
            for &stone in &stones {
                art::stamp(picture, &stamp, self.corner + centre(stone) * self.cell);
            }
        }
        Ok(())
    }

    fn shade_ice_beside(&self, picture: &mut Pixmap, bank: Cell) {
        for way in Direction::ALL {
            if self.is_ice(bank.towards(way)) {
                let width = match way {
                    Direction::Down | Direction::Right => SHADED_BANK,
                    Direction::Up | Direction::Left => LIT_BANK,
                };
                let middle =
                    self.corner + (centre(bank) + unit(way) * (0.5 + width / 2.0)) * self.cell;
                let size = (unit(way).abs() * width + unit(way).perp().abs()) * self.cell;
                fill_rect(picture, Rect::from_center_size(middle, size), BANK_SHADOW);
            }
        }
    }

    fn is_ice(&self, cell: Cell) -> bool {
        self.plan.size.contains(cell) && self.plan.tile(cell) == Some(Tile::Ice)
    }

    /// Whether a snake can turn there.
    fn is_firm(&self, cell: Cell) -> bool {
        let is_dry = |tile: Tile| tile.is_floor() && tile != Tile::Ice;
        self.plan.size.contains(cell) && self.plan.tile(cell).is_some_and(is_dry)
    }

    fn is_stone(&self, cell: Cell) -> bool {
        let beside = Direction::ALL.map(|way| cell.towards(way));
        self.plan.tile(cell) != Some(Tile::Quicksand)
            && beside.iter().any(|&it| self.is_ice(it))
            && !beside.iter().any(|&it| self.is_firm(it))
    }
}
