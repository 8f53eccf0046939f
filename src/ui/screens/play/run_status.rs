//! How the run on the board is going, for the HUD and for the menus beside it.

use std::collections::BTreeSet;

use bevy::ecs::{query::QueryData, system::SystemParam};

use super::culprit::Culprit;
use crate::{
    autopilot::Autopilot,
    flow::{DailyTargets, Exit, Pending, Players, RaceResult, Session, ShortestWin, Today},
    game::{
        Ate, Awarded, Body, Boss, BossRules, CardExpedition, Crash, Expedition, Goal, Hearts,
        Lantern, PendingGrowth, PlayerOne, Run, Score, Seat, Species, Steering, Tally, ToClear,
        Twist,
        party::Team,
        twists::{Combo, Deadline},
    },
    levels::{JourneyLevel, journey_levels},
    player::progress::Medal,
    replay::Summary,
    ui::prelude::*,
};

#[derive(SystemParam)]
pub(super) struct RunStatus<'w, 's> {
    pub(super) session: Res<'w, Session>,
    pub(super) run: Res<'w, Run>,
    pub(super) scores: Res<'w, Scores>,
    pub(super) progress: Res<'w, Progress>,
    pub(super) card_expedition: Option<Res<'w, CardExpedition>>,
    pub(super) charm_expedition: Option<Res<'w, Expedition>>,
    pub(super) today: Res<'w, Today>,
    pub(super) culprit: Culprit<'w, 's>,
    targets: Res<'w, DailyTargets>,
    shortest_win: Option<Res<'w, ShortestWin>>,
    crashed: Query<'w, 's, (), (With<Crash>, Without<PlayerOne>)>,
    /// The species of each thing that is left, if it is a creature, and whether it is a lantern.
    pub(super) to_clear: Query<'w, 's, (Option<&'static Species>, Has<Lantern>), With<ToClear>>,
    pub(super) creatures: Query<'w, 's, &'static Species>,
    pub(super) rival_hearts: Query<'w, 's, (&'static Seat, &'static Hearts), Without<PlayerOne>>,
    bosses: Query<'w, 's, &'static Boss>,
    teams: Query<'w, 's, &'static Team>,
    rules: Res<'w, Rules>,
    pending: Res<'w, Pending<Awarded>>,
    pending_meals: Res<'w, Pending<Ate>>,
    snake: Single<'w, 's, SnakeStatus, With<PlayerOne>>,
}

#[derive(QueryData)]
struct SnakeStatus {
    entity: Entity,
    body: &'static Body,
    pending: &'static PendingGrowth,
    score: &'static Score,
    steering: &'static Steering,
    deadline: Option<&'static Deadline>,
    combo: Option<&'static Combo>,
    tally: Option<&'static Tally>,
    hearts: Option<&'static Hearts>,
}

impl RunStatus<'_, '_> {
    /// Points show once the mouth is seen to reach the food.
    pub(super) fn score(&self) -> u64 {
        let unseen = self.pending.iter().filter(|it| self.is_unseen(it.snake));
        let unseen_points: i64 = unseen.map(|award| award.points).sum();
        self.snake
            .score
            .points
            .saturating_add_signed(-unseen_points)
    }

    pub(super) fn meals(&self) -> u32 {
        self.snake.score.meals.saturating_sub(self.unseen_meals())
    }

    fn unseen_meals(&self) -> u32 {
        let unseen = self
            .pending_meals
            .iter()
            .filter(|it| self.is_unseen(it.snake));
        unseen.count() as u32
    }

    /// Whether a pending bite of `snake` is left out of the figures. A result shows them all.
    fn is_unseen(&self, snake: Entity) -> bool {
        snake == self.snake.entity && self.run.outcome.is_none()
    }

    pub(super) fn length(&self) -> usize {
        self.snake.body.length() + self.snake.pending.0
    }

    /// The goal, with how much of it has been reached and how much it needs.
    pub(super) fn goal(&self) -> Option<(Goal, [u32; 2])> {
        if let Some(expedition) = &self.card_expedition {
            let needed = expedition.goal();
            let eaten = expedition.eaten.saturating_sub(self.unseen_meals());
            return Some((Goal::Foods(needed), [eaten, needed]));
        }
        let rules = &self.session.game.rules;
        let goal = rules.goal()?;
        if let (Goal::Clear, Some((boss, _))) = (goal, self.boss()) {
            let phases_won = boss.phase + usize::from(boss.health == 0);
            return Some((goal, [phases_won, BossRules::PHASES].map(|it| it as u32)));
        }
        let reached = match goal {
            Goal::Foods(_) => self.meals(),
            Goal::Length(_) => self.length() as u32 + self.meals() - self.snake.score.meals,
            Goal::Survive(_) => self.run.time.as_secs() as u32,
            Goal::Outlast(_) => self.crashed.count() as u32,
            Goal::Clear => goal
                .amount(rules)
                .saturating_sub(self.to_clear.count() as u32),
        };
        Some((goal, [reached.min(goal.amount(rules)), goal.amount(rules)]))
    }

    pub(super) fn boss(&self) -> Option<(&Boss, &BossRules)> {
        self.bosses.iter().next().zip(self.rules.boss())
    }

    /// A beaten boss stays on its board, in the result and in the camp.
    pub(super) fn living_boss(&self) -> Option<(&Boss, &BossRules)> {
        self.boss().filter(|(boss, _)| boss.health > 0)
    }

    /// The board's twists, which in an expedition differ from stage to stage. A camp has none.
    pub(super) fn twists(&self) -> BTreeSet<Twist> {
        match self.in_camp() {
            Some(_) => BTreeSet::new(),
            None => self.rules.twists.clone(),
        }
    }

