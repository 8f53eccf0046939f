//! What shows from under the snake: its guard, its rage, and the glow of a bead that has just worked.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    beads::{self, Pulses},
    pen::Pen,
};
use crate::{
    game::{
        Expedition, Guard,
        expedition::{Momentum, Rage},
    },
    graphics::{
        IdleTime,
        snake::SegmentPlaces,
        tools::{
            heads::{HeadPlace, HeadPlaces},
            layers::{Layer, LayerPainter},
        },
    },
    player::settings::Settings,
    theme::Theme,
};

const GUARD_PLATES: u8 = 6;
/// How far a guard stands off the head, in cells.
const GUARD_GAP: f32 = 0.24;
/// Rage sets one more segment alight for each so many percent, up to a limit.
const PERCENT_PER_FLAME: u32 = 10;
const MOST_FLAMES: usize = 8;
const GLOW_RADIUS: f32 = 0.72;

pub(super) fn paint_auras(
    mut painter: LayerPainter,
    wearers: Query<(Entity, &Momentum, Has<Guard>)>,
    expedition: Option<Res<Expedition>>,
    spine: Res<SegmentPlaces>,
    heads: Res<HeadPlaces>,
    pulses: Pulses,
    idle_time: Res<IdleTime>,
    settings: Res<Settings>,
    theme: Res<Theme>,
) {
    let seconds = if settings.reduced_motion {
        0.0
    } else {
        idle_time.0
    };
    painter.paint(Layer::Auras, |canvas| {
        let Some(expedition) = &expedition else {
            return;
        };
        let mut pen = Pen::new(canvas, &theme);
        for (charm, place) in beads::places(expedition, &spine) {
            let glow = pulses.glow(charm);
            if glow > 0.0 {
                let radius = GLOW_RADIUS + 0.2 * pulses.swelling(charm);
                let colour = pen.tint(0.8 * glow);
                pen.canvas.disc(place, radius, colour);
            }
        }
        for (snake, momentum, is_guarded) in &wearers {
            if let Some(rage) = momentum.rage {
                flames(&mut pen, rage, &spine, seconds);
            }
            if is_guarded && let Some(head) = heads.of(snake) {
                guard(&mut pen, head, seconds);
            }
        }
    });
}

/// Plates that circle the head.
fn guard(pen: &mut Pen, head: HeadPlace, seconds: f32) {
    let spacing = TAU / f32::from(GUARD_PLATES);
    for plate in 0..GUARD_PLATES {
        let start = seconds + spacing * f32::from(plate);
        pen.streak(0.09, |along| {
            let way = Vec2::from_angle(start + 0.85 * spacing * along);
            head.position + way * (head.radius + GUARD_GAP)
        });
    }
}

/// Tongues that sweep back from both sides of the neck.
fn flames(pen: &mut Pen, rage: Rage, spine: &SegmentPlaces, seconds: f32) {
    let count = MOST_FLAMES.min(1 + (rage.percent / PERCENT_PER_FLAME) as usize);
    for (index, pair) in spine.0.windows(2).take(count).enumerate() {
        let back = (pair[1] - pair[0]).normalize_or_zero();
        let reach = 0.66 + 0.08 * (seconds * 9.0 - index as f32 * 1.7).sin();
        for side in [back.perp(), -back.perp()] {
            pen.streak(0.15, |along| {
                pair[1] + back * (along - 0.6) + side * 0.15.lerp(reach + 0.1, along.sqrt())
            });
        }
    }
}
