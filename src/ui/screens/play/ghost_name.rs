//! A friend's name over their ghost.

use bevy_egui::egui::Order;

use crate::{
    flow::{Ghost, Session},
    game::Twist,
    graphics::{HeadPlaces, centre, unit},
    ui::prelude::*,
};

/// The name is this many cells above the middle of the head, clear of a hat.
const HEIGHT: f32 = 1.1;
const SIZE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        write_name
            .run_if(in_state(Panel::Hud))
            .in_set(UiLayer::Marks)
            // The other marks are for rounds and for the editor, which have no ghost.
            .ambiguous_with(UiLayer::Marks),
    );
}

/// In fog the name would show through the dark.
fn write_name(
    mut overlay: Overlay,
    ghost: If<Res<Ghost>>,
    session: Res<Session>,
    rules: Res<Rules>,
    heads: Res<HeadPlaces>,
) {
    let Some(((sender, _), &(head, entered))) = session.game.challenger().zip(ghost.cells.first())
    else {
        return;
    };
    let layout = *overlay.layout;
    let head = centre(head) - unit(entered) * ghost.lag;
    let foot = head - Vec2::Y * HEIGHT;
    let Some(at) = layout.locate(foot) else {
        return;
    };
    let brush = overlay.brush(Order::Background);
    let name = brush.words.friend(sender);
    let size = vec2(brush.headline(&name, SIZE).width(), SIZE);
    let in_cells = Vec2::new(size.x, size.y) / layout.cell;
    // It also keeps away while the ghost is under the player, whose name it would seem to be.
    let covered = Rect::from_center_size(foot - Vec2::Y * in_cells.y / 2.0, in_cells);
    if heads.clearance_ahead(covered.union_point(head)) >= 1.0
        && !rules.twists.contains(&Twist::Fog)
    {
        brush
            .headline(name, SIZE)
            .at(pos2(at.x, at.y), Align2::CENTER_BOTTOM);
    }
}
