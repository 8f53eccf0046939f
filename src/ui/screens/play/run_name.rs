//! The run's name, in the middle of the HUD.

use bevy_egui::egui::Rect;

use crate::ui::{prelude::*, widgets::Brush};

/// The size of a name that is alone, and of one with something under it.
const ALONE_SIZE: f32 = 30.0;
pub(super) const UPPER_SIZE: f32 = 23.0;
const CAPTION_SIZE: f32 = 13.5;
/// The height of what lies under a name.
pub(super) const UNDER_HEIGHT: f32 = 22.0;

pub(super) fn show_run_name(brush: &Brush, room: Rect, name: String, caption: Option<String>) {
    let Some(caption) = caption else {
        return write_name(brush, room, name, ALONE_SIZE);
    };
    write_upper_name(brush, room, name);
    show_caption(brush, room, caption);
}

/// A small plate at the foot of `room`.
pub(super) fn show_caption(brush: &Brush, room: Rect, caption: String) {
    let caption = brush.text(caption).size(CAPTION_SIZE).bold();
    let caption = caption.colour(brush.look.record).fit(room.width() - 8.0);
    let size = vec2(
        (caption.width() + 20.0).min(room.width()),
        UNDER_HEIGHT - 2.0,
    );
    let plate = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
    brush.plate(plate, brush.look.panel);
    caption.at(plate.center(), Align2::CENTER_CENTER);
}

/// Leaves the foot of `room` free.
pub(super) fn write_upper_name(brush: &Brush, room: Rect, name: String) {
    let top = room.with_max_y(room.bottom() - UNDER_HEIGHT);
    write_name(brush, top, name, UPPER_SIZE);
}

pub(super) fn write_name(brush: &Brush, room: Rect, name: String, size: f32) {
    let name = brush.headline(name, size).or_plain(brush.look.text);
    name.fit(room.width())
        .at(room.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER);
}
