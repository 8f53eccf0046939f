//! Which widget of the menu has the focus, and the one press that the menu gets each frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    Panel, UiSet,
    show::{Show, skip_shows},
};
use crate::{
    activity::Activity,
    audio::Sound,
    controls::{InputCapture, Press, PressQueue, Switch},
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
/// With more widgets than this, a switch picks a line first, and then a widget on it.
const MOST_SCANNED_SINGLY: usize = 20;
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

#[derive(Resource, Default)]
pub(super) struct MenuFocus {
    panel: Option<Panel>,
    /// The index of the focused widget. Widgets are counted in the order in which they are drawn.
    pub(super) widget: usize,
    /// The widgets that were drawn last. It is empty until the panel has been drawn once.
    pub(super) places: Vec<Place>,
    /// The focused widget should be scrolled into view.
    pub(super) has_jumped: bool,
    /// This frame's press, until a widget takes it.
    pub(super) action: Option<Action>,
    /// A late click, or one that skips a show, must not choose something.
    pub(super) ignores_pointer: bool,
    /// The action is a switch's, which has no Left or Right for a value.
    pub(super) is_by_switch: bool,
    /// A switch has come to this line, and has not picked it yet.
    pub(super) offered_line: Option<usize>,
    /// How long the focus has been where it is.
    rested: Duration,
    /// How far the panel has eased in, from 0 to 1.
    pub(super) entrance: f32,
    /// The panel slides in from the right if this is 1, and from the left if it is -1.
    pub(super) entrance_side: f32,
    /// How many screens and pages were open under the panel.
    depth: usize,
    /// How much longer the focused button stays down.
    press_left: Duration,
}

/// Where a widget is: on which line of the menu, and where in the window.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) area: egui::Rect,
    pub(super) id: egui::Id,
    /// A row of a long list that is out of view has only its place.
    pub(super) is_laid_out: bool,
}

impl MenuFocus {
    pub(super) fn is_confirm_down(&self) -> bool {
        !self.press_left.is_zero()
    }

    fn on_line(&self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&index| self.places[index].line == line)
    }

    /// A widget that has a line to itself takes Left and Right for its own value.
    fn shares_its_line(&self) -> bool {
        self.places
            .get(self.widget)
            .is_some_and(|here| self.on_line(here.line).count() > 1)
    }

    /// With switches, the focus goes through every widget in turn, or through the lines of a large grid.
    fn move_on(&mut self) {
        let last = self.offered_line.and_then(|line| self.on_line(line).last());
        self.widget = (last.unwrap_or(self.widget) + 1) % self.places.len();
        let line = self.places[self.widget].line;
        let starts_line = self.on_line(line).next() == Some(self.widget);
        let is_large = self.places.len() > MOST_SCANNED_SINGLY;
        self.offered_line = (is_large && starts_line && self.shares_its_line()).then_some(line);
        self.has_jumped = true;
        self.rested = Duration::ZERO;
    }

    /// A held key stops at the end of the menu. A fresh press goes round.
    fn neighbour(&self, way: Action, goes_round: bool) -> Option<usize> {
        let here = self.places.get(self.widget)?;
        let lines = self.places.last()?.line + 1;
        let line = match way {
            Action::Left => {
                return self
                    .on_line(here.line)
                    .filter(|&it| it < self.widget)
                    .last();
            }
            Action::Right => return self.on_line(here.line).find(|&it| it > self.widget),
            Action::Down => (here.line + 1) % lines,
            _ => (here.line + lines - 1) % lines,
        };
        if !goes_round && line.abs_diff(here.line) != 1 {
            return None;
        }
        // From a whole row, the focus goes to the first widget of the next line.
        let x = if self.shares_its_line() {
            here.area.center().x
        } else {
            0.0
        };
        self.on_line(line)
            .min_by_key(|&it| (self.places[it].area.center().x - x).abs() as u32)
    }

    /// Returns whether the focus has moved.
    fn take_switch(&mut self, switch: Switch) -> bool {
        match switch {
            Switch::Next => self.move_on(),
            // Choosing a line that is offered goes into it.
            Switch::Choose if self.offered_line.is_some() => self.offered_line = None,
            Switch::Choose => {
                self.action = Some(Action::Confirm);
                return false;
            }
        }
        true
    }

    /// Moves the focus, or else keeps `action` for the widgets. Returns whether the focus has moved.
    fn take_action(&mut self, action: Action, is_repeat: bool) -> bool {
        let moves_focus = match action {
            Action::Up | Action::Down => true,
            Action::Left | Action::Right => self.shares_its_line(),
            _ => false,
        };
        if !moves_focus {
            self.action = Some(action);
            return false;
        }
        let Some(next) = self.neighbour(action, !is_repeat) else {
            return false;
        };
        self.widget = next;
        self.has_jumped = true;
        true
    }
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
            Panel::Result | Panel::Cards | Panel::Page(Page::Ending)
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
