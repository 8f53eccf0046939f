//! Plays a run again, to see how near it comes to each achievement, and what it adds to the Expedition's totals.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{
    achievements::{Achievement, Change},
    step_facts::observe,
    verbs::count_verbs,
};
use crate::{
    game::{
        self,
        expedition::{Total, totals},
    },
    replay::{Replay, Simulation},
};

#[derive(Default)]
pub(super) struct Counts {
    /// The highest count that the run reaches, for each achievement that applies to it.
    pub(super) best: Vec<(Achievement, u32)>,
    pub(super) totals: Vec<(Total, u32)>,
}

/// A run that used the autopilot counts for nothing.
pub(super) fn count_run(replay: &Replay) -> Counts {
    let mut counters: Vec<_> = Achievement::VARIANTS
        .iter()
        .filter(|achievement| achievement.applies(&replay.rules))
        .map(|&achievement| (achievement, Counter::default()))
        .collect();
    if replay.used_autopilot || counters.is_empty() {
        return Counts::default();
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
    let best = counters.into_iter().map(|(it, counter)| (it, counter.best));
    let totals = simulation.world_mut().run_system_cached(totals);
    Counts {
        best: best.collect(),
        totals: totals.unwrap_or_default(),
    }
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
