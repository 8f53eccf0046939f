//! Puts the board where the [`Layout`] wants it, and jolts it at a crash.

use bevy::prelude::*;

use super::{layers::BoardRoot, shake::Shake};
use crate::{
    flow::Screen,
    graphics::{DrawSet, Layout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_board.in_set(DrawSet::Paint));
}

fn place_board(
    board: Single<(&mut Transform, &mut Visibility), With<BoardRoot>>,
    layout: Res<Layout>,
    shake: Res<Shake>,
    screen: Res<State<Screen>>,
) {
    let (mut transform, mut visibility) = board.into_inner();
    // The editor shows a level with no run on it, which needs only the backdrop.
    if *screen != Screen::Editor
        && let Some(floor) = layout.floor
    {
        let corner = layout.in_view(floor.min + shake.offset());
        let side = layout.cell * layout.zoom;
        // The board's y grows downwards, and the camera's upwards.
        let scale = Vec3::new(side, -side, 1.0);
        transform.set_if_neq(Transform::from_translation(corner.extend(0.0)).with_scale(scale));
        visibility.set_if_neq(Visibility::Inherited);
    } else {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
