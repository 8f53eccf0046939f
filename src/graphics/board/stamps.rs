//! Stamps a level's ground and tunnels into the board's picture, and also what starts on it, if no run will show that.

use std::collections::{BTreeMap, btree_map::Entry};

use bevy::prelude::*;

use super::pixmap_shapes::fill_rect;
use crate::{
    game::{Direction, Maze, Tile},
    graphics::{
        BoardPlan, centre,
        creature_art::{CreaturePicture, Pose},
    },
    levels::all_species,
    theme::{
        Theme, ThemeColour,
        art::{self, Pixmap},
    },
};

/// In cells of fewer pixels than this, tiles would shimmer and ornaments would be noise.
pub(in crate::graphics) const LEAST_DETAIL: f32 = 5.0;
/// However small the cells, a thing has this many pixels, so that it can be found.
const SMALLEST_THING: f32 = 5.0;
/// Floor that no snake can reach has a dot of this side, in cells.
const DOT: f32 = 0.2;
/// In one ink, pale ground would have the floor's own shade. It keeps this share of its lightness.
const GROUND_IN_ONE_INK: f32 = 0.88;
/// Dark ice would hide a snake of the same ink.
const DARKEST_ICE_IN_ONE_INK: f32 = 0.52;
/// On a dark floor, this much of its colour lies over the ground, so that the ground does not glare.
const DUSK: f32 = 0.55;

/// Lengths are in pixels.
pub(in crate::graphics) struct Stamper<'a> {
    pub(in crate::graphics) plan: &'a BoardPlan,
    pub(in crate::graphics) corner: Vec2,
    pub(in crate::graphics) cell: f32,
    pub(in crate::graphics) theme: &'a Theme,
}

impl Stamper<'_> {
    pub(in crate::graphics) fn ground(&self, picture: &mut Pixmap) -> Result {
        self.stamp_each(picture, Tile::Ice, || self.ice())?;
        self.stamp_each(picture, Tile::Quicksand, || {
            self.tile_of_ground("ground/quicksand", |it| it * GROUND_IN_ONE_INK)
        })?;
        self.shores(picture)?;
        for cell in self.plan.unreachable_floor() {
            let middle = self.corner + centre(cell) * self.cell;
            let dot = Rect::from_center_size(middle, Vec2::splat(self.cell * DOT));
            fill_rect(picture, dot, self.theme.board.wall);
        }
        Ok(())
    }

    pub(super) fn ice(&self) -> Result<Pixmap> {
        self.tile_of_ground("ground/ice", |it| {
            DARKEST_ICE_IN_ONE_INK.lerp(GROUND_IN_ONE_INK, it)
        })
    }

    /// `in_one_ink` says what becomes of each lightness in a theme of one ink.
    fn tile_of_ground(&self, name: &str, in_one_ink: fn(f32) -> f32) -> Result<Pixmap> {
        let size = UVec2::splat(self.cell.ceil() as u32);
        let mut stamp = art::render(name, size, self.theme)?;
        if self.theme.pictures.monochrome {
            art::recolour(&mut stamp, |it| Vec3::splat(in_one_ink(it)));
        } else if self.theme.has_dark_floor() {
            let dusk = ThemeColour(self.theme.board.tiles[0].with_alpha(DUSK));
            let whole = Rect::from_corners(Vec2::ZERO, size.as_vec2());
            fill_rect(&mut stamp, whole, dusk);
        }
        Ok(stamp)
    }

    /// What lies over the walls: tunnels, and all that starts on the board if the plan shows it.
    pub(in crate::graphics) fn things(&self, picture: &mut Pixmap) -> Result {
        let Some(maze) = &self.plan.maze else {
            return Ok(());
        };
        self.tunnels(picture, maze)?;
        if self.plan.shows_things {
            self.starters(picture, maze)?;
        }
        Ok(())
    }

    fn tunnels(&self, picture: &mut Pixmap, maze: &Maze) -> Result {
        let mouths: Vec<_> = maze
            .tiles()
            .filter(|&(cell, tile)| matches!(tile, Tile::Tunnel(_)) && !self.plan.has_wall(cell))
            .map(|(cell, _)| self.corner + centre(cell) * self.cell)
            .collect();
        if mouths.is_empty() {
            return Ok(());
        }
        let side = (self.cell * 1.1).max(SMALLEST_THING);
        let tunnel = art::render("items/portal", UVec2::splat(side as u32), self.theme)?;
        for mouth in mouths {
            art::stamp(picture, &tunnel, mouth);
        }
        Ok(())
    }

    /// Food, lanterns and creatures.
    fn starters(&self, picture: &mut Pixmap, maze: &Maze) -> Result {
        let side = self.cell.max(SMALLEST_THING);
        let render = |name: &str| art::render(name, UVec2::splat(side as u32), self.theme);
        self.stamp_each(picture, Tile::Food, || render(&self.theme.food_picture()))?;
        self.stamp_each(picture, Tile::Lantern, || render("items/lantern"))?;
        if maze.creatures().next().is_none() {
            return Ok(());
        }

        let cast = all_species();
        let mut stamps = BTreeMap::new();
        for (cell, mark) in maze.creatures() {
            let stamp = match stamps.entry(mark) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let species = cast.iter().find(|species| species.mark == mark);
                    let name = species.map_or("", |species| &species.name);
                    let mut stamp = CreaturePicture::new(name, Pose::Standing, Direction::Right)
                        .render(side, self.theme)?;
                    art::apply_monochrome(&mut stamp, self.theme);
                    new.insert(stamp)
                }
            };
            art::stamp(picture, stamp, self.corner + centre(cell) * self.cell);
        }
        Ok(())
    }

    /// Lays what `render` gives on every cell that has `tile`. Most boards have none, and render nothing.
    fn stamp_each(
        &self,
        picture: &mut Pixmap,
        tile: Tile,
        render: impl FnOnce() -> Result<Pixmap>,
    ) -> Result {
        let Some(maze) = self.plan.maze.as_ref().filter(|maze| maze.has(tile)) else {
            return Ok(());
        };
        let mut stamp = render()?;
        art::apply_monochrome(&mut stamp, self.theme);
        for (cell, _) in maze.tiles().filter(|&(_, it)| it == tile) {
            art::stamp(picture, &stamp, self.corner + centre(cell) * self.cell);
        }
        Ok(())
    }
}
