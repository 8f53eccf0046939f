//! The top of a solo run's result: what ended the run, its score or stars, and how that ranks.

use std::cmp::Ordering;

use super::run_status::RunStatus;
use crate::{
    flow::RaceResult,
    levels::{JourneyLevel, StarLimits},
    player::{progress::Medal, scores::Ranking},
    ui::{
        names::{goal_kind, medal_icon, stars},
        prelude::*,
    },
};

/// With `limits`, a level of the Journey has been won. `before` is the progress when the run began.
pub(super) fn show(
    menu: &mut Menu,
    status: &RunStatus,
    ranking: Ranking,
    limits: Option<StarLimits>,
    before: &Progress,
) {
    let words = menu.brush.words;
    let game = &status.session.game;
    menu.centred(headline(status, words), 28.0, menu.brush.look.text);
    let figure = menu.strip((menu.room() * 0.32).min(84.0));

    let mut lines = Vec::new();
    if let Some(ghost) = &game.ghost {
        lines.push(race_result(
            RaceResult::of(status.summary(), ghost.end),
            words,
        ));
    }
    if let Some(limits) = limits {
        show_stars(menu, figure, status, ranking, limits);
        lines.push(against_limits(status, limits, words));
    } else if status.is_puzzle() {
        show_moves(menu, figure, status, ranking);
        let mark = status.mark(words);
        lines.extend(mark.map(|it| words.with("no-record", [("reason", it.into())])));
    } else {
        show_score(menu, figure, status, ranking, before);
        lines.extend(how_far(status, ranking, before, words));
    }
    if game.daily.is_some()
        && let streak @ 1.. = status.scores.streak(status.today.date)
    {
        lines.push(words.with("streak", [("days", streak.into())]));
    }
    for line in lines {
        if menu.room() > 24.0 {
            menu.centred(line, 16.5, menu.brush.look.text);
        }
    }
}

fn headline(status: &RunStatus, words: &Words) -> String {
    let rules = &status.session.game.rules;
    let end = status.summary();
    if end.is_win() && rules.expedition.is_some() {
        words.get("expedition-won")
    } else if end.is_win() && rules.is_puzzle() {
        words.get("puzzle-solved")
    } else if end.is_win() && rules.goal().is_some() {
        words.get("level-cleared")
    } else if let Some(species) = status.culprit.species()
        && let Some(cause) = words.find(&format!("crash-into-{species}"))
    {
        cause
    } else {
        words.ending("headline", end.outcome)
    }
}

fn show_stars(
    menu: &mut Menu,
    area: egui::Rect,
    status: &RunStatus,
    ranking: Ranking,
    limits: StarLimits,
) {
    let earned = limits.stars(status.run.steps, status.meals());
    menu.brush.stars(area, earned);
    menu.describe_picture(area, &stars(earned));
    let is_new_best = matches!(
        (limits, ranking),
        (_, Ranking::FewestSteps) | (StarLimits::Foods(_), Ranking::NewBest { .. })
    );
    if is_new_best {
        menu.badge("cup", menu.brush.words.get("new-best"));
    }
}

/// What the run took, beside what earns three stars.
fn against_limits(status: &RunStatus, limits: StarLimits, words: &Words) -> String {
    let taken = match limits {
        StarLimits::Steps(_) => words.counted("hud-steps", status.run.steps),
        StarLimits::Foods(_) => words.counted("hud-foods", status.meals()),
    };
    format!("{taken}  ·  {}", words.star_limits(limits))
}

