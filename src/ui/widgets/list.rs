//! A part of a menu that scrolls, and shows plainly when there is more.

use bevy_egui::egui::{
    Pos2, Rect, ScrollArea, Sense, Shape, Stroke, UiBuilder, Vec2, scroll_area::ScrollAreaOutput,
    vec2,
};

use super::Menu;

/// A list reaches this far beyond its rows, so that it does not cut their focus ring.
const OVERHANG: Vec2 = vec2(9.0, 4.0);
const OVERHANG_BELOW: f32 = 1.0;
const MORE_RADIUS: f32 = 13.0;
/// With less than this out of view, only the gap beside a row is hidden.
const LEAST_HIDDEN: f32 = 10.0;
/// The arrow scrolls by this share of what is in view.
const PAGE_SHARE: f32 = 0.75;

impl Menu<'_> {
    /// Fills all but `reserve` of the height that is left, scrolling if it must.
    pub(in crate::ui) fn list(&mut self, reserve: f32, fill: impl FnOnce(&mut Menu)) {
        let rows = self.strip(self.room() - reserve);
        let area = rows.expand2(OVERHANG);
        let area = area.with_max_y(rows.bottom() + OVERHANG_BELOW);
        let mut outer = self.ui.new_child(UiBuilder::new().max_rect(area));
        let list = ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut outer, |ui| {
                let inside = ui.max_rect().shrink2(OVERHANG);
                let inside = inside.with_max_y(inside.top() + rows.height());
                ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| self.nest(ui, fill));
                // With the whole overhang, rounding could make a list that just fits scroll.
                ui.add_space(OVERHANG_BELOW / 2.0);
            });
        self.mark_hidden_rows(list);
    }

    /// Draws a line where rows are cut off, and an arrow to those below.
    fn mark_hidden_rows(&mut self, mut list: ScrollAreaOutput<()>) {
        let view = list.inner_rect;
        let above = list.state.offset.y;
        let below = list.content_size.y - view.height() - above;
        let look = self.brush.look;
        let edge = Stroke::new(2.0, look.button.mix(look.text, 0.3));
        if above > LEAST_HIDDEN {
            self.brush.painter.hline(view.x_range(), view.top(), edge);
        }
        if below <= LEAST_HIDDEN {
            return;
        }
        self.brush
            .painter
            .hline(view.x_range(), view.bottom(), edge);
        // At the foot of the scroll bar, the arrow hides no row's words.
        let mut middle = view.right_bottom() + vec2(OVERHANG.x / 2.0, -MORE_RADIUS);
        middle.x = middle
            .x
            .min(self.ui.ctx().content_rect().right() - MORE_RADIUS);
        self.more_arrow(middle);
        let button = Rect::from_center_size(middle, Vec2::splat(2.0 * MORE_RADIUS));
        let response = self.ui.interact(button, list.id.with("more"), Sense::CLICK);
        if response.clicked() {
            list.state.offset.y += below.min(view.height() * PAGE_SHARE);
            list.state.store(self.ui.ctx(), list.id);
        }
    }

    fn more_arrow(&self, middle: Pos2) {
        let painter = &self.brush.painter;
        let look = self.brush.theme.menus;
        painter.circle(middle, MORE_RADIUS, look.text, (2.0, look.panel));
        let corners = [vec2(-6.0, -2.5), vec2(0.0, 3.5), vec2(6.0, -2.5)];
        let corners = corners.map(|corner| middle + corner).to_vec();
        painter.add(Shape::line(corners, (3.0, look.panel)));
    }
}
