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
    survey::{Survey, is_nearest_snake_a_foe},
    traits::{Habits, Skill},
    ways::{Likings, Ways},
};
use super::{
    Character,
    expert::{Aim, Question, Style},
    rating::{Rater, Step},
};
use crate::game::{BoardView, Direction, RandomStream, Strength};

/// The Expert's search knows the risks better than a rating does, so a rating counts for no more than this.
const STRONGEST_DISLIKE: i32 = 300;

/// The habits and the skill of one rival, and the little that it remembers.
#[derive(Clone)]
pub(super) struct Personality {
    habits: Habits,
    skill: Skill,
    leg: Option<Leg>,
    lasso: Lasso,
}

impl Personality {
    pub(super) fn read(character: Character, strength: Strength) -> Result<Self> {
        Ok(Self {
            habits: Habits::read(character)?,
            skill: Skill::read(strength)?,
            leg: None,
            lasso: Lasso::default(),
        })
    }

    /// The steps that the rival thinks of taking, each with how good it looks. Ask only once in a step.
    pub(super) fn rate_steps(
        &mut self,
        rater: &Rater,
        random: &mut RandomStream,
    ) -> Vec<(Step, i32)> {
        let board = rater.terrain.board;
        let survey = Survey::new(rater);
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
        let mut likings = [-STRONGEST_DISLIKE * search.sway; 4];
        for &(way, rating) in rated {
            likings[way as usize] = (rating - best).max(-STRONGEST_DISLIKE) * search.sway;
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
        let habits = &self.habits;
        let leg = Leg::after(self.leg, survey.board.last_move());
        self.leg = Some(leg);
        let mut likings = Likings::default();
        let goal = lures::choose(survey, habits, &self.skill);
        if let Some(goal) = goal {
            likings.add(survey.ways_to(goal.cell), goal.weight);
        }
        if let Some(circle) = &habits.circle {
            likings.add(self.lasso.ways(survey, goal, circle), circle.weight);
        }
        if let Some(wind) = &habits.wind {
            let cell = goal.map(|it| it.cell);
            likings.add(leg.winding(survey, cell, wind), wind.weight);
        }
        if let Some(zigzag) = &habits.zigzag {
            likings.add(leg.zigzagging(zigzag), zigzag.weight);
        }
        likings.add(Ways::only(leg.way), leg.urge_to_go_on(habits));
        likings
    }
}
