//! What a solo run's result says: what ended the run, its figure or stars, and how that ranks.

use super::{
    deeds::growth,
    measure::Measure,
    ranking::{how_far, new_medal, race_result, rank},
    stars::Stars,
};
use crate::{
    flow::RaceResult,
    game::Outcome,
    player::scores::Ranking,
    replay::Replay,
    theme::art,
    ui::{
        names::medal_icon,
        prelude::*,
        screens::{
            play::{
                boss_bar::BossBar, culprit::name_the_cause, meters::fewest_steps,
                run_status::RunStatus,
            },
            staging::Occasion,
        },
        widgets::Brush,
    },
};

pub(super) struct Verdict {
    /// `None` unless the run was won.
    pub(super) occasion: Option<Occasion>,
    pub(super) has_crashed: bool,
    pub(super) headline: String,
    pub(super) game: String,
    pub(super) figure: Measure,
    /// Only a level of the Journey has stars.
    pub(super) stars: Option<Stars>,
    pub(super) honour: Option<Honour>,
    /// How the run ranks, the most important first.
    pub(super) lines: Vec<String>,
    pub(super) tip: Option<Tip>,
}

/// What bursts out beside the figure.
pub(super) struct Honour {
    pub(super) name: String,
    pub(super) icon: Option<String>,
}

/// How to beat the creature or the boss that ended the run.
pub(super) struct Tip {
    pub(super) picture: String,
    pub(super) line: String,
}

impl Verdict {
    /// `before` is the progress when the run began.
    pub(super) fn new(
        status: &RunStatus,
        ranking: Ranking,
        before: &Progress,
        words: &Words,
    ) -> Self {
        let game = &status.session.game;
        let level = status.session.journey_stop;
        let mut verdict = Self {
            occasion: occasion(status),
            has_crashed: !matches!(
                status.run.outcome,
                None | Some(Outcome::Won | Outcome::Quit | Outcome::Time)
            ),
            headline: headline(status, words),
            game: match level {
                Some(index) => words.numbered_level(index),
                None => status.game(words),
            },
            figure: Measure::Points(status.score()),
            stars: Stars::of(status, words),
            honour: None,
            lines: Vec::new(),
            tip: tip(status, words),
        };
        if let Some(ghost) = &game.ghost {
            verdict.judge_race(status, ghost, words);
        }
        if status.is_puzzle() {
            verdict.judge_moves(status, ranking, words);
        } else if level.is_some() {
            verdict.judge_steps(status, ranking, before, words);
        } else {
            verdict.judge_score(status, ranking, before, words);
        }
        if let (Measure::Goal { .. }, Some((boss, kind))) = (verdict.figure, status.boss()) {
            verdict.figure = Measure::BossHealth(BossBar::of_fight(boss, kind, words).percent());
        }
        if game.daily.is_some()
            && let streak @ 1.. = status.scores.streak(status.today.date)
        {
            let line = words.with("streak", [("days", streak.into())]);
            verdict.lines.push(line);
        }
        verdict
    }

    /// Tells a screen reader all of it, however much has been painted.
    pub(super) fn say(&self, brush: &Brush) {
        brush.say(&self.headline);
        brush.say(&self.game);
        brush.say(self.figure.text(1.0, brush.words));
        let honour = self.honour.iter().map(|it| &it.name);
        let tip = self.tip.iter().map(|it| &it.line);
        for line in honour.chain(&self.lines).chain(tip) {
            brush.say(line);
        }
        if let Some(stars) = &self.stars {
            stars.say(brush);
        }
    }

    /// Beating a friend matters more than the crash that ended the run.
    fn judge_race(&mut self, status: &RunStatus, ghost: &Replay, words: &Words) {
        let race = RaceResult::of(status.summary(), ghost.end);
        if status.has_points() || !matches!(race, RaceResult::Points(_)) {
            self.lines.push(race_result(race, ghost, words));
        } else if let Some(friend) = &ghost.sender {
            let name = words.friend_in_sentence(friend);
            self.lines.push(words.named("friend-race-unfinished", name));
        }
        if status.has_beaten_friend() && self.occasion.is_none() {
            self.headline = words.get("challenge-won");
            self.has_crashed = false;
        }
    }

