//! The panel during a run: the score, the speed and the keys.

use bevy::ecs::{query::QueryData, system::SystemParam};

use super::party::in_match;
use crate::{
    autopilot::Autopilot,
    controls::Press,
    flow::{Countdown, Pending, Phase, PlaybackRate, Players, Session, Splits},
    game::{Awarded, Body, PlayerOne, Run, Score, Speed, Steering, twists::Deadline},
    language::clock,
    ui::prelude::*,
};

const PIPS: i32 = 12;
/// The steps, in milliseconds, that light one pip and all of them. Every mode shares this scale.
const PIP_RANGE_MS: [f32; 2] = [350.0, 40.0];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show.run_if(not(in_match)));
}

/// How the run on the board is going.
#[derive(SystemParam)]
pub(super) struct RunStatus<'w, 's> {
    pub(super) session: Res<'w, Session>,
    pub(super) run: Res<'w, Run>,
    scores: Res<'w, Scores>,
    pending: Res<'w, Pending<Awarded>>,
    snake: Single<'w, 's, SnakeStatus, With<PlayerOne>>,
}

#[derive(QueryData)]
struct SnakeStatus {
    body: &'static Body,
    score: &'static Score,
    steering: &'static Steering,
    deadline: Option<&'static Deadline>,
}

impl RunStatus<'_, '_> {
    /// Points show once the mouth is seen to reach the food.
    pub(super) fn score(&self) -> u64 {
        let unseen = self.pending.iter().filter(|_| self.run.outcome.is_none());
        self.snake
            .score
            .points
            .saturating_add_signed(-unseen.map(|award| award.points).sum::<i64>())
    }

    pub(super) fn meals(&self) -> u32 {
        self.snake.score.meals
    }

    /// The message for the button that leaves the run, which says where it leads.
    pub(super) fn exit_label(&self) -> &'static str {
        let is_level = self.session.game.rules.maze().is_some() && !self.session.is_match();
        match self.session.policy().exit_label {
            "menu" if is_level => "levels",
            label => label,
        }
    }

    pub(super) fn best(&self) -> u64 {
        let game = &self.session.game;
        match game.daily {
            Some(day) => self.scores.days.get(&day).copied(),
            None => self
                .scores
                .best(&game.rules)
                .first()
                .map(|entry| entry.end.score),
        }
        .unwrap_or(0)
    }

    pub(super) fn length_and_time(&self, words: &Words) -> String {
        let time = clock(self.run.time.as_millis() as u64);
        words.with(
            "length-and-time",
            [
                ("length", self.snake.body.length().into()),
                ("time", time.into()),
            ],
        )
    }

    /// Why the run sets no record, if it does not.
    pub(super) fn mark(&self, words: &Words) -> Option<String> {
        let autopilot = self.snake.steering.is::<Autopilot>().then_some("autopilot");
        let reason = autopilot.or(self.session.policy().no_record)?;
        Some(words.get(reason))
    }
}

fn show(
    mut overlay: Overlay,
    status: RunStatus,
    speed: Res<Speed>,
    playback: Res<PlaybackRate>,
    splits: Res<Splits>,
    phase: Res<State<Phase>>,
    countdown: Res<Countdown>,
    mut presses: ResMut<PressQueue>,
) {
    let on_autopilot = status.snake.steering.is::<Autopilot>();
    let is_watching = on_autopilot && status.session.policy().players == Players::None;
    overlay.panel(|menu| {
        let (words, gap) = (menu.brush.words, 16.0 * menu.squeeze);
        let best = status.best();
        let record = match status.mark(words) {
            Some(mark) => mark,
            None if status.score() > best && best > 0 => words.get("new-best"),
            None if best == 0 => String::new(),
            None => words.with("best", [("score", best.max(status.score()).into())]),
        };
        score_card(menu, &status, record);
        menu.strip(gap);
        match phase.get() {
            Phase::Waiting => presses.extend(start_card(menu, &status.session.game.rules)),
            Phase::Countdown => countdown_card(menu, &countdown),
            _ => {}
        }
        if menu.room() > 100.0 {
            speed_card(menu, &speed, is_watching.then_some(*playback));
            menu.strip(gap);
        }
        let lines: Vec<_> = [
            time_left(&status, words),
            goal(&status, words),
            latest_split(&status, &splits, words),
        ]
        .into_iter()
        .flatten()
        .collect();
        if !lines.is_empty() && menu.room() > 24.0 * lines.len() as f32 + 20.0 {
            menu.card(24.0 * lines.len() as f32 + 32.0 * menu.squeeze, |menu| {
                for (label, value) in lines {
                    menu.pair(
                        24.0,
                        menu.faint(label),
                        menu.brush.text(value).size(18.0).bold(),
                    );
                }
            });
            menu.strip(gap);
        }
        let has_speed_keys = speed.has_keys() || is_watching;
        let speed_keys = [Action::Faster, Action::Slower];
        let mut keys: Vec<(_, &[_])> = vec![
            ("action-pause", &[Action::Pause]),
            ("action-end_run", &[Action::EndRun]),
            ("action-restart", &[Action::Restart]),
            (
                "faster-slower",
                if has_speed_keys { &speed_keys } else { &[] },
            ),
            match on_autopilot {
                true => ("take-the-controls", &[Action::Autopilot]),
                false => ("action-autopilot", &[Action::Autopilot]),
            },
            ("action-hint", &[Action::Hint]),
        ];
        // Someone who is steering has no time to read, and needs only the way to stop.
        if *phase == Phase::Moving && !on_autopilot {
            keys.truncate(1);
        }
        presses.extend(menu.keys_card(keys));
    });
}

