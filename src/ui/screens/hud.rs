//! The slim bar over the board during a run, and the prompts beside it.

use std::time::Duration;

use super::{party::in_match, run_status::RunStatus};
use crate::{
    controls::Press,
    flow::{Phase, PlaybackRate, Players, Splits},
    game::Speed,
    language::clock,
    ui::{
        prelude::*,
        widgets::{Brush, KeyHint, Prompt, split, to_egui},
    },
};

const PIPS: usize = 12;
/// The steps, in milliseconds, that light one pip and all of them. Every mode shares this scale.
const PIP_RANGE_MS: [f32; 2] = [350.0, 40.0];

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Hud,
        (show_bar, show_prompt).chain().run_if(not(in_match)),
    );
}

/// One slab of the bar.
enum Gauge {
    Game,
    Goal { reached: u32, goal: u32 },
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
) {
    let goal = status.session.game.rules.goal();
    let gauges = [
        Some(Gauge::Game),
        goal.map(|goal| Gauge::Goal {
            reached: status.meals(),
            goal,
        }),
        status.time_left().map(Gauge::TimeLeft),
        // A level is about its goal, so its speed shows only once that has been changed.
        (goal.is_none() || speed.keyed_notch() != 0 || is_watching(&status))
            .then_some(Gauge::Speed),
        Some(Gauge::Score),
    ];
    let gauges: Vec<_> = gauges.into_iter().flatten().collect();
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &vec![1.0; gauges.len()], 10.0);
        for (gauge, place) in gauges.into_iter().zip(places) {
            let (brush, inside) = (&menu.brush, bar_slab(&menu.brush, place));
            match gauge {
                Gauge::Game => game_name(brush, inside, &status),
                Gauge::Goal { reached, goal } => {
                    let share = reached as f32 / goal as f32;
                    meter(
                        brush,
                        inside,
                        &brush.theme.food_picture(),
                        format!("{reached} / {goal}"),
                        share,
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

fn is_watching(status: &RunStatus) -> bool {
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

/// The keys that work during this run, the most needed first.
pub(super) fn key_hints(status: &RunStatus, speed: &Speed) -> Vec<KeyHint<'static>> {
    let has_speed_keys = speed.has_keys() || is_watching(status);
    vec![
        (
            "faster-slower",
            if has_speed_keys {
                &[Action::Faster, Action::Slower]
            } else {
                &[]
            },
        ),
        match status.is_on_autopilot() {
            true => ("take-the-controls", &[Action::Autopilot]),
            false => ("action-autopilot", &[Action::Autopilot]),
        },
        ("action-hint", &[Action::Hint]),
    ]
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    status: RunStatus,
    speed: Res<Speed>,
    splits: Res<Splits>,
    phase: Res<State<Phase>>,
) {
    let area = to_egui(overlay.layout.prompts);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut keys: Vec<KeyHint> = vec![
            ("action-pause", &[Action::Pause]),
            ("action-end_run", &[Action::EndRun]),
            ("action-restart", &[Action::Restart]),
        ];
        keys.extend(key_hints(&status, &speed));
        let prompt = match phase.get() {
            Phase::Waiting => Prompt {
                headline: words.get("steer-to-start"),
                actions: &Action::STEERING,
                note: about_twists(&status.session.game.rules, words),
                keys,
            },

            _ if status.is_on_autopilot() => Prompt { keys, ..default() },
            // Someone who is steering has no time to read.
            _ => Prompt {
                note: latest_split(&status, &splits, words).unwrap_or_default(),
                ..default()
            },
        };
        presses.extend(menu.prompt(area, prompt));
    });
}

/// The daily challenge never shows the picker, so this is where its twists are explained.
fn about_twists(rules: &Rules, words: &Words) -> String {
    let about = |&twist| words.variant("about-twist", twist);
    match rules.twists.len() {
        0..=2 => rules
            .twists
            .iter()
            .map(about)
            .collect::<Vec<_>>()
            .join("\n"),
        _ => words.twists(&rules.twists),
    }
}

/// The last split reached, against the best run that also reached it.
fn latest_split(status: &RunStatus, splits: &Splits, words: &Words) -> Option<String> {
    let latest = splits.0.iter().enumerate().next_back();
    let (index, &time) = latest.filter(|_| status.session.policy().no_record.is_none())?;
    let best = status.scores.best(&status.session.game.rules);
    let lead = match best
        .iter()
        .find_map(|entry| entry.details.splits_ms.get(index))
    {
        Some(&record) => {
            let seconds = format!("{:.1}", time.abs_diff(record) as f64 / 1000.0);
            let side = if time <= record { "ahead" } else { "behind" };
            words.with(&format!("split-{side}"), [("seconds", seconds.into())])
        }
        None => clock(time),
    };
    Some(words.with(
        "split",
        [
            ("foods", Splits::MEALS[index].into()),
            ("lead", lead.into()),
        ],
    ))
}
