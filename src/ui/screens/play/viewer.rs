//! The controls of the replay viewer.

use super::run_status::RunStatus;
use crate::{
    flow::{CloseViewer, EditedLevel, PlaybackRate, Race, SeekTo, TakeOver, Viewer},
    ui::{prelude::*, screens::menus::Share},
};

/// A press on the timeline moves by this share of the replay.
const JUMPS: u64 = 40;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Viewer, show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    mut viewer: ResMut<Viewer>,
    mut playback: ResMut<PlaybackRate>,
    folder: Res<DataDir>,
    edited: Option<Res<EditedLevel>>,
) {
    let (step, last_step) = (status.run.steps, viewer.replay.end.steps);
    let is_over = step >= last_step || status.run.outcome.is_some();
    let sought = viewer.seek.map(|seek| seek.step);
    let mut wanted_step = None;
    overlay.panel(|menu| {
        let (words, keys) = (menu.brush.words, menu.brush.keys);
        let mark = match viewer.timeline.end() {
            Some(end) if end != viewer.replay.end => words.get("replay-false"),
            _ if let Some(sought) = sought => words.with(
                "seeking",
                [("percent", (step * 100 / sought.max(1)).into())],
            ),
            _ if is_over => words.ending("ending", viewer.replay.end.outcome),
            _ if viewer.replay.used_autopilot => words.get("helped"),
            _ => words.get("replay"),
        };
        score_card(menu, &status, mark);
        menu.strip(8.0);
        let is_solo = !viewer.replay.rules.is_party();
        menu.rows_at_bottom(6 + usize::from(is_solo));
        menu.list(0.0, |menu| {
            let label = match (viewer.is_playing, is_over) {
                (true, _) => "action-pause",
                (false, true) => "replay-again",
                (false, false) => "replay-play",
            };
            if menu.button(
                Button::new(menu.label(if viewer.is_playing { "pause" } else { "play" }, label))
                    .key(keys.first(Action::Pause)),
            ) | menu.pressed(Action::Pause)
            {
                viewer.is_playing ^= true;
                wanted_step = is_over.then_some(0);
            }
            wanted_step = timeline(menu, &viewer, sought.unwrap_or(step)).or(wanted_step);

            let nudge = menu.stepper(words.get("step"), format!("{step} / {last_step}"));
            if nudge != 0 {
                viewer.is_playing = false;
                wanted_step = Some(step.saturating_add_signed(nudge.into()));
            }
            let mut rate = playback.0;
            menu.choice(
                words.get("speed"),
                &mut rate,
                PlaybackRate::FOR_REPLAYS,
                |it| format!("{}×", words.decimal(it)),
            );
            let notches =
                i32::from(menu.pressed(Action::Faster)) - i32::from(menu.pressed(Action::Slower));
            playback.set_if_neq(PlaybackRate(rate).shifted(PlaybackRate::FOR_REPLAYS, notches));

            if is_solo && menu.button(menu.label("gamepad", "take-over")) {
                commands.trigger(TakeOver);
            }
            menu.columns(1 + usize::from(is_solo), menu.row_height);
            // A race is a run of its own, which would not lead back to the editor.
            if is_solo
                && menu.button(
                    Button::new(menu.label("ghost", "race-it")).disabled_if(edited.is_some()),
                )
            {
                commands.trigger(Race(viewer.replay.clone()));
            }
            if menu.button(menu.label("share", "share")) {
                commands.trigger(Share::run(viewer.replay.clone(), &status.scores, &folder));
            }
            if sought.is_some() {
                if menu.cancel() {
                    viewer.seek = None;
                }
            } else if menu.back() {
                commands.trigger(CloseViewer);
            }
        });
    });
    if let Some(wanted) = wanted_step.filter(|&wanted| wanted != sought.unwrap_or(step)) {
        commands.trigger(SeekTo(wanted));
    }
}

/// The whole replay as a line, with a tick at each meal. Returns the step that was asked for.
fn timeline(menu: &mut Menu, viewer: &Viewer, step: u64) -> Option<u64> {
    let steps = viewer.replay.end.steps.max(1);
    let row = menu.row(menu.row_height, Sense::CLICK | Sense::DRAG);
    let (brush, track) = (&menu.brush, row.rect.shrink2(vec2(16.0, 0.0)));
    row.describe(
        egui::WidgetType::Slider,
        &brush.words.get("replay"),
        &step.to_string(),
        true,
    );
    brush.plate(row.rect, brush.look.button);
    let place = |step: u64| step as f32 / steps as f32;
    let mut ticks: Vec<_> = viewer
        .timeline
        .meals()
        .into_iter()
        .map(|meal| (place(meal) * track.width()).round())
        .collect();
    ticks.dedup();
    for tick in ticks {
        let y = track.center().y;
        brush.painter.vline(
            track.left() + tick,
            y - 12.0..=y - 6.0,
            (1.5, brush.look.danger),
        );
    }
    menu.track(track, place(step));

    let dragged = row
        .drag
        .map(|x| (f64::from((x - track.left()) / track.width()) * steps as f64).round() as u64);
    if row.wants_next_value() && step >= steps {
        return Some(0);
    }
    let jump =
        i64::from(row.nudge() + i32::from(row.wants_next_value())) * steps.div_ceil(JUMPS) as i64;
    dragged.or((jump != 0).then(|| step.saturating_add_signed(jump)))
}

/// `record` is the gold line: what the replay is, or how it ended.
fn score_card(menu: &mut Menu, status: &RunStatus, record: String) {
    let (words, size) = (menu.brush.words, 70.0 * menu.squeeze.powi(2));
    menu.card(size * 1.25 + 46.0 + 32.0 * menu.squeeze, |menu| {
        let strip = menu.strip(22.0);
        let stage = status.expedition.as_deref().map(|it| words.stage(it));
        menu.faint(stage.unwrap_or_else(|| words.game(&status.session.game)))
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
