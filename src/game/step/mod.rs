//! One step of the game. This is the heart of it, and the place to start reading.
//!
//! A snake is an entity whose `Body` lists its segments, head first. Each segment, food and wall is
//! an entity with a `Cell`, and the resource `Grid` says which of them is on each cell.
//!
//! Bevy runs the [`FixedUpdate`] schedule once for each step. A step has seven parts, each a file
//! in this folder. Here a snake of three eats the food `*`:
//!
//! ```text
//! before:  . 3 2 1 * .        after:  . 3 2 1 4 .
//! ```
//!
//! | Part | What it does | In this step |
//! | --- | --- | --- |
//! | `input` | waits until each player or pilot has chosen a way, and sets the `Heading` | Right |
//! | `movement` | writes the cell ahead into its `PlannedMove`, and moves nothing yet | the food's cell |
//! | `collision` | if that cell is solid, cancels the plan and gives the snake a `Crash` | it is not |
//! | `growth` | carries out the plan, and writes the message `Ate` for a food | new head 4 |
//! | `scoring` | turns `Ate` into `Awarded` points, and adds them to the `Score` | 10 points |
//! | `upkeep` | counts the step, ends the run after a `Crash`, and restocks the food | a new food |
//! | `difficulty` | reads `Ate`, and in some modes raises the `Speed` | a quicker next step |
//!
//! With no food there, `growth` would have moved the tail, 3, to the front instead: `. . 2 1 3 .`
//! A move is planned first and made later so that several snakes can all move at the same moment.
//!
//! These are the base rules, which every game shares. Twists and variants slot systems of
//! their own in between them, through `game/extras`. The timer is in `flow/session/clock.rs`.

mod collision;
mod difficulty;
mod growth;
mod input;
mod meeting;
mod movement;
mod scoring;
mod upkeep;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};

pub(crate) use self::{
    collision::block_fatal_moves,
    difficulty::speed_up_on_meals,
    growth::{Ate, PickedUp, advance_snakes},
    input::{AllMovesAreIn, turn_heads},
    movement::{PlannedMove, plan_moves},
    scoring::{Awarded, add_up_points, award_meals},
    upkeep::{Died, count_step},
};
pub use crate::game::board::Score;

/// The parts of one step, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum StepSet {
    /// Each snake turns to face the way that its controller has chosen.
    Input,
    /// Each snake aims at the cell ahead. Nothing has moved yet.
    Movement,
    /// Moves into something solid are blocked.
    Collision,
    /// The moves that are left happen, with their meals.
    Growth,
    /// Meals become points.
    Scoring,
    /// The step is counted, the run may end, and new food appears.
    Upkeep,
    /// The pace of the next step is set.
    Difficulty,
}

/// For systems outside the game that read which way each snake has turned.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AfterInput;

/// For systems outside the game that read what a step did, the run's last step included.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AfterStep;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        input::plugin,
        movement::plugin,
        collision::plugin,
        growth::plugin,
        scoring::plugin,
        upkeep::plugin,
        difficulty::plugin,
    ));
    app.configure_sets(
        FixedUpdate,
        (
            StepSet::Input,
            AfterInput,
            StepSet::Movement,
            StepSet::Collision,
            StepSet::Growth,
            StepSet::Scoring,
            StepSet::Upkeep,
            StepSet::Difficulty,
            AfterStep,
        )
            .chain()
            // The controllers are asked first, in `input.rs`, and the step waits for a slow one.
            .run_if(resource_equals(AllMovesAreIn(true))),
    );
    app.edit_schedule(FixedUpdate, |schedule| {
        // The systems are tiny: handing them to other threads costs far more than running them.
        schedule.set_executor(SingleThreadedExecutor::new());
        // Two systems in no set order could make the same inputs give two different runs.
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
    });
}
