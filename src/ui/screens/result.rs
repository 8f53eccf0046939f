//! The result: what ended the run, how it ranks, what it earned, and what to do next.

use std::cmp::Ordering;

use super::{
    daily::medal_icon, earnings, party::in_match, run_status::RunStatus, score_chart::ScoreChart,
    share::Share,
};
use crate::{
    flow::{PlayAgain, ProgressBefore, Race, RaceResult, ReplayBuilder, WatchLastRun, today},
    game::Speed,
    levels::{JourneyLevel, StarLimits, journey_levels},
    player::{progress::Medal, scores::Ranking},
    ui::{
        names::{goal_kind, stars},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Result, show.run_if(not(in_match)));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    ranking: Res<Ranking>,
    before: Res<ProgressBefore>,
    chart: Option<Res<ScoreChart>>,
    builder: ReplayBuilder,
    folder: Res<DataDir>,
    speed: Res<Speed>,
) {
    let sets_records = status.session.sets_records();
    let cleared = JourneyLevel::find(&status.session.game.rules)
        .filter(|_| status.summary().is_win() && sets_records);
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            menu.row_height = (50.0 * menu.squeeze).max(32.0);
            let tools_height = (64.0 * menu.squeeze).max(48.0);
            let buttons = menu.height_of(2) + tools_height + 10.0;
            let has_earnings = sets_records && menu.room() > buttons + 230.0;
            let earnings = if has_earnings { 78.0 } else { 0.0 };
            let area = menu.strip(menu.room() - buttons - earnings);
            menu.within(area, |menu| {
                summary(
                    menu,
                    &status,
                    *ranking,
                    cleared.map(|(_, limits)| limits),
                    &before.0,
                );
                figure(menu, &status, chart.as_deref());
            });
            if has_earnings {
                earnings::show(menu, earnings, &before.0, &status.progress);
            }

            let keys = menu.brush.keys;
            match cleared.map(|(index, _)| journey_levels().get(index + 1)) {
                Some(Some(next)) if menu.button(menu.label("play", "next-level")) => {
                    commands.trigger(
                        StartGame::new(
                            GameChoice::on_level(next.rules.clone(), &next.level),
                            SessionKind::Solo,
                        )
                        .at_speed(&speed),
                    );
                }
                Some(None) if menu.button(menu.label("crown", "the-end")) => {
                    commands.trigger(OpenPage(Page::Ending))
                }
                _ => {}
            }
            let again = Button::new(menu.label("restart", "play-again"));
            let mut plays_again = menu.pressed(Action::Yes) | menu.pressed(Action::Restart);
            if cleared.is_none() {
                plays_again |= menu.button(again.clone().key(&menu.yes_key()));
            }
            menu.columns(3, tools_height);
            let has_replay = status.run.steps > 0;
            let mut tool = |icon, id, works: bool| {
                let button = Button::new(menu.label(icon, id)).disabled_if(!(works && has_replay));
                menu.icon_button(button, false).is_some()
            };
            if tool("film", "replay", true) {
                commands.trigger(WatchLastRun);
            }
            if tool("ghost", "race-it", status.session.policy().can_race)
                && let Some(replay) = builder.replay()
            {
                commands.trigger(Race(replay));
            }
            if tool("share", "share", true)
                && let Some(replay) = builder.replay()
            {
                commands.trigger(Share::run(replay, &status.scores, &folder));
            }
            if cleared.is_some() {
                menu.columns(2, menu.row_height);
                plays_again |= menu.button(again.key(keys.first(Action::Yes)));
            }
            if plays_again {
                commands.trigger(PlayAgain);
            }
            if menu.no(menu.label("door", status.exit_label())) {
                commands.trigger(GoBack);
            }
        });
    });
}

