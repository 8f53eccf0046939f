//! The rules of Snake, as entities and systems.
//!
//! Nothing here knows of windows, files or the time of day. One run of [`FixedUpdate`] is one step.

mod battle;
mod board;
mod board_view;
mod cell;
mod collision;
mod contact;
mod difficulty;
pub(crate) mod expedition;
mod food;
pub(crate) mod goal;
mod grid;
mod growth;
mod input;
mod item;
mod level_rules;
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
mod strike;
mod turn_queue;
pub(crate) mod twists;
mod upkeep;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
    prelude::*,
};

pub(crate) use self::{
    battle::{Battle, FULL_HEALTH, GameType, Health, Map, SafeArea, StartColours},
    board_view::{Aim, Board},
    collision::{Crash, UnconfirmedCrash},
    contact::{Contacts, Passage},
    difficulty::SpeedChange,
    expedition::{Expedition, Interlude, Rank},
    goal::{Goal, Strength},
    growth::{Ate, PickedUp},
    input::{AllMovesAreIn, Steering},
    item::{Expiry, Hop, Item, SoundCue},
    level_rules::LevelRules,
    maze::{Maze, MazeError, Tile},
    movement::PlannedMove,
    party::{ClosingWalls, Eliminated, RIVALS_ONLY_RATE, ROUND_COUNTDOWN},
    random::RandomStream,
    rules::{InvalidRules, PaceDriver},
    run::{RunEnded, RunStarted, StartRun, end_run},
    scoring::Awarded,
    snake::{Heading, LastMove, PendingGrowth, PlayerOne, Shedding, Snake, SnakeItem, snakes},
    snapshot::{AfterRollback, BeforeRollback, Snapshot, SnapshotApp},
    strike::{Strike, Struck},
    turn_queue::TurnQueue,
    upkeep::Died,
};
pub use self::{
    board::Wall,
    board_view::BoardView,
    cell::{Cell, Direction, Edges, Size},
    contact::Contact,
    difficulty::Speed,
    food::Food,
    grid::{Grid, Occupant},
    input::{Controller, Move},
    modes::Mode,
    rules::{Pace, Rules, RulesError, TailRule},
    run::{Outcome, Run},
    scoring::Score,
    snake::{Body, Seat, Segment},
    twists::Twist,
};

use self::{board::BoardCommands, twists::TwistSystems};

/// The stages of one step, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Step {
    /// Each snake's controller hands in a move, and the snake turns to face that way.
    Input,
    /// Each snake aims at the cell ahead. Nothing has moved yet.
    Movement,
    /// Moves into something solid are blocked.
    Collision,
    /// The moves that are left happen, with their meals.
    Growth,
    /// Meals become points.
    Scoring,
    /// The step is counted, the run may end, and things appear, move and expire.
    Upkeep,
    /// The pace of the next step is set.
    Difficulty,
}

/// Holds all of a step but the asking for moves. It runs only when every move is in.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct WholeStep;

/// For systems that read which way each snake has turned.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AfterInput;

/// For systems that read what a step did, the run's last step included.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AfterStep;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(
        FixedUpdate,
        (
            (
                AfterInput,
                Step::Movement,
                Step::Collision,
                Step::Growth,
                Step::Scoring,
                Step::Upkeep,
                Step::Difficulty,
                AfterStep,
            )
                .chain()
                .in_set(WholeStep),
            AfterInput.in_set(Step::Input),
            WholeStep.run_if(resource_equals(AllMovesAreIn(true))),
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
        upkeep::plugin,
        contact::plugin,
        item::plugin,
        twists::plugin,
    ));
    app.add_plugins((strike::plugin, expedition::plugin));
}

/// Plays one step at once, without the clock. Says whether it could: a controller may not be ready.
pub(crate) fn step(world: &mut World) -> bool {
    world.run_schedule(FixedUpdate);
    world.resource::<AllMovesAreIn>().0 || step_between_boards(world)
}

/// Plays the step that leads to an expedition's next board, if that is what is due. Says whether it did.
pub(crate) fn step_between_boards(world: &mut World) -> bool {
    expedition::play_interlude(world);
    world.resource::<AllMovesAreIn>().0
}

/// Steps until `last_step`, the end of the run or a controller that is not ready.
pub(crate) fn step_until(world: &mut World, last_step: u64) {
    while world.resource::<Run>().steps < last_step && step(world) {}
}

/// Drops the messages of steps that were played unseen, so that nothing shows or sounds for them.
pub(crate) fn clear_messages(world: &mut World) {
    world.resource_mut::<Messages<Ate>>().clear();
    world.resource_mut::<Messages<PickedUp>>().clear();
    world.resource_mut::<Messages<Awarded>>().clear();
    world.resource_mut::<Messages<SoundCue>>().clear();
    world.resource_mut::<Messages<Struck>>().clear();
    world.resource_mut::<Messages<Died>>().clear();
    world.resource_mut::<Messages<RunEnded>>().clear();
}
