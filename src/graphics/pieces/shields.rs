//! A mint shield marks the segment that stands in the way of a charge, since that is doing it right.

use bevy::prelude::*;

use super::marks::square;
use crate::{
    game::{Body, Cell, Creature, Doing, Grid, Rules, Run, creatures},
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            heads::{HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
        },
    },
    theme::Theme,
};

/// Its corners, for a shield that reaches 1 from its middle to its point.
const SHIELD: [[f32; 2]; 6] = [
    [0.0, -0.95],
    [0.82, -0.68],
    [0.74, 0.3],
    [0.0, 1.0],
    [-0.74, 0.3],
    [-0.82, -0.68],
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        paint_shields.after(PlaceHeads).in_set(DrawSet::Paint),
    );
}

fn paint_shields(
    mut painter: LayerPainter,
    chargers: Query<(&Cell, &Creature)>,
    bodies: Query<&Body>,
    heads: Res<HeadPlaces>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    let is_head = |cell| {
        bodies
            .iter()
            .any(|body| grid.entity_on(cell) == Some(body.head()))
    };
    painter.paint(Layer::Shields, |canvas| {
        if run.is_board_over() {
            return;
        }
        for (&cell, creature) in &chargers {
            if !matches!(
                creature.doing,
                Doing::WindingUp { .. } | Doing::Charging { .. }
            ) {
                continue;
            }
            let mut lane = creatures::lane_cells(cell, creature, &rules).into_iter();
            if let Some(block) = lane.find(|&it| grid.is_segment(it))
                && !is_head(block)
            {
                shield(
                    canvas,
                    centre(block),
                    heads.clearance(square(block, 0.2)),
                    &theme,
                );
            }
        }
    });
}

fn shield(canvas: &mut Canvas, middle: Vec2, size: f32, theme: &Theme) {
    if size < 0.1 {
        return;
    }
    let mint = theme.coil();
    for (reach, colour) in [(0.42, mint.outline()), (0.35, theme.pale()), (0.25, mint)] {
        canvas.polygon(
            &SHIELD.map(|it| middle + Vec2::from(it) * reach * size),
            colour.0,
        );
    }
}
