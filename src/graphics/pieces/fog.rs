//! The darkness of the fog twist. It lifts when the run ends.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    flow::StepProgress,
    game::{
        Board, Body, Cell, Edges, Grid, Lantern, PlannedMove, Rules, Run, Segment, SnakeData,
        twists::Light,
    },
    graphics::{
        DrawSet, centre, floor_rect,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::Pops,
        },
        unit,
    },
    theme::Theme,
};

/// The light fades out over this many cells.
const FRINGE: f32 = 1.8;
/// A lit lantern shows this many cells round it.
const LANTERN_REACH: f32 = 3.5;
/// The side of the tiles that the edge of the light is made of, in cells.
const TILE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_fog.in_set(DrawSet::Paint));
}

/// The light in the fog, for whatever must show only where it falls.
#[derive(SystemParam)]
pub(crate) struct Fog<'w, 's> {
    lights: Query<'w, 's, (&'static Light, &'static Body, &'static PlannedMove)>,
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
    lanterns: Query<'w, 's, (&'static Cell, &'static Lantern)>,
    pops: Pops<'w, 's>,
    rules: Res<'w, Rules>,
    grid: Res<'w, Grid>,
    run: Res<'w, Run>,
    progress: Res<'w, StepProgress>,
}

impl Fog<'_, '_> {
    pub(crate) fn hides(&self, cell: Cell) -> bool {
        let is_too_far = |lamp: Lamp| lamp.way_to(centre(cell)).length() > lamp.reach;
        self.lamp()
            .is_some_and(|head| self.with_lanterns(head).into_iter().all(is_too_far))
    }

    /// How thick the fog is at worst within `radius` of `point`, from 0 to 1.
    pub(in crate::graphics) fn darkness_round(&self, point: Vec2, radius: f32) -> f32 {
        let Some(head) = self.lamp() else {
            return 0.0;
        };
        let lamps = self.with_lanterns(head).into_iter();
        let beyond = lamps.map(|it| it.way_to(point).length() + radius - it.reach);
        darkness(beyond.fold(FRINGE, f32::min))
    }

    /// The light round the head, and that of each lit lantern.
    fn with_lanterns<'a>(&self, head: Lamp<'a>) -> Vec<Lamp<'a>> {
        let lit = self.lanterns.iter().filter(|(_, lantern)| lantern.is_lit);
        let lanterns = lit.map(|(&cell, _)| Lamp {
            place: centre(cell),
            reach: LANTERN_REACH * self.pops.growth(cell),
            ..head
        });
        lanterns.chain([head]).collect()
    }

    /// The light round the snake's head, or `None` when there is no fog.
    fn lamp(&self) -> Option<Lamp<'_>> {
        if self.run.is_board_over() {
            return None;
        }
        let (light, body, planned) = self.lights.iter().next()?;
        let (&head, segment) = self.segments.get(body.head()).ok()?;
        let size = floor_rect(&self.rules).size();
        let place = centre(head) - unit(segment.entered) * self.progress.lag(planned);
        Some(Lamp {
            place: place.rem_euclid(size),
            reach: light.cells(),
            size,
            rules: &self.rules,
            grid: &self.grid,
        })
    }
}

/// Lengths are in cells.
#[derive(Clone, Copy)]
struct Lamp<'a> {
    place: Vec2,
    reach: f32,
    /// The size of the floor.
    size: Vec2,
    rules: &'a Rules,
    grid: &'a Grid,
}

