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
            || (!previous.is_boss && previous.previous().is_some_and(skips_previous))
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
