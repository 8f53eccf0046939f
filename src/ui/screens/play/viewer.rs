//! The controls of the replay viewer.

use super::{
    boss_bar::BossBar, gauges::Gauge, meters, pops::HudPops, run_status::RunStatus,
    stage_hud::StageHud,
};
use crate::{
    flow::{CloseViewer, EditedLevel, PlaybackRate, Race, SeekTo, TakeOver, Viewer},
    text::language::clock,
    ui::{prelude::*, screens::menus::Share, widgets::split},
};

/// This many presses on the timeline cross the whole replay.
const JUMPS: u64 = 40;
const BOSS_HEIGHT: f32 = 60.0;
const BEADS_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Viewer, show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    stage: StageHud,
    mut pops: HudPops,
    mut viewer: ResMut<Viewer>,
    mut playback: ResMut<PlaybackRate>,
    folder: Res<DataDir>,
    edited: Option<Res<EditedLevel>>,
) {
    let step = status.run.steps;
    let last_step = viewer.replay.end.steps;
    let is_over = step >= last_step || status.run.outcome.is_some();
    let sought = viewer.seek.map(|seek| seek.step);
    let mut wanted_step = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mark = state_of_replay(&viewer, step, is_over, words);
        show_name(menu, &mut pops, &status);
        show_figures(menu, &mut pops, &status, &stage, mark);
        let is_solo = !viewer.replay.rules.is_party();
        menu.rows_at_bottom(if is_solo { 7 } else { 6 });
        menu.list(0.0, |menu| {
            if play_button(menu, viewer.is_playing, is_over) {
                viewer.is_playing = !viewer.is_playing;
                if is_over {
                    wanted_step = Some(0);
                }
            }
            wanted_step = timeline(menu, &viewer, sought.unwrap_or(step)).or(wanted_step);

            let nudge = menu.stepper(words.get("step"), format!("{step} / {last_step}"));
            if nudge != 0 {
                viewer.is_playing = false;
                wanted_step = Some(step.saturating_add_signed(nudge.into()));
            }
            let rate = choose_rate(menu, *playback);
            playback.set_if_neq(rate);

            if is_solo && menu.button(menu.label("gamepad", "take-over")) {
                commands.trigger(TakeOver);
            }
            // A new expedition has other boards than a card expedition's ghost.
            let can_race = is_solo && viewer.replay.rules.card_expedition.is_none();
            menu.columns(if can_race { 2 } else { 1 }, menu.row_height);
            // A race is a run of its own, which would not lead back to the editor.
            if can_race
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

/// What the replay is, what it is doing, or how it ended.
fn state_of_replay(viewer: &Viewer, step: u64, is_over: bool, words: &Words) -> String {
    let replay = &viewer.replay;
    if viewer.timeline.end().is_some_and(|end| end != replay.end) {
        words.get("replay-false")
    } else if let Some(seek) = viewer.seek {
        words.with(
            "seeking",
            [("percent", (step * 100 / seek.step.max(1)).into())],
        )
    } else if is_over {
        words.ending("ending", replay.end.outcome)
    } else if replay.used_autopilot {
        words.get("helped")
    } else {
        words.get("replay")
    }
}

fn play_button(menu: &mut Menu, is_playing: bool, is_over: bool) -> bool {
    let label = if is_playing {
        "action-pause"
    } else if is_over {
        "replay-again"
    } else {
        "replay-play"
    };
    let label = menu.brush.words.get(label);
    let is_chosen = if is_playing {
        menu.button(
            Button::new(Label::new("pause", label)).key(menu.brush.keys.first(Action::Pause)),
        )
    } else {
        menu.gold_button(label, String::new(), menu.row_height)
    };
    is_chosen || menu.pressed(Action::Pause)
}

/// The speed keys change the rate too, wherever the focus is.
fn choose_rate(menu: &mut Menu, mut rate: PlaybackRate) -> PlaybackRate {
    let words = menu.brush.words;
    let rates = PlaybackRate::FOR_REPLAYS;
    menu.choice(words.get("speed"), &mut rate.0, rates, |it| {
        format!("{}×", words.decimal(it))
    });
    if menu.pressed(Action::Faster) {
        rate.shifted(rates, 1)
    } else if menu.pressed(Action::Slower) {
        rate.shifted(rates, -1)
    } else {
        rate.shifted(rates, 0)
    }
}

/// The whole replay as a line, with a tick at each meal. Returns the step that was asked for.
fn timeline(menu: &mut Menu, viewer: &Viewer, step: u64) -> Option<u64> {
    let steps = viewer.replay.end.steps.max(1);
    let row = menu.row(menu.row_height, Sense::CLICK | Sense::DRAG);
    let brush = &menu.brush;
    let track = row.rect.shrink2(vec2(16.0, 0.0));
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
    let jumps = if row.wants_next_value() {
        1
    } else {
        row.nudge()
    };
    let distance = i64::from(jumps) * steps.div_ceil(JUMPS) as i64;
    dragged.or((distance != 0).then(|| step.saturating_add_signed(distance)))
}

/// A boss's bar takes the place of the run's name, as it does in the HUD.
fn show_name(menu: &mut Menu, pops: &mut HudPops, status: &RunStatus) {
    let words = menu.brush.words;
    if let Some((boss, kind)) = status.living_boss() {
        let strip = menu.strip(BOSS_HEIGHT);
        return BossBar::of_fight(boss, kind, words).show(menu, pops, strip);
    }
    let strip = menu.strip(48.0 * menu.squeeze);
    let name = menu.brush.headline(status.name(words), 30.0 * menu.squeeze);
    name.or_plain(menu.brush.look.text)
        .jaunty()
        .fit(strip.width())
        .at(strip.center(), Align2::CENTER_CENTER);
}

/// `state` says what the replay is, or how it ended.
fn show_figures(
    menu: &mut Menu,
    pops: &mut HudPops,
    status: &RunStatus,
    stage: &StageHud,
    state: String,
) {
    let words = menu.brush.words;
    // Points and length are the first snake's, which in a party is only one of several.
    let is_solo = !status.session.game.rules.is_party();
    let mut gauges = Vec::from_iter(is_solo.then(|| meters::points_or_moves(status, words)));
    gauges.extend(meters::hearts(status));
    if !gauges.is_empty() {
        show_gauges(menu, pops, gauges);
    }
    if let Some(beads) = stage.beads(words) {
        let strip = menu.strip(BEADS_HEIGHT * menu.squeeze);
        beads.show(menu, pops, strip);
    }
    let state = menu.brush.text(state).bold().colour(menu.brush.look.record);
    let so_far = if is_solo {
        status.length_and_time(words)
    } else {
        clock(status.run.time.as_millis() as u64)
    };
    menu.pair(30.0 * menu.squeeze, state, menu.faint(so_far));
}

fn show_gauges(menu: &mut Menu, pops: &mut HudPops, gauges: Vec<Gauge>) {
    let strip = menu.strip(48.0);
    let widths = Vec::from_iter(gauges.iter().map(|it| it.width(&menu.brush)));
    let width = widths.iter().sum::<f32>().min(strip.width());
    let line = egui::Rect::from_center_size(strip.center(), vec2(width, strip.height()));
    for (gauge, place) in gauges.into_iter().zip(split(line, &widths, 0.0)) {
        gauge.show(menu, pops, place);
    }
}
