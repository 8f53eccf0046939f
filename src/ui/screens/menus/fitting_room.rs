//! The player's snake on its stump beside the wardrobe.

use crate::{
    graphics::Layout,
    player::progress::Reward,
    ui::{
        prelude::*,
        rectangles::whole_window,
        widgets::{Brush, Mood, Portrait, to_egui},
    },
};

/// The size at which the scene is laid out. The places below are in it.
const SCENE: egui::Vec2 = vec2(520.0, 680.0);
const SNAKE: [f32; 4] = [35.0, 0.0, 450.0, 554.0];
const STUMP: [f32; 4] = [8.0, 468.0, 504.0, 210.0];
const FRUIT: [f32; 4] = [378.0, 470.0, 92.0, 92.0];
const NAME: [f32; 4] = [20.0, 590.0, 480.0, 58.0];
const MARGIN: f32 = 20.0;

/// The room that the page leaves: beside it, or below it.
pub(super) fn free_room(layout: &Layout) -> egui::Rect {
    let window = whole_window(layout);
    let page = to_egui(layout.panel).expand(MARGIN / 2.0);
    let beside = window.with_min_x(page.right()).shrink(MARGIN);
    let below = window.with_min_y(page.bottom()).shrink(MARGIN);
    let scale_in = |room: egui::Rect| (room.size() / SCENE).min_elem().min(1.0);
    let room = if scale_in(beside) >= scale_in(below) {
        beside
    } else {
        below
    };
    egui::Rect::from_center_size(room.center(), SCENE * scale_in(room))
}

/// The snake wears what it has `tried`, even if that is locked, and cheers if it is its own.
pub(super) fn paint(brush: &Brush, room: egui::Rect, tried: Option<Reward>) {
    let scale = room.width() / SCENE.x;
    let place = |[x, y, width, height]: [f32; 4]| {
        egui::Rect::from_min_size(room.min + vec2(x, y) * scale, vec2(width, height) * scale)
    };
    let worn = brush.theme.outfit;
    let outfit = tried.map_or(worn, |reward| worn.with(reward));
    let mood = if tried.is_some() && outfit == worn {
        Mood::Cheering
    } else {
        Mood::Happy
    };
    if !brush.theme.is_plain() {
        brush.picture(place(STUMP), "results/stump", 0.0);
    }
    let mut portrait = Portrait::new(outfit, mood);
    portrait.faces_left = true;
    portrait.gaze = vec2(-0.8, 0.0);
    brush.portrait(place(SNAKE), portrait);
    brush.reward(place(FRUIT), Reward::Fruit(outfit.fruit));
    if let Some(reward) = tried {
        let name = brush.words.reward(reward);
        brush.banner(place(NAME), name, Align2::CENTER_CENTER);
    }
}
