//! Which row of the menu has the focus, and the one press that the menu gets each frame.

use bevy::prelude::*;

use super::Panel;
use crate::{
    activity::Activity,
    audio::Sound,
    bindings::{Action, Context},
    controls::{InputCapture, PressQueue},
    flow::{Phase, ResultTimer, ScreenStack},
    settings::Settings,
};

const ENTRANCE_SECONDS: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuFocus>();
    app.add_systems(
        Update,
        (
            follow_panel,
            take_press.run_if(not(resource_exists::<InputCapture>)),
        )
            .chain(),
    );
}

#[derive(Resource, Default)]
pub(super) struct MenuFocus {
    panel: Option<Panel>,
    pub(super) row: usize,
    /// How many rows were drawn last. `None` until the panel has been drawn once.
    pub(super) rows: Option<usize>,
    /// The focused row should be scrolled into view.
    pub(super) has_jumped: bool,
    pub(super) action: Option<Action>,
    pub(super) ignores_input: bool,
    /// How far the panel has eased in, from 0 to 1.
    pub(super) entrance: f32,
}

/// A page that is come back to has the focus where it was. A new phase of a run starts at the top.
fn follow_panel(
    mut focus: ResMut<MenuFocus>,
    mut activity: ResMut<Activity>,
    mut stack: ResMut<ScreenStack>,
    panel: Res<State<Panel>>,
    phase: Option<Res<State<Phase>>>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    if focus.panel.replace(*panel.get()) == Some(*panel.get()) {
        focus.entrance += time.delta_secs() / ENTRANCE_SECONDS;
    } else {
        let is_new_phase = phase.is_some_and(|phase| phase.is_changed());
        focus.row = if is_new_phase {
            0
        } else {
            *stack.focused_row()
        };
        (focus.rows, focus.has_jumped, focus.entrance) = (None, true, 0.0);
    }
    focus.entrance = if settings.reduced_motion {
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
    mut focus: ResMut<MenuFocus>,
    mut presses: ResMut<PressQueue>,
    mut sounds: MessageWriter<Sound>,
    panel: Res<State<Panel>>,
    result_timer: Res<ResultTimer>,
    settings: Res<Settings>,
) {
    let panel = *panel.get();
    focus.action = None;
    focus.ignores_input = panel == Panel::Result && result_timer.ignores_input();
    if focus.ignores_input {
        presses.clear();
    }
    let Some(rows) = focus.rows.filter(|&rows| rows > 0 && panel != Panel::Hud) else {
        return;
    };
    // Repeats can come faster than frames. Letting them pile up would overshoot the row wanted.
    while presses.len() > 1 && presses[0].repeat {
        presses.pop_front();
    }
    let Some(press) = presses.pop_front() else {
        return;
    };
    let in_play = press.action(&settings, Context::Play);
    match press.action(&settings, Context::Menu) {
        None | Some(Action::Back) if panel == Panel::Pause && in_play == Some(Action::EndRun) => {
            focus.action = in_play
        }
        // Space and Start choose, wherever there is nothing for them to pause or resume.
        Some(Action::Pause) if !matches!(panel, Panel::Pause | Panel::Question | Panel::Viewer) => {
            focus.action = Some(Action::Confirm);
        }
        Some(way @ (Action::Up | Action::Down)) => {
            let row = (focus.row + if way == Action::Down { 1 } else { rows - 1 }) % rows;
            // A held key stops at the end of the list. A fresh press goes round.
            if !press.repeat || row.abs_diff(focus.row) == 1 {
                (focus.row, focus.has_jumped) = (row, true);
                sounds.write(Sound::MenuMove);
            }
        }
        action => focus.action = action,
    }
}
