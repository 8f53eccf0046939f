//! Marks on the floor: cells in danger, the time that items have left, and links between things that belong together.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    danger_signs::danger_sign,
    marks::{Strokes, hatch, helpful_strokes, square, timer_ring},
};
use crate::{
    game::{
        Cell, ClosingWalls, Contact, Expiry, Grid, Item, Outcome, Passage, Rules, Run, SafeArea,
        twists::{Crate, Key},
    },
    graphics::{
        DrawSet, centre,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
        },
    },
    theme::Theme,
};

/// With more pairs than this, the lines between them would hide the board.
const MOST_LINKS: usize = 12;
const TIMER_RADIUS: f32 = 0.68;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_marks.in_set(DrawSet::Paint));
}

fn paint_marks(mut painter: LayerPainter, marks: FloorMarks) {
    painter.paint(Layer::FloorMarks, |canvas| {
        marks.closing_walls(canvas);
        marks.hazards(canvas);
        marks.traps(canvas);
        marks.openers(canvas);
        marks.twins(canvas);
        marks.timers(canvas);
    });
}

/// All that leaves a mark on the floor.
#[derive(SystemParam)]
struct FloorMarks<'w, 's> {
    expiring: Query<'w, 's, (&'static Cell, &'static Contact, &'static Expiry)>,
    items: Query<'w, 's, (&'static Cell, &'static Contact), With<Item>>,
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
        // Thin red on a light floor would turn to sand.
        let is_light = !self.theme.pictures.monochrome && !self.theme.has_dark_floor();
        for cell in self.rules.size.cells() {
            if !closing.threatens(cell) || !self.grid.is_floor(cell) {
                continue;
            }
            if is_light {
                canvas.tile(square(cell, 1.0), self.theme.threat().with_alpha(0.88));
                hatch(canvas, cell, self.theme.pale().with_alpha(0.55));
            } else {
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

    /// Any other solid item looks like a wall, and needs no sign.
    fn traps(&self, canvas: &mut Canvas) {
        for (&cell, contact) in &self.items {
            if matches!(contact, Contact::Solid(Outcome::Mine | Outcome::Pit)) {
                danger_sign(canvas, centre(cell), 1.0, &self.theme);
            }
        }
    }

    fn threaten(&self, canvas: &mut Canvas, cell: Cell) {
        let threat = self.theme.threat();
        canvas.tile(square(cell, 1.0), threat.with_alpha(0.22));
        hatch(canvas, cell, threat.with_alpha(0.8));
    }

    /// Links each crate to its mark, and each key to its food.
    fn openers(&self, canvas: &mut Canvas) {
        if self.openers.count() > MOST_LINKS {
            return;
        }
        let strokes = helpful_strokes(&self.theme);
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
                link(canvas, cell, other, helpful_strokes(&self.theme));
            }
        }
    }

    fn timers(&self, canvas: &mut Canvas) {
        for (&cell, contact, expiry) in &self.expiring {
            if !contact.is_solid() {
                let left = expiry.steps_left as f32 / expiry.lifetime as f32;
                let strokes = helpful_strokes(&self.theme);
                timer_ring(canvas, centre(cell), TIMER_RADIUS, left, &strokes);
            }
        }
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