impl Lamp<'_> {
    /// The shortest straight line to `at`. It crosses an edge of the board only where a snake could.
    fn way_to(&self, at: Vec2) -> Vec2 {
        let direct = at - self.place;
        let wrapped = self.way_with_no_walls(at);
        let is_open = |way: &Vec2| {
            (0..2).all(|axis| way[axis] == direct[axis] || self.has_gap_for(*way, axis))
        };
        let ways = [direct.with_x(wrapped.x), direct.with_y(wrapped.y), wrapped];
        let shortest = ways.into_iter().filter(is_open).min_by(by_length);
        shortest.unwrap_or(direct)
    }

    fn way_with_no_walls(&self, at: Vec2) -> Vec2 {
        let direct = at - self.place;
        match self.rules.edges {
            Edges::Walls => direct,
            Edges::Wrap => direct - (direct / self.size).round() * self.size,
        }
    }

    /// Whether `way`, which leaves the board along `axis`, finds floor on both sides of the edge.
    fn has_gap_for(&self, way: Vec2, axis: usize) -> bool {
        if self.rules.maze().is_none() {
            return true;
        }
        let edge = if way[axis] < 0.0 {
            0.0
        } else {
            self.size[axis]
        };
        let crossing = self.place + way * (edge - self.place[axis]) / way[axis];
        [-0.5, 0.5].into_iter().all(|side| {
            let beside = (crossing + Vec2::AXES[axis] * side).rem_euclid(self.size);
            self.grid.is_floor(beside.as_ivec2().to_array().into())
        })
    }

    /// Whether any of the light's fringe could fall on `at`.
    fn is_near(&self, at: Vec2) -> bool {
        self.way_with_no_walls(at).length() < self.reach + FRINGE
    }
}

/// How thick the fog is, this many cells `beyond` the reach of the nearest light.
fn darkness(beyond: f32) -> f32 {
    EaseFunction::QuadraticOut.sample_clamped(beyond / FRINGE + 0.5)
}

fn by_length(one: &Vec2, other: &Vec2) -> std::cmp::Ordering {
    one.length().total_cmp(&other.length())
}

fn paint_fog(
    mut painter: LayerPainter,
    fog: Fog,
    snakes: Query<SnakeData, With<Light>>,
    board: Board,
    theme: Res<Theme>,
) {
    painter.paint(Layer::Fog, |canvas| {
        let Some((lamp, snake)) = fog.lamp().zip(snakes.iter().next()) else {
            return;
        };
        paint_darkness(
            canvas,
            &fog.with_lanterns(lamp),
            lamp.size,
            theme.board.fog.0,
        );
        // Without an arrow at the edge of the light, the search for food would be pure luck.
        let aims = board.seen_by(snake).aims();
        let ways = aims.into_iter().map(|aim| lamp.way_to(centre(aim.cell)));
        if let Some(way) = ways.min_by(by_length)
            && way.length() > lamp.reach
        {
            paint_arrow(canvas, &lamp, way.normalize(), theme.food.colour.0);
        }
    });
}

/// The fog is small tiles near the light, and one strip for each stretch that is wholly dark.
fn paint_darkness(canvas: &mut Canvas, lamps: &[Lamp], size: Vec2, dark: LinearRgba) {
    let tile_starts = |length: f32| (0..(length / TILE) as u32).map(|index| index as f32 * TILE);
    for top in tile_starts(size.y) {
        let bottom = top + TILE;
        let mut dark_from = 0.0;
        let on_row = Vec::from_iter(lamps.iter().filter(|it| it.is_near(it.place.with_y(top))));
        let shade = |at| {
            let beyond = on_row.iter().map(|it| it.way_to(at).length() - it.reach);
            dark.with_alpha(darkness(beyond.fold(FRINGE, f32::min)))
        };
        if !on_row.is_empty() {
            let is_lit = |&left: &f32| on_row.iter().any(|it| it.is_near(Vec2::new(left, top)));
            for left in tile_starts(size.x).filter(is_lit) {
                if dark_from < left {
                    canvas.tile(Rect::new(dark_from, top, left, bottom), dark);
                }
                dark_from = left + TILE;
                canvas.shaded_tile(Rect::new(left, top, left + TILE, bottom), shade);
            }
        }
        canvas.tile(Rect::new(dark_from, top, size.x, bottom), dark);
    }
}

/// An arrowhead just inside the light, and on the floor, that points `way`.
fn paint_arrow(canvas: &mut Canvas, lamp: &Lamp, way: Vec2, colour: LinearRgba) {
    let tip = (lamp.place + way * (lamp.reach - 0.7)).clamp(Vec2::splat(0.4), lamp.size - 0.4);
    for side in [-0.2, 0.2] {
        canvas.line(tip, tip - way * 0.22 + way.perp() * side, 0.1, colour);
    }
}
