//! One bold line goes round all the cells that an attack will strike.
//!
//! It lies over the bodies, the walls, a boss in the air and the fog, and leaves a gap round each head.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    game::{Cell, Direction},
    graphics::{
        centre,
        tools::{canvas::Canvas, heads::HeadPlaces},
        unit,
    },
    theme::Theme,
};

// These are in cells.
const RED_WIDTH: f32 = 0.12;
/// A pale edge shows the line on a body of any colour, and to eyes that see red as dark.
const EDGED_WIDTH: f32 = 0.19;
/// Near a head, a cell's side is cut into this many pieces, and those that would cover the head are left out.
const PIECES: u8 = 12;

pub(super) fn paint_outline(
    canvas: &mut Canvas,
    struck: &BTreeSet<Cell>,
    heads: &HeadPlaces,
    theme: &Theme,
) {
    let lines = Vec::from_iter(outer_sides(struck).flat_map(|side| clear_parts(side, heads)));
    for (width, colour) in [(EDGED_WIDTH, theme.pale()), (RED_WIDTH, theme.threat())] {
        for &[from, to] in &lines {
            canvas.line(from, to, width, colour.0);
        }
    }
}

/// The two ends of each side that has one of `cells` within it and none without.
fn outer_sides(cells: &BTreeSet<Cell>) -> impl Iterator<Item = [Vec2; 2]> {
    let sides = cells
        .iter()
        .flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
    sides
        .filter(|&(cell, way)| !cells.contains(&cell.towards(way)))
        .map(|(cell, way)| {
            let out = unit(way) / 2.0;
            [out.perp(), -out.perp()].map(|along| centre(cell) + out + along)
        })
}

fn clear_parts([from, to]: [Vec2; 2], heads: &HeadPlaces) -> Vec<[Vec2; 2]> {
    let is_clear = |&[start, end]: &[Vec2; 2]| {
        heads.clearance(Rect::from_corners(start, end).inflate(EDGED_WIDTH / 2.0)) > 0.0
    };
    if is_clear(&[from, to]) {
        return vec![[from, to]];
    }
    let point = |piece: u8| from.lerp(to, f32::from(piece) / f32::from(PIECES));
    let pieces = (0..PIECES).map(|piece| [point(piece), point(piece + 1)]);
    pieces.filter(is_clear).collect()
}
