//! What fills a place: low things by paths and in glades, bushes by the floor, then ever darker trees.

use bevy::prelude::*;

use super::{gap, site::Site};

// These are in spans.
const SPACING: f32 = 1.3;
const SIZES: [f32; 2] = [0.85, 1.1];
/// From a path, a stream or a landmark there is first nothing, then low things, then bushes.
const BARE_WITHIN: f32 = 0.15;
const LOW_WITHIN: f32 = 0.65;
const BUSHES_WITHIN: f32 = 1.3;
/// These are from the floor. The lines between bushes and trees are ragged by a span either way.
const TREES_FROM: f32 = 2.2;
const GLADES_FROM: f32 = 2.5;
const DARK_TREES_FROM: f32 = 5.5;

/// Trees are wide, so this share of them is left out.
const THINNING: f32 = 0.35;

/// A piece that covers those with less depth.
pub(super) struct Standing<'a> {
    pub(super) depth: f32,
    pub(super) piece: &'a str,
    pub(super) at: Vec2,
    pub(super) size: f32,
}

pub(super) fn grow<'a>(site: &Site<'a>, floor: &[Rect], clear: &[Rect]) -> Vec<Standing<'a>> {
    let pieces = &site.recipe.surround;
    let spans_from = |areas: &[Rect], at| {
        let gaps = areas.iter().map(|&area| gap(area, at));
        gaps.fold(f32::MAX, f32::min) / site.span
    };
    let mut thicket = Vec::new();
    for (at, mut dice) in site.scatter("thicket", SPACING) {
        let from_floor = spans_from(floor, at);
        if from_floor == 0.0 {
            continue;
        }
        let from_clear = spans_from(clear, at);
        let ragged = from_floor + dice.between(-1.0, 1.0);
        let is_low = from_clear < LOW_WITHIN || from_floor > GLADES_FROM && is_glade(site, at);
        let choice = if from_clear < BARE_WITHIN {
            continue;
        } else if is_low {
            &pieces.low
        } else if from_floor.min(from_clear) < BUSHES_WITHIN || ragged < TREES_FROM {
            &pieces.near
        } else if dice.chance(THINNING) {
            continue;
        } else if ragged < DARK_TREES_FROM {
            &pieces.middle
        } else {
            &pieces.far
        };
        if let Some(piece) = dice.pick(choice) {
            thicket.push(Standing {
                // Low things lie under everything else.
                depth: if is_low { f32::MIN } else { at.y },
                piece,
                at,
                size: site.span * dice.either(SIZES),
            });
        }
    }
    thicket
}

/// Glades lie where the crests of two slow waves meet.
fn is_glade(site: &Site, at: Vec2) -> bool {
    let Vec2 { x, y } = at / site.span;
    let phase = site.seed.element_sum() as f32;
    (x * 0.55 + phase).sin() + (y * 0.6 + x * 0.2).sin() > 1.05
}
