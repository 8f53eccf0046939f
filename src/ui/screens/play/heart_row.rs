//! The HUD's row of hearts. One that is lost breaks in two, and falls.

use bevy_egui::egui::Rect;

use super::pops::{HudPops, Readout};
use crate::{
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

pub(super) const HEART: f32 = 35.0;
const CRACK: Beat = Beat::lasting(0.25).eased(EaseFunction::BackOut);
const FALL: Beat = CRACK
    .then(0.55)
    .delayed(0.15)
    .eased(EaseFunction::QuadraticIn);
const VANISH: Beat = Beat::lasting(0.3).delayed(FALL.end() - 0.3);
const CRACKED_SCALE: f32 = 1.4;
/// Each half leans this far when the heart cracks, and this much further as it falls.
const LEAN_DEGREES: [f32; 2] = [12.0, 40.0];
/// How far each half falls, in hearts.
const DROP: egui::Vec2 = vec2(0.35, 0.9);

pub(super) fn show(menu: &Menu, pops: &mut HudPops, inside: Rect, left: u32, most: u32) {
    let brush = &menu.brush;
    let side = HEART.min(inside.width() / most as f32).floor();
    let pose = pops.pose(Readout::Hearts, left.into(), inside.center());
    let start = inside.center() - vec2(side * most as f32 / 2.0, 0.0);
    brush.posed(pose).row_of_hearts(start, side, left, most);
    menu.describe_picture(inside, &brush.words.counted("hearts", left));

    let breaking = pops.since_fall(Readout::BrokenHeart, left.into(), FALL.end());
    if !breaking.is_over() {
        let middle = start + vec2(side * (left as f32 + 0.5), 0.0);
        let place = Rect::from_center_size(middle, egui::Vec2::splat(side));
        paint_halves(brush, place, &breaking);
    }
}

fn paint_halves(brush: &Brush, place: Rect, moment: &Moment) {
    let cracked = moment.movement(CRACK);
    // With reduced motion the halves stay where they are, and fade.
    let fallen = if moment.is_calm() {
        0.0
    } else {
        moment.movement(FALL)
    };
    let [first_lean, second_lean] = LEAN_DEGREES;
    for (way, picture) in [(-1.0, "results/heart-left"), (1.0, "results/heart-right")] {
        let pose = Pose::default()
            .turned(
                way * (first_lean * cracked + second_lean * fallen),
                place.center_bottom(),
            )
            .scaled(1.0.lerp(CRACKED_SCALE, cracked), place.center_top())
            .moved(DROP * vec2(way, 1.0) * fallen * place.width());
        let fading = brush.faded(1.0 - moment.fade(VANISH));
        fading.posed(pose).picture(place, picture, 0.0);
    }
}
