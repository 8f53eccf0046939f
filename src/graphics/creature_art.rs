//! Finds and renders a creature's picture, in `assets/art/creatures`.

use bevy::prelude::*;

use crate::{
    game::Direction,
    theme::{
        Theme,
        art::{self, Pixmap},
    },
};

/// The side of a creature's picture, in cells. It keeps to its own cell, so that neighbours stay apart.
pub(super) const CREATURE_SIDE: f32 = 1.04;
const STAND_IN: &str = "creatures/stand-in";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pose {
    Standing,
    Striding,
    WindingUp,
    Hurt,
    Dazed,
    /// A mound, or a bird in flight, which takes turns with `AwayStriding`.
    Away,
    AwayStriding,
}

/// One of a species' pictures.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CreaturePicture {
    species: String,
    file: &'static str,
}

impl CreaturePicture {
    /// A creature that faces left has the picture that faces right, and whoever draws it mirrors that.
    pub(super) fn new(species: &str, pose: Pose, facing: Direction) -> Self {
        let [standing, striding, winding_up] = match facing {
            Direction::Up => ["up-1", "up-2", "up-wind-up"],
            Direction::Down => ["down-1", "down-2", "down-wind-up"],
            Direction::Left | Direction::Right => ["side-1", "side-2", "side-wind-up"],
        };
        let file = match pose {
            Pose::Standing => standing,
            Pose::Striding => striding,
            Pose::WindingUp => winding_up,
            Pose::Hurt => "hurt",
            Pose::Dazed => "dazed",
            Pose::Away => "away-1",
            Pose::AwayStriding => "away-2",
        };
        Self {
            species: species.into(),
            file,
        }
    }

    /// The same species in another pose, facing right.
    pub(super) fn in_pose(&self, pose: Pose) -> Self {
        Self::new(&self.species, pose, Direction::Right)
    }

    /// The picture's name in `assets/art`, or that of the nearest one that exists.
    pub(super) fn name(&self) -> String {
        let own = [self.file, "side-1"].map(|file| format!("creatures/{}/{file}", self.species));
        let found = own.into_iter().find(|name| art::exists(name));
        found.unwrap_or_else(|| STAND_IN.into())
    }

    pub(super) fn is_stand_in(&self) -> bool {
        self.name() == STAND_IN
    }

    pub(super) fn render(&self, cell_pixels: f32, theme: &Theme) -> Result<Pixmap> {
        let side = (cell_pixels * CREATURE_SIDE).round();
        art::render(&self.name(), UVec2::splat(side as u32), theme)
    }
}
