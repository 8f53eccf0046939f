//! Which stop each direction leads to.

use std::iter;

use super::atlas::Atlas;
use crate::{
    game::Direction,
    levels::{JourneyLevel, PathKind, journey_levels},
    ui::prelude::*,
};

/// A stop lies plainly above or below another if the line between them is at least this steep.
const PLAIN_SLOPE: f32 = 0.6;

impl Atlas {
    /// Right goes on along a path and Left goes back, however the road bends, so that a held key never turns round.
    pub(super) fn neighbour(&self, stop: usize, way: Direction) -> Option<usize> {
        match way {
            Direction::Left => journey_levels()[stop].comes_after,
            Direction::Right => JourneyLevel::next_on_path(stop),
            Direction::Up | Direction::Down => self
                .turning(stop, way)
                .or_else(|| self.plainly_next(stop, way)),
        }
    }

    /// The ways from `stop` onto another path, each with the stop that it leads to.
    pub(super) fn turnings(&self, stop: usize) -> impl Iterator<Item = (Direction, usize)> {
        let ways = [Direction::Up, Direction::Down].into_iter();
        ways.filter_map(move |way| Some((way, self.turning(stop, way)?)))
    }

    fn turning(&self, stop: usize, way: Direction) -> Option<usize> {
        let fork = JourneyLevel::fork_of(stop);
        if fork != stop {
            return (self.side_of(stop) != way).then_some(fork);
        }
        let sets_off_here = |&it: &usize| {
            starts_side_path(it) && JourneyLevel::fork_of(it) == fork && self.side_of(it) == way
        };
        (0..journey_levels().len()).find(sets_off_here)
    }

    /// The key that took a fork goes on for as long as the side path runs its way.
    fn plainly_next(&self, stop: usize, way: Direction) -> Option<usize> {
        let next = JourneyLevel::next_on_path(stop)?;
        let line = self.at(next) - self.at(stop);
        let is_side_path = journey_levels()[stop].path != PathKind::Main;
        let is_plain = line.y.abs() >= line.x.abs() * PLAIN_SLOPE && up_or_down(line.y) == way;
        (is_side_path && is_plain).then_some(next)
    }

    /// Whether the side path of `stop` lies mostly above its fork, or below.
    fn side_of(&self, stop: usize) -> Direction {
        let fork = self.at(JourneyLevel::fork_of(stop));
        up_or_down(side_path(stop).map(|it| self.at(it).y - fork.y).sum())
    }
}

fn up_or_down(drop: f32) -> Direction {
    if drop < 0.0 {
        Direction::Up
    } else {
        Direction::Down
    }
}

pub(super) fn starts_side_path(stop: usize) -> bool {
    let level = &journey_levels()[stop];
    level.previous().is_some_and(|it| it.path != level.path)
}

/// All the stops of the side path that `stop` is on.
pub(super) fn side_path(stop: usize) -> impl Iterator<Item = usize> {
    let first = (0..=stop).rfind(|&it| starts_side_path(it));
    iter::successors(first, |&it| JourneyLevel::next_on_path(it))
}

/// How far along its side path a stop is, counted from 1.
pub(super) fn place_on_side_path(stop: usize) -> usize {
    side_path(stop).filter(|&it| it <= stop).count()
}

/// The next open stop for a switch, which visits each side path at its fork and goes round at the end.
pub(super) fn next_in_round(stop: usize, is_open: impl Fn(usize) -> bool) -> usize {
    let order = |&it: &usize| (JourneyLevel::fork_of(it), it);
    let later = (0..journey_levels().len()).filter(|it| order(it) > order(&stop) && is_open(*it));
    later.min_by_key(order).unwrap_or(0)
}

pub(super) fn path_name(words: &Words, stop: usize) -> String {
    words.get(match journey_levels()[stop].path {
        PathKind::Main => "path-main",
        PathKind::Puzzles => "path-puzzles",
        PathKind::OldRoad => "path-old-road",
    })
}
