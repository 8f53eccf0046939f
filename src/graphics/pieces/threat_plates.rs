//! Threat is red and angular, and lies on the floor. A lane and a step have chevrons, and the rest is hatched.

use bevy::{platform::collections::HashSet, prelude::*};

use super::marks::{hatch, square};
use crate::{
    game::{Cell, Direction},
    graphics::{centre, tools::canvas::Canvas, unit},
    theme::Theme,
};

/// A threat's plate stops this far short of the cells round it.
const INSET: f32 = 0.05;
const EDGE_WIDTH: f32 = 0.07;
const QUIET_PALLOR: f32 = 0.8;
const QUIET_WIDTH: f32 = 0.09;
const QUIET_OUTLINE: f32 = 0.04;
/// The corners of one arm of a chevron, ahead and aside. Each has the way that it moves as the border thickens.
const CHEVRON_ARM: [([f32; 2], [f32; 2]); 4] = [
    ([0.22, -0.01], [1.4, 0.0]),
    ([-0.03, 0.26], [0.4, 1.0]),
    ([-0.22, 0.26], [-2.4, 1.0]),
    ([0.03, -0.01], [-1.4, 0.0]),
];
/// Where the dashes along one side of a cell begin and end, from its middle.
const DASHES: [[f32; 2]; 3] = [[-0.5, -0.27], [-0.14, 0.14], [0.27, 0.5]];

pub(super) struct Threat {
    pub(super) cells: Vec<Cell>,
    /// The way that it will travel, if it does.
    pub(super) way: Option<Direction>,
    /// From just above 0, to 1 when the next step brings it.
    pub(super) nearness: f32,
    pub(super) force: Force,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Force {
    /// It crashes a head that is there. `threat_outlines` draws its edge.
    Attack,
    /// A creature will only stand there, or a body is in the way of its charge. This is paler, and dashed.
    Mild,
    /// A move that can hurt no head yet. It has no plate, and is not red.
    Harmless,
}

/// Paints `lines` as a mark that only informs: in a light tint of the floor's colour, with a dark outline.
fn quiet_lines(canvas: &mut Canvas, lines: &[[Vec2; 2]], theme: &Theme) {
    let floor = theme.board.tiles[0];
    let [outline, fill] = if theme.pictures.monochrome {
        [floor, theme.on_floor()]
    } else {
        [floor.outline(), floor.mix(theme.pale(), QUIET_PALLOR)]
    };
    for (width, colour) in [
        (QUIET_WIDTH + 2.0 * QUIET_OUTLINE, outline),
        (QUIET_WIDTH, fill),
    ] {
        for &[from, to] in lines {
            canvas.line(from, to, width, colour.0);
        }
    }
}

/// The two lines of an arrow's head.
fn barbs(tip: Vec2, ahead: Vec2) -> [[Vec2; 2]; 2] {
    [ahead.perp(), -ahead.perp()].map(|side| [tip, tip + (side - ahead) * 0.16])
}

/// An arrow round a creature, which grows from the way that it faces to the way that it will.
pub(super) fn turning_arrow(
    canvas: &mut Canvas,
    middle: Vec2,
    [from, to]: [Direction; 2],
    share: f32,
    theme: &Theme,
) {
    const RADIUS: f32 = 0.78;
    const PIECES: u8 = 8;
    let turn = unit(from).angle_to(unit(to));
    let swept = turn * 0.35.lerp(1.0, share);
    let out = |piece: u8| {
        Vec2::from_angle(swept * f32::from(piece) / f32::from(PIECES)).rotate(unit(from))
    };
    let tip = middle + out(PIECES) * RADIUS;
    let onward = out(PIECES).perp() * turn.signum();
    let arc = (0..PIECES).map(|piece| [piece, piece + 1].map(|it| middle + out(it) * RADIUS));
    let lines = Vec::from_iter(arc.chain(barbs(tip + onward * 0.08, onward)));
    quiet_lines(canvas, &lines, theme);
}

impl Threat {
    /// Paints those of its cells that `is_shown`.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        theme: &Theme,
        is_shown: impl Fn(Cell) -> bool,
    ) {
        let red = theme.threat();
        // Solid ink would hide a snake of the same ink, and a little light goes a long way on a dark floor.
        let (strength, edge) = if theme.pictures.monochrome {
            (0.35, red)
        } else if theme.has_dark_floor() {
            (0.55, red)
        } else {
            (1.0, red.outline().mix(red, 0.75))
        };
        let [plate_opacity, core_opacity] = match self.force {
            Force::Attack => [0.55, 0.7],
            Force::Mild => [0.1, 0.75],
            Force::Harmless => return self.paint_quietly(canvas, theme, is_shown),
        };
        let cells: HashSet<_> = self.cells.iter().copied().collect();
        for cell in self.cells.iter().copied().filter(|&it| is_shown(it)) {
            let is_edge = |way: &Direction| !cells.contains(&cell.towards(*way));
            let edges = Vec::from_iter(Direction::ALL.into_iter().filter(is_edge));
            let plate = edges.iter().fold(square(cell, 1.0), |plate, &way| {
                plate.intersect(Rect::from_center_size(
                    centre(cell) - unit(way) * INSET,
                    Vec2::ONE,
                ))
            });
            canvas.tile(plate, red.with_alpha(plate_opacity * strength));
            let core = self.core(cell).intersect(plate);
            canvas.tile(core, red.with_alpha(core_opacity * strength));
            if let Some(way) = self.way
                && self.cells.len() == 1
                && self.nearness > 0.0
            {
                // A line at the front of the fill shows how far it has to go.
                let behind_front =
                    core.translate(unit(way) * (core.size() - EDGE_WIDTH).max(Vec2::ZERO));
                canvas.tile(behind_front.intersect(core), edge.0);
            }
            if self.force == Force::Mild {
                for way in edges {
                    dashed_edge(canvas, cell, way, plate, edge.0);
                }
            }
            match (self.way, self.force) {
                // One chevron alone in a frame would look like a gate to go through.
                (Some(way), Force::Attack) if self.cells.len() > 1 => {
                    chevron(canvas, centre(cell), unit(way), 1.0, theme)
                }
                (Some(way), Force::Mild) => chevron(canvas, centre(cell), unit(way), 0.65, theme),
                _ => hatch(canvas, cell, red.0),
            }
        }
    }

