//! Plays a run again, to see how near it comes to each achievement.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{
    achievements::{Achievement, Change},
    step_facts::observe,
    verbs::count_verbs,
};
use crate::{
    game,
    replay::{Replay, Simulation},
};

/// The highest count that the run reaches, for each achievement that applies to it.
/// None applies to a run that used the autopilot.
pub(super) fn best_counts(replay: &Replay) -> Vec<(Achievement, u32)> {
    let mut counters: Vec<_> = Achievement::VARIANTS
        .iter()
        .filter(|achievement| achievement.applies(&replay.rules))
        .map(|&achievement| (achievement, Counter::default()))
        .collect();
    if replay.used_autopilot || counters.is_empty() {
        return Vec::new();
    }
    let mut simulation = Simulation::of_replay(replay);
    loop {
        let world = simulation.world_mut();
        if let Ok(verbs) = world.run_system_cached(count_verbs)
            && let Ok(Some(step)) = world.run_system_cached(observe)
        {
            for (achievement, counter) in &mut counters {
                counter.apply(achievement.change(&step, &verbs));
            }
        }
        game::clear_messages(world);
        if !simulation.step() {
            break;
        }
    }
    counters
        .into_iter()
        .map(|(achievement, counter)| (achievement, counter.best))
        .collect()
}

#[derive(Default)]
struct Counter {
    now: u32,
    best: u32,
    has_stopped: bool,
    collected: BTreeSet<usize>,
}

impl Counter {
    fn apply(&mut self, change: Change) {
        if self.has_stopped {
            return;
        }
        match change {
            Change::None => {}
            Change::Add => self.now += 1,
            Change::Reset => {
                self.now = 0;
                self.collected.clear();
            }
            Change::Stop => self.has_stopped = true,
            Change::Set(count) => self.now = count,
            Change::Collect(thing) => {
                if self.collected.insert(thing) {
                    self.now += 1;
                }
            }
        }
        self.best = self.best.max(self.now);
    }
}
