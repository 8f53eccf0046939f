//! A moment on the board that must be seen whole, such as a boss's death. The cards and the result wait for it.

use bevy::prelude::*;

use crate::{
    controls::PressQueue,
    game::Run,
    moment::{Beat, Moment},
};

/// For this long after the snake stops, keys meant for it are still arriving, and must not skip or choose.
pub(crate) const LATE_KEYS: Beat = Beat::lasting(0.4);

/// Marks such a [`Moment`]. The wait lasts until its entity is despawned.
#[derive(Component)]
pub(crate) struct Finale;

/// The key that skips it does nothing else.
pub(crate) fn skip_finale(
    mut finales: Query<&mut Moment, With<Finale>>,
    mut presses: ResMut<PressQueue>,
    mouse: Res<ButtonInput<MouseButton>>,
    run: Res<Run>,
) {
    if finales.is_empty() || !run.is_board_over() {
        return;
    }
    let is_asked =
        presses.iter().any(|press| !press.repeat) || mouse.just_pressed(MouseButton::Left);
    presses.clear();
    for mut moment in &mut finales {
        if is_asked && moment.fade(LATE_KEYS) >= 1.0 {
            moment.skip();
        }
    }
}
