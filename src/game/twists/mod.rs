//! Twists: small plugins that change the game by adding systems to the sets of a step.
//!
//! To add one, give it a file, a name in [`Twist`] and a line in [`plugin`]. It gets its own slot
//! in every set and its own random stream, so it cannot change a run that does not use it.

mod blitz;
mod bonus;
mod builder;
mod flip;
mod fog;
mod poison;
mod portal;
mod runaway;
mod shed;
mod zen;

use std::collections::BTreeMap;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    blitz::Deadline,
    bonus::Critter,
    fog::Light,
    poison::Poison,
    portal::Twin,
    runaway::Hop,
    shed::{Shedding, Skin},
};
use super::{
    Dice, Rules, Run, SnapshotApp, Step,
    run::{SetUp, SetUpRun},
};

pub(super) fn plugin(app: &mut App) {
    for step in [
        Step::Movement,
        Step::Collision,
        Step::Growth,
        Step::Scoring,
        Step::Difficulty,
    ] {
        app.configure_sets(FixedUpdate, Twists(step).in_set(step));
        for pair in Twist::all().windows(2) {
            app.configure_sets(FixedUpdate, Slot(step, pair[0]).before(Slot(step, pair[1])));
        }
    }
    for pair in Twist::all().windows(2) {
        app.configure_sets(SetUpRun, SetUpSlot(pair[0]).before(SetUpSlot(pair[1])));
    }
    for &twist in Twist::all() {
        app.configure_sets(FixedUpdate, Only(twist).run_if(twist.is_on()));
    }
    app.add_systems(SetUpRun, seed_dice.in_set(SetUp::Snakes));
    app.snapshot_resource::<TwistDice>();
    app.add_plugins((
        bonus::plugin,
        portal::plugin,
        builder::plugin,
        poison::plugin,
        runaway::plugin,
        flip::plugin,
        fog::plugin,
        shed::plugin,
        zen::plugin,
        blitz::plugin,
    ));
}

/// A change to the rules. Twists take their turns in this order, so new ones go at the end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
#[non_exhaustive]
pub enum Twist {
    /// After every fifth food a critter appears, worth more the sooner it is caught
    Bonus,
    /// Food comes in pairs, and eating one brings the head out at the other
    Portal,
    /// Every second food leaves a wall
    Builder,
    /// A bad fruit comes with each food, and costs length and points
    Poison,
    /// The food runs away
    Runaway,
    /// Head and tail swap at each meal
    Flip,
    /// Only a light round the head shows the board; eating feeds it
    Fog,
    /// Each meal leaves the old skin as an obstacle that fades
    Shed,
    /// A blocked snake waits instead of dying
    Zen,
    /// Sixty seconds, and one more for each food
    Blitz,
}

impl Twist {
    /// Every twist.
    pub fn all() -> &'static [Self] {
        Self::value_variants()
    }

    /// The name on the command line and in files.
    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Why these two make no sense together, if they don't.
    pub(crate) fn clash_with(self, other: Self) -> Option<&'static str> {
        match (self.min(other), self.max(other)) {
            (Self::Portal, Self::Flip) => {
                Some("the head would come out of the portal only to become the tail")
            }
            (Self::Flip, Self::Shed) => {
                Some("the new head would set off straight into the old skin")
            }
            _ => None,
        }
    }

    /// Why it cannot be played with several snakes, if it can't.
    pub(crate) fn unfit_for_party(self) -> Option<&'static str> {
        match self {
            Self::Fog => Some("everyone shares one screen"),
            Self::Zen => Some("nobody could lose"),
            Self::Blitz => Some("the closing arena is a round's clock"),
            _ => None,
        }
    }
}

/// Where the twists run within a set. The base rules order themselves before or after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Twists(pub(super) Step);

/// All of a twist's systems, so that a step asks only once whether it is on.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Only(Twist);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Slot(Step, Twist);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SetUpSlot(Twist);

impl Twist {
    /// Runs `systems` in `step`, in runs that have this twist.
    fn add<M>(
        self,
        app: &mut App,
        step: Step,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        app.add_systems(
            FixedUpdate,
            systems
                .in_set(Slot(step, self))
                .in_set(Twists(step))
                .in_set(Only(self)),
        );
    }

    /// Runs `systems` once, when a board with this twist has been laid out.
    fn add_set_up<M>(self, app: &mut App, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(
            SetUpRun,
            systems
                .in_set(SetUpSlot(self))
                .in_set(SetUp::Twists)
                .run_if(self.is_on()),
        );
    }

    fn is_on(self) -> impl Fn(Option<Res<Rules>>) -> bool {
        move |rules| rules.is_some_and(|rules| rules.twists.contains(&self))
    }
}

/// A random stream for each twist.
#[derive(Resource, Clone)]
struct TwistDice {
    seed: u64,
    streams: BTreeMap<Twist, Dice>,
}

impl TwistDice {
    fn of(&mut self, twist: Twist) -> &mut Dice {
        self.streams
            .entry(twist)
            .or_insert_with(|| Dice::new(self.seed, &twist.name()))
    }
}

fn seed_dice(mut commands: Commands, run: Res<Run>) {
    commands.insert_resource(TwistDice {
        seed: run.seed,
        streams: BTreeMap::new(),
    });
}
