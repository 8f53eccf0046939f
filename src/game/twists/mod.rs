//! Twists: small sets of systems that change the rules.
//!
//! To add one, give it a place at the end of [`Twist`], write its file, and name that in [`Twist::info`].
//! `docs/code/adding.md` has the steps.

mod arrows;
mod blitz;
mod bonus;
mod bridges;
mod builder;
mod coil;
mod combo;
mod crates;
mod flip;
mod fog;
mod helmet;
mod hunter;
mod keys;
mod locks;
mod magnet;
mod mines;
mod mirror;
mod order;
mod poison;
mod portal;
mod random;
mod runaway;
mod shears;
mod shed;
mod shell;
mod sounds;
mod weave;
mod zen;

use bevy::prelude::*;

pub use self::helmet::Helmeted;
pub(crate) use self::{
    blitz::Deadline, bridges::Bridge, combo::Combo, fog::Light, keys::Key, order::Number,
    shed::LONGEST_SKIN,
};
pub(super) use self::{
    helmet::{HelmetBroke, protect_helmeted},
    magnet::way_to_head,
};
pub(crate) use super::board::{Arrow, Crate, Locks};
use super::{
    board::{Item, StepMessageApp},
    extras::Extras,
    rules::Twist,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(random::plugin);
    app.add_step_message::<HelmetBroke>();
}

/// All that the rest of the game needs to know of a twist.
pub(crate) struct TwistInfo {
    /// What it puts on the board, each with the names of its picture and its sound.
    pub(crate) items: &'static [Item],
    /// The names of the other sounds that it asks for, with a [`PlaySound`](super::PlaySound).
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests look for the files"))]
    pub(crate) sounds: &'static [&'static str],
    /// Adds its systems, and registers its state for snapshots.
    pub(super) build: fn(&mut Extras),
}

impl TwistInfo {
    /// A twist that has no items or sounds.
    const fn new(build: fn(&mut Extras)) -> Self {
        Self {
            items: &[],
            sounds: &[],
            build,
        }
    }
}

impl Twist {
    pub(crate) fn info(self) -> &'static TwistInfo {
        match self {
            Self::Bonus => &bonus::INFO,
            Self::Portal => &portal::INFO,
            Self::Builder => &builder::INFO,
            Self::Poison => &poison::INFO,
            Self::Runaway => &runaway::INFO,
            Self::Flip => &flip::INFO,
            Self::Fog => &fog::INFO,
            Self::Shed => &shed::INFO,
            Self::Zen => &zen::INFO,
            Self::Blitz => &blitz::INFO,
            Self::Order => &order::INFO,
            Self::Keys => &keys::INFO,
            Self::Crates => &crates::INFO,
            Self::Shell => &shell::INFO,
            Self::Mines => &mines::INFO,
            Self::Arrows => &arrows::INFO,
            Self::Mirror => &mirror::INFO,
            Self::Weave => &weave::INFO,
            Self::Bridges => &bridges::INFO,
            Self::Hunter => &hunter::INFO,
            Self::Magnet => &magnet::INFO,
            Self::Combo => &combo::INFO,
            Self::Shears => &shears::INFO,
            Self::Helmet => &helmet::INFO,
            Self::Coil => &coil::INFO,
        }
    }
}
