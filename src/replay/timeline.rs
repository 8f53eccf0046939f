//! Jumps to any step of a replay: back to a snapshot, then on through the real systems.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    game::{self, Run, Snapshot},
    replay::{Replay, Simulation, Summary},
};

/// Snapshots come no closer than this, since so few steps take a millisecond or two.
const MIN_SPACING: u64 = 500;
/// Snapshots come further apart where they would hold more cells than this between them.
const MAX_CELLS_KEPT: u64 = 2_000_000;
/// However small the board, no more snapshots than this are kept.
const MAX_SNAPSHOTS: u64 = 1000;

/// What a pass through the whole replay has found so far.
#[derive(Default)]
struct Index {
    snapshots: Vec<Snapshot>,
    meals: Vec<u64>,
    /// The game time and the score, after each change of score and at the end.
    scores: Vec<(Duration, u64)>,
    /// The step that the pass has come to.
    reached: u64,
    end: Option<Summary>,
}

/// An index of a replay. It fills in on another thread, so that playback can begin at once.
pub struct Timeline {
    index: Arc<Mutex<Index>>,
    /// The steps from one snapshot to the next.
    spacing: u64,
}

impl Timeline {
    /// Starts to index `replay`.
    pub fn new(replay: &Replay) -> Self {
        let most_snapshots = MAX_CELLS_KEPT / replay.rules.size.area() as u64;
        let spacing = MIN_SPACING.max(replay.end.steps / most_snapshots.min(MAX_SNAPSHOTS));
        let index = Arc::default();
        let shared = Arc::downgrade(&index);
        let replay = replay.clone();
        thread::spawn(move || index_replay(&replay, spacing, &shared));
        Self { index, spacing }
    }

    /// How the replay really ends, once all of it is indexed.
    pub fn end(&self) -> Option<Summary> {
        lock(&self.index).end
    }

    /// The steps at which a food was eaten.
    pub(crate) fn meals(&self) -> Vec<u64> {
        lock(&self.index).meals.clone()
    }

    pub(crate) fn scores(&self) -> Vec<(Duration, u64)> {
        lock(&self.index).scores.clone()
    }

    /// Takes the replay in `world` to `step`, or as near as the index reaches yet.
    pub fn seek(&self, world: &mut World, step: u64) {
        let step = step.min(lock(&self.index).reached + self.spacing);
        self.jump_towards(world, step);
        game::play_until(world, step);
        game::clear_messages(world);
    }

    /// Restores the last snapshot before `step`, unless the run is already nearer than that.
    pub(crate) fn jump_towards(&self, world: &mut World, step: u64) {
        let index = lock(&self.index);
        let latest = index.snapshots.len().saturating_sub(1);
        let nth = ((step / self.spacing) as usize).min(latest);
        let snapshot_step = nth as u64 * self.spacing;
        let is_nearer = (snapshot_step..=step).contains(&world.resource::<Run>().steps);
        if !is_nearer && let Some(snapshot) = index.snapshots.get(nth) {
            snapshot.restore(world);
        }
    }
}

/// Plays the whole replay, to fill in the index. It stops early if the [`Timeline`] is dropped.
fn index_replay(replay: &Replay, spacing: u64, shared: &Weak<Mutex<Index>>) {
    let mut simulation = Simulation::of_replay(replay);
    while let Some(index) = shared.upgrade() {
        let snapshot = Snapshot::take(simulation.world_mut());
        lock(&index).snapshots.push(snapshot);

        let mut meals = Vec::new();
        let mut scores = Vec::new();
        let mut goes_on = true;
        for _ in 0..spacing {
            // This thread's own reference is the last once the viewer has closed.
            if Arc::strong_count(&index) == 1 {
                return;
            }
            let before = simulation.score();
            goes_on = simulation.step();
            let score = simulation.score();
            let run = simulation.world_mut().resource::<Run>();
            if score.meals > before.meals {
                meals.push(run.steps);
            }
            if score != before || !goes_on {
                scores.push((run.time, score.points));
            }
            if !goes_on {
                break;
            }
        }
        let mut index = lock(&index);
        index.meals.append(&mut meals);
        index.scores.append(&mut scores);
        index.reached = simulation.summary().steps;
        if !goes_on {
            index.end = Some(simulation.finish_as(replay));
            return;
        }
    }
}

fn lock(index: &Mutex<Index>) -> MutexGuard<'_, Index> {
    index.lock().unwrap_or_else(PoisonError::into_inner)
}
