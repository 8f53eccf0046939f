//! How the buttons beside the camp's gold one look.

use bevy_egui::egui::{Rect, WidgetType};

use super::{offer::Spot, scene::Scene};
use crate::{
    game::expedition::{CampOption, Choice},
    ui::{
        prelude::*,
        widgets::{Brush, ButtonColours, Row},
    },
};

pub(super) fn paint_side_button(brush: &Brush, row: &Row, option: CampOption, can_afford: bool) {
    let brush = brush.silent();
    let words = brush.words;
    let value = match option.choice {
        Choice::Skip { coins } => words.counted("camp-pays", coins),
        _ if option.price > 0 => words.counted("camp-price", option.price),
        _ => String::new(),
    };
    if let Some((_, id)) = icon_and_message(option.choice) {
        row.describe(WidgetType::Button, &words.get(id), &value, can_afford);
    }
    let mut colours = brush.button_colours(row.is_focused && can_afford);
    let face = if can_afford {
        brush.button_slab(row, colours.fill)
    } else {
        brush.plate(row.rect, brush.look.button);
        colours.ink = brush.look.muted;
        row.rect
    };
    write_on_button(&brush, face, option, colours);
}

/// While a replay or the autopilot chooses, the buttons are only to be seen.
pub(super) fn paint_watched(brush: &Brush, scene: &Scene, [left, right]: [Rect; 2]) {
    if !scene.moment.has_begun(scene.entrance_of_buttons()) {
        return;
    }
    for (number, option, spot) in scene.offering.options() {
        let place = match spot {
            Spot::LeftButton => left,
            Spot::RightButton => right,
            Spot::Card | Spot::Bead(_) => continue,
        };
        let is_chosen = scene.focused == Some(number);
        if is_chosen {
            brush.focus_ring(place);
        }
        let colours = brush.button_colours(is_chosen);
        write_on_button(brush, brush.slab(place, colours.fill), option, colours);
    }
}

/// A choice that is always a card or a bead has neither.
fn icon_and_message(choice: Choice) -> Option<(&'static str, &'static str)> {
    match choice {
        Choice::Reroll => Some(("dice", "camp-reroll")),
        Choice::Heal { .. } => Some(("heart", "camp-mend")),
        Choice::Skip { .. } => Some(("redo", "camp-pass")),
        Choice::Back => Some(("back", "camp-keep-all")),
        Choice::Leave => Some(("map", "camp-leave")),
        Choice::Go(_)
        | Choice::Take(_)
        | Choice::GiveUp(_)
        | Choice::Upgrade(_)
        | Choice::Polish
        | Choice::NewHeart
        | Choice::Shed { .. }
        | Choice::Dare
        | Choice::Decline => None,
    }
}

fn write_on_button(brush: &Brush, face: Rect, option: CampOption, colours: ButtonColours) {
    let Some((icon, id)) = icon_and_message(option.choice) else {
        return;
    };
    let mut room = face.shrink2(vec2(10.0, 0.0));
    let size = (face.height() * 0.44).clamp(14.0, 19.0).round();
    let coins = match option.choice {
        Choice::Skip { coins } => Some(format!("+{coins}")),
        _ => (option.price > 0).then(|| option.price.to_string()),
    };
    if let Some(coins) = coins {
        room.max.x = brush.coins(room.right_center(), coins, size - 1.0, colours.ink) - 4.0;
    }
    let label = brush.text(brush.words.get(id)).size(size).bold();
    let side = size + 8.0;
    if label.width() + side < room.width() {
        room.min.x = brush.icon(room.left_center(), side, icon).right() + 5.0;
    }
    label
        .colour(colours.ink)
        .fit(room.width())
        .at(room.left_center(), Align2::LEFT_CENTER);
}
