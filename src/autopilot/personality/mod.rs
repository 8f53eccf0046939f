//! How a rival with a [`Character`] rates its steps: by what its habits like, less the risks that it sees.
//!
//! | File | Holds |
//! | --- | --- |
//! | `traits` | the numbers in `assets/rivals` |
//! | `survey` | the paths and the other snakes, read once for each step |
//! | `lures` | the habits that choose where to go |
//! | `gait`, `lasso` | the habits that choose how to get there |
//! | `caution` | what keeps it alive |

mod caution;
mod gait;
mod lasso;
mod lures;
mod survey;
mod traits;
mod ways;

use bevy::prelude::*;

use self::{
    caution::Caution,
    gait::Leg,
    lasso::Lasso,
    lures::Goal,
    survey::{Survey, is_nearest_snake_a_foe},
    traits::{Habits, Skill},
    ways::{Likings, Ways},
};
use super::{
    Character,
    expert::{Aim, Question, Style},
    rating::{Rater, Step},
};
use crate::game::{BoardView, ClosingWalls, Direction, RandomStream, Strength};

/// The Expert's search knows the risks better than a rating does, so a rating counts for no more than this.
const STRONGEST_DISLIKE: i32 = 300;
/// A gait can lead round and round a fruit, so after this many steps with no meal a rival goes straight for it.
const LONGEST_FAST: u32 = 50;

/// The habits and the skill of one rival, and the little that it remembers.
#[derive(Clone)]
pub(super) struct Personality {
    habits: Habits,
    skill: Skill,
    leg: Option<Leg>,
    lasso: Lasso,
    /// Its points, and the steps for which it has made for fruit since they last changed.
    fast: (u64, u32),
}

impl Personality {
    pub(super) fn read(character: Character, strength: Strength) -> Result<Self> {
        Ok(Self {
            habits: Habits::read(character)?,
            skill: Skill::read(strength)?,
            leg: None,
            lasso: Lasso::default(),
            fast: (0, 0),
        })
    }

    /// The steps that the rival thinks of taking, each with how good it looks. Ask only once in a step.
    pub(super) fn rate_steps(
        &mut self,
        rater: &Rater,
        random: &mut RandomStream,
    ) -> Vec<(Step, i32)> {
        let board = rater.terrain.board;
        let survey = Survey::new(rater, self.skill.ambition);
        let likings = self.likings(&survey);
        let mut happens = |percent: usize| random.below(100 * 100) < percent * self.habits.rashness;
        let is_late = happens(self.skill.reacts_late);
        let caution = Caution {
            survey: &survey,
            skill: &self.skill,
            minds_foes: !happens(self.skill.overlooks_heads),
            strike: self.habits.strike,
        };
        if is_late && let Some(step) = survey.step_just_cut_off() {
            return vec![(step, 0)];
        }
        let mut steps: Vec<_> = rater.steps_from(board.head(), board.last_move()).collect();
        if steps.is_empty() {
            steps.extend(survey.step_onto_a_tail());
        }
        let rate = |step: Step| likings.of(step.0) + caution.rate(step);
        steps.into_iter().map(|step| (step, rate(step))).collect()
    }

    /// Makes the Expert's search lean to the ways that are `rated` best, which come first.
    pub(super) fn colour(
        &self,
        question: &mut Question,
        rated: &[(Direction, i32)],
        board: &BoardView,
    ) {
        let Some(search) = &self.skill.search else {
            return;
        };
        let best = rated.first().map_or(0, |&(_, rating)| rating);
        let is_closing = board.closing().is_some_and(ClosingWalls::has_begun);
        let sway = if is_closing {
            search.last_sway
        } else {
            search.sway
        };
        let mut likings = [-STRONGEST_DISLIKE * sway; 4];
        for &(way, rating) in rated {
            likings[way as usize] = (rating - best).max(-STRONGEST_DISLIKE) * sway;
        }
        question.style = Style {
            likings,
            effort: search.effort,
        };
        // The search would count any snake's end as a gain.
        if !is_nearest_snake_a_foe(board) {
            question.aim = Aim::Safety;
        }
    }

    fn likings(&mut self, survey: &Survey) -> Likings {
        let leg = Leg::after(self.leg, survey.board.last_move());
        self.leg = Some(leg);
        let goal = lures::choose(survey, &self.habits, &self.skill);
        let mut likings = Likings::default();
        likings.add(Ways::only(leg.way), self.habits.straight);
        if let Some(goal) = goal {
            likings.add(survey.ways_to(goal.cell), goal.weight);
        }
        if let Some(circle) = &self.habits.circle {
            likings.add(self.lasso.ways(survey, goal, circle), circle.weight);
        }
        if let Some(goal) = goal
            && !self.loses_patience(survey.board, goal)
        {
            leg.add_gait(&mut likings, survey, goal, &self.habits);
        }
        likings
    }

    /// Counts a step, and says whether the rival has made for fruit for too long.
    fn loses_patience(&mut self, board: &BoardView, goal: Goal) -> bool {
        let points = board.points_of(&board.you);
        let (old_points, steps) = self.fast;
        let steps = if goal.is_fruit && points == old_points {
            steps + 1
        } else {
            0
        };
        self.fast = (points, steps);
        steps > LONGEST_FAST
    }
}

/// Checks that every character can be read at every strength.
#[cfg(feature = "dev_tools")]
pub(crate) fn check_rivals() -> Result {
    for &character in <Character as strum::VariantArray>::VARIANTS {
        for strength in Strength::ALL {
            Personality::read(character, strength)?;
        }
    }
    Ok(())
}
