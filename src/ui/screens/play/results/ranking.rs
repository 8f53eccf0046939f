//! The lines that say how a run compares: with the best, a goal, a medal or a ghost.

use std::cmp::Ordering;

use crate::{
    flow::RaceResult,
    player::{progress::Medal, scores::Ranking},
    replay::Replay,
    ui::{names::goal_kind, prelude::*, screens::play::run_status::RunStatus},
};

pub(super) fn new_medal(status: &RunStatus, before: &Progress) -> Option<Medal> {
    let day = status.session.game.daily?;
    let medal = *status.progress.medals.get(&day)?;
    let held = before.medals.get(&day).copied().unwrap_or(Medal::Played);
    (medal > held).then_some(medal)
}

/// What the run has opened, or how far it came.
pub(super) fn how_far(
    status: &RunStatus,
    ranking: Ranking,
    before: &Progress,
    words: &Words,
) -> Option<String> {
    let opened = status.progress.highest_open_rank();
    let is_journey_level = status.session.journey_stop.is_some();
    if opened > before.highest_open_rank() {
        Some(words.with("rank-opened", [("rank", opened.0.into())]))
    } else if let Some(expedition) = &status.card_expedition {
        Some(words.stage(expedition))
    } else if let Some(expedition) = &status.charm_expedition {
        (!status.summary().is_win()).then(|| words.place_on_route(expedition))
    } else if status.summary().is_win() && is_journey_level {
        Some(words.get("no-stars"))
    } else if status.boss().is_some() && !status.summary().is_win() {
        None
    } else {
        distance(status, ranking, words)
    }
}

/// A friend's ghost goes by their name.
pub(super) fn race_result(result: RaceResult, ghost: &Replay, words: &Words) -> String {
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
    let count = count.unsigned_abs();
    let Some(friend) = &ghost.sender else {
        return words.counted(id, count);
    };
    // Only the winner's name starts its sentence.
    let name = if id.starts_with("race-lost") {
        words.friend(friend)
    } else {
        words.friend_in_sentence(friend)
    };
    let mut id = format!("friend-{id}");
    if ghost.rules.is_puzzle() {
        id = id.replace("steps", "moves");
    }
    words.with(&id, [("name", name.into()), ("count", count.into())])
}

pub(super) fn rank(status: &RunStatus, ranking: Ranking, words: &Words) -> String {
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
