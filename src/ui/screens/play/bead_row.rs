//! The HUD's row of six beads. Each has a pip for each level, and pops when its charm works.

use bevy_egui::egui::{Pos2, Rect};

use crate::{
    game::expedition::Charm,
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

/// The room for one bead.
pub(super) const PLACE: f32 = 41.0;
const BEAD_SHARE: f32 = 0.9;
const EMPTY_SHARE: f32 = 0.72;
const SWELL: f32 = 0.35;
/// A pip's radius, as a share of its bead's place.
const PIP_SHARE: f32 = 0.125;

pub(super) struct Bead {
    pub(super) picture: String,
    /// Its name and level, for a screen reader.
    pub(super) spoken: String,
    pub(super) level: u8,
    // These go from 0 to 1.
    pub(super) swelling: f32,
    pub(super) glow: f32,
}

pub(super) fn show(menu: &Menu, inside: Rect, beads: &[Bead]) {
    let brush = menu.brush.silent();
    let pitch = PLACE.min(inside.width() / Charm::PLACES as f32).floor();
    for index in 0..Charm::PLACES {
        let from_middle = index as f32 - (Charm::PLACES - 1) as f32 / 2.0;
        let middle = inside.center() + vec2(pitch * from_middle, 0.0);
        let square =
            |share: f32| Rect::from_center_size(middle, egui::Vec2::splat((pitch * share).round()));
        let Some(bead) = beads.get(index) else {
            brush.picture(square(EMPTY_SHARE), "charms/empty-bead", 0.0);
            continue;
        };
        let glowing = brush.faded(0.7 * bead.glow).painter;
        glowing.circle_filled(middle, pitch * 0.58, brush.theme.coil());
        let pose = Pose::default().scaled(1.0 + SWELL * bead.swelling, middle);
        brush
            .posed(pose)
            .picture(square(BEAD_SHARE), &bead.picture, 0.0);
        paint_pips(
            &brush,
            square(BEAD_SHARE).center_bottom(),
            pitch,
            bead.level,
        );
        menu.describe_picture(square(BEAD_SHARE), &bead.spoken);
    }
}

fn paint_pips(brush: &Brush, middle: Pos2, pitch: f32, level: u8) {
    let radius = (pitch * PIP_SHARE).max(3.5);
    for pip in 0..level {
        let from_middle = f32::from(pip) - f32::from(level - 1) / 2.0;
        let at = middle + vec2(1.9 * radius * from_middle, -0.5 * radius);
        let edge = (1.5, brush.theme.picture_ink());
        brush.diamond(at, egui::Vec2::splat(radius), brush.theme.shine(), edge);
    }
}