/// Returns the key that was clicked.
fn start_card(menu: &mut Menu, rules: &Rules) -> Option<Press> {
    let (words, look) = (menu.brush.words, menu.brush.look);
    // The daily challenge never shows the picker, so this is where its twists are explained.
    let about = |&twist| words.variant("about-twist", twist);
    let explained = match rules.twists.len() {
        0..=2 => rules
            .twists
            .iter()
            .map(about)
            .collect::<Vec<_>>()
            .join("\n"),
        _ => words.twists(&rules.twists),
    };
    let note = menu
        .brush
        .text(&explained)
        .size(14.5)
        .wrapped(menu.ui.max_rect().width() * 0.86);
    let note_height = if explained.is_empty() {
        0.0
    } else {
        note.size().y + 6.0
    };
    let mut clicked = None;
    menu.card(56.0 + 44.0 * menu.squeeze + note_height, |menu| {
        menu.centred(words.get("steer-to-start"), 22.0, look.text);
        let width = menu
            .brush
            .keycaps_width(&menu.brush.keys.firsts(&Action::STEERING));
        let right = menu.strip(32.0).center() + vec2(width / 2.0, 0.0);
        clicked = menu.brush.action_keys(right, &Action::STEERING);
        menu.note(explained, note_height);
    });
    menu.strip(16.0 * menu.squeeze);
    clicked
}

pub(super) fn countdown_card(menu: &mut Menu, countdown: &Countdown) {
    menu.card(114.0 * menu.squeeze, |menu| {
        menu.centred(
            countdown.beats_left().to_string(),
            64.0,
            menu.brush.look.chart(),
        )
    });
    menu.strip(16.0 * menu.squeeze);
}

fn time_left(status: &RunStatus, words: &Words) -> Option<(String, String)> {
    let left = status.snake.deadline?.0.saturating_sub(status.run.time);
    Some((words.get("time-left"), clock(left.as_millis() as u64 + 999)))
}

fn goal(status: &RunStatus, words: &Words) -> Option<(String, String)> {
    let goal = status.session.game.rules.goal()?;
    Some((
        words.get("goal"),
        format!("{} / {goal}", status.snake.score.meals),
    ))
}

/// `record` is the gold line: the best score, or why this run cannot be one.
pub(super) fn score_card(menu: &mut Menu, status: &RunStatus, record: String) {
    let (words, size) = (menu.brush.words, 70.0 * menu.squeeze.powi(2));
    menu.card(size * 1.25 + 46.0 + 32.0 * menu.squeeze, |menu| {
        let strip = menu.strip(22.0);
        menu.faint(words.game(&status.session.game))
            .bold()
            .fit(strip.width())
            .at(strip.left_center(), Align2::LEFT_CENTER);
        let strip = menu.strip(size * 1.25);
        let score = menu
            .brush
            .text(status.score().to_string())
            .size(size)
            .bold()
            .fit(strip.width());
        score.at(strip.left_center(), Align2::LEFT_CENTER);
        let record = menu
            .brush
            .text(record)
            .bold()
            .colour(menu.brush.look.record);
        menu.pair(24.0, record, menu.faint(status.length_and_time(words)));
    });
}

fn speed_card(menu: &mut Menu, speed: &Speed, playback: Option<PlaybackRate>) {
    let (words, look) = (menu.brush.words, menu.brush.look);
    let line = (34.0 * menu.squeeze).max(22.0);
    menu.card(line * 2.8 + 32.0 * menu.squeeze, |menu| {
        let (pace, lit, pips) = match playback {
            Some(PlaybackRate(rate)) => {
                let rates = PlaybackRate::FOR_AUTOPILOT;
                (
                    format!("{rate}×"),
                    rates.partition_point(|&other| other <= rate) as i32,
                    rates.len() as i32,
                )
            }
            None => {
                let [slowest, fastest] = PIP_RANGE_MS;
                let share = (slowest / speed.step_ms() as f32)
                    .log(slowest / fastest)
                    .clamp(0.0, 1.0);
                (
                    words.pace(speed.step_ms()),
                    1 + (share * (PIPS - 1) as f32).round() as i32,
                    PIPS,
                )
            }
        };
        menu.pair(
            line,
            menu.faint(words.get("speed")).bold(),
            menu.brush.text(pace).size(16.5),
        );
        let bar = menu.strip(line * 0.8);
        let pitch = (bar.width() + 4.0) / pips as f32;
        for pip in 0..pips {
            // An unlit pip is thinner too, for those who cannot tell the colours apart.
            let (height, colour) = if pip < lit {
                (13.0, look.chart())
            } else {
                (7.0, look.button)
            };
            let middle = bar.left_center() + vec2(pitch * (pip as f32 + 0.5) - 2.0, 0.0);
            menu.brush.plate(
                egui::Rect::from_center_size(middle, vec2(pitch - 4.0, height)),
                colour,
            );
        }
        let points = menu
            .brush
            .text(format!("+{}", speed.food_points()))
            .size(line * 0.76)
            .bold()
            .colour(look.danger);
        menu.pair(line, menu.faint(words.get("each-food")).bold(), points);
    });
}

/// The last split reached, against the best run that also reached it.
fn latest_split(status: &RunStatus, splits: &Splits, words: &Words) -> Option<(String, String)> {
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
    Some((
        words.with("split", [("foods", Splits::MEALS[index].into())]),
        lead,
    ))
}
