//! The chart of how a run's score grew, beside the best of the other runs in its game.

use bevy_egui::egui::{Pos2, Shape, Stroke};

use super::runs::ListedRun;
use crate::{
    activity::Activity,
    player::scores::Entry,
    replay::{Replay, Timeline},
    ui::{prelude::*, widgets::Brush},
};

const KEY_HEIGHT: f32 = 22.0;
const KEY_LINE_LENGTH: f32 = 26.0;
/// More points than this would only be slower.
const MOST_POINTS: usize = 200;
const RULES_ACROSS: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScoreChart>();
    app.add_systems(OnExit(Page::Scores), |mut chart: ResMut<ScoreChart>| {
        *chart = default()
    });
    app.add_systems(Update, wait_for_chart.in_set(UiSet::Screens));
}

/// Both runs are played again on other threads.
#[derive(Resource, Default)]
pub(super) struct ScoreChart {
    of: Option<Entry>,
    run: Option<Timeline>,
    /// The best of the other runs, with its score.
    other: Option<(Timeline, u64)>,
    is_drawn_whole: bool,
}

fn wait_for_chart(mut chart: ResMut<ScoreChart>, mut activity: ResMut<Activity>) {
    if chart.run.is_some() && !chart.is_drawn_whole {
        activity.keep_animating();
        chart.is_drawn_whole = chart.is_complete();
    }
}

impl ScoreChart {
    /// Starts on `run`, unless it is charted already. The chart does without a replay that has gone.
    pub(super) fn follow(&mut self, run: &ListedRun, scores: &Scores, folder: &DataDir) {
        if self.of.as_ref() == Some(run.entry) {
            return;
        }
        *self = default();
        self.of = Some(run.entry.clone());
        if run.rules.is_puzzle() || run.rules.is_party() || run.entry.end.score == 0 {
            return;
        }
        let timeline = |entry: &Entry| {
            let replay = Replay::load(&folder.replay_path(entry)).ok()?;
            Some(Timeline::new(&replay))
        };
        self.run = timeline(run.entry);
        let table = scores.best(run.rules, run.entry.details.with_assists);
        let other = table.iter().find(|it| *it != run.entry && it.end.score > 0);
        self.other = other.and_then(|other| Some((timeline(other)?, other.end.score)));
    }

    pub(super) fn has_run(&self) -> bool {
        self.run.is_some()
    }

    fn is_complete(&self) -> bool {
        let other = self.other.as_ref().map(|(timeline, _)| timeline);
        self.run.iter().chain(other).all(|it| it.end().is_some())
    }

    /// Fills the room that is left, with the key to the lines at the bottom.
    pub(super) fn show(&self, menu: &mut Menu) {
        let words = menu.brush.words;
        let area = menu.strip(menu.room() - 2.0 * KEY_HEIGHT).shrink(8.0);
        self.plot(&menu.brush, area);
        let line = key(menu, words.get("chart-this-run"));
        solid_line(&menu.brush, line);
        if let Some((_, score)) = self.other {
            let is_best = self.of.as_ref().is_some_and(|run| run.end.score < score);
            let id = if is_best {
                "chart-best"
            } else {
                "chart-next-best"
            };
            let line = key(menu, words.with(id, [("score", score.into())]));
            dotted_line(&menu.brush, &line);
        }
    }

    fn plot(&self, brush: &Brush, area: egui::Rect) {
        let run = self.run.as_ref().map(curve).unwrap_or_default();
        let other = self.other.as_ref().map(|(timeline, _)| curve(timeline));
        let other = other.unwrap_or_default();
        // The scale starts above nothing, so that it can be divided by.
        let most = run
            .iter()
            .chain(&other)
            .fold(vec2(0.001, 1.0), |most, &it| most.max(it));
        let placed = |points: &[egui::Vec2]| -> Vec<_> {
            points
                .iter()
                .map(|&it| area.left_bottom() + it / most * area.size() * vec2(1.0, -1.0))
                .collect()
        };
        let faint = (1.5, brush.look.button.mix(brush.look.text, 0.12));
        for rule in 0..=RULES_ACROSS {
            let y = area.top() + area.height() * f32::from(rule) / f32::from(RULES_ACROSS);
            brush.painter.hline(area.x_range(), y, faint);
        }
        dotted_line(brush, &placed(&other));
        let run = placed(&run);
        let end = run.first().copied();
        solid_line(brush, run);
        if let Some(end) = end {
            let edge = (2.0, brush.look.text);
            brush.painter.circle(end, 7.0, brush.look.chart(), edge);
        }
    }
}

/// Seconds and points, from the end of the run back to its start.
fn curve(timeline: &Timeline) -> Vec<egui::Vec2> {
    let scores = timeline.scores();
    let kept = scores.iter().rev().step_by(1 + scores.len() / MOST_POINTS);
    let points = kept.map(|(time, score)| vec2(time.as_secs_f32(), *score as f32));
    points.chain([egui::Vec2::ZERO]).collect()
}

/// Writes what a line means, and returns the ends of its sample.
fn key(menu: &mut Menu, meaning: String) -> Vec<Pos2> {
    let strip = menu.strip(KEY_HEIGHT);
    let start = strip.left_center() + vec2(8.0, 0.0);
    let end = start + vec2(KEY_LINE_LENGTH, 0.0);
    let meaning = menu.brush.text(meaning).size(14.5);
    meaning
        .fit(strip.right() - end.x - 8.0)
        .at(end + vec2(8.0, 0.0), Align2::LEFT_CENTER);
    vec![start, end]
}

fn solid_line(brush: &Brush, points: Vec<Pos2>) {
    brush
        .painter
        .line(points, Stroke::new(4.5, brush.look.chart()));
}

fn dotted_line(brush: &Brush, points: &[Pos2]) {
    let dots = Shape::dotted_line(points, brush.look.muted, 8.0, 2.0);
    brush.painter.extend(dots);
}