/// A puzzle's moves, against the fewest that win it.
fn show_moves(menu: &mut Menu, area: egui::Rect, status: &RunStatus, ranking: Ranking) {
    let words = menu.brush.words;
    let moves = menu.brush.text(words.counted("moves", status.run.steps));
    let moves = moves.size(area.height() * 0.7).bold().fit(area.width());
    moves.at(area.center(), Align2::CENTER_CENTER);
    let fewest = status.fewest_moves();
    if status.summary().is_win() && fewest == Some(status.run.steps) {
        menu.badge("crown", words.get("puzzle-in-fewest"));
        return;
    }
    if let Some(fewest) = fewest {
        let fewest = words.counted("fewest-moves", fewest);
        menu.centred(fewest, 20.0, menu.brush.look.record);
    }
    if ranking == Ranking::FewestSteps {
        menu.badge("cup", words.get("new-best"));
    }
}

fn show_score(
    menu: &mut Menu,
    area: egui::Rect,
    status: &RunStatus,
    ranking: Ranking,
    before: &Progress,
) {
    let words = menu.brush.words;
    let score = menu
        .brush
        .text(status.score().to_string())
        .size(area.height())
        .bold();
    score
        .fit(area.width())
        .at(area.center(), Align2::CENTER_CENTER);
    if let Some(medal) = new_medal(status, before) {
        menu.badge(&medal_icon(medal), words.variant("medal", medal));
    } else if let Ranking::NewBest { .. } = ranking {
        menu.badge("cup", rank(status, ranking, words));
    } else {
        menu.centred(rank(status, ranking, words), 20.0, menu.brush.look.record);
    }
}

fn new_medal(status: &RunStatus, before: &Progress) -> Option<Medal> {
    let day = status.session.game.daily?;
    let medal = *status.progress.medals.get(&day)?;
    let held = before.medals.get(&day).copied().unwrap_or(Medal::Played);
    (medal > held).then_some(medal)
}

/// What the run has opened, or how far it came.
fn how_far(
    status: &RunStatus,
    ranking: Ranking,
    before: &Progress,
    words: &Words,
) -> Option<String> {
    let opened = status.progress.highest_open_rank();
    let is_journey_level = JourneyLevel::find(&status.session.game.rules).is_some();
    if opened > before.highest_open_rank() {
        Some(words.with("rank-opened", [("rank", opened.0.into())]))
    } else if let Some(expedition) = &status.expedition {
        Some(words.stage(expedition))
    } else if status.summary().is_win() && is_journey_level {
        Some(words.get("no-stars"))
    } else {
        distance(status, ranking, words)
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
    words.counted(id, count.unsigned_abs())
}

fn rank(status: &RunStatus, ranking: Ranking, words: &Words) -> String {
    let game = ("game", status.game(words).into());
    match (status.mark(words), ranking) {
        (Some(mark), _) => words.with("no-record", [("reason", mark.into())]),
        (None, Ranking::NewBest { .. } | Ranking::FewestSteps) => words.with("new-best-in", [game]),
        (None, Ranking::First) => words.with("first-in", [game]),
        (None, Ranking::Rank(rank)) => words.with("rank-in", [("rank", rank.into()), game]),
        (None, Ranking::Unranked) if status.best() == 0 => status.game(words),
        (None, Ranking::Unranked) => words.best(status.best()),
    }
}

/// How far the run was from a medal or its goal, or else from the best.
fn distance(status: &RunStatus, ranking: Ranking, words: &Words) -> Option<String> {
    if let Some((medal, target)) = status.next_medal() {
        let medal = words.variant("medal", medal);
        let points = target - status.score();
        return Some(words.with(
            "short-of-medal",
            [("medal", medal.into()), ("count", points.into())],
        ));
    }
    let (id, count) = if let Some((goal, [reached, needed])) = status.goal() {
        (
            format!("short-of-{}", goal_kind(Some(goal))),
            (needed - reached).into(),
        )
    } else if let Ranking::NewBest { by } = ranking {
        ("past-best".into(), by)
    } else if status.score() > 0 {
        (
            "short-of-best".into(),
            status.best().saturating_sub(status.score()),
        )
    } else {
        // With no points, the distance would only repeat the best.
        return None;
    };
    (count > 0).then(|| words.counted(&id, count))
}
