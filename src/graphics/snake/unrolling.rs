//! A snake that has still to unroll lies in a coil, which is the larger the more there is to come.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::body_path::{BORDER, BodyPath};
use crate::{
    game::{Body, Cell, Direction, PendingGrowth},
    graphics::{DrawSet, centre, tools::canvas::Canvas, unit},
    theme::ThemeColour,
};

// These are in cells.
/// Under a head, the coil lies this far back, so that it shows.
pub(super) const BEHIND_HEAD: f32 = 0.55;
const SMALLEST_RADIUS: f32 = 0.52;
/// The radius grows by this much each time that the length doubles.
const GROWTH: f32 = 0.085;
const LARGEST_RADIUS: f32 = 1.15;
const TUBE_WIDTH: f32 = 0.4;
const BETWEEN_TURNS: f32 = 0.27;
/// The coil shrinks away over its last few cells.
const LAST_CELLS: f32 = 2.0;

const STROKES_PER_TURN: usize = 20;
const STROKES_PER_SPOT: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_unrolling.in_set(DrawSet::Arrange));
}

/// The snake was a bare head, and has not come to its length since. Growth from a meal alone makes no coil.
#[derive(Component)]
pub(super) struct Unrolling;

fn note_unrolling(
    mut commands: Commands,
    snakes: Query<(Entity, &Body, &PendingGrowth, Has<Unrolling>)>,
) {
    for (snake, body, pending, is_unrolling) in &snakes {
        if is_unrolling && pending.0 == 0 {
            commands.entity(snake).try_remove::<Unrolling>();
        } else if !is_unrolling && pending.0 > 0 && body.length() == 1 {
            commands.entity(snake).try_insert(Unrolling);
        }
    }
}

pub(super) struct RolledUp {
    middle: Vec2,
    /// The way that the body leaves it.
    forward: Vec2,
    /// The length that is in it.
    cells: f32,
}

impl RolledUp {
    /// The coil of a gliding body, if it has any `cells` left.
    pub(super) fn at_end(path: &BodyPath, cells: usize) -> Option<Self> {
        let end = path.at(path.tail);
        (cells > 0).then_some(Self {
            middle: end.position,
            forward: end.forward,
            cells: cells as f32,
        })
    }

    /// The same for a `body` that moves cell by cell.
    pub(super) fn under_last(body: &[(Cell, Direction)], cells: usize) -> Option<Self> {
        let &(last, entered) = body.last()?;
        let behind = if body.len() == 1 { BEHIND_HEAD } else { 0.0 };
        (cells > 0).then_some(Self {
            middle: centre(last) - unit(entered) * behind,
            forward: unit(entered),
            cells: cells as f32,
        })
    }

    /// How much of its width a body keeps at its end, where it runs into a coil of so many `cells`.
    pub(super) fn bluntness(cells: usize) -> f32 {
        (cells as f32 / (2.0 * LAST_CELLS)).min(1.0)
    }

    /// A spiral from the outside in, with each turn lying on the last.
    pub(super) fn paint(&self, canvas: &mut Canvas, skin: LinearRgba, spots: LinearRgba) {
        let radius = (SMALLEST_RADIUS + GROWTH * (1.0 + self.cells).log2()).min(LARGEST_RADIUS);
        let scale = (self.cells / LAST_CELLS).min(1.0) * canvas.boldness();
        let outermost = radius - TUBE_WIDTH / 2.0;
        let strokes = (outermost / BETWEEN_TURNS * STROKES_PER_TURN as f32) as usize;
        let at = |stroke: usize| {
            let turns = stroke as f32 / STROKES_PER_TURN as f32;
            let out = Vec2::from_angle(TAU * turns).rotate(self.forward);
            self.middle + out * (outermost - BETWEEN_TURNS * turns) * scale
        };
        let outline = ThemeColour(skin).outline().0;
        let width = TUBE_WIDTH * scale;
        let inner = width - 1.6 * BORDER * scale;
        for stroke in 0..strokes {
            canvas.line(at(stroke), at(stroke + 1), width, outline);
            // The outline's round end has covered the skin behind it, which is painted again.
            for behind in (0..=stroke).rev().take(STROKES_PER_TURN / 2) {
                canvas.line(at(behind), at(behind + 1), inner, skin);
            }
        }
        for stroke in (0..strokes.saturating_sub(STROKES_PER_TURN / 2)).step_by(STROKES_PER_SPOT) {
            let outwards = (at(stroke) - self.middle).normalize_or_zero();
            canvas.disc(at(stroke) + outwards * inner / 6.0, inner / 5.0, spots);
        }
    }
}