/// With `limits`, a level of the Journey has been won.
fn summary(
    menu: &mut Menu,
    status: &RunStatus,
    ranking: Ranking,
    limits: Option<StarLimits>,
    before: &Progress,
) {
    let (words, look, game, end) = (
        menu.brush.words,
        menu.brush.look,
        &status.session.game,
        status.summary(),
    );
    let headline = match end.is_win() && game.rules.goal().is_some() {
        _ if end.is_win() && game.rules.expedition.is_some() => words.get("expedition-won"),
        true => words.get("level-cleared"),
        false => words.ending("headline", end.outcome),
    };
    menu.centred(headline, 28.0, look.text);
    let size = (menu.room() * 0.32).min(84.0);
    let mut lines = Vec::new();
    if let Some(limits) = limits {
        let (area, earned) = (menu.strip(size), limits.stars(end.steps, status.meals()));
        menu.brush.stars(area, earned);
        menu.describe_picture(area, &stars(earned));
        match (limits, ranking) {
            (_, Ranking::FewestSteps) | (StarLimits::Foods(_), Ranking::NewBest { .. }) => {
                menu.badge("cup", words.get("new-best"))
            }
            _ => {}
        }
        let (id, count) = match limits {
            StarLimits::Steps(_) => ("hud-steps", end.steps),
            StarLimits::Foods(_) => ("hud-foods", status.meals().into()),
        };
        lines.push(format!(
            "{}  ·  {}",
            words.with(id, [("count", count.into())]),
            words.star_limits(limits)
        ));
    } else {
        let area = menu.strip(size);
        menu.brush
            .text(status.score().to_string())
            .size(size)
            .bold()
            .fit(area.width())
            .at(area.center(), Align2::CENTER_CENTER);
        let new_medal = |day| {
            status
                .progress
                .medals
                .get(&day)
                .filter(|&it| *it > Medal::Played && Some(it) > before.medals.get(&day))
        };
        match (verdict(status, ranking, words), ranking) {
            _ if let Some(&medal) = game.daily.and_then(new_medal) => {
                menu.badge(&medal_icon(medal), words.variant("medal", medal))
            }
            (verdict, Ranking::NewBest { .. }) => menu.badge("cup", verdict),
            (verdict, _) => menu.centred(verdict, 20.0, look.record),
        }
        let opened = status.progress.highest_open_rank();
        lines.extend(match &status.expedition {
            _ if opened > before.highest_open_rank() => {
                Some(words.with("rank-opened", [("rank", opened.0.into())]))
            }
            Some(expedition) => Some(words.stage(expedition)),
            None if end.is_win() && JourneyLevel::find(&game.rules).is_some() => {
                Some(words.get("no-stars"))
            }
            None => distance(status, ranking, words),
        });
    }
    if let Some(ghost) = &game.ghost {
        lines.insert(0, race_result(RaceResult::of(end, ghost.end), words));
    }
    let streak = game.daily.map_or(0, |_| status.scores.streak(today()));
    lines.extend((streak > 0).then(|| words.with("streak", [("days", streak.into())])));
    for line in lines {
        if menu.room() > 24.0 {
            menu.centred(line, 16.5, look.text);
        }
    }
}

/// Fills the room that is left with the chart, or with a picture if there is nothing to chart.
fn figure(menu: &mut Menu, status: &RunStatus, chart: Option<&ScoreChart>) {
    let (words, height) = (menu.brush.words, menu.room() - 28.0);
    if let Some(chart) = chart.filter(|_| height >= 40.0) {
        chart.show(menu, height);
        let key = if chart.has_best() {
            "dotted-best"
        } else {
            "chart-points"
        };
        let [left, right] = [status.length_and_time(words), words.get(key)];
        return menu.pair(
            24.0,
            menu.faint(left).size(14.5),
            menu.faint(right).size(14.5),
        );
    }
    if height >= 0.0 {
        let (area, game) = (menu.strip(height).shrink(4.0), &status.session.game);
        let picture = egui::Rect::from_center_size(
            area.center(),
            area.size().min(vec2(1.5, 1.0) * area.height()),
        );
        if height >= 60.0 {
            menu.brush
                .game_picture(picture, &game.rules, game.daily, game.world);
        }
        menu.centred(status.length_and_time(words), 14.5, menu.brush.look.muted);
    }
}

fn race_result(result: RaceResult, words: &Words) -> String {
    let (id, count) = match result {
        RaceResult::Steps(0) | RaceResult::Points(0) | RaceResult::Goal(Ordering::Equal) => {
            ("race-drawn", 0)
        }
        RaceResult::Goal(Ordering::Greater) => ("race-won", 0),
        RaceResult::Goal(Ordering::Less) => ("race-lost", 0),
        RaceResult::Steps(lead @ 1..) => ("race-won-steps", lead),
        RaceResult::Steps(lead) => ("race-lost-steps", lead),
        RaceResult::Points(lead @ 1..) => ("race-won-points", lead),
        RaceResult::Points(lead) => ("race-lost-points", lead),
    };
    words.with(id, [("count", count.unsigned_abs().into())])
}

fn verdict(status: &RunStatus, ranking: Ranking, words: &Words) -> String {
    let game = ("game", status.game(words).into());
    match (status.mark(words), ranking) {
        (Some(mark), _) => words.with("no-record", [("reason", mark.into())]),
        (None, Ranking::NewBest { .. } | Ranking::FewestSteps) => words.with("new-best-in", [game]),
        (None, Ranking::First) => words.with("first-in", [game]),
        (None, Ranking::Rank(rank)) => words.with("rank-in", [("rank", rank.into()), game]),
        (None, Ranking::Unranked) if status.best() == 0 => status.game(words),
        (None, Ranking::Unranked) => words.with("best", [("score", status.best().into())]),
    }
}

/// How far the run was from a medal or its goal, or else from the best.
fn distance(status: &RunStatus, ranking: Ranking, words: &Words) -> Option<String> {
    if let Some((medal, target)) = status.next_medal() {
        let (medal, points) = (words.variant("medal", medal), target - status.score());
        return Some(words.with(
            "short-of-medal",
            [("medal", medal.into()), ("count", points.into())],
        ));
    }
    let (id, count) = match (status.goal(), ranking) {
        (Some((goal, [reached, needed])), _) => (
            &*format!("short-of-{}", goal_kind(Some(goal))),
            (needed - reached).into(),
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
