//! Which of the Expedition's charms and starting snakes are open. Each opens when a total over all runs is reached.

use strum::VariantArray;

use super::{Achievement, Progress, earned::raise};
use crate::{
    game::expedition::{Requirement, Total},
    levels::catalogue,
};

/// For a file that has no totals, these achievements had opened these charms and snakes.
const OPENED_BY_ACHIEVEMENTS: [(Achievement, &str); 8] = [
    (Achievement::BigBite, "viper"),
    (Achievement::BrickWall, "rattler"),
    (Achievement::BigSqueeze, "python"),
    (Achievement::RipeFruit, "hognose"),
    (Achievement::HatTrick, "leech"),
    (Achievement::DoubleCoil, "weave"),
    (Achievement::GiantSlayer, "glutton"),
    (Achievement::Explorer, "pips"),
];

impl Progress {
    /// Call this on what has been read from a file, so that nothing that was open closes.
    pub(crate) fn keep_what_was_open(&mut self) {
        if !std::mem::take(&mut self.expeditions.was_missing) {
            return;
        }
        for (achievement, name) in OPENED_BY_ACHIEVEMENTS {
            if self.has_earned(achievement) {
                self.expeditions.kept_open.insert(name.to_owned());
            }
        }
    }

    /// A total that has nothing left to open is not kept, or every run would count as earning something.
    pub(super) fn add_totals(&mut self, run_id: u64, totals: &[(Total, u32)]) {
        for &(total, count) in totals {
            if count > 0 && self.total(total) < most_needed(total) {
                let run = self.expeditions.runs.entry(run_id).or_default();
                raise(run, total.name().to_owned(), count);
            }
        }
    }

    pub(crate) fn total(&self, total: Total) -> u32 {
        let runs = self.expeditions.runs.values();
        let counts = runs.filter_map(|run| run.get(total.name()));
        counts.fold(0, |sum, &count| sum.saturating_add(count))
    }

    /// Whether the charm or snake with this `name` is open. What has no `unlock` is open from the start.
    pub(crate) fn meets_unlock(&self, name: &str, unlock: Option<&Requirement>) -> bool {
        let Some(unlock) = unlock else {
            return true;
        };
        // Each boss has an achievement of its own name.
        let mut achievements = Achievement::VARIANTS.iter();
        let for_boss = achievements.find(|it| unlock.or_boss.as_deref() == Some(it.name()));
        self.total(unlock.of) >= unlock.at_least
            || for_boss.is_some_and(|&it| self.has_earned(it))
            || self.expeditions.kept_open.contains(name)
    }
}

/// The most of `total` that any charm or snake asks for.
fn most_needed(total: Total) -> u32 {
    let of_charms = catalogue().charms.iter().map(|it| &it.unlock);
    let of_breeds = catalogue().breeds.iter().map(|it| &it.unlock);
    let all = of_charms.chain(of_breeds).flatten();
    let needs = all.filter(|it| it.of == total).map(|it| it.at_least);
    needs.max().unwrap_or(0)
}
