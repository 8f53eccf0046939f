//! The result's small chart of an expedition: each worn charm by name, with a bar of its damage.

use std::cmp::Reverse;

use bevy_egui::egui::Rect;

use super::deeds::{Doer, doers};
use crate::{
    game::{Expedition, expedition::Charm},
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

const COLUMNS: usize = 2;
const LINES: usize = Charm::PLACES / COLUMNS;
const GAP: f32 = 10.0;
/// The name has this share of a line's height, and the bar has the rest.
const NAME_SHARE: f32 = 0.54;

/// Whatever else dealt damage fills the places that no worn charm has. The bars are `grown` from 0 to 1.
pub(super) fn paint_chart(brush: &Brush, area: Rect, expedition: &Expedition, grown: f32) {
    let mut doers = doers(brush, expedition);
    doers.retain(|it| it.is_worn || it.deeds.damage > 0);
    doers.sort_by_key(|it| !it.is_worn);
    doers.truncate(Charm::PLACES);
    doers.sort_by_key(|it| Reverse(it.deeds.damage));
    let most = doers.first().map_or(0, |it| it.deeds.damage).max(1);
    brush.plate(area, brush.look.button);
    let inside = area.shrink2(vec2(7.0, 4.0));
    let height = inside.height() / LINES as f32;
    let columns = split(inside, &vec![1.0; doers.len().div_ceil(LINES).max(1)], GAP);
    let top = inside.center().y - height * doers.len().min(LINES) as f32 / 2.0;
    for (doers, column) in doers.chunks(LINES).zip(columns) {
        for (index, doer) in doers.iter().enumerate() {
            let top = top + height * index as f32;
            let line = column.with_min_y(top).with_max_y(top + height);
            let share = grown * doer.deeds.damage as f32 / most as f32;
            paint_line(brush, line, doer, share);
        }
    }
}

/// A charm that dealt no damage says what it did in place of a bar.
fn paint_line(brush: &Brush, line: Rect, doer: &Doer, share: f32) {
    let side = (line.height() * 0.86).round();
    let bead = square(line.left_center() + vec2(side / 2.0, 0.0), side);
    brush.picture(bead, &doer.picture, 0.0);
    let room = line.with_min_x(bead.right() + 4.0);
    let (mut upper, lower) = room.split_top_bottom_at_fraction(NAME_SHARE);
    let size = (line.height() * 0.38).max(10.0);
    if doer.deeds.damage > 0 {
        let damage = brush.text(doer.deeds.damage.to_string()).size(size);
        upper.max.x = damage.at(upper.right_bottom(), Align2::RIGHT_BOTTOM).left() - 4.0;
        let bar = lower.shrink2(vec2(0.0, lower.height() * 0.2));
        brush.progress_bar(bar, share, doer.colour);
    } else {
        let besides = brush.text(&doer.besides).size(size * 0.92);
        besides
            .fit(lower.width())
            .at(lower.left_top(), Align2::LEFT_TOP);
    }
    let name = brush.text(&doer.name).size(size).bold();
    name.fit(upper.width())
        .at(upper.left_bottom(), Align2::LEFT_BOTTOM);
}
