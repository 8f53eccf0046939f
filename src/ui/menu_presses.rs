//! Gives the menu one press each frame, and keeps its focus right as panels come and go.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Panel, UiSet,
    focus::MenuFocus,
    show::{Show, skip_shows},
};
use crate::{
    activity::Activity,
    audio::Sound,
    controls::{InputCapture, Press, PressQueue},
    flow::{HeldSwitch, Page, Phase, ScreenStack},
    graphics::Layout,
    player::{
        assists::Buttons,
        bindings::{Action, Context},
        settings::Settings,
    },
};

const ENTRANCE_SECONDS: f32 = 0.2;
/// A button that a key has chosen stays down for this long.
const PRESS_TIME: Duration = Duration::from_millis(110);
/// egui takes up a new scale late, so the focus is kept in view for this many frames after a resize.
const FRAMES_TO_RESIZE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuFocus>();
    app.add_systems(
        Update,
        (
            follow_panel,
            keep_in_view,
            (
                skip_shows.pipe(take_press),
                scan.run_if(not(any_with_component::<Show>)),
            )
                .chain()
                .run_if(not(resource_exists::<InputCapture>)),
        )
            .chain()
            .in_set(UiSet::Focus),
    );
}

/// A page that the player comes back to has the focus where it was. A new phase of a run starts at the top.
fn follow_panel(
    mut focus: ResMut<MenuFocus>,
    mut activity: ResMut<Activity>,
    mut stack: ResMut<ScreenStack>,
    panel: Res<State<Panel>>,
    phase: Option<Res<State<Phase>>>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    let before = focus.panel.replace(*panel.get());
    if before == Some(*panel.get()) {
        focus.press_left = focus.press_left.saturating_sub(time.delta());
        focus.entrance += time.delta_secs() / ENTRANCE_SECONDS;
    } else {
        let is_new_phase = phase.is_some_and(|phase| phase.is_changed());
        focus.widget = if is_new_phase { 0 } else { *stack.focus() };
        focus.places.clear();
        focus.has_jumped = true;
        focus.rested = Duration::ZERO;
        focus.offered_line = None;
        focus.press_left = Duration::ZERO;
        focus.entrance_side = if stack.depth() < focus.depth {
            -1.0
        } else {
            1.0
        };
        focus.depth = stack.depth();
        // These have entrances of their own.
        let is_staged = matches!(
            panel.get(),
            Panel::Result | Panel::Choosing | Panel::Page(Page::Ending | Page::Challenge)
        );
        focus.entrance = if is_staged { 1.0 } else { 0.0 };
    }
    // The first panel comes with the window, and needs no entrance of its own.
    focus.entrance = if settings.reduced_motion || before.is_none() {
        1.0
    } else {
        focus.entrance.min(1.0)
    };
    if focus.entrance < 1.0 {
        activity.keep_animating();
    }
}

/// One press a frame, because any press may open another panel, to which the next belongs.
fn take_press(
    In(ignores_pointer): In<bool>,
    mut focus: ResMut<MenuFocus>,
    mut presses: ResMut<PressQueue>,
    mut sounds: MessageWriter<Sound>,
    panel: Res<State<Panel>>,
    settings: Res<Settings>,
) {
    let panel = *panel.get();
    focus.action = None;
    focus.is_by_switch = false;
    focus.ignores_pointer = ignores_pointer;
    if focus.places.is_empty() || panel == Panel::Hud {
        return;
    }
    // Repeats can come faster than frames. Letting them pile up would overshoot the row wanted.
    while presses.len() > 1 && presses[0].repeat {
        presses.pop_front();
    }
    let Some(press) = presses.pop_front() else {
        return;
    };
    focus.rested = Duration::ZERO;
    let has_moved = if let Some(switch) = press.switch(&settings) {
        focus.is_by_switch = true;
        focus.take_switch(switch)
    } else {
        focus.offered_line = None;
        menu_action(press, panel, &settings)
            .is_some_and(|action| focus.take_action(action, press.repeat))
    };
    if focus.action == Some(Action::Confirm) {
        focus.press_left = PRESS_TIME;
    }
    if has_moved {
        focus.press_left = Duration::ZERO;
        sounds.write(Sound::MenuMove);
    }
}

/// What `press` means on `panel`. A few of the keys for play work in menus too.
fn menu_action(press: Press, panel: Panel, settings: &Settings) -> Option<Action> {
    let in_menu = press.action(settings, Context::Menu);
    let in_play = press.action(settings, Context::Play);
    let can_pause = matches!(panel, Panel::Pause | Panel::Question | Panel::Viewer);
    match (in_menu, in_play) {
        (None | Some(Action::Back), Some(Action::EndRun)) if panel == Panel::Pause => in_play,
        (None, Some(Action::Restart)) => in_play,
        (None, Some(Action::Hint)) if panel == Panel::Result => in_play,
        (None, Some(Action::Autopilot)) if panel == Panel::Choosing => in_play,
        // Space and Start choose, wherever there is nothing for them to pause or resume.
        (Some(Action::Pause), _) if !can_pause => Some(Action::Confirm),
        _ => in_menu,
    }
}

/// Scrolls back to the focus when the window or the interface changes its size.
fn keep_in_view(
    mut focus: ResMut<MenuFocus>,
    layout: Res<Layout>,
    mut last_size: Local<Vec2>,
    mut frames_left: Local<u8>,
) {
    if *last_size != layout.window {
        *last_size = layout.window;
        *frames_left = FRAMES_TO_RESIZE;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        focus.has_jumped = true;
    }
}

/// With one button, the focus moves on by itself.
fn scan(
    mut focus: ResMut<MenuFocus>,
    mut activity: ResMut<Activity>,
    mut sounds: MessageWriter<Sound>,
    window: Single<&Window>,
    held: Res<HeldSwitch>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    if settings.assists.steering == Buttons::One
        && window.focused
        && !held.is_down()
        && focus.places.len() > 1
    {
        activity.keep_animating();
        focus.rested += time.delta();
        if focus.rested >= settings.assists.scan_time() {
            focus.move_on();
            sounds.write(Sound::MenuMove);
        }
    }
}
