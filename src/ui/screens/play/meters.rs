//! What each plate of the HUD says.

use std::{
    cmp::{Ordering, Reverse},
    time::Duration,
};

use super::{
    gauges::{Gauge, Meter, Under},
    pops::Readout,
    run_status::RunStatus,
};
use crate::{
    flow::{Ghost, PlaybackRate},
    game::{Goal, Seat, Species, twists::Combo},
    text::language::clock,
    theme::art,
    ui::{names::medal_icon, prelude::*, widgets::Brush},
};

/// A lead of this many points over a ghost fills the bar, and as many behind empty it.
const WIDEST_LEAD: i64 = 50;
/// This much time left fills the bar.
const FULL_CLOCK: Duration = Duration::from_secs(60);
/// A clock pops for each of its last few seconds.
const URGENT_SECONDS: i64 = 10;

pub(super) const LANTERN_PICTURE: &str = "items/lantern";

/// The score, over the one to beat.
pub(super) fn score(status: &RunStatus, words: &Words) -> Gauge {
    let under = match status.best() {
        _ if !status.session.sets_records() => Under::Nothing,
        0 => Under::Nothing,
        best if status.score() > best => Under::Line(words.get("new-best")),
        best => Under::Line(words.best(best)),
    };
    points_over(status, under)
}

/// The one figure that says how a run stands. A puzzle has no points, and nor has the Journey.
pub(super) fn points_or_moves(status: &RunStatus, words: &Words) -> Gauge {
    if status.is_puzzle() {
        moves(status, words)
    } else if status.journey_level().is_some() {
        steps(status, words)
    } else {
        points_over(status, Under::Nothing)
    }
}

fn points_over(status: &RunStatus, under: Under) -> Gauge {
    Gauge::Meter(Meter {
        figure: Readout::Score,
        value: status.score() as i64,
        picture: "icons/cup".into(),
        text: status.score().to_string(),
        under,
    })
}

fn steps(status: &RunStatus, words: &Words) -> Gauge {
    Gauge::Meter(Meter {
        figure: Readout::Moves,
        // It would never stop popping.
        value: 0,
        picture: "icons/start".into(),
        text: words.counted("hud-steps", status.run.steps),
        under: Under::Nothing,
    })
}

pub(super) fn moves(status: &RunStatus, words: &Words) -> Gauge {
    let fewest = status.fewest_moves();
    Gauge::Meter(Meter {
        figure: Readout::Moves,
        value: status.run.steps as i64,
        picture: "icons/start".into(),
        text: words.counted("moves", status.run.steps),
        under: fewest.map_or(Under::Nothing, |it| {
            Under::Line(words.counted("fewest-moves", it))
        }),
    })
}

pub(super) fn goal(status: &RunStatus, brush: &Brush) -> Option<Gauge> {
    let (goal, [reached, needed]) = status.goal()?;
    let left = needed.saturating_sub(reached);
    let (text, value) = match goal {
        Goal::Clear if status.boss().is_some() => return None,
        Goal::Clear => return Some(left_to_clear(status, brush, needed as usize)),
        Goal::Survive(_) => (
            clock(u64::from(left) * 1000),
            i64::from(left).min(URGENT_SECONDS),
        ),
        _ => (format!("{reached} / {needed}"), reached.into()),
    };
    Some(Gauge::Meter(Meter {
        figure: Readout::Goal,
        value,
        picture: goal_picture(goal, brush),
        text,
        under: Under::Bar(reached as f32 / needed as f32),
    }))
}

/// Creatures come first, since a long row is cut short.
fn left_to_clear(status: &RunStatus, brush: &Brush, most: usize) -> Gauge {
    let mut things = Vec::from_iter(&status.to_clear);
    things.sort_by_key(|&(species, is_lantern)| Reverse((species.map(|it| it.mark), is_lantern)));
    let picture = |(species, is_lantern)| match species {
        Some(species) => creature_picture(species),
        None if is_lantern => LANTERN_PICTURE.into(),
        None => brush.theme.food_picture(),
    };
    Gauge::Things {
        line: brush.words.counted("short-of-clear", things.len()),
        pictures: things.into_iter().map(picture).collect(),
        most,
    }
}

