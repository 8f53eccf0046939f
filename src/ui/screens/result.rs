//! The result: what ended the run, how it ranks, and whether to play again.

use super::{party::in_match, run_status::RunStatus, score_chart::ScoreChart};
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
    chart: Option<Res<ScoreChart>>,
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
            let rows = 2 + u8::from(next_stage.is_some());
            menu.row_height = (54.0 * menu.squeeze).max(32.0);
            let spare = menu.room() - if chart.is_some() { 560.0 } else { 370.0 };
            let area = menu.strip(spare.min(220.0)).shrink(8.0);
            if status.run.outcome == Some(Outcome::Won) && spare > 50.0 {
                menu.brush.icon(
                    area.center() - vec2(area.height() / 2.0, 0.0),
                    area.height(),
                    "crown",
                );
            } else if spare > 110.0 {
                let picture = egui::Rect::from_center_size(
                    area.center(),
                    vec2(1.5 * area.height(), area.height()).min(area.size()),
                );
                menu.brush
                    .game_picture(picture, rules, status.session.game.daily.is_some());
            }
            let headline = match is_cleared {
                true => words.get("level-cleared"),
                false => words.ending("headline", ending),
            };
            menu.centred(headline, 28.0, look.text);
            if let Some(stage) = stage.map(|index| &campaign()[index]) {
                let area = menu.strip(92.0 * menu.squeeze.powi(2));
                let earned = stage.stars(Some(status.run.steps));
                menu.brush.stars(area, earned);
                menu.describe_picture(area, &stars(earned));
                let steps = [
                    ("steps", status.run.steps.into()),
                    ("limit", stage.star_limits()[0].into()),
                ];
                menu.centred(words.with("steps-taken", steps), 17.0, look.muted);
            } else {
                menu.centred(status.score().to_string(), 88.0 * menu.squeeze, look.text);
                match (verdict(&status, *ranking, words), *ranking) {
                    (verdict, Ranking::NewBest { .. }) => menu.badge("cup", verdict),
                    (verdict, _) => menu.centred(verdict, 20.0, look.record),
                }
                if let Some(distance) = distance(&status, *ranking, words) {
                    menu.centred(distance, 17.0, look.text);
                }
            }
            let streak = status.scores.streak(today());
            if status.session.game.daily.is_some() && streak > 0 {
                menu.centred(
                    words.with("streak", [("days", streak.into())]),
                    17.0,
                    look.muted,
                );
            }

            let height = (menu.room() - menu.height_of(rows) - 30.0).min(190.0);
            let chart = chart.as_ref().filter(|_| height >= 40.0);
            chart.inspect(|chart| chart.show(menu, height));
            match chart {
                Some(chart) => {
                    let key = if chart.has_best() {
                        "dotted-best"
                    } else {
                        "chart-points"
                    };
                    let [left, right] = [status.length_and_time(words), words.get(key)];
                    menu.pair(
                        24.0,
                        menu.faint(left).size(14.5),
                        menu.faint(right).size(14.5),
                    );
                }
                None if height >= 0.0 => {
                    menu.centred(status.length_and_time(words), 15.0, look.muted)
                }
                None => {}
            }

            let has_replay = status.run.steps > 0;
            menu.strip(menu.room() - menu.height_of(rows));
            if let Some(next) = next_stage
                && menu.button(menu.label("play", "next-level"))
                && let Some(game) = Game::of_level(&next.level, 1)
            {
                commands.trigger(StartGame::new(game, SessionKind::Solo));
            }
            let key = if next_stage.is_some() {
                keys.first(Action::Yes)
            } else {
                keys.first_or(Action::Yes, Action::Confirm)
            };
            let again = Button::new(menu.label("restart", "play-again")).key(key);
            if menu.button(again) | menu.pressed(Action::Yes) | menu.pressed(Action::Restart) {
                commands.trigger(PlayAgain);
            }
            menu.columns(1 + usize::from(has_replay), menu.row_height);
            if has_replay && menu.button(menu.label("film", "replay")) {
                commands.trigger(WatchLastRun);
            }
            if menu.no(menu.label("door", status.exit_label())) {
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
        // With no points, the distance would only repeat the best.
        (None, _) if status.score() == 0 => return None,
        (None, _) => (
            "short-of-best",
            status.best().saturating_sub(status.score()),
        ),
    };
    (count > 0).then(|| words.with(id, [("count", count.into())]))
}
