//! How the run on the board is going, for the HUD and for the menus beside it.

use bevy::ecs::{query::QueryData, system::SystemParam};

use crate::{
    autopilot::Autopilot,
    flow::{Pending, Session},
    game::{Ate, Awarded, Body, PendingGrowth, PlayerOne, Run, Score, Steering, twists::Deadline},
    language::clock,
    ui::prelude::*,
};

#[derive(SystemParam)]
pub(super) struct RunStatus<'w, 's> {
    pub(super) session: Res<'w, Session>,
    pub(super) run: Res<'w, Run>,
    pub(super) scores: Res<'w, Scores>,
    pending: Res<'w, Pending<Awarded>>,
    pending_meals: Res<'w, Pending<Ate>>,
    snake: Single<'w, 's, SnakeStatus, With<PlayerOne>>,
}

#[derive(QueryData)]
struct SnakeStatus {
    body: &'static Body,
    pending: &'static PendingGrowth,
    score: &'static Score,
    steering: &'static Steering,
    deadline: Option<&'static Deadline>,
}

impl RunStatus<'_, '_> {
    /// Points show once the mouth is seen to reach the food.
    pub(super) fn score(&self) -> u64 {
        let unseen = self.pending.iter().filter(|_| self.run.outcome.is_none());
        self.snake
            .score
            .points
            .saturating_add_signed(-unseen.map(|award| award.points).sum::<i64>())
    }

    pub(super) fn meals(&self) -> u32 {
        let unseen = self
            .pending_meals
            .iter()
            .filter(|_| self.run.outcome.is_none());
        self.snake.score.meals.saturating_sub(unseen.count() as u32)
    }

    pub(super) fn is_on_autopilot(&self) -> bool {
        self.snake.steering.is::<Autopilot>()
    }

    pub(super) fn time_left(&self) -> Option<std::time::Duration> {
        Some(self.snake.deadline?.0.saturating_sub(self.run.time))
    }

    /// The message for the button that leaves the run, which says where it leads.
    pub(super) fn exit_label(&self) -> &'static str {
        let is_level = self.session.game.rules.maze().is_some() && !self.session.is_match();
        match self.session.policy().exit_label {
            "menu" if is_level => "levels",
            label => label,
        }
    }

    pub(super) fn best(&self) -> u64 {
        let game = &self.session.game;
        match game.daily {
            Some(day) => self.scores.days.get(&day).copied(),
            None => self
                .scores
                .best(&game.rules)
                .first()
                .map(|entry| entry.end.score),
        }
        .unwrap_or(0)
    }

    pub(super) fn length_and_time(&self, words: &Words) -> String {
        let time = clock(self.run.time.as_millis() as u64);
        words.with(
            "length-and-time",
            [
                (
                    "length",
                    (self.snake.body.length() + self.snake.pending.0).into(),
                ),
                ("time", time.into()),
            ],
        )
    }

    /// Why the run sets no record, if it does not.
    pub(super) fn mark(&self, words: &Words) -> Option<String> {
        let autopilot = self.is_on_autopilot().then_some("autopilot");
        let reason = autopilot.or(self.session.policy().no_record)?;
        Some(words.get(reason))
    }
}
