//! The games in which friends have sent a result, each with its table in one line.

use crate::ui::{prelude::*, screens::friends::FriendTables};

const HEIGHT: f32 = 68.0;
const PICTURE_WIDTH: f32 = 72.0;
/// The game's name has this share of the room beside its picture.
const NAME_SHARE: f32 = 0.3;

pub(super) fn show(menu: &mut Menu, commands: &mut Commands, tables: &FriendTables) {
    for run in tables.friends.latest_of_each() {
        menu.columns(1, HEIGHT);
        if menu.skip_hidden_rows(1) {
            continue;
        }
        let Some(strip) = tables.strip(run.contest()) else {
            continue;
        };
        let name = menu.brush.words.contest(&run.replay, run.daily);
        let (face, ink) = strip.blank_button(menu, name.clone(), commands);
        let brush = menu.brush.silent();
        let inside = face.shrink2(vec2(8.0, 7.0));
        let (picture, rest) = inside.split_left_right_at_x(inside.left() + PICTURE_WIDTH);
        let world = GameChoice::of_replay(&run.replay).world;
        brush.game_picture(picture, &run.replay.rules, run.daily, world);
        let (caption, table) = rest.split_left_right_at_fraction(NAME_SHARE);
        brush.write_in(caption.shrink2(vec2(10.0, 0.0)), &name, 19.0, ink);
        let width = strip.full_width().min(table.width());
        strip.paint(&brush, table.with_max_x(table.left() + width), ink);
    }
}
