//! Which row of the menu has the focus, and the one press that the menu gets each frame.

use bevy::prelude::*;

use super::View;
use crate::{
    audio::Sound,
    controls::{Action, Capture, Context, Presses},
    flow::{Page, SinceEnd},
    settings::Settings,
    window::Wakefulness,
};

const ENTRANCE_SECONDS: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(
        Update,
        (
            follow_view,
            take_press.run_if(not(resource_exists::<Capture>)),
        )
            .chain(),
    );
}

#[derive(Resource, Default)]
pub(super) struct Cursor {
    view: Option<View>,
    pub(super) row: usize,
    /// How many rows were drawn last. `None` until the view has been drawn once.
    pub(super) rows: Option<usize>,
    /// The focused row should be scrolled into view.
    pub(super) has_jumped: bool,
    pub(super) action: Option<Action>,
    pub(super) ignores_input: bool,
    /// How far the view has eased in, from 0 to 1.
    pub(super) entrance: f32,
    /// The views that led to this one, each with the row that it was left at.
    trail: Vec<(View, usize)>,
}

impl Cursor {
    /// Going back to a view puts the focus where it was.
    fn enter(&mut self, view: View) {
        self.trail
            .extend(self.view.replace(view).map(|left| (left, self.row)));
        let earlier = self.trail.iter().position(|&(behind, _)| behind == view);
        let back_to = earlier.and_then(|index| self.trail.drain(index..).next());
        self.row = back_to.map_or(0, |(_, row)| row);
        match view {
            View::Title => self.trail.clear(),
            // A run can add rows to the menus, such as Continue. Only a level leads back to its place.
            View::Hud => self
                .trail
                .retain(|(behind, _)| matches!(behind, View::Page(Page::Levels) | View::Editor)),
            _ => {}
        }
        (self.rows, self.has_jumped, self.entrance) = (None, true, 0.0);
    }
}

fn follow_view(
    mut cursor: ResMut<Cursor>,
    mut wakefulness: ResMut<Wakefulness>,
    (view, time, settings): (Res<State<View>>, Res<Time>, Res<Settings>),
) {
    let view = *view.get();
    if cursor.view == Some(view) {
        cursor.entrance += time.delta_secs() / ENTRANCE_SECONDS;
    } else {
        cursor.enter(view);
    }
    cursor.entrance = if settings.reduced_motion {
        1.0
    } else {
        cursor.entrance.min(1.0)
    };
    if cursor.entrance < 1.0 {
        wakefulness.keep_animating();
    }
}

/// One press a frame, because any press may open another view, to which the next belongs.
fn take_press(
    mut cursor: ResMut<Cursor>,
    mut presses: ResMut<Presses>,
    mut sounds: MessageWriter<Sound>,
    (view, since_end, settings): (Res<State<View>>, Res<SinceEnd>, Res<Settings>),
) {
    let view = *view.get();
    cursor.action = None;
    cursor.ignores_input = view == View::Result && since_end.ignores_input();
    if cursor.ignores_input {
        presses.clear();
    }
    let Some(rows) = cursor.rows.filter(|&rows| rows > 0 && view != View::Hud) else {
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
        None | Some(Action::Back) if view == View::Pause && in_play == Some(Action::EndRun) => {
            cursor.action = in_play
        }
        // Space and Start choose, wherever there is nothing for them to pause or resume.
        Some(Action::Pause) if !matches!(view, View::Pause | View::Question | View::Viewer) => {
            cursor.action = Some(Action::Confirm);
        }
        Some(way @ (Action::Up | Action::Down)) => {
            let row = (cursor.row + if way == Action::Down { 1 } else { rows - 1 }) % rows;
            // A held key stops at the end of the list. A fresh press goes round.
            if !press.repeat || row.abs_diff(cursor.row) == 1 {
                (cursor.row, cursor.has_jumped) = (row, true);
                sounds.write(Sound::MenuMove);
            }
        }
        action => cursor.action = action,
    }
}

impl Page {
    /// Where Back leads.
    pub(super) fn parent(self) -> Self {
        match self {
            Self::Custom => Self::Modes,
            Self::Twists => Self::Custom,
            Self::PartyTwists => Self::Party,
            Self::Statistics => Self::Scores,
            Self::Controls => Self::Settings,
            _ => Self::Closed,
        }
    }
}
