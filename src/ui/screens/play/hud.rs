//! The slim bar over the board during a run.

use std::time::Duration;

use super::{
    gauges::{game_name, speed_pips, stage_and_hearts, stars_in_reach},
    meters::{combo_meter, goal_meter, medal_meter, race_meter, time_meter},
    run_status::RunStatus,
};
use crate::{
    controls::Press,
    flow::{Ghost, Hud, PlaybackRate, Screen, if_puzzle},
    game::{Expedition, Goal, Speed, twists::Combo},
    levels::{JourneyLevel, StarLimits},
    player::progress::Medal,
    text::language::clock,
    ui::{
        notices::Notices,
        prelude::*,
        widgets::{Brush, split},
    },
};

/// In a fuller bar, the game's name gives way.
const MOST_GAUGES_WITH_NAME: usize = 4;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Hud,
        show_bar.run_if(if_policy(|it| it.hud == Hud::Solo).and_then(not(if_puzzle))),
    );
    app.add_systems(
        Update,
        cheer_medal
            .run_if(in_state(Screen::Play))
            .in_set(UiSet::Screens),
    );
}

/// One slab of the bar.
enum Gauge<'a> {
    Game,
    Stage(&'a Expedition),
    Combo(Combo),
    Goal(Goal, [u32; 2]),
    Stars(StarLimits),
    /// The next medal of a daily challenge, and the score that earns it.
    Medal(Medal, u64),
    /// The points by which the player leads the ghost.
    Race(i64),
    TimeLeft(Duration),
    Speed,
    Score,
}

fn show_bar(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    status: RunStatus,
    speed: Res<Speed>,
    playback: Res<PlaybackRate>,
    ghost: Option<Res<Ghost>>,
) {
    let gauges = choose_gauges(&status, &speed, ghost.as_deref());
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &vec![1.0; gauges.len()], 10.0);
        for (gauge, place) in gauges.into_iter().zip(places) {
            let brush = &menu.brush;
            let inside = bar_slab(brush, place);
            match gauge {
                Gauge::Game => game_name(brush, inside, &status),
                Gauge::Stage(expedition) => stage_and_hearts(menu, inside, expedition),
                Gauge::Combo(combo) => combo_meter(brush, inside, combo),
                Gauge::Goal(goal, counts) => goal_meter(brush, inside, goal, counts),
                Gauge::Stars(limits) => stars_in_reach(menu, inside, limits, &status),
                Gauge::Medal(medal, target) => {
                    medal_meter(brush, inside, medal, status.score(), target)
                }
                Gauge::Race(lead) => race_meter(brush, inside, lead),
                Gauge::TimeLeft(left) => time_meter(brush, inside, left),
                Gauge::Speed => speed_pips(
                    brush,
                    inside,
                    &speed,
                    status.is_watching().then_some(*playback),
                ),
                Gauge::Score => presses.extend(score(menu, inside, &status)),
            }
        }
    });
}

fn choose_gauges<'a>(
    status: &'a RunStatus,
    speed: &Speed,
    ghost: Option<&Ghost>,
) -> Vec<Gauge<'a>> {
    let mut gauges = vec![match &status.expedition {
        Some(expedition) => Gauge::Stage(expedition),
        None => Gauge::Game,
    }];
    if let Some((goal, counts)) = status.goal() {
        gauges.push(Gauge::Goal(goal, counts));
    }
    if status.session.sets_records()
        && let Some((_, limits)) = JourneyLevel::find(&status.session.game.rules)
    {
        gauges.push(Gauge::Stars(limits));
    }
    if let Some((medal, target)) = status.next_medal() {
        gauges.push(Gauge::Medal(medal, target));
    }
    if let Some(ghost) = ghost {
        gauges.push(Gauge::Race(status.score() as i64 - ghost.score as i64));
    }
    gauges.extend(status.time_left().map(Gauge::TimeLeft));
    gauges.extend(status.combo().map(Gauge::Combo));
    // A level is about its goal, so its speed shows only once that has been changed.
    if status.goal().is_none() || speed.keyed_notch() != 0 || status.is_watching() {
        gauges.push(Gauge::Speed);
    }
    gauges.push(Gauge::Score);
    if gauges.len() > MOST_GAUGES_WITH_NAME {
        gauges.retain(|gauge| !matches!(gauge, Gauge::Game));
    }
    gauges
}

/// Paints a slab of the bar, and returns the room inside it.
pub(super) fn bar_slab(brush: &Brush, place: egui::Rect) -> egui::Rect {
    brush.slab(place, brush.look.panel);
    let padding = vec2((place.width() * 0.07).min(16.0), 7.0);
    place
        .with_max_y(place.bottom() - f32::from(brush.look.lip))
        .shrink2(padding)
}

/// Returns a press if the pause key was clicked.
fn score(menu: &mut Menu, inside: egui::Rect, status: &RunStatus) -> Option<Press> {
    let brush = &menu.brush;
    let pause = inside.with_min_x(
        inside.right() - brush.keycaps_width(&[brush.keys.first(Action::Pause)]) - 24.0,
    );
    brush.icon(pause.left_center(), 22.0, "pause");
    let room = inside.with_max_x(pause.left() - 4.0);
    let points = status.score().to_string();
    let time = clock(status.run.time.as_millis() as u64);
    // Digits differ in width, so zeros are measured in their place, or the clock would come and go.
    let widest = |text: &str| brush.text(text.replace(|it: char| it.is_ascii_digit(), "0"));
    let beside_clock = room.width() - widest(&time).size(14.0).width() - 8.0;
    // The score gives up a quarter of its size for the clock, and no more.
    let has_clock = widest(&points).size(34.0).bold().width() * 0.75 <= beside_clock;
    let width = if has_clock {
        beside_clock
    } else {
        room.width()
    };
    let score = brush.text(points).size(34.0).bold().fit(width);
    let taken = score.at(room.left_center(), Align2::LEFT_CENTER);
    if has_clock {
        let time = brush.text(time).size(14.0).colour(brush.look.muted);
        time.at(taken.right_center() + vec2(8.0, 5.0), Align2::LEFT_CENTER);
    }
    menu.action_keys(pause, &[Action::Pause])
}

/// Says so when the score passes the target that the HUD was showing.
fn cheer_medal(
    status: RunStatus,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
    mut aimed_at: Local<Option<(Medal, u64)>>,
) {
    if let Some((medal, target)) = std::mem::replace(&mut *aimed_at, status.next_medal())
        && status.score() >= target
        && status.run.outcome.is_none()
    {
        notices.say(words.variant("medal", medal));
        sounds.write(Sound::NewBest);
    }
}
