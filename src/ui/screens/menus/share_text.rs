//! What is said of a run that is shared.

use crate::{player::progress::Medal, replay::Replay, text::language::clock, ui::prelude::*};

pub(super) fn run_details(replay: &Replay, words: &Words) -> String {
    let mut parts = Vec::new();
    // A party's title does not name its level.
    if let Some(maze) = replay.rules.maze()
        && replay.rules.is_party()
    {
        parts.push(words.level(maze, GameChoice::of_replay(replay).level.as_deref()));
    }
    parts.push(words.ending("ending", replay.end.outcome));
    if let Some(details) = &replay.details {
        parts.push(words.length_and_time(replay.end.length, details.time_ms));
    }
    marking_help(parts.join(" · "), replay, words)
}

/// Adds the assists and the autopilot's help, if the run had them.
fn marking_help(result: String, replay: &Replay, words: &Words) -> String {
    let result = words.marking_assists(result, replay.with_assists());
    if replay.used_autopilot {
        format!("{result} · {}", words.get("helped"))
    } else {
        result
    }
}

/// A daily challenge's result in a few lines. The day's medal is shown only with the run that earned it.
pub(super) fn lines_for_chat(
    replay: &Replay,
    progress: &Progress,
    scores: &Scores,
    words: &Words,
) -> Option<String> {
    let details = replay.details.as_ref()?;
    let day = details.daily?;
    let is_best = !replay.used_autopilot && scores.best_of_day(day) == Some(replay.end.score);
    let medal = match progress.medals.get(&day) {
        Some(Medal::Gold) if is_best => "🥇",
        Some(Medal::Silver) if is_best => "🥈",
        Some(Medal::Bronze) if is_best => "🥉",
        _ => "🐍",
    };
    let heading = words.with(
        "chat-heading",
        [
            ("date", words.day(day).into()),
            ("twists", words.twists(&replay.rules.twists).into()),
        ],
    );
    let result = [
        ("score", replay.end.score.into()),
        ("length", replay.end.length.into()),
        ("time", clock(details.time_ms).into()),
    ];
    let result = marking_help(words.with("chat-result", result), replay, words);
    Some(format!("{heading}\n{medal} {result}"))
}
