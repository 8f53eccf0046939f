//! The line that a rival draws on its way: straight, zigzag or winding.

use super::{
    survey::Survey,
    traits::{Habits, Stride},
    ways::Ways,
};
use crate::game::{Cell, Direction};

/// A winding rival makes straight for a goal that is this near.
const LAST_STRETCH: u32 = 3;
/// It goes a step further between two bends for each this many segments by which it trails, up to a limit.
const HUNGER_PER_STEP: u32 = 3;
const MOST_HURRY: u32 = 2;

/// The straight stretch that a snake is on.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) way: Direction,
    steps: u32,
    /// The way of the stretch before.
    came: Direction,
}

impl Leg {
    /// The stretch after a step that went `way`.
    pub(super) fn after(before: Option<Self>, way: Direction) -> Self {
        match before {
            Some(leg) if leg.way == way => Self {
                steps: leg.steps + 1,
                ..leg
            },
            _ => Self {
                way,
                steps: 1,
                came: before.map_or(way.left(), |leg| leg.way),
            },
        }
    }

    /// The weight of going straight on, which is what keeps a rival from jittering.
    pub(super) fn urge_to_go_on(self, habits: &Habits) -> i32 {
        if self.steps == 1 {
            habits.straight + habits.settle
        } else {
            habits.straight
        }
    }

    /// Short stretches, to the left and to the right in turn.
    pub(super) fn zigzagging(self, stride: &Stride) -> Ways {
        if self.steps < stride.steps {
            Ways::only(self.way)
        } else {
            Ways::only(self.way.left()).with(Ways::only(self.way.right()))
        }
    }

    /// A wave that swings from side to side across the line to `goal`.
    pub(super) fn winding(self, survey: &Survey, goal: Option<Cell>, stride: &Stride) -> Ways {
        let head = survey.board.head();
        let Some(goal) = goal.filter(|goal| goal.distance(head) > LAST_STRETCH) else {
            return Ways::NONE;
        };
        let towards = survey.ways_to(goal);
        let gap = |way: Direction| match way {
            Direction::Left | Direction::Right => head.x.abs_diff(goal.x),
            Direction::Up | Direction::Down => head.y.abs_diff(goal.y),
        };
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| towards.contains(way));
        let Some(onward) = ways.max_by_key(|&way| gap(way)) else {
            return Ways::NONE;
        };
        let hurry = if towards.contains(self.way) {
            (survey.hunger() / HUNGER_PER_STEP).min(MOST_HURRY)
        } else {
            0
        };
        if self.steps < stride.steps + hurry {
            Ways::only(self.way)
        } else if self.way == onward {
            Ways::only(self.came.opposite())
        } else {
            Ways::only(onward)
        }
    }
}
