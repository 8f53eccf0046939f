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
pub(super) const CREATURE_SIDE: f32 = 1.12;
const STAND_IN: &str = "creatures/stand-in";
/// The width of the pale rim that a creature has on a dark floor, as a share of its picture's.
pub(super) const RIM: f32 = 0.025;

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
        render_rimmed(&self.name(), side, side * RIM, theme)
    }
}

/// A dark outline would be lost on a dark floor, so there it gets a pale rim, which is `width` pixels wide.
pub(super) fn render_rimmed(name: &str, side: f32, width: f32, theme: &Theme) -> Result<Pixmap> {
    let picture = art::render(name, UVec2::splat(side as u32), theme)?;
    if !theme.has_dark_floor() {
        return Ok(picture);
    }
    let mut rim = picture.clone();
    art::recolour(&mut rim, |_| Vec3::ONE);
    let mut rimmed = art::blank(UVec2::splat(side as u32))?;
    let middle = Vec2::splat(side / 2.0);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        art::stamp(&mut rimmed, &rim, middle + way * width.max(1.0));
    }
    art::stamp(&mut rimmed, &picture, middle);
    Ok(rimmed)
}
