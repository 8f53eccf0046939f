//! What is said of a run that is shared.

use jiff::civil::Date;

use crate::{
    player::{friends::Mark, progress::Medal},
    replay::Replay,
    text::language::clock,
    ui::prelude::*,
};

/// The game and the result, as a friend will see them.
pub(super) fn run_title(replay: &Replay, words: &Words) -> String {
    if replay.rules.is_party() {
        return words.run(replay);
    }
    let game = words.contest(replay, GameChoice::of_replay(replay).daily);
    format!(
        "{game} · {}",
        words.mark(Mark::of(replay.end), &replay.rules)
    )
}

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
        parts.push(if replay.rules.is_party() {
            clock(details.time_ms)
        } else {
            words.length_and_time(replay.end.length, details.time_ms)
        });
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

/// The result in a few lines, with no code, and nothing that would spoil the game.
pub(super) fn lines_for_chat(
    replay: &Replay,
    progress: &Progress,
    scores: &Scores,
    words: &Words,
) -> String {
    let day = GameChoice::of_replay(replay).daily;
    let heading = match day {
        Some(day) => words.with(
            "chat-heading",
            [
                ("date", words.day(day).into()),
                ("twists", words.twists(&replay.rules.twists).into()),
            ],
        ),
        None => words.named("chat-game", words.contest(replay, None)),
    };
    let badge = day.and_then(|day| medal(day, replay, progress, scores));
    let result = marking_help(result_for_chat(replay, words), replay, words);
    let badge = badge.unwrap_or("🐍");
    format!("{heading}\n{badge} {result}\n{}", words.get("chat-dare"))
}

/// The day's medal is shown only with the run that earned it.
fn medal(day: Date, replay: &Replay, progress: &Progress, scores: &Scores) -> Option<&'static str> {
    if replay.used_autopilot || scores.best_of_day(day) != Some(replay.end.score) {
        return None;
    }
    match progress.medals.get(&day)? {
        Medal::Gold => Some("🥇"),
        Medal::Silver => Some("🥈"),
        Medal::Bronze => Some("🥉"),
        Medal::Played => None,
    }
}

fn result_for_chat(replay: &Replay, words: &Words) -> String {
    let end = replay.end;
    let mark = words.mark(Mark::of(end), &replay.rules);
    match &replay.details {
        _ if end.is_win() => words.with("chat-win", [("steps", mark.into())]),
        Some(details) if details.daily.is_some() => words.with(
            "chat-result",
            [
                ("score", end.score.into()),
                ("length", end.length.into()),
                ("time", clock(details.time_ms).into()),
            ],
        ),
        _ => words.with(
            "chat-length",
            [("result", mark.into()), ("length", end.length.into())],
        ),
    }
}
