//! Which of the Journey's levels are open, and which to play next.

use std::iter;

use super::Progress;
use crate::levels::{JourneyLevel, PathKind, journey_levels};

/// In the earlier releases, a win opened this many levels.
const OPENED_BY_A_RELEASED_WIN: usize = 2;

impl Progress {
    /// Whether the level at this place in the Journey can be played. One that has been played stays open.
    pub(crate) fn has_opened(&self, index: usize) -> bool {
        let level = &journey_levels()[index];
        self.has_played(level)
            || self.has_reached(level)
            || self.has_reached_in_released_order(level)
            || self.has_reached_by_old_road(level)
    }

    /// A win opens the next two levels on its path, unless the first of them is a boss.
    fn has_reached(&self, level: &JourneyLevel) -> bool {
        let Some(previous) = level.previous() else {
            return true;
        };
        let skips_previous = |it: &JourneyLevel| it.path == level.path && self.has_won(it);
        self.has_won(previous)
            || (!previous.ends_world && previous.previous().is_some_and(skips_previous))
    }

    fn has_reached_in_released_order(&self, level: &JourneyLevel) -> bool {
        let Some(released) = level.released else {
            return false;
        };
        let before = released.place.saturating_sub(OPENED_BY_A_RELEASED_WIN)..released.place;
        let is_before =
            |it: &&JourneyLevel| it.released.is_some_and(|it| before.contains(&it.place));
        let mut earlier = journey_levels().iter().filter(is_before);
        earlier.any(|it| self.has_won(it))
    }

    /// Someone who has won a level of a world's old road can start on that world's main path.
    fn has_reached_by_old_road(&self, level: &JourneyLevel) -> bool {
        let starts_world = level.previous().is_some_and(|it| it.world != level.world);
        let is_old_road =
            |it: &&JourneyLevel| it.path == PathKind::OldRoad && it.world == level.world;
        let mut old_road = journey_levels().iter().filter(is_old_road);
        starts_world && old_road.any(|it| self.has_won(it))
    }

    /// The first open level that has not been won, or else the first that lacks a star. The main path comes first.
    pub(crate) fn next_stage(&self) -> usize {
        let first_below = |stars| {
            let mut levels = journey_levels().iter().enumerate();
            levels.position(|(index, level)| self.stars_of(level) < stars && self.has_opened(index))
        };
        first_below(1)
            .or_else(|| first_below(Self::MOST_STARS))
            .unwrap_or(0)
    }

    /// The first open level that has not been won: on the path from `start`, then on the main path from its fork, and then anywhere.
    pub(crate) fn level_to_win_from(&self, start: usize) -> usize {
        let onwards = |from| iter::successors(Some(from), |&it| JourneyLevel::next_on_path(it));
        let is_to_win =
            |&index: &usize| self.has_opened(index) && !self.has_won(&journey_levels()[index]);
        onwards(start)
            .chain(onwards(JourneyLevel::fork_of(start)))
            .find(is_to_win)
            .unwrap_or_else(|| self.next_stage())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers of the levels that are open once these have been won.
    fn open_after(won: &[usize]) -> Vec<usize> {
        let mut progress = Progress::default();
        progress.stars.extend(won.iter().map(|&id| (id, 1)));
        let all = journey_levels().iter().enumerate();
        let open = all.filter(|&(index, _)| progress.has_opened(index));
        open.map(|(_, level)| level.id).collect()
    }

    #[test]
    fn a_win_opens_two_levels_on_its_path_but_none_past_a_boss() {
        assert_eq!(open_after(&[]), [1]);
        assert_eq!(open_after(&[44]), [1, 44, 45, 46]);
        assert_eq!(open_after(&[48]), [1, 48, 49]);
        assert_eq!(open_after(&[49]), [1, 49, 50, 51]);
    }

    #[test]
    fn a_side_path_opens_from_its_fork() {
        assert_eq!(open_after(&[42]), [1, 42, 43, 44]);
        assert_eq!(open_after(&[43]), [1, 43, 44, 45, 80]);
        assert_eq!(open_after(&[80]), [1, 80, 81, 82]);
    }

    #[test]
    fn what_an_earlier_release_had_opened_stays_open() {
        assert_eq!(open_after(&[1]), [1, 41, 42, 2, 3]);
        // The meadow's last leads to the first two of the dunes, and a win there opens that world's main path.
        assert_eq!(open_after(&[28]), [1, 28, 8, 9]);
        assert_eq!(open_after(&[8]), [1, 50, 8, 9, 31]);
    }
}
