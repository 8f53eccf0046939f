//! The one large gold button of a screen, for what the player most likely wants.

use bevy_egui::egui::{Align2, Rect, Sense, Shape, Stroke, WidgetType, pos2, vec2};

use super::{Brush, Label, Menu};
use crate::player::bindings::Action;

/// The words are this share of the button's height, with a line under them and without.
const SIZE_WITH_LINE: f32 = 0.53;
const SIZE_ALONE: f32 = 0.56;
const LEAST_LINE_SIZE: f32 = 12.0;

impl Menu<'_> {
    /// A row of `height`, with a small `line` under its label unless that is empty. It shows the
    /// key that chooses it while it has the focus. Returns whether it was chosen.
    pub(in crate::ui) fn gold_button(
        &mut self,
        label: impl Into<Label>,
        line: String,
        height: f32,
    ) -> bool {
        let Label {
            icon, text: label, ..
        } = label.into();
        let row = self.row(height, Sense::CLICK);
        row.describe(WidgetType::Button, &label, &line, true);
        let brush = self.brush.silent();
        let face = brush.button_slab(&row, brush.look.accent);
        if !brush.theme.is_plain() {
            gloss(&brush, face);
        }

        let mut room = face.shrink2(vec2(face.height() * 0.2, 0.0));
        let side = (face.height() * 0.56).round();
        // A narrow button needs all its width for the words.
        if face.width() > face.height() * 3.6 {
            brush.icon(room.left_center(), side, icon.as_deref().unwrap_or("play"));
            room = room.shrink2(vec2(side, 0.0));
            if row.is_focused {
                key_in_corner(&brush, face, brush.keys.first(Action::Confirm), side);
            }
        }
        write_words(&brush, room, label, line);
        self.choose_if(row.is_chosen())
    }
}

/// A light band along the top, and two glints across it.
fn gloss(brush: &Brush, face: Rect) {
    let band = face.shrink(6.0).with_max_y(face.center().y - 2.0);
    // A translucent white would come out grey.
    let shine = brush.look.accent.mix(brush.theme.pale(), 0.36);
    brush
        .painter
        .rect_filled(band, brush.radius(face) * 0.6, shine);
    let height = face.height();
    for (from_right, width) in [(0.9, 0.26), (0.54, 0.1)] {
        let top = pos2(face.right() - from_right * height, face.top() + 3.0);
        let slant = vec2(-0.36 * height, height - 6.0);
        let across = vec2(width * height, 0.0);
        let corners = vec![top, top + across, top + across + slant, top + slant];
        brush
            .painter
            .add(Shape::convex_polygon(corners, shine, Stroke::NONE));
    }
}

fn key_in_corner(brush: &Brush, face: Rect, key: &str, widest: f32) {
    if key.is_empty() {
        return;
    }
    let ink = brush.look.on_accent;
    let text = brush.text(key).size(12.0).bold().colour(ink);
    if text.width() > widest + 4.0 {
        return;
    }
    let size = vec2(text.width() + 10.0, 20.0);
    let cap = Align2::RIGHT_BOTTOM.align_size_within_rect(size, face.shrink(7.0));
    brush
        .painter
        .rect_filled(cap, brush.radius(cap), brush.look.accent.mix(ink, 0.14));
    text.at(cap.center(), Align2::CENTER_CENTER);
}

fn write_words(brush: &Brush, room: Rect, label: String, line: String) {
    let ink = brush.look.on_accent;
    let height = room.height();
    let mut middle = room.center();
    let mut size = height * SIZE_ALONE;
    if !line.is_empty() {
        size = height * SIZE_WITH_LINE;
        middle.y -= height * 0.14;
        let line = brush.text(line).bold().colour(ink);
        line.size((height * 0.18).max(LEAST_LINE_SIZE))
            .fit(room.width())
            .at(room.lerp_inside(vec2(0.5, 0.83)), Align2::CENTER_CENTER);
    }
    let label = brush.headline(label, size).colour(brush.theme.pale());
    label
        .or_plain(ink)
        .fit(room.width())
        .at(middle - vec2(0.0, size * 0.05), Align2::CENTER_CENTER);
}