/// A new creature may have no picture yet.
pub(in crate::ui::screens) fn creature_picture(species: &Species) -> String {
    let own = format!("creatures/{}/side-1", species.name);
    if art::exists(&own) {
        own
    } else {
        "icons/ghost".into()
    }
}

/// The snake's length, unless the goal shows it.
pub(super) fn length(status: &RunStatus, words: &Words) -> Option<Gauge> {
    if matches!(status.goal(), Some((Goal::Length(_), _))) {
        return None;
    }
    Some(Gauge::Meter(Meter {
        figure: Readout::Length(Seat(0)),
        value: status.length() as i64,
        picture: "icons/length".into(),
        text: status.length().to_string(),
        under: Under::Line(words.get("meter-length")),
    }))
}

pub(super) fn goal_picture(goal: Goal, brush: &Brush) -> String {
    match goal {
        Goal::Foods(_) => brush.theme.food_picture(),
        Goal::Length(_) => "icons/length".into(),
        Goal::Outlast(_) => "icons/robot".into(),
        Goal::Survive(_) => "icons/heart".into(),
        Goal::Clear => "icons/flag".into(),
    }
}

/// The next medal of a daily challenge.
pub(super) fn medal(status: &RunStatus) -> Option<Gauge> {
    let (medal, target) = status.next_medal()?;
    let score = status.score();
    Some(Gauge::Meter(Meter {
        figure: Readout::Medal,
        value: target as i64,
        picture: format!("icons/{}", medal_icon(medal)),
        text: format!("{score} / {target}"),
        under: Under::Bar(score as f32 / target as f32),
    }))
}

pub(super) fn race(status: &RunStatus, ghost: &Ghost, words: &Words) -> Gauge {
    let lead = status.score() as i64 - ghost.score as i64;
    let id = match lead.cmp(&0) {
        Ordering::Less => "race-behind",
        Ordering::Equal => "race-level",
        Ordering::Greater => "race-ahead",
    };
    let tilt = lead.clamp(-WIDEST_LEAD, WIDEST_LEAD) as f32 / WIDEST_LEAD as f32;
    Gauge::Meter(Meter {
        figure: Readout::Race,
        value: lead,
        picture: "icons/ghost".into(),
        text: words.counted(id, lead.unsigned_abs()),
        under: Under::Bar(0.5 + tilt / 2.0),
    })
}

pub(super) fn combo(combo: Combo) -> Gauge {
    Gauge::Meter(Meter {
        figure: Readout::Combo,
        value: combo.multiplier as i64,
        picture: "icons/bolt".into(),
        text: format!("×{}", combo.multiplier),
        under: Under::Bar(combo.moves_left as f32 / combo.window as f32),
    })
}

pub(super) fn time_left(left: Duration) -> Gauge {
    // Rounding up keeps 0:00 for the moment when the time is over.
    let seconds = (left.as_millis() as u64).div_ceil(1000);
    Gauge::Meter(Meter {
        figure: Readout::Time,
        value: (seconds as i64).min(URGENT_SECONDS),
        picture: "icons/clock".into(),
        text: clock(seconds * 1000),
        under: Under::Bar(left.div_duration_f32(FULL_CLOCK)),
    })
}

/// How fast the autopilot's game is shown.
pub(super) fn rate(PlaybackRate(rate): PlaybackRate, words: &Words) -> Gauge {
    let notch = PlaybackRate::FOR_AUTOPILOT.partition_point(|&other| other <= rate);
    Gauge::Meter(Meter {
        figure: Readout::Rate,
        value: notch as i64,
        picture: "icons/gauge".into(),
        text: format!("{}×", words.decimal(rate)),
        under: Under::Nothing,
    })
}

pub(super) fn hearts(status: &RunStatus) -> Option<Gauge> {
    status.hearts().map(|hearts| Gauge::Hearts {
        left: hearts.left.into(),
        most: hearts.most.into(),
    })
}

/// The player's shortest win of a level or a puzzle.
pub(super) fn fewest_steps(status: &RunStatus, words: &Words) -> Option<String> {
    let session = &status.session;
    let steps = status
        .scores
        .fewest_steps(&session.game.rules, session.with_assists)?;
    Some(words.shortest_win(&session.game.rules, steps))
}
