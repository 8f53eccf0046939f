//! The start and the end of a run.

use std::time::Duration;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{Expedition, Grid, Interlude, Rules, SnapshotApp, Speed, Steering, snakes, twists};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RunEnded>();
    app.configure_sets(
        SetUpRun,
        (
            SetUp::Walls,
            SetUp::Snakes,
            SetUp::BeforeFood,
            SetUp::Food,
            SetUp::Twists,
            SetUp::Last,
        )
            .chain(),
    );
    app.edit_schedule(SetUpRun, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.snapshot_resource::<Run>();
}

/// How far the run on the board has come.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// With the rules and the moves, this fixes the whole run.
    pub seed: u64,
    /// The steps played, a fatal one included.
    pub steps: u64,
    /// The game time: the sum of those steps' lengths.
    pub time: Duration,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    /// The steps that were played on earlier boards, of which only an expedition has any.
    pub(crate) board_began: u64,
    /// This is present while an expedition is between two boards.
    pub(crate) interlude: Option<Interlude>,
}

impl Run {
    /// Whether nothing more will happen on this board.
    pub(crate) fn is_board_over(&self) -> bool {
        self.outcome.is_some() || self.interlude.is_some()
    }

    /// Whether no step has been played on this board.
    pub(crate) fn is_board_new(&self) -> bool {
        self.steps == self.board_began
    }

    /// Each board has its own chance. The first has the run's seed.
    pub(super) fn board_seed(&self) -> u64 {
        self.seed.wrapping_add(self.board_began << 32)
    }

    /// Ends the run, unless it has ended already. The caller writes the message that it returns.
    #[must_use]
    pub(crate) fn end(&mut self, outcome: Outcome) -> Option<RunEnded> {
        let is_news = self.outcome.is_none();
        self.outcome.get_or_insert(outcome);
        is_news.then_some(RunEnded(outcome))
    }
}

/// How a run ended.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The snake hit a wall.
    Wall,
    /// The snake bit itself.
    #[serde(rename = "self")]
    OwnBody,
    /// The snake covers the floor, reached the goal, or is the last one alive.
    Won,
    /// The player gave up.
    Quit,
    /// The snake ran into another.
    Rival,
    /// The clock ran out.
    Time,
    /// A snake of length 1 ate a bad fruit.
    Poison,
    /// The snake hit a mine, or its head was in a blast.
    Mine,
    /// The hunter caught the snake.
    Hunter,
    /// A boss struck the snake's head.
    Boss,
    /// In a Battlesnake game, the snake met a head that was no shorter.
    #[serde(rename = "head-on")]
    HeadOn,
    /// In a Battlesnake game, the snake's health ran out.
    Starved,
    /// The same on a hazard.
    Hazard,
}

/// Marks every entity that goes when the next run starts.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(super) struct PartOfRun;

/// The schedule that lays out a new board.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SetUpRun;

/// The stages of [`SetUpRun`]. Each takes cells that the later ones must avoid.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum SetUp {
    Walls,
    Snakes,
    BeforeFood,
    Food,
    Twists,
    Last,
}

/// Triggered when a new board has been laid out.
#[derive(Event)]
pub(crate) struct RunStarted;

/// This is written once, when a run gets its outcome.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct RunEnded(pub(crate) Outcome);

/// Replaces whatever is on the board with a new run. The rules must be valid.
pub(crate) struct StartRun {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// These go to the seats in order. The seats that are left over are steered by keys.
    pub(crate) steering: Vec<Steering>,
}

impl Command for StartRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self {
            rules,
            seed,
            steering,
        } = self;
        world.insert_resource(Run {
            seed: rules.fixed_seed().unwrap_or(seed),
            steps: 0,
            time: Duration::ZERO,
            outcome: None,
            board_began: 0,
            interlude: None,
        });
        world.remove_resource::<Expedition>();
        let expedition = rules.expedition.map(|rank| Expedition::new(rank, seed));
        let rules = expedition.as_ref().map_or(rules, Expedition::stage_rules);
        if let Some(expedition) = expedition {
            world.insert_resource(expedition);
        }
        lay_out_board(world, rules);
        for (snake, steering) in snakes(world).into_iter().zip(steering) {
            world.entity_mut(snake).insert(steering);
        }
        world.trigger(RunStarted);
        world.flush();
    }
}

pub(super) fn lay_out_board(world: &mut World, rules: Rules) {
    clear_board(world);
    twists::install(world, &rules);
    world.insert_resource(Grid::new(&rules));
    world.insert_resource(Speed::new(&rules));
    world.insert_resource(rules);
    world.run_schedule(SetUpRun);
}

pub(super) fn run_entities(world: &mut World) -> Vec<Entity> {
    world
        .query_filtered::<Entity, With<PartOfRun>>()
        .iter(world)
        .collect()
}

pub(super) fn clear_board(world: &mut World) {
    for entity in run_entities(world) {
        world.despawn(entity);
    }
    super::clear_messages(world);
}

/// [`Run::end`] as a command.
pub(crate) fn end_run(outcome: Outcome) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let ending = world.resource_mut::<Run>().end(outcome);
        world.write_message_batch(ending);
    }
}
