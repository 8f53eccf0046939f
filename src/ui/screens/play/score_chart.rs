//! The result's chart: how the score grew, beside the best run before it.

use bevy_egui::egui::{Shape, Stroke};

use crate::{
    activity::Activity,
    flow::{Phase, ReplayBuilder, Scoring, Session},
    replay::{Replay, Timeline},
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Ended),
        start_chart.run_if(if_policy(|it| it.scoring == Scoring::Points)),
    );
    app.add_systems(OnExit(Phase::Ended), |mut commands: Commands| {
        commands.remove_resource::<ScoreChart>()
    });
    app.add_systems(Update, wait_for_chart.in_set(UiSet::Screens));
}

/// Both runs are played again on other threads.
#[derive(Resource)]
pub(super) struct ScoreChart {
    run: Timeline,
    best: Option<Timeline>,
}

fn start_chart(
    mut commands: Commands,
    builder: ReplayBuilder,
    session: Res<Session>,
    scores: Res<Scores>,
    folder: Res<DataDir>,
) {
    let Some(replay) = builder.replay().filter(|it| it.end.score > 0) else {
        return;
    };
    let best = scores
        .best(&replay.rules, replay.with_assists())
        .iter()
        .find(|it| it.details.id != session.id && it.end.score > 0);
    // The chart does without a replay that has gone.
    let best = best.and_then(|best| Replay::load(&folder.replay_path(best)).ok());
    commands.insert_resource(ScoreChart {
        run: Timeline::new(&replay),
        best: best.as_ref().map(Timeline::new),
    });
}

fn wait_for_chart(chart: If<Res<ScoreChart>>, mut activity: ResMut<Activity>) {
    let is_unfinished = |timeline: &Timeline| timeline.end().is_none();
    if is_unfinished(&chart.run) || chart.best.as_ref().is_some_and(is_unfinished) {
        activity.keep_animating();
    }
}

impl ScoreChart {
    pub(super) fn has_best(&self) -> bool {
        self.best.is_some()
    }

    pub(super) fn show(&self, menu: &mut Menu, height: f32) {
        let area = menu
            .strip(height)
            .shrink2(vec2(7.0, (height * 0.1).max(7.0)));
        let painter = &menu.brush.painter;
        let look = menu.brush.look;
        let curve = |timeline: &Timeline| -> Vec<_> {
            let scores = timeline.scores();
            // More points than pixels would only be slower.
            let kept = scores.iter().rev().step_by(1 + scores.len() / 200);
            let points = kept.map(|(time, score)| vec2(time.as_secs_f32(), *score as f32));
            points.chain([egui::Vec2::ZERO]).collect()
        };
        let run = curve(&self.run);
        let best = self.best.as_ref().map(curve).unwrap_or_default();
        // The scale starts above nothing, so that it can be divided by.
        let most = run
            .iter()
            .chain(&best)
            .fold(vec2(0.001, 1.0), |most, &it| most.max(it));
        let placed = |points: &[egui::Vec2]| -> Vec<_> {
            points
                .iter()
                .map(|&it| area.left_bottom() + it / most * area.size() * vec2(1.0, -1.0))
                .collect()
        };
        painter.hline(area.x_range(), area.bottom(), (1.5, look.button));
        painter.extend(Shape::dotted_line(&placed(&best), look.muted, 7.0, 1.6));
        let run = placed(&run);
        painter.circle_filled(run[0], 6.0, look.chart());
        painter.line(run, Stroke::new(3.5, look.chart()));
    }
}