    pub(super) fn is_between_boards(&self) -> bool {
        self.run.interlude.is_some()
    }

    fn in_camp(&self) -> Option<&Expedition> {
        self.charm_expedition
            .as_deref()
            .filter(|it| it.camp.is_some())
    }

    /// The phase that a lost fight offers again, counted from 0.
    pub(super) fn phase_to_retry(&self) -> Option<usize> {
        self.session.phase_to_retry(&self.run, self.boss()?.0)
    }

    pub(super) fn is_puzzle(&self) -> bool {
        self.session.game.rules.is_puzzle()
    }

    /// The length of a puzzle's shortest win, once that is known.
    pub(super) fn fewest_moves(&self) -> Option<u64> {
        let moves = self.shortest_win.as_ref()?.answer()?.ok()?;
        Some(moves.len() as u64)
    }

    pub(super) fn summary(&self) -> Summary {
        Summary::new(&self.run, self.snake.body, self.snake.score)
    }

    /// A puzzle is not played for points, and nor is the Journey.
    pub(super) fn has_points(&self) -> bool {
        self.session.journey_stop.is_none() && !self.is_puzzle()
    }

    pub(super) fn has_beaten_friend(&self) -> bool {
        let can_win = self.has_points() || self.summary().is_win();
        let challenger = self.session.game.challenger();
        can_win
            && challenger.is_some_and(|(_, run)| RaceResult::of(self.summary(), run.end).is_win())
    }

    pub(super) fn is_on_autopilot(&self) -> bool {
        self.snake.steering.is::<Autopilot>()
    }

    /// Whether the autopilot is playing, and the player only came to watch.
    pub(super) fn is_watching(&self) -> bool {
        self.is_on_autopilot() && self.session.policy().players == Players::None
    }

    pub(super) fn combo(&self) -> Option<Combo> {
        self.snake.combo.copied()
    }

    pub(super) fn time_left(&self) -> Option<std::time::Duration> {
        Some(self.snake.deadline?.0.saturating_sub(self.run.time))
    }

    /// The message for the button that leaves the run, which says where it leads.
    pub(super) fn exit_label(&self) -> &'static str {
        let game = &self.session.game;
        match self.session.policy().exit {
            Exit::Menu if self.session.journey_stop.is_some() => "journey",
            Exit::Menu if game.rules.maze().is_some() => "own-levels",
            Exit::Menu if game.daily.is_some() => "daily",
            Exit::Menu => "menu",
            Exit::Editor => "back-to-editor",
            Exit::Lobby => "party",
            Exit::Desktop => "quit",
        }
    }

    pub(super) fn best(&self) -> u64 {
        let Session {
            game, with_assists, ..
        } = &*self.session;
        if let Some(day) = game.daily
            && !with_assists
        {
            return self.scores.days.get(&day).copied().unwrap_or(0);
        }
        let best = self.scores.best(&game.rules, *with_assists).first();
        best.map_or(0, |entry| entry.end.score)
    }

    /// In a daily challenge, the next medal to win and the score that earns it.
    pub(super) fn next_medal(&self) -> Option<(Medal, u64)> {
        if !self.session.sets_records() {
            return None;
        }
        let day = self.session.game.daily?;
        let held = self.progress.medals.get(&day);
        let score = self.score();
        let mut targets = self.targets.of(day)?.0.into_iter();
        targets.find(|(medal, target)| *target > score && Some(medal) > held)
    }

    pub(super) fn length_and_time(&self, words: &Words) -> String {
        words.length_and_time(self.length(), self.run.time.as_millis() as u64)
    }

    /// The name of the game, which is also that of its score table.
    pub(super) fn game(&self, words: &Words) -> String {
        let game = &self.session.game;
        let name = match &game.rules.expedition {
            // Its table is shared by every starting snake.
            Some(expedition) => words.rules(&expedition.rank.rules(), None),
            None => words.game(game),
        };
        words.marking_assists(name, self.session.with_assists)
    }

    /// What the run is called while it is played: its stage, its level or its mode.
    pub(super) fn name(&self, words: &Words) -> String {
        if let Some(expedition) = &self.charm_expedition {
            return words.place_on_route(expedition);
        }
        let game = &self.session.game;
        match (&self.card_expedition, game.journey_index()) {
            (Some(expedition), _) => words.stage(expedition),
            (None, Some(index)) => words.numbered_level(index),
            (None, None) => words.game(game),
        }
    }

    pub(super) fn journey_level(&self) -> Option<&'static JourneyLevel> {
        journey_levels().get(self.session.journey_stop?)
    }

    /// The Journey's level, in a run that can earn its stars.
    pub(super) fn level_for_stars(&self) -> Option<&'static JourneyLevel> {
        if !self.session.sets_records() {
            return None;
        }
        self.journey_level()
    }

    pub(super) fn tally(&self) -> Option<&Tally> {
        self.snake.tally
    }

    pub(super) fn hearts(&self) -> Option<Hearts> {
        if let Some((team, together)) = self.teams.iter().next().zip(self.rules.together()) {
            return Some(Hearts {
                left: u8::try_from(team.hearts).unwrap_or(0),
                most: together.hearts,
            });
        }
        if let Some(expedition) = &self.card_expedition {
            return Some(Hearts {
                left: expedition.hearts as u8,
                most: expedition.most_hearts() as u8,
            });
        }
        // The snake on the board does not know of the hearts that the camp has brought back.
        self.in_camp()
            .map(|it| it.hearts)
            .or(self.snake.hearts.copied())
    }

    /// Why the run sets no record, if it does not.
    pub(super) fn mark(&self, words: &Words) -> Option<String> {
        let reason = if self.is_on_autopilot() {
            "autopilot"
        } else {
            self.session.policy().no_record?
        };
        Some(words.get(reason))
    }
}
