//! The slim bar over the board during a run.

use std::time::Duration;

use super::{
    gauges::{game_name, meter, speed_pips, stage_and_hearts, stars_in_reach},
    run_status::RunStatus,
};
use crate::{
    controls::Press,
    flow::{Ghost, Hud, PlaybackRate, Screen},
    game::{Expedition, Goal, Speed, twists::Combo},
    levels::{JourneyLevel, StarLimits},
    player::progress::Medal,
    text::language::clock,
    ui::{
        names::medal_icon,
        notices::Notices,
        prelude::*,
        widgets::{Brush, split},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Hud,
        show_bar.run_if(if_policy(|it| it.hud == Hud::Solo)),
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
    let (goal, stage) = (
        status.goal(),
        JourneyLevel::find(&status.session.game.rules),
    );
    let sets_records = status.session.sets_records();
    let gauges = [
        Some(
            status
                .expedition
                .as_deref()
                .map_or(Gauge::Game, Gauge::Stage),
        ),
        goal.map(|(goal, counts)| Gauge::Goal(goal, counts)),
        stage
            .filter(|_| sets_records)
            .map(|(_, limits)| Gauge::Stars(limits)),
        status
            .next_medal()
            .map(|(medal, target)| Gauge::Medal(medal, target)),
        ghost.map(|ghost| Gauge::Race(status.score() as i64 - ghost.score as i64)),
        status.time_left().map(Gauge::TimeLeft),
        status.combo().map(Gauge::Combo),
        // A level is about its goal, so its speed shows only once that has been changed.
        (goal.is_none() || speed.keyed_notch() != 0 || status.is_watching())
            .then_some(Gauge::Speed),
        Some(Gauge::Score),
    ];
    let mut gauges: Vec<_> = gauges.into_iter().flatten().collect();
    if gauges.len() > 4 {
        gauges.retain(|gauge| !matches!(gauge, Gauge::Game));
    }
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &vec![1.0; gauges.len()], 10.0);
        for (gauge, place) in gauges.into_iter().zip(places) {
            let (brush, inside) = (&menu.brush, bar_slab(&menu.brush, place));
            match gauge {
                Gauge::Game => game_name(brush, inside, &status),
                Gauge::Stage(expedition) => stage_and_hearts(menu, inside, expedition),
                Gauge::Combo(combo) => {
                    let left = combo.moves_left as f32 / combo.window as f32;
                    meter(
                        brush,
                        inside,
                        "icons/bolt",
                        format!("×{}", combo.multiplier),
                        left,
                    );
                }
                Gauge::Goal(goal, [reached, needed]) => {
                    let (picture, figure) = match goal {
                        Goal::Foods(_) => {
                            (brush.theme.food_picture(), format!("{reached} / {needed}"))
                        }
                        Goal::Length(_) => ("icons/width".into(), format!("{reached} / {needed}")),
                        Goal::Outlast(_) => ("icons/robot".into(), format!("{reached} / {needed}")),
                        Goal::Survive(_) => (
                            "icons/heart".into(),
                            clock(u64::from(needed - reached) * 1000),
                        ),
                    };
                    meter(
                        brush,
                        inside,
                        &picture,
                        figure,
                        reached as f32 / needed as f32,
                    );
                }
                Gauge::Stars(limits) => stars_in_reach(menu, inside, limits, &status),
                Gauge::Medal(medal, target) => {
                    let (picture, score) = (format!("icons/{}", medal_icon(medal)), status.score());
                    meter(
                        brush,
                        inside,
                        &picture,
                        format!("{score} / {target}"),
                        score as f32 / target as f32,
                    );
                }
                Gauge::Race(lead) => {
                    let id =
                        ["race-behind", "race-level", "race-ahead"][(lead.signum() + 1) as usize];
                    let figure = brush
                        .words
                        .with(id, [("count", lead.unsigned_abs().into())]);
                    meter(
                        brush,
                        inside,
                        "icons/ghost",
                        figure,
                        0.5 + lead.clamp(-50, 50) as f32 / 100.0,
                    );
                }
                Gauge::TimeLeft(left) => {
                    let time = clock(left.as_millis() as u64 + 999);
                    meter(
                        brush,
                        inside,
                        "icons/clock",
                        time,
                        left.as_secs_f32() / 60.0,
                    );
                }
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
    let (points, time) = (
        status.score().to_string(),
        clock(status.run.time.as_millis() as u64),
    );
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
