//! The stars that the wins in a score table have earned, from which lost progress is earned again.

use super::scores::{Entry, Table, TableStars};
use crate::levels::{Feats, JourneyLevel, journey_levels};

impl Table {
    /// `None` unless it is for a level of the Journey.
    pub(crate) fn stars(&self) -> Option<(&'static JourneyLevel, TableStars)> {
        let level = &journey_levels()[JourneyLevel::find(&self.rules)?];
        if let Some(stars) = self.stars {
            return Some((level, stars));
        }
        // A table that has not noted its stars has only wins from before there were feats.
        let wins = self.best.iter().filter(|entry| entry.end.is_win());
        let most_meals = wins.map(|entry| entry.details.meals).max().unwrap_or(0);
        let judge = |steps| self.released_stars(level, steps, most_meals);
        let stars = TableStars {
            released: self.fewest_steps.map_or(0, judge),
            feats: Feats::default(),
        };
        Some((level, stars))
    }

    /// Call this before `win` changes the fewest steps, or it would be judged as an old run too.
    pub(super) fn note_stars_of(&mut self, win: &Entry) {
        let Some((level, mut stars)) = self.stars() else {
            return;
        };
        if let Some(feats) = win.details.feats {
            stars.feats = stars.feats.or(feats);
        } else {
            let released = self.released_stars(level, win.end.steps, win.details.meals);
            stars.released = stars.released.max(released);
        }
        self.stars = Some(stars);
    }

    fn released_stars(&self, level: &JourneyLevel, steps: u64, meals: u32) -> u8 {
        let limits = level.released_limits(&self.rules);
        limits.map_or(1, |limits| limits.stars(steps, meals))
    }
}
