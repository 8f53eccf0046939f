//! Marks on the floor: cells in danger, the time that items have left, and links between things that belong together.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    DrawSet,
    canvas::{Canvas, RibbonPoint},
    centre,
    layers::{Layer, LayerPainter},
};
use crate::{
    game::{
        Cell, ClosingWalls, Contact, Expiry, Grid, Passage, Rules, Run, SafeArea, Strike,
        twists::{Crate, Key},
    },
    theme::Theme,
};

/// With more pairs than this, the lines between them would hide the board.
const MOST_LINKS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_marks.in_set(DrawSet::Paint));
}

fn paint_marks(
    mut painter: LayerPainter,
    expiring: Query<(&Cell, &Contact, &Expiry)>,
    twins: Query<(&Cell, &Passage)>,
    strikes: Query<&Strike>,
    safe_area: Query<&SafeArea>,
    openers: Query<(&Cell, AnyOf<(&Key, &Crate)>)>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
    run: Res<Run>,
    grid: Res<Grid>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::FloorMarks, |canvas| {
        if let Some(closing) = ClosingWalls::of(&rules, &run).filter(|closing| closing.has_begun())
        {
            for cell in rules
                .size
                .cells()
                .filter(|&cell| closing.threatens(cell) && grid.is_floor(cell))
            {
                hatch(canvas, centre(cell), theme.food.colour.with_alpha(0.7));
            }
        }

        for area in &safe_area {
            for cell in rules.size.cells().filter(|&cell| area.is_hazard(cell)) {
                let (middle, danger) = (centre(cell), theme.menus.danger);
                canvas.tile(
                    Rect::from_center_size(middle, Vec2::ONE),
                    danger.with_alpha(0.25),
                );
                hatch(canvas, middle, danger.with_alpha(0.45));
            }
        }
        for strike in &strikes {
            // The square grows to fill its cell as the blow nears.
            let (side, danger) = (
                Vec2::splat(strike.nearness(&run).min(1.0)),
                theme.menus.danger,
            );
            for &cell in &strike.cells {
                for (side, alpha) in [(Vec2::ONE, 0.3), (side, 0.4)] {
                    canvas.tile(
                        Rect::from_center_size(centre(cell), side),
                        danger.with_alpha(alpha),
                    );
                }
                hatch(canvas, centre(cell), danger.0);
            }
        }
        // With one key there is no doubt what it opens.
        for (&cell, (key, pushed)) in openers.iter().filter(|_| openers.count() <= MOST_LINKS) {
            let food = key
                .and_then(|key| cells.get(key.0).ok())
                .filter(|_| rules.foods > 1);
            if let Some(&other) = pushed.map(|it| &it.mark).or(food) {
                link(
                    canvas,
                    centre(cell),
                    centre(other),
                    theme.on_floor().with_alpha(0.6),
                );
            }
        }
        for (&cell, twin) in &twins {
            let colour = theme.board.portal.0;
            canvas.ring(centre(cell), 0.6, 0.09, colour);
            let other = twins
                .get(twin.0)
                .ok()
                .filter(|(other, _)| cell < **other && twins.count() <= 2 * MOST_LINKS);
            if let Some((&other, _)) = other {
                link(canvas, centre(cell), centre(other), colour.with_alpha(0.7));
            }
        }
        for (&cell, _, expiry) in expiring
            .iter()
            .filter(|(_, contact, _)| !contact.is_solid())
        {
            timer_ring(
                canvas,
                centre(cell),
                expiry,
                theme.on_floor().with_alpha(0.8),
            );
        }
    });
}

fn hatch(canvas: &mut Canvas, middle: Vec2, colour: LinearRgba) {
    for (offset, half) in [(-0.25, 0.2), (0.0, 0.45), (0.25, 0.2)] {
        let stroke = Vec2::new(half, -half);
        canvas.line(
            middle + offset - stroke,
            middle + offset + stroke,
            0.08,
            colour,
        );
    }
}

fn link(canvas: &mut Canvas, from: Vec2, to: Vec2, colour: LinearRgba) {
    let dots = (from.distance(to) * 2.0) as u16;
    for dot in 2..dots.saturating_sub(1) {
        canvas.disc(
            from.lerp(to, f32::from(dot) / f32::from(dots)),
            0.05,
            colour,
        );
    }
}

/// The ring unwinds as the item's time runs out.
fn timer_ring(canvas: &mut Canvas, middle: Vec2, expiry: &Expiry, colour: LinearRgba) {
    let left = expiry.steps_left as f32 / expiry.lifetime as f32;
    canvas.ribbon((0..=32_u8).map(|part| {
        let across = Vec2::from_angle(TAU * left * f32::from(part) / 32.0).rotate(Vec2::NEG_Y);
        RibbonPoint {
            centre: middle + across * 0.66,
            across,
            half_width: 0.045,
            colour,
        }
    }));
}
