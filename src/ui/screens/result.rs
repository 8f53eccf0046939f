//! The result: what ended the run, how it ranks, and whether to play again.

use super::{hud::RunStatus, party::in_match};
use crate::{
    flow::{PlayAgain, WatchLastRun, today},
    game::Outcome,
    levels::{Stage, campaign},
    replay::Ending,
    scores::Ranking,
    ui::{names::stars, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Result, show.run_if(not(in_match)));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    ranking: Res<Ranking>,
    scores: Res<Scores>,
) {
    let ending = status
        .run
        .outcome
        .map_or(Ending::Unfinished, Ending::Finished);
    let rules = &status.session.game.rules;
    let is_cleared = status.run.outcome == Some(Outcome::Won) && rules.goal().is_some();
    let stage = Stage::index_of(rules)
        .filter(|_| is_cleared && status.session.policy().no_record.is_none());
    let next_stage = stage.and_then(|index| campaign().get(index + 1));
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, keys, look) = (menu.brush.words, menu.brush.keys, menu.brush.look);
            menu.strip((menu.room() - 440.0) * 0.32);
            let headline = match is_cleared {
                true => words.get("level-cleared"),
                false => words.ending("headline", ending),
            };
            menu.centred(headline, 32.0, look.text);
            if let Some(stage) = stage.map(|index| &campaign()[index]) {
                menu.centred(
                    stars(stage.stars(Some(status.run.steps))),
                    64.0,
                    look.record,
                );
                let steps = [
                    ("steps", status.run.steps.into()),
                    ("limit", stage.star_limits()[0].into()),
                ];
                menu.centred(words.with("steps-taken", steps), 17.0, look.muted);
            } else {
                menu.centred(status.score().to_string(), 88.0, look.chart());
                menu.centred(verdict(&status, *ranking, words), 20.0, look.record);
                if let Some(distance) = distance(&status, *ranking, words) {
                    menu.centred(distance, 17.0, look.text);
                }
                menu.centred(status.length_and_time(words), 17.0, look.muted);
            }
            let streak = scores.streak(today());
            if status.session.game.daily.is_some() && streak > 0 {
                menu.centred(
                    words.with("streak", [("days", streak.into())]),
                    17.0,
                    look.muted,
                );
            }

            let has_replay = status.run.steps > 0;
            menu.rows_at_bottom(2 + usize::from(has_replay) + usize::from(next_stage.is_some()));
            if let Some(next) = next_stage
                && menu.button(words.get("next-level"))
                && let Some(game) = Game::of_level(&next.level, 1)
            {
                commands.trigger(StartGame::new(game, SessionKind::Solo));
            }
            let key = if next_stage.is_some() {
                keys.first(Action::Yes)
            } else {
                keys.first_or(Action::Yes, Action::Confirm)
            };
            let again = Button::new(words.get("play-again")).aside(key);
            if menu.button(again) | menu.pressed(Action::Yes) | menu.pressed(Action::Restart) {
                commands.trigger(PlayAgain);
            }
            if has_replay && menu.button(words.get("watch-replay")) {
                commands.trigger(WatchLastRun);
            }
            if menu.no(words.get(status.exit_label())) {
                commands.trigger(GoBack);
            }
        });
    });
}

fn verdict(status: &RunStatus, ranking: Ranking, words: &Words) -> String {
    let game = ("game", words.game(&status.session.game).into());
    match (status.mark(words), ranking) {
        (Some(mark), _) => words.with("no-record", [("reason", mark.into())]),
        (None, Ranking::NewBest { .. }) => words.with("new-best-in", [game]),
        (None, Ranking::First) => words.with("first-in", [game]),
        (None, Ranking::Rank(rank)) => words.with("rank-in", [("rank", rank.into()), game]),
        (None, Ranking::Unranked) if status.best() == 0 => words.game(&status.session.game),
        (None, Ranking::Unranked) => words.with("best", [("score", status.best().into())]),
    }
}

/// How far the run was from its goal, or else from the best.
fn distance(status: &RunStatus, ranking: Ranking, words: &Words) -> Option<String> {
    let (id, count) = match (status.session.game.rules.goal(), ranking) {
        (Some(goal), _) => (
            "short-of-goal",
            u64::from(goal.saturating_sub(status.meals())),
        ),
        (None, Ranking::NewBest { by }) => ("past-best", by),
        (None, _) => (
            "short-of-best",
            status.best().saturating_sub(status.score()),
        ),
    };
    (count > 0).then(|| words.with(id, [("count", count.into())]))
}
