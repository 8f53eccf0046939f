//! How the player stands with each level and each world.

use bevy::ecs::system::SystemParam;

use super::ways::{side_path, starts_side_path};
use crate::{
    levels::{JourneyLevel, JourneyWorld, journey_levels, main_path},
    storage::SavedRun,
    ui::prelude::*,
};

#[derive(SystemParam)]
pub(super) struct MapStanding<'w> {
    pub(super) progress: Res<'w, Progress>,
    pub(super) settings: Res<'w, Settings>,
    scores: Res<'w, Scores>,
    saved_runs: Res<'w, SavedRuns>,
}

impl MapStanding<'_> {
    pub(super) fn is_open(&self, stop: usize) -> bool {
        self.settings.all_levels_open
            || self.progress.has_opened(stop)
            || self.saved_run(stop).is_some()
    }

    pub(super) fn has_won(&self, stop: usize) -> bool {
        self.progress.has_won(&journey_levels()[stop])
    }

    pub(super) fn stars(&self, stop: usize) -> u8 {
        self.progress.stars_of(&journey_levels()[stop])
    }

    /// Whether it starts a side path that has been opened, and not yet tried.
    pub(super) fn is_new_fork(&self, stop: usize) -> bool {
        let has_played = |it: usize| self.progress.has_played(&journey_levels()[it]);
        starts_side_path(stop) && self.progress.has_opened(stop) && !side_path(stop).any(has_played)
    }

    pub(super) fn saved_run(&self, stop: usize) -> Option<&SavedRun> {
        let maze = journey_levels()[stop].rules.maze();
        // Comparing the mazes first spares a search of the Journey for each stop in view.
        let is_here =
            |rules: &Rules| rules.maze() == maze && JourneyLevel::find(rules) == Some(stop);
        let mut saved = self.saved_runs.latest_first();
        saved.find(|it| is_here(&it.replay.rules))
    }

    /// The stops that have a run to continue, the latest first.
    pub(super) fn unfinished(&self) -> Vec<usize> {
        let saved = self.saved_runs.latest_first();
        saved
            .filter_map(|it| JourneyLevel::find(&it.replay.rules))
            .collect()
    }

    pub(super) fn fewest_steps(&self, stop: usize) -> Option<u64> {
        let rules = &journey_levels()[stop].rules;
        self.scores
            .fewest_steps(rules, self.settings.assists.are_on())
    }

    /// The stars of `world` that have been earned, and all that it has.
    pub(super) fn world_stars(&self, world: JourneyWorld) -> [usize; 2] {
        let levels = journey_levels().iter().filter(|it| it.world == world);
        let all = usize::from(Progress::MOST_STARS) * levels.clone().count();
        let earned = levels.map(|it| usize::from(self.progress.stars_of(it)));
        [earned.sum(), all]
    }

    /// Where a jump to `world` lands: on its next level to win, or else on its first.
    pub(super) fn way_into(&self, world: JourneyWorld) -> usize {
        let mut stops = (0..main_path().len()).filter(|&it| main_path()[it].world == world);
        let first = stops.clone().next().unwrap_or(0);
        let to_win = stops.find(|&it| self.is_open(it) && !self.has_won(it));
        to_win.unwrap_or(first)
    }
}
