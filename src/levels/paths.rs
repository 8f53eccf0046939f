//! Finds the way along the Journey's paths. An index is a level's place in [`journey_levels`].

use super::{JourneyLevel, PathKind, journey_levels};

impl JourneyLevel {
    /// The level that leads to it. Only the first has none.
    pub(crate) fn previous(&self) -> Option<&'static Self> {
        Some(&journey_levels()[self.comes_after?])
    }

    /// The level after the one at `index`, unless its path ends there.
    pub(crate) fn next_on_path(index: usize) -> Option<usize> {
        let levels = journey_levels();
        let next = levels.get(index + 1)?;
        (next.comes_after == Some(index) && next.path == levels[index].path).then_some(index + 1)
    }

    /// The level of the main path from which the path of the one at `index` sets off. On the main path, that is itself.
    pub(crate) fn fork_of(index: usize) -> usize {
        let level = &journey_levels()[index];
        match level.comes_after {
            Some(previous) if level.path != PathKind::Main => Self::fork_of(previous),
            _ => index,
        }
    }

    /// Whether it was the last level, in the release before there were paths.
    pub(crate) fn ended_released_journey(&self) -> bool {
        let all = journey_levels().iter().filter(|it| it.released.is_some());
        self.released.is_some_and(|it| it.place + 1 == all.count())
    }
}
