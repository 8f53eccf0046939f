//! The achievements that the Journey's stars earn, over any number of runs.

use strum::VariantArray;

use super::{Achievement, Progress};
use crate::levels::{JourneyLevel, JourneyWorld, PathKind, journey_levels, main_path};

impl Achievement {
    /// The one for winning the last level of `world`.
    pub(super) fn for_boss_of(world: JourneyWorld) -> Self {
        match world {
            JourneyWorld::Meadow => Self::BoarKing,
            JourneyWorld::Dunes => Self::Scorpion,
            JourneyWorld::Frost => Self::IceSerpent,
            JourneyWorld::Night => Self::Owl,
        }
    }
}

impl Progress {
    pub(super) fn count_milestones(&mut self) {
        let puzzles = journey_levels()
            .iter()
            .filter(|it| it.path == PathKind::Puzzles);
        let solved = puzzles.filter(|it| self.has_won(it)).count() as u32;
        self.count(Achievement::FirstPuzzle, solved);
        self.count(Achievement::Puzzler, solved);
        for level in journey_levels() {
            self.count(Achievement::ThreeStars, self.stars_of(level).into());
        }
        for &world in JourneyWorld::VARIANTS {
            let levels = main_path().iter().filter(|it| it.world == world);
            let stars = levels.map(|it| u32::from(self.stars_of(it))).sum();
            self.count(Achievement::StarGazer, stars);
        }
        for boss in main_path().iter().filter(|it| it.ends_world) {
            self.count_win(Achievement::for_boss_of(boss.world), boss);
        }
        if let Some(last) = main_path().last() {
            self.count_win(Achievement::JourneysEnd, last);
        }
    }

    fn count_win(&mut self, achievement: Achievement, level: &JourneyLevel) {
        self.count(achievement, self.has_won(level).into());
    }
}
