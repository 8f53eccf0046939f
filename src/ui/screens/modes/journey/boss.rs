//! The boss that waits at the end of each world, the charms that it guards, and the flag of its defeat.

use std::f32::consts::TAU;

use bevy_egui::egui::{Pos2, Rect};

use super::{atlas::Atlas, conquest::Conquest, stops::Scene};
use crate::{
    levels::{catalogue, journey_levels},
    moment::Moment,
    theme::art,
    ui::{
        prelude::*,
        widgets::{Brush, Pose},
    },
};

// These sizes are in the map's units.
const BOSS_SIDE: f32 = 210.0;
/// A boss's picture ends this far above the middle of its stop.
const BOSS_LIFT: f32 = 26.0;
const FLAG_SIDE: f32 = 150.0;
/// The flag's picture goes on this far below its foot.
const FLAG_FOOT: f32 = 6.0;
const FLAG_DROP: f32 = 420.0;
const BEAD_SIDE: f32 = 46.0;
const BREATH_SECONDS: f32 = 2.6;
/// A full breath makes a boss this much narrower and taller.
const BREATH: egui::Vec2 = vec2(-0.015, 0.035);

/// The name of the boss of the level at `stop`, which names its folder in `assets/art/bosses`.
pub(super) fn boss_at(stop: usize) -> Option<&'static str> {
    Some(&journey_levels()[stop].rules.boss()?.name)
}

/// The names of the charms that beating `boss` opens for the Expedition.
pub(super) fn charms_of(boss: &str) -> Vec<&'static str> {
    let opened = catalogue().charms.iter().filter(|charm| {
        let unlock = charm.unlock.as_ref();
        unlock.is_some_and(|it| it.or_boss.as_deref() == Some(boss))
    });
    opened.map(|charm| charm.name.as_str()).collect()
}

pub(super) fn paint_bead(brush: &Brush, square: Rect, charm: &str) {
    brush.picture(square, &art::bead(charm), 0.0);
}

/// Where the boss of `stop` is on the map.
pub(super) fn boss_area(atlas: &Atlas, stop: usize) -> Rect {
    let foot = atlas.at(stop) - vec2(0.0, BOSS_LIFT);
    Align2::CENTER_BOTTOM.anchor_size(foot, egui::Vec2::splat(BOSS_SIDE))
}

impl Scene<'_> {
    /// `planting` is the moment in which its flag comes down.
    pub(super) fn paint_boss(&self, stop: usize, boss: &str, planting: &Moment) {
        let rect = self.view.rect(boss_area(self.atlas, stop));
        let flag_at = self.atlas.flag_at(journey_levels()[stop].world);
        if self.standing.has_won(stop) {
            let picture = format!("bosses/{boss}/beaten");
            self.brush.picture(rect, &picture, 0.0);
            self.paint_flag(flag_at, planting);
            return;
        }
        let breath = (self.clock / BREATH_SECONDS * TAU).sin();
        let stretch = egui::Vec2::ONE + BREATH * breath;
        let pose = Pose::default().stretched(stretch, rect.center_bottom());
        let picture = art::boss_portrait(boss);
        self.brush.posed(pose).picture(rect, &picture, 0.0);
        self.paint_prize(flag_at, &charms_of(boss));
    }

    fn paint_flag(&self, foot: Pos2, planting: &Moment) {
        let bottom = foot + vec2(0.0, FLAG_FOOT);
        let area = Align2::CENTER_BOTTOM.anchor_size(bottom, egui::Vec2::splat(FLAG_SIDE));
        let to_fall = FLAG_DROP * self.view.scale * (1.0 - planting.movement(Conquest::PLANT));
        let mut pose = Pose::default().moved(vec2(0.0, -to_fall));
        if planting.has_begun(Conquest::QUIVER) {
            let lean = 14.0 * (1.0 - planting.movement(Conquest::QUIVER));
            pose = pose.turned(lean, self.view.point(foot));
        }
        let brush = self.brush.faded(planting.presence(Conquest::PLANT));
        let brush = brush.posed(pose);
        brush.picture(self.view.rect(area), "map/flag", 0.0);
    }

    /// The charms lie where the flag will stand.
    fn paint_prize(&self, foot: Pos2, charms: &[&str]) {
        let size = vec2(BEAD_SIDE * charms.len() as f32, BEAD_SIDE);
        let row = Align2::CENTER_BOTTOM.anchor_size(foot + vec2(BEAD_SIDE / 3.0, -10.0), size);
        let row = self.view.rect(row);
        let plate = row.expand(7.0 * self.view.scale);
        let face = self.brush.slab(plate, self.brush.look.panel);
        let side = row.height();
        let mut corner = pos2(row.left(), face.center().y - side / 2.0);
        for charm in charms {
            let square = Rect::from_min_size(corner, egui::Vec2::splat(side));
            paint_bead(&self.brush, square, charm);
            corner.x += side;
        }
    }
}
