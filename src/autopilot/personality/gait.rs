//! The line that a rival draws on its way: straight, zigzag or winding.

use super::{
    lures::Goal,
    survey::Survey,
    traits::{Habits, Stride},
    ways::{Likings, Ways},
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

    /// Adds the ways that carry on the rival's kind of line.
    pub(super) fn add_gait(
        self,
        likings: &mut Likings,
        survey: &Survey,
        goal: Goal,
        habits: &Habits,
    ) {
        if let Some(dash) = &habits.dash {
            likings.add(
                self.dashing(survey.board.head(), goal.cell, dash),
                dash.weight,
            );
        }
        if let Some(wind) = &habits.wind {
            likings.add(self.winding(survey, goal.cell, wind), wind.weight);
        }
        if let Some(zigzag) = &habits.zigzag {
            likings.add(self.zigzagging(zigzag), zigzag.weight);
        }
        if let Some(lure) = &habits.lure
            && !goal.is_fruit
            && self.steps == 1
        {
            likings.add(Ways::only(self.way), lure.settle);
        }
    }

    /// Long stretches, which only a `goal` that lies straight to one side can cut short.
    fn dashing(self, head: Cell, goal: Cell, stride: &Stride) -> Ways {
        let is_abreast = match self.way {
            Direction::Left | Direction::Right => goal.x == head.x,
            Direction::Up | Direction::Down => goal.y == head.y,
        };
        if self.steps >= stride.steps || is_abreast {
            Ways::NONE
        } else {
            Ways::only(self.way)
        }
    }

    /// Short stretches, to the left and to the right in turn.
    fn zigzagging(self, stride: &Stride) -> Ways {
        if self.steps < stride.steps {
            Ways::only(self.way)
        } else {
            Ways::only(self.way.left()).with(Ways::only(self.way.right()))
        }
    }

    /// A wave that swings from side to side across the line to `goal`.
    fn winding(self, survey: &Survey, goal: Cell, stride: &Stride) -> Ways {
        let head = survey.board.head();
        if goal.distance(head) <= LAST_STRETCH {
            return Ways::NONE;
        }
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
