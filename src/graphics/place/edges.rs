//! The floor's outer edge: a border where it is closed, and arrows where it leads to the other side.

use bevy::prelude::*;

use super::{
    collage::Collage,
    pieces::Turn,
    site::{Plot, Site},
    terrain::Land,
};
use crate::{
    game::{Cell, Direction, Edges},
    graphics::{centre, unit},
};

/// The spans between two arrows.
const ARROW_SPACING: f32 = 1.2;
/// In a narrow gap, an arrow is cut for a span of this many times the gap's width.
const LARGEST_ARROW: f32 = 1.5;
/// A border runs this many spans past a corner of the floor. The top one stops behind the sides.
const CORNER_OVERLAP: f32 = 0.7;
const FENCE_OVERLAP: f32 = 0.3;

/// A straight stretch of the edge.
#[derive(Clone, Copy)]
pub(super) struct EdgeRun {
    /// The way out of the floor.
    pub(super) side: Direction,
    pub(super) is_open: bool,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
}

impl EdgeRun {
    pub(super) fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    pub(super) fn middle(self) -> Vec2 {
        self.from.midpoint(self.to)
    }

    /// Evenly spaced points on it, at most `spacing` pixels apart.
    pub(super) fn points(self, spacing: f32) -> impl Iterator<Item = Vec2> {
        let count = (self.length() / spacing).ceil();
        (0..count as u32).map(move |index| self.from.lerp(self.to, (index as f32 + 0.5) / count))
    }
}

/// What a cell of the outermost ring adds to one side's edge.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    /// It is floor, and leads to the other side.
    Open,
    /// It is floor, and leads into a wall.
    Closed,
    /// It is a wall, so the edge is on its inner side.
    Inside,
}

pub(super) fn runs(plot: &Plot) -> Vec<EdgeRun> {
    let size = plot.plan.size;
    let mut runs = Vec::new();
    for side in [
        Direction::Up,
        Direction::Left,
        Direction::Right,
        Direction::Down,
    ] {
        let out = unit(side);
        let along = out.perp().abs();
        let outermost = size.cells().filter(|it| !size.contains(it.towards(side)));
        let edges = Vec::from_iter(outermost.map(|cell| (cell, edge_at(plot, cell, side))));
        for stretch in edges.chunk_by(|one, next| one.1 == next.1) {
            let (first, Some(edge)) = stretch[0] else {
                continue;
            };
            let to_edge = if edge == Edge::Inside { -out } else { out };
            let start = centre(first) + (to_edge - along) / 2.0;
            runs.push(EdgeRun {
                side,
                is_open: edge == Edge::Open,
                from: plot.locate(start),
                to: plot.locate(start + along * stretch.len() as f32),
            });
        }
    }
    runs
}

fn edge_at(plot: &Plot, cell: Cell, side: Direction) -> Option<Edge> {
    let Plot { plan, terrain, .. } = plot;
    match terrain.at(cell) {
        Land::Floor => {
            let across = plan.size.neighbour(cell, side, Edges::Wrap);
            let is_open = plan.edges == Edges::Wrap && terrain.is_floor(across);
            Some(if is_open { Edge::Open } else { Edge::Closed })
        }
        Land::Wild => {
            let inner = cell.towards(side.opposite());
            let near = [
                inner,
                inner.towards(side.left()),
                inner.towards(side.right()),
            ];
            let faces_floor = near.iter().any(|&it| terrain.is_floor(it));
            faces_floor.then_some(Edge::Inside)
        }
        _ => None,
    }
}

pub(super) fn add_border<'a>(
    collage: &mut Collage<'a>,
    site: &Site<'a>,
    plot: &Plot,
    runs: &[EdgeRun],
) {
    for &run in runs {
        if !run.is_open {
            add_closed(collage, site, run);
        } else if plot.plan.closed_rings == 0 {
            let size = site.span.min(run.length() * LARGEST_ARROW);
            for at in run.points(ARROW_SPACING * site.span) {
                let turn = Turn::Towards(run.side);
                collage.add_turned(&site.recipe.open.arrow, at, size, turn);
            }
        }
    }
}

/// The end pieces stay inside the run, so that none reaches into a gap. A short run gets a small piece.
fn add_closed<'a>(collage: &mut Collage<'a>, site: &Site<'a>, mut run: EdgeRun) {
    let reach = if run.side == Direction::Up {
        FENCE_OVERLAP
    } else {
        CORNER_OVERLAP
    };
    let limits = site.open.inflate(reach * site.span);
    run.from = run.from.clamp(limits.min, limits.max);
    run.to = run.to.clamp(limits.min, limits.max);
    let length = run.length();
    let size = site.span.min(length);
    let count = (length / size).ceil();
    let spacing = (length - size) / (count - 1.0).max(1.0);
    for index in 0..count as u32 {
        let share = (size / 2.0 + spacing * index as f32) / length;
        let at = run.from.lerp(run.to, share);
        collage.add_any(site.recipe.border.on(run.side), at, size);
    }
}