    /// The Journey has no points. A level's record is its fewest steps.
    fn judge_steps(
        &mut self,
        status: &RunStatus,
        ranking: Ranking,
        before: &Progress,
        words: &Words,
    ) {
        let session = &status.session;
        let is_win = status.summary().is_win();
        self.figure = match status.goal() {
            Some((goal, [reached, needed])) if !is_win => Measure::Goal {
                goal,
                reached,
                needed,
            },
            _ => Measure::Steps(status.run.steps),
        };
        if ranking == Ranking::FewestSteps {
            self.honour = Some(Honour::new_best(words));
        }
        let best = status
            .scores
            .fewest_steps(&session.game.rules, session.with_assists);
        if let Some(mark) = status.mark(words) {
            self.lines
                .push(words.with("no-record", [("reason", mark.into())]));
        } else if !is_win {
            self.lines.push(self.game.clone());
        } else if best.is_some_and(|best| best < status.run.steps) {
            self.lines.extend(fewest_steps(status, words));
        }
        if self.stars.is_none() {
            self.lines.extend(how_far(status, ranking, before, words));
        }
    }

    /// A puzzle's moves, against the fewest that win it.
    fn judge_moves(&mut self, status: &RunStatus, ranking: Ranking, words: &Words) {
        self.figure = Measure::Moves(status.run.steps);
        match status.fewest_moves() {
            Some(fewest) if status.summary().is_win() && fewest == status.run.steps => {
                self.lines.push(words.get("puzzle-in-fewest"));
            }
            Some(fewest) => self.lines.push(words.counted("fewest-moves", fewest)),
            None => {}
        }
        if ranking == Ranking::FewestSteps {
            self.honour = Some(Honour::new_best(words));
        }
        if let Some(mark) = status.mark(words) {
            let line = words.with("no-record", [("reason", mark.into())]);
            self.lines.push(line);
        }
    }

    fn judge_score(
        &mut self,
        status: &RunStatus,
        ranking: Ranking,
        before: &Progress,
        words: &Words,
    ) {
        if let Some(medal) = new_medal(status, before) {
            self.honour = Some(Honour {
                name: words.variant("medal", medal),
                icon: Some(medal_icon(medal)),
            });
        } else if let Ranking::NewBest { .. } | Ranking::FewestSteps = ranking {
            self.honour = Some(Honour::new_best(words));
        }
        self.lines.push(rank(status, ranking, words));
        self.lines.extend(how_far(status, ranking, before, words));
        if let Some(expedition) = &status.charm_expedition {
            self.lines.extend(growth(expedition, words));
        }
        // An expedition and a daily challenge are played for their points.
        let is_for_points =
            status.session.game.rules.is_expedition() || status.session.game.daily.is_some();
        if let Some((goal, [reached, needed])) = status.goal()
            && !status.summary().is_win()
            && !is_for_points
        {
            self.figure = Measure::Goal {
                goal,
                reached,
                needed,
            };
            if status.score() > 0 {
                self.lines.push(words.counted("points-won", status.score()));
            }
        }
    }
}

impl Honour {
    fn new_best(words: &Words) -> Self {
        Self {
            name: words.get("new-best"),
            icon: None,
        }
    }
}

fn occasion(status: &RunStatus) -> Option<Occasion> {
    if !status.summary().is_win() {
        None
    } else if status.session.is_finale() {
        Some(Occasion::Victory)
    } else {
        Some(Occasion::Win)
    }
}

fn tip(status: &RunStatus, words: &Words) -> Option<Tip> {
    if let Some((boss, kind)) = status.living_boss() {
        return Some(Tip {
            picture: art::boss_portrait(&kind.name),
            line: words.boss_advice(kind, boss.phase),
        });
    }
    let species = status.culprit.species()?;
    Some(Tip {
        picture: format!("creatures/{species}/side-1"),
        line: words.find(&format!("how-to-beat-{species}"))?,
    })
}

fn headline(status: &RunStatus, words: &Words) -> String {
    let rules = &status.session.game.rules;
    let end = status.summary();
    if end.is_win() && rules.is_expedition() {
        words.get("expedition-won")
    } else if end.is_win() && rules.is_puzzle() {
        words.get("puzzle-solved")
    } else if end.is_win() && rules.goal().is_some() {
        words.get("level-cleared")
    } else if let Some(species) = status.culprit.species() {
        name_the_cause(words, Outcome::Creature, Some(species))
    } else {
        words.ending("headline", end.outcome)
    }
}
