//! The table of bindings: each action beside its keys and buttons, drawn as keycaps.

use crate::{
    player::bindings::SLOTS,
    ui::{
        prelude::*,
        widgets::{Brush, Row},
    },
};

const NAME_WIDTH: f32 = 184.0;
const SLOT_WIDTH: f32 = 80.0;
const GAP_BEFORE_BUTTONS: f32 = 14.0;
const HEADING_ICON: f32 = 30.0;

pub(super) fn column_headings(menu: &mut Menu) {
    let line = menu.strip(HEADING_ICON + 4.0);
    let brush = &menu.brush;
    for (column, id) in [(0, "keyboard"), (SLOTS, "gamepad")] {
        let over = slot_rect(line, column).union(slot_rect(line, column + SLOTS - 1));
        let name = brush.text(brush.words.get(id)).size(16.0).bold();
        let name = name.fit(over.width() - HEADING_ICON - 6.0);
        let half_width = (HEADING_ICON + 6.0 + name.width()) / 2.0;
        let icon = brush.icon(over.center() - vec2(half_width, 2.0), HEADING_ICON, id);
        name.at(icon.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER);
    }
}

/// Returns the column of the slot that was chosen.
pub(super) fn action_row(
    menu: &mut Menu,
    action: Action,
    labels: [[String; SLOTS]; 2],
    awaited_column: Option<usize>,
) -> Option<usize> {
    let line = menu.places(&[1.0], menu.row_height - 2.0)[0];
    menu.brush.tray(line.expand2(vec2(0.0, 3.0)), false);
    let name = menu.brush.words.variant("action", action);
    let caption = menu.brush.text(&name).size(16.0).bold();
    caption
        .fit(NAME_WIDTH - 16.0)
        .at(line.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER);
    let slots = (0..2 * SLOTS).map(|column| slot_rect(line, column).shrink2(vec2(5.0, 2.0)));
    menu.put_next_rows(slots.collect(), true);
    let mut chosen = None;
    for (column, label) in labels.into_iter().flatten().enumerate() {
        let row = menu.row(0.0, Sense::CLICK);
        row.describe(egui::WidgetType::Button, &name, &label, true);
        let is_awaited = awaited_column == Some(column);
        let shown = if is_awaited { "?" } else { &label };
        paint_slot(&menu.brush.silent(), &row, shown);
        if menu.sound_if(row.is_chosen(), Sound::MenuChoose) {
            chosen = Some(column);
        }
    }
    chosen
}

/// An empty slot is only an outline, so that the keys in use stand out.
fn paint_slot(brush: &Brush, row: &Row, label: &str) {
    if label.is_empty() && !row.is_focused {
        return brush.outline(row.rect, 1.5, brush.look.button.mix(brush.look.text, 0.2));
    }
    let colours = brush.button_colours(row.is_focused);
    let face = brush.button_slab(row, colours.fill);
    let label = brush.text(label).size(14.0).bold().colour(colours.ink);
    label
        .fit(face.width() - 6.0)
        .at(face.center(), Align2::CENTER_CENTER);
}

fn slot_rect(row: egui::Rect, column: usize) -> egui::Rect {
    let gap = if column < SLOTS {
        0.0
    } else {
        GAP_BEFORE_BUTTONS
    };
    let left = row.left() + NAME_WIDTH + SLOT_WIDTH * column as f32 + gap;
    egui::Rect::from_x_y_ranges(left..=left + SLOT_WIDTH, row.y_range())
}
