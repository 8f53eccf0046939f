//! Twists: small sets of systems that change the rules.
//!
//! To add one, write its file, and give it a `mod` line and a place at the end of the list below.
//! `docs/adding.md` has the steps.

mod arrows;
mod blitz;
mod bonus;
mod bridges;
mod builder;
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
mod resting;
mod runaway;
mod shears;
mod shed;
mod shell;
mod systems;
mod weave;
mod zen;

use std::collections::BTreeMap;

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    arrows::Arrow, blitz::Deadline, bridges::Bridge, combo::Combo, crates::Crate, fog::Light,
    helmet::Helmeted, keys::Key, locks::Locks, order::Number, shed::LONGEST_SKIN,
};
pub(super) use self::{
    mirror::{has_mirror_image, start_cells},
    systems::{TwistBuilder, TwistSystems, install, plugin},
};
use super::{Item, RandomStream};

/// A twist's file imports this, and so has Bevy and the whole of `game` to hand.
mod prelude {
    pub(super) use bevy::prelude::*;

    pub(super) use super::{TwistBuilder, TwistInfo, TwistRandom};
    pub(super) use crate::game::{
        BoardCommands,
        item::{expire, sound_meals},
        run::{PartOfRun, SetUp},
        snake::Heads,
        strike, *,
    };
}

/// Makes the [`Twist`] enum, and leads from each variant to the `INFO` in its module.
macro_rules! twists {
    ($($(#[$doc:meta])* $variant:ident in $module:ident,)*) => {
        /// A change to the rules. Twists take their turns in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, ValueEnum)]
        #[serde(rename_all = "lowercase")]
        #[value(rename_all = "lower")]
        #[non_exhaustive]
        pub enum Twist {
            $($(#[$doc])* $variant,)*
        }

        impl Twist {
            pub(crate) fn info(self) -> &'static TwistInfo {
                match self {
                    $(Self::$variant => &$module::INFO,)*
                }
            }
        }
    };
}

// The comments are the text of `--help`.
twists! {
    /// After every fifth food a critter appears, worth more the sooner it is caught
    Bonus in bonus,
    /// Food comes in pairs, and eating one brings the head out at the other
    Portal in portal,
    /// Every second food leaves a wall
    Builder in builder,
    /// A bad fruit comes with each food, and costs length and points
    Poison in poison,
    /// The food runs away
    Runaway in runaway,
    /// Head and tail swap at each meal
    Flip in flip,
    /// Only a light round the head shows the board; eating feeds it
    Fog in fog,
    /// Each meal leaves the old skin as an obstacle that fades
    Shed in shed,
    /// A blocked snake waits instead of dying
    Zen in zen,
    /// Sixty seconds, and one more for each food
    Blitz in blitz,
    /// Numbered foods, to be eaten in order
    Order in order,
    /// Food is locked until its key is picked up
    Keys in keys,
    /// Food is caged until a crate is pushed onto its mark
    Crates in crates,
    /// Food can be bitten from one side only
    Shell in shell,
    /// Meals plant mines, which go off a few steps after a head passes near
    Mines in mines,
    /// Turns leave arrows that steer whoever crosses them
    Arrows in arrows,
    /// A second snake mirrors you, and both must live
    Mirror in mirror,
    /// Every other segment is a gap that a head may cross
    Weave in weave,
    /// Meals leave bridges, where a head may cross a snake
    Bridges in bridges,
    /// A slow fox chases your head, and your body fences it
    Hunter in hunter,
    /// Food drifts towards you
    Magnet in magnet,
    /// Quick meals build a multiplier
    Combo in combo,
    /// Biting yourself cuts the tail off, and its points
    Shears in shears,
    /// Pick up a helmet to survive one crash
    Helmet in helmet,
}

/// All that the rest of the game needs to know of a twist.
pub(crate) struct TwistInfo {
    /// The variant in lower case. It names the twist's messages and its random stream.
    name: &'static str,
    /// The twists that it cannot be mixed with, and why not.
    clashes: &'static [(Twist, &'static str)],
    /// Why it cannot be played with several snakes, if it cannot.
    pub(crate) solo_only: Option<&'static str>,
    /// What it puts on the board, each with the names of its picture and its sound.
    pub(crate) items: &'static [Item],
    /// The names of the other sounds that it asks for, with a [`SoundCue`](super::SoundCue).
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests look for the files"))]
    pub(crate) sounds: &'static [&'static str],
    /// Adds its systems, and registers its state for snapshots.
    build: fn(&mut TwistBuilder),
}

impl TwistInfo {
    /// A twist that mixes with everything, and has no items or sounds.
    const fn new(name: &'static str, build: fn(&mut TwistBuilder)) -> Self {
        Self {
            name,
            clashes: &[],
            solo_only: None,
            items: &[],
            sounds: &[],
            build,
        }
    }
}

impl Twist {
    /// Every twist.
    pub fn all() -> &'static [Self] {
        Self::value_variants()
    }

    /// The name on the command line and in files.
    pub(crate) fn name(self) -> &'static str {
        self.info().name
    }

    /// Why these two make no sense together, if they don't.
    pub(crate) fn clash_with(self, other: Self) -> Option<&'static str> {
        let declared = |one: Self, other| one.info().clashes.iter().find(|it| it.0 == other);
        let (_, reason) = declared(self, other).or(declared(other, self))?;
        Some(reason)
    }
}

/// A random stream for each twist, so that no twist can change a run that does not have it.
#[derive(Resource, Clone)]
struct TwistRandom {
    seed: u64,
    streams: BTreeMap<&'static str, RandomStream>,
}

impl TwistRandom {
    fn of(&mut self, twist: Twist) -> &mut RandomStream {
        self.named(twist.name())
    }

    /// The stream of something that several twists share.
    fn named(&mut self, name: &'static str) -> &mut RandomStream {
        self.streams
            .entry(name)
            .or_insert_with(|| RandomStream::new(self.seed, name))
    }
}
