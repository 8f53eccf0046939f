//! Runs as data. Rules, a seed and the moves fix a run, so they are all that a replay holds.

mod moves;
mod recording;
mod script;
mod timeline;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    moves::{MAX_STEPS, Move},
    recording::Recording,
    script::{Script, play_for_a_frame, play_script},
};
pub use self::{
    moves::{Moves, MovesError},
    timeline::Timeline,
};
use crate::game::{Body, Outcome, PlayerOne, Rules, Run, Score, Seat};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((script::plugin, recording::plugin));
}

/// A whole run, or the start of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// Each snake's moves, player one's first.
    #[serde(deserialize_with = "moves::one_for_each_snake")]
    pub(crate) moves: Vec<Moves>,
    /// How the run claims to end.
    pub(crate) end: Summary,
    /// Whether the autopilot steered or advised.
    pub(crate) assisted: bool,
    /// Present when a person played it in the window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) details: Option<Details>,
}

/// What the score tables say of a run, besides how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Details {
    /// Tells apart two runs that went the same way.
    pub(crate) id: u64,
    pub(crate) date: Timestamp,
    pub(crate) time_ms: u64,
    pub(crate) meals: u32,
    /// The game time at each split that the run reached.
    pub(crate) splits_ms: Vec<u64>,
    /// The day whose challenge this was.
    pub(crate) daily: Option<Date>,
    /// The name of the level that it was played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<String>,
}

/// Where player one's run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended.
    pub outcome: Ending,
    /// The steps played.
    pub steps: u64,
    /// The snake's length.
    pub length: usize,
    /// The score.
    pub score: u64,
}

/// An [`Outcome`], or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The moves ran out first.
    Unfinished,
    /// The run ended.
    #[serde(untagged)]
    Finished(Outcome),
}

impl Summary {
    pub(crate) fn new(run: &Run, body: &Body, score: &Score) -> Self {
        Self {
            outcome: run.outcome.map_or(Ending::Unfinished, Ending::Finished),
            steps: run.steps,
            length: body.length(),
            score: score.points,
        }
    }
}

impl Replay {
    /// Has each snake on a new board play its moves.
    pub(crate) fn hand_out_scripts(&self, world: &mut World) {
        for ((_, snake), moves) in snakes(world).into_iter().zip(&self.moves) {
            world.entity_mut(snake).insert(Script::new(moves.clone()));
        }
    }
}

/// Every snake, in the order of the seats.
pub(crate) fn snakes(world: &mut World) -> Vec<(Seat, Entity)> {
    let mut snakes = world.query::<(&Seat, Entity)>();
    snakes
        .iter(world)
        .sort::<&Seat>()
        .map(|(&seat, snake)| (seat, snake))
        .collect()
}

/// The entity of the snake that scores and replays describe.
pub(crate) fn player_one(world: &mut World) -> EntityWorldMut<'_> {
    let snake = world
        .query_filtered::<Entity, With<PlayerOne>>()
        .single(world);
    world.entity_mut(snake.expect("every run starts with a player one"))
}
