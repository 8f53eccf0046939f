//! The slim bar over the board during a run.

use std::time::Duration;

use super::{party::in_match, run_status::RunStatus};
use crate::{
    controls::Press,
    flow::{Ghost, PlaybackRate, Players},
    game::{Goal, Speed},
    language::clock,
    levels::{Stage, StarLimits},
    ui::{
        names::stars,
        prelude::*,
        widgets::{Brush, split},
    },
};

const PIPS: usize = 12;
/// The steps, in milliseconds, that light one pip and all of them. Every mode shares this scale.
const PIP_RANGE_MS: [f32; 2] = [350.0, 40.0];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_bar.run_if(not(in_match)));
}

/// One slab of the bar.
enum Gauge {
    Game,
    Goal(Goal, [u32; 2]),
    Stars(StarLimits),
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
    let (goal, stage) = (status.goal(), Stage::find(&status.session.game.rules));
    let gauges = [
        Some(Gauge::Game),
        goal.map(|(goal, counts)| Gauge::Goal(goal, counts)),
        stage.map(|(_, limits)| Gauge::Stars(limits)),
        ghost.map(|ghost| Gauge::Race(status.score() as i64 - ghost.score as i64)),
        status.time_left().map(Gauge::TimeLeft),
        // A level is about its goal, so its speed shows only once that has been changed.
        (goal.is_none() || speed.keyed_notch() != 0 || is_watching(&status))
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
                    is_watching(&status).then_some(*playback),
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

pub(super) fn is_watching(status: &RunStatus) -> bool {
    status.is_on_autopilot() && status.session.policy().players == Players::None
}

fn game_name(brush: &Brush, inside: egui::Rect, status: &RunStatus) {
    let (words, best, game) = (brush.words, status.best(), &status.session.game);
    let mut inside = inside;
    if inside.width() > 180.0 {
        let picture = inside
            .with_max_x(inside.left() + 54.0)
            .translate(vec2(-7.0, 0.0));
        brush.game_picture(picture, &game.rules, game.daily.is_some());
        inside.min.x = picture.right() + 9.0;
    }
    let record = status.mark(words).or_else(|| match best {
        0 => None,
        _ if status.score() > best => Some(words.get("new-best")),
        _ => Some(words.with("best", [("score", best.into())])),
    });
    let name = brush
        .text(words.game(&status.session.game))
        .size(20.0)
        .bold()
        .fit(inside.width());
    match record {
        Some(record) => {
            name.at(inside.left_center() + vec2(0.0, 3.0), Align2::LEFT_BOTTOM);
            let record = brush
                .text(record)
                .size(14.5)
                .bold()
                .colour(brush.look.record);
            record
                .fit(inside.width())
                .at(inside.left_center() + vec2(0.0, 3.0), Align2::LEFT_TOP)
        }
        None => name.at(inside.left_center(), Align2::LEFT_CENTER),
    };
}

/// A picture, a figure, and a bar that is `share` full.
fn meter(brush: &Brush, inside: egui::Rect, picture: &str, figure: String, share: f32) {
    let icon = Align2::LEFT_CENTER.align_size_within_rect(vec2(36.0, 36.0), inside);
    brush.picture(icon, picture, 0.0);
    let rest = inside.with_min_x(icon.right() + 8.0);
    let figure = brush.text(figure).size(22.0).bold().fit(rest.width());
    figure.at(rest.left_top() - vec2(0.0, 2.0), Align2::LEFT_TOP);
    brush.progress_bar(
        rest.with_min_y(rest.bottom() - 12.0)
            .with_max_y(rest.bottom() - 2.0),
        share,
        brush.look.chart(),
    );
}

/// Where steps count, these are the stars that can still be won. Where foods do, those that have been.
fn stars_in_reach(menu: &Menu, inside: egui::Rect, limits: StarLimits, status: &RunStatus) {
    let (brush, steps, meals) = (&menu.brush, status.run.steps, status.meals());
    let earned = limits.stars(steps, meals);
    let (id, count, limit) = match limits {
        StarLimits::Steps(most) => (
            "hud-steps",
            steps,
            most.get(usize::from(3 - earned)).copied(),
        ),
        StarLimits::Foods([three, two]) => (
            "hud-foods",
            meals.into(),
            Some(if earned == 1 { two } else { three }.into()),
        ),
    };
    let count = limit.map_or_else(|| count.to_string(), |limit| format!("{count} / {limit}"));
    let (top, bottom) = inside.split_top_bottom_at_y(inside.top() + 24.0);
    brush.stars(top, earned);
    menu.describe_picture(top, &stars(earned));
    let line = menu
        .faint(brush.words.with(id, [("count", count.into())]))
        .size(14.0)
        .bold()
        .fit(bottom.width());
    line.at(bottom.center() + vec2(0.0, 2.0), Align2::CENTER_CENTER);
}

fn speed_pips(brush: &Brush, inside: egui::Rect, speed: &Speed, playback: Option<PlaybackRate>) {
    let (words, look) = (brush.words, brush.look);
    let (label, lit, pips) = match playback {
        Some(PlaybackRate(rate)) => {
            let rates = PlaybackRate::FOR_AUTOPILOT;
            (
                format!("{rate}×"),
                rates.partition_point(|&other| other <= rate),
                rates.len(),
            )
        }
        None => {
            let [slowest, fastest] = PIP_RANGE_MS;
            let share = (slowest / speed.step_ms() as f32)
                .log(slowest / fastest)
                .clamp(0.0, 1.0);
            (
                words.get("speed"),
                1 + (share * (PIPS - 1) as f32).round() as usize,
                PIPS,
            )
        }
    };
    let worth = brush
        .text(format!("+{}", speed.food_points()))
        .size(20.0)
        .bold();
    let worth = worth
        .fit(inside.width() * 0.25)
        .at(inside.right_center(), Align2::RIGHT_CENTER);
    let fruit = Align2::RIGHT_CENTER.anchor_size(worth.left_center(), vec2(30.0, 30.0));
    brush.picture(fruit, &brush.theme.food_picture(), 0.0);

    let gauge = inside.with_max_x(fruit.left() - 10.0);
    let label = brush
        .text(label)
        .size(14.5)
        .bold()
        .colour(look.muted)
        .fit(gauge.width());
    label.at(gauge.left_top(), Align2::LEFT_TOP);
    let row = gauge.with_min_y(gauge.bottom() - 18.0);
    for (pip, place) in split(row, &vec![1.0; pips], (row.width() / 50.0).round())
        .into_iter()
        .enumerate()
    {
        // An unlit pip is thinner too, for those who cannot tell the colours apart.
        let (inset, colour) = if pip < lit {
            (2.0, look.chart())
        } else {
            (6.0, look.button.mix(look.text, 0.15))
        };
        brush.painter.rect_filled(
            place.shrink2(vec2(0.0, inset)),
            look.corner_radius.min(2),
            colour,
        );
    }
}

/// Returns a press if the pause key was clicked.
fn score(menu: &mut Menu, inside: egui::Rect, status: &RunStatus) -> Option<Press> {
    let brush = &menu.brush;
    let pause = inside.with_min_x(
        inside.right() - brush.keycaps_width(&[brush.keys.first(Action::Pause)]) - 24.0,
    );
    brush.icon(pause.left_center(), 22.0, "pause");
    let room = inside.with_max_x(pause.left() - 4.0);
    let score = brush
        .text(status.score().to_string())
        .size(34.0)
        .bold()
        .fit(room.width());
    let taken = score.at(room.left_center(), Align2::LEFT_CENTER);
    let time = brush
        .text(clock(status.run.time.as_millis() as u64))
        .size(14.0)
        .colour(brush.look.muted);
    if time.width() + 8.0 < room.right() - taken.right() {
        time.at(taken.right_center() + vec2(8.0, 5.0), Align2::LEFT_CENTER);
    }
    menu.action_keys(pause, &[Action::Pause])
}