    /// A small chevron, which creeps into the cell as the time comes.
    fn paint_quietly(&self, canvas: &mut Canvas, theme: &Theme, is_shown: impl Fn(Cell) -> bool) {
        let ahead = self.way.map_or(Vec2::ZERO, unit);
        for &cell in self.cells.iter().filter(|&&it| is_shown(it)) {
            let tip = centre(cell) + ahead * 0.25 * (self.nearness - 0.8);
            quiet_lines(canvas, &barbs(tip, ahead), theme);
        }
    }

    /// The darker part of a cell, which fills it as the time comes. A step's fills from the creature's side.
    fn core(&self, cell: Cell) -> Rect {
        let ahead = self.way.map_or(Vec2::ZERO, unit);
        if self.cells.len() == 1 && self.way.is_some() {
            return square(cell, 1.0).translate(ahead * (self.nearness - 1.0));
        }
        Rect::from_center_size(centre(cell), ahead.abs().max(Vec2::splat(self.nearness)))
    }
}

fn dashed_edge(canvas: &mut Canvas, cell: Cell, way: Direction, plate: Rect, colour: LinearRgba) {
    let out = unit(way);
    let middle = centre(cell) + out * (0.5 - INSET);
    for [from, to] in DASHES {
        let dash = Rect::from_corners(
            middle + out.perp() * from,
            middle + out.perp() * to - out * EDGE_WIDTH,
        );
        canvas.tile(dash.intersect(plate), colour);
    }
}

fn chevron(canvas: &mut Canvas, middle: Vec2, way: Vec2, size: f32, theme: &Theme) {
    let red = theme.threat();
    let [border, fill] = if theme.pictures.monochrome {
        [theme.pale(), red]
    } else {
        [red.outline().mix(red, 0.6), theme.pale()]
    };
    for (extra, colour) in [(0.045, border), (0.0, fill)] {
        for side in [way.perp(), -way.perp()] {
            // The two arms overlap a little, so that no seam shows between them.
            let corners = CHEVRON_ARM.map(|(corner, outwards)| {
                let at = Vec2::from(corner) + Vec2::from(outwards) * extra;
                middle + (way * at.x + side * at.y) * size
            });
            canvas.polygon(&corners, colour.0);
        }
    }
}
