//! The rules of Snake, as entities and systems.
//!
//! Nothing here knows of windows, files or the time of day. One run of [`FixedUpdate`] is one step.

mod board;
mod cell;
mod collision;
mod course;
mod difficulty;
mod food;
mod grid;
mod growth;
mod input;
mod maze;
mod modes;
mod movement;
mod party;
mod random;
mod rules;
mod run;
mod scoring;
mod snake;
mod snapshot;
pub(crate) mod twists;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};

pub use self::{
    board::Wall,
    cell::{Cell, Direction, Edges, Size},
    difficulty::Speed,
    food::Food,
    grid::{Grid, Occupant},
    modes::Mode,
    rules::{Pace, Rules, RulesError, TailRule},
    run::{Outcome, Run},
    scoring::Score,
    snake::{Body, Seat, Segment},
    twists::Twist,
};
pub(crate) use self::{
    collision::Crash,
    difficulty::Shift,
    growth::{Ate, PickedUp},
    input::{Piloting, TurnQueue},
    maze::{Flaw, Maze, Tile},
    movement::Stride,
    party::{Closing, Ghost},
    random::Dice,
    rules::{Invalid, PaceDriver},
    run::{RunEnded, RunStarted, StartRun, end_run},
    scoring::{Awarded, Died},
    snake::{Heading, PlayerOne, Unrolling},
    snapshot::{Snapshot, SnapshotApp},
};

use self::{course::Course, twists::Twists};

/// The stages of one step, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Each snake takes its next queued turn.
    Input,
    /// Each snake aims at the cell ahead. Nothing has moved yet.
    Movement,
    /// Strides into something solid are vetoed.
    Collision,
    /// The strides that are left happen, with their meals.
    Growth,
    /// Meals become points, and the run may end.
    Scoring,
    /// The pace of the next step is set, and hazards appear.
    Difficulty,
}

/// Holds every [`Step`]. It does not run before a run's start or after its end.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct WholeStep;

/// For systems that read what a step did, the run's last step included.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AfterStep;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        FixedUpdate,
        (
            (
                Step::Input,
                Step::Movement,
                Step::Collision,
                Step::Growth,
                Step::Scoring,
                Step::Difficulty,
                AfterStep,
            )
                .chain()
                .in_set(WholeStep),
            WholeStep.run_if(run::is_in_progress),
        ),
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
    app.add_plugins((
        run::plugin,
        board::plugin,
        snake::plugin,
        food::plugin,
        input::plugin,
        movement::plugin,
        collision::plugin,
        growth::plugin,
        scoring::plugin,
        difficulty::plugin,
        party::plugin,
        twists::plugin,
    ));
}

/// Plays one step at once, without waiting for the clock.
pub(crate) fn step(world: &mut World) {
    world.run_schedule(FixedUpdate);
}

/// Drops the messages of steps that were played unseen, so that nothing shows or sounds for them.
pub(crate) fn forget_messages(world: &mut World) {
    world.resource_mut::<Messages<Ate>>().clear();
    world.resource_mut::<Messages<PickedUp>>().clear();
    world.resource_mut::<Messages<Awarded>>().clear();
    world.resource_mut::<Messages<Died>>().clear();
    world.resource_mut::<Messages<RunEnded>>().clear();
}
