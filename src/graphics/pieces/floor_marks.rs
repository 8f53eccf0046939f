//! Marks on the floor: cells in danger, the time that items have left, and links between things that belong together.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        Cell, ClosingWalls, Contact, Expiry, Grid, Passage, Rules, Run, SafeArea,
        twists::{Crate, Key},
    },
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::{Canvas, RibbonPoint},
            layers::{Layer, LayerPainter},
        },
    },
    theme::Theme,
};

/// With more pairs than this, the lines between them would hide the board.
const MOST_LINKS: usize = 12;
/// A timer's ring is made of this many straight pieces.
const RING_PIECES: u8 = 32;
const RING_RADIUS: f32 = 0.68;

/// Half the width of each stroke, in cells, and its colour.
type Strokes = [(f32, LinearRgba); 3];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_marks.in_set(DrawSet::Paint));
}

fn paint_marks(mut painter: LayerPainter, marks: FloorMarks) {
    painter.paint(Layer::FloorMarks, |canvas| {
        marks.closing_walls(canvas);
        marks.hazards(canvas);
        marks.openers(canvas);
        marks.twins(canvas);
        marks.timers(canvas);
    });
}

/// All that leaves a mark on the floor.
#[derive(SystemParam)]
struct FloorMarks<'w, 's> {
    expiring: Query<'w, 's, (&'static Cell, &'static Contact, &'static Expiry)>,
    twins: Query<'w, 's, (&'static Cell, &'static Passage)>,
    safe_areas: Query<'w, 's, &'static SafeArea>,
    openers: Query<'w, 's, (&'static Cell, AnyOf<(&'static Key, &'static Crate)>)>,
    cells: Query<'w, 's, &'static Cell>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
    grid: Res<'w, Grid>,
    theme: Res<'w, Theme>,
}

impl FloorMarks<'_, '_> {
    /// Hatches the cells that the closing walls will take next.
    fn closing_walls(&self, canvas: &mut Canvas) {
        let closing = ClosingWalls::of(&self.rules, &self.run);
        let Some(closing) = closing.filter(|closing| closing.has_begun()) else {
            return;
        };
        for cell in self.rules.size.cells() {
            if closing.threatens(cell) && self.grid.is_floor(cell) {
                self.threaten(canvas, cell);
            }
        }
    }

    fn hazards(&self, canvas: &mut Canvas) {
        for area in &self.safe_areas {
            for cell in self.rules.size.cells().filter(|&cell| area.is_hazard(cell)) {
                self.threaten(canvas, cell);
            }
        }
    }

    fn threaten(&self, canvas: &mut Canvas, cell: Cell) {
        let threat = self.theme.threat();
        canvas.tile(square(cell, 1.0), threat.with_alpha(0.22));
        hatch(canvas, cell, threat.with_alpha(0.8));
    }

    /// The strokes of a mark that helps the player, from the widest: a dark edge, mint, and a white core.
    fn helpful_strokes(&self) -> Strokes {
        let mint = self.theme.coil();
        [
            (0.11, mint.outline().0),
            (0.078, mint.0),
            (0.032, self.theme.pale().0),
        ]
    }

    /// Links each crate to its mark, and each key to its food.
    fn openers(&self, canvas: &mut Canvas) {
        if self.openers.count() > MOST_LINKS {
            return;
        }
        let strokes = self.helpful_strokes();
        for (&cell, (key, pushed)) in &self.openers {
            if let Some(pushed) = pushed {
                link(canvas, cell, pushed.mark, strokes);
            } else if let Some(key) = key
                // With one food there is no doubt what the key opens.
                && self.rules.foods > 1
                && let Ok(&food) = self.cells.get(key.0)
            {
                link(canvas, cell, food, strokes);
            }
        }
    }

    /// Rings both ends of each passage, and links them.
    fn twins(&self, canvas: &mut Canvas) {
        let colour = self.theme.board.portal.0;
        let shows_links = self.twins.count() <= 2 * MOST_LINKS;
        for (&cell, twin) in &self.twins {
            canvas.ring(centre(cell), 0.6, 0.09, colour);
            // Only one of the two ends draws the link.
            if shows_links
                && let Ok((&other, _)) = self.twins.get(twin.0)
                && cell < other
            {
                link(canvas, cell, other, self.helpful_strokes());
            }
        }
    }

    fn timers(&self, canvas: &mut Canvas) {
        for (&cell, contact, expiry) in &self.expiring {
            if !contact.is_solid() {
                timer_ring(canvas, centre(cell), expiry, self.helpful_strokes());
            }
        }
    }
}

pub(in crate::graphics) fn square(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::splat(side))
}

/// Three slanting strokes.
pub(in crate::graphics) fn hatch(canvas: &mut Canvas, cell: Cell, colour: LinearRgba) {
    for (offset, half) in [(-0.25, 0.2), (0.0, 0.45), (0.25, 0.2)] {
        let middle = centre(cell) + offset;
        let stroke = Vec2::new(half, -half);
        canvas.line(middle - stroke, middle + stroke, 0.08, colour);
    }
}

/// A dotted line that stops short of both cells.
fn link(canvas: &mut Canvas, from: Cell, to: Cell, strokes: Strokes) {
    let [from, to] = [from, to].map(centre);
    let dots = (from.distance(to) * 2.0) as u16;
    for dot in 2..dots.saturating_sub(1) {
        let share = f32::from(dot) / f32::from(dots);
        for (radius, colour) in strokes {
            canvas.disc(from.lerp(to, share), radius, colour);
        }
    }
}

/// The ring unwinds as the item's time runs out.
fn timer_ring(canvas: &mut Canvas, middle: Vec2, expiry: &Expiry, strokes: Strokes) {
    let left = expiry.steps_left as f32 / expiry.lifetime as f32;
    let way_at = |share: f32| Vec2::from_angle(TAU * left * share).rotate(Vec2::NEG_Y);
    for (half_width, colour) in strokes {
        canvas.ribbon((0..=RING_PIECES).map(|piece| {
            let across = way_at(f32::from(piece) / f32::from(RING_PIECES));
            RibbonPoint {
                centre: middle + across * RING_RADIUS,
                across,
                half_width,
                colour,
            }
        }));
        for end in [0.0, 1.0] {
            canvas.disc(middle + way_at(end) * RING_RADIUS, half_width, colour);
        }
    }
}
