//! The risks of a step. Every strength keeps clear of the walls and of its own body, so only other snakes undo it.

use std::collections::VecDeque;

use super::{survey::Survey, traits::Skill};
use crate::autopilot::rating::Step;

// These say what things take off a rating. They outweigh every habit.
/// A step with no sure way out, and each cell by which its room falls short.
const TRAP: i32 = 1500;
const MISSING_CELL: i32 = 100;
/// A cell that a friend's head, or a foe's that is no shorter, could take too.
const RISKY: i32 = 1200;
/// Each step by which a cell will be wall sooner than in [`CLOSES_SOON`] steps.
const CLOSING: i32 = 150;

const CLOSES_SOON: u64 = 8;

pub(super) struct Caution<'s, 'r, 'a, 'w> {
    pub(super) survey: &'s Survey<'r, 'a, 'w>,
    pub(super) skill: &'s Skill,
    /// Whether it thinks, in this step, of where the foes' heads may go.
    pub(super) minds_foes: bool,
    /// What a chance to meet a shorter foe's head is worth.
    pub(super) strike: i32,
}

/// What a look for room takes to be in the way, besides the walls and the rival's own body.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Obstacles {
    NoOthers,
    Bodies,
    /// The other snakes, and every cell that one of them can get to first.
    BodiesAndTheirReach,
}

impl Caution<'_, '_, '_, '_> {
    pub(super) fn rate(&self, step: Step) -> i32 {
        let (_, cell) = step;
        let obstacles = if self.skill.sees_traps {
            Obstacles::Bodies
        } else {
            Obstacles::NoOthers
        };
        let mut rating = self.rate_meetings(step);
        let missing = self.missing_room(step, obstacles);
        if missing > 0 {
            rating -= TRAP + MISSING_CELL * missing;
        }
        if self.skill.own_cell > 0 {
            rating -= self.skill.own_cell * self.missing_room(step, Obstacles::BodiesAndTheirReach);
        }
        if let Some(closing) = self.survey.board.closing() {
            rating -= CLOSING * CLOSES_SOON.saturating_sub(closing.steps_left(cell)) as i32;
        }
        rating
    }

    fn rate_meetings(&self, (_, cell): Step) -> i32 {
        let length = self.survey.board.length();
        let others = self.survey.others.iter();
        let met = others.filter(|other| other.reach.iter().any(|&(_, it)| it == cell));
        let ratings = met.map(|other| {
            if other.is_foe && other.cells.len() < length {
                self.strike
            } else if other.is_foe && !self.minds_foes {
                0
            } else {
                -RISKY
            }
        });
        ratings.min().unwrap_or(0)
    }

    /// The cells by which the room beyond `step` is too small to turn round in.
    /// None is missing if a tail will have made way in time, since a snake can follow that for ever.
    fn missing_room(&self, step: Step, obstacles: Obstacles) -> i32 {
        let survey = self.survey;
        let size = survey.board.rules().size;
        let full_length = survey.board.length() + survey.board.you.pending.0;
        let mut missing = 2 * full_length as i32 + 8;
        // A snake can also wind about in a small room until a body has gone.
        let mut shortest_wait = missing;
        let mut room = 0;
        let mut is_seen = vec![false; size.area()];
        let mut frontier = VecDeque::from([(step, 1)]);
        while let Some((step, steps)) = frontier.pop_front()
            && missing > 0
        {
            let (way, cell) = step;
            if !size.contains(cell) || is_seen[size.index(cell)] {
                continue;
            }
            let is_theirs =
                obstacles == Obstacles::BodiesAndTheirReach && survey.their_steps_to(cell) < steps;
            let is_passable = steps == 1 || (!is_theirs && survey.is_passable(step, steps));
            match survey.lying_on(cell) {
                Some(lying) if !lying.is_own && obstacles == Obstacles::NoOthers => {}
                Some(_) if is_passable && steps > 1 => return 0,
                Some(lying) if !is_passable => {
                    if lying.gone_in > steps {
                        shortest_wait = shortest_wait.min(lying.gone_in as i32);
                    }
                    continue;
                }
                None if !is_passable => continue,
                _ => {}
            }
            is_seen[size.index(cell)] = true;
            room += 1;
            missing -= 1;
            let onward = survey.rater.terrain.steps(cell, way);
            frontier.extend(onward.map(|next| (next, steps + 1)));
        }
        missing.min((2 * shortest_wait - room).max(1))
    }
}
