//! What the mouse shows of the charms that are worn, and of the families' bonuses.

use super::{offer::Spot, scene::Scene};
use crate::ui::{
    prelude::*,
    screens::charms::{Change, Face, paint_hovered_bonuses},
    widgets::Brush,
};

/// A card keeps this far from its bead and from the window's edges.
const MARGIN: f32 = 14.0;
/// A mouse that has rested for so many seconds has been left there, and must not hide the cards.
const LONGEST_REST: f32 = 5.0;

impl Scene<'_> {
    pub(super) fn paint_tips(&self, brush: &Brush) {
        let egui = brush.painter.ctx();
        if egui.input(|it| it.pointer.time_since_last_movement()) > LONGEST_REST {
            return;
        }
        let choice = self.marked_choice();
        let change = choice.map_or_else(Change::default, |it| self.offering.change(it));
        paint_hovered_bonuses(brush, self.places.bonuses, self.offering.expedition, change);
        self.paint_hovered_charm(brush);
    }

    /// A bead under the mouse shows its card, unless it is an option, whose card is on the table.
    fn paint_hovered_charm(&self, brush: &Brush) {
        let Some(pointer) = brush.painter.ctx().pointer_hover_pos() else {
            return;
        };
        let expedition = self.offering.expedition;
        for (place, worn) in expedition.worn.iter().enumerate() {
            let bead = self.places.bead(place);
            let is_option = self.offering.options().any(|it| it.2 == Spot::Bead(place));
            if bead.contains(pointer) && !is_option {
                let size = Face::SIZE.min(vec2(
                    f32::INFINITY,
                    bead.top() - self.area.top() - 2.0 * MARGIN,
                ));
                let margin = size.x / 2.0 + MARGIN;
                let x = bead
                    .center()
                    .x
                    .min(self.area.right() - margin)
                    .max(self.area.left() + margin);
                let card = Align2::CENTER_BOTTOM.anchor_size(pos2(x, bead.top() - MARGIN), size);
                let charm = expedition.kit.charm(worn.charm);
                Face::of_charm(brush, charm, worn.level).paint(brush, card);
            }
        }
    }
}
