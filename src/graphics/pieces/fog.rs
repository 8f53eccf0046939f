//! The darkness of the fog twist. It lifts when the run ends.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    flow::StepProgress,
    game::{
        Board, Body, Cell, Edges, Egg, Eliminated, Grid, Lantern, PlannedMove, Rules, Run, Segment,
        SnakeData, UnconfirmedCrash, twists::Light,
    },
    graphics::{
        BoardPlan, DrawSet, centre, floor_rect,
        tools::{
            canvas::Canvas,
            layers::{Layer, LayerPainter},
            moments::Pops,
            shake::Shake,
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
/// This much of the walls and the scenery shows through. Nothing on the floor does.
const GLIMPSE: f32 = 0.085;
/// The fog reaches this many points beyond the window, so that shaking shows no gap.
const OVERHANG: f32 = 2.0 * Shake::MOST_POINTS;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_fog.in_set(DrawSet::Paint));
}

/// The light in the fog, for whatever must show only where it falls.
#[derive(SystemParam)]
pub(crate) struct Fog<'w, 's> {
    lights: Query<'w, 's, (Entity, &'static Light, &'static Body, &'static PlannedMove)>,
    fallen: Query<'w, 's, (), (With<Eliminated>, Without<UnconfirmedCrash>)>,
    eggs: Query<'w, 's, &'static Cell, With<Egg>>,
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
        self.is_down() && self.lamps().into_iter().all(is_too_far)
    }

    /// How thick the fog is at worst within `radius` of `point`, from 0 to 1.
    pub(in crate::graphics) fn darkness_round(&self, point: Vec2, radius: f32) -> f32 {
        if !self.is_down() {
            return 0.0;
        }
        let lamps = self.lamps().into_iter();
        let beyond = lamps.map(|it| it.way_to(point).length() + radius - it.reach);
        darkness(beyond.fold(FRINGE, f32::min))
    }

    fn is_down(&self) -> bool {
        !self.run.is_board_over() && !self.lights.is_empty()
    }

    /// The light of each head, each egg and each lit lantern.
    fn lamps(&self) -> Vec<Lamp<'_>> {
        let lit = self.lanterns.iter().filter(|(_, lantern)| lantern.is_lit);
        let lanterns =
            lit.map(|(&cell, _)| self.lamp(centre(cell), LANTERN_REACH * self.pops.growth(cell)));
        let eggs = self.eggs.iter();
        let eggs = eggs.map(|&cell| self.lamp(centre(cell), LANTERN_REACH));
        let snakes = self.lights.iter();
        let heads = snakes.filter_map(|(snake, ..)| self.lamp_of(snake));
        lanterns.chain(eggs).chain(heads).collect()
    }

    /// The light round a snake's head. One that has fallen out of a party has none.
    fn lamp_of(&self, snake: Entity) -> Option<Lamp<'_>> {
        let (_, light, body, planned) = self.lights.get(snake).ok()?;
        if self.fallen.contains(snake) {
            return None;
        }
        let (&head, segment) = self.segments.get(body.head()).ok()?;
        let place = centre(head) - unit(segment.entered) * self.progress.lag(planned);
        Some(self.lamp(place, light.cells()))
    }

    fn lamp(&self, place: Vec2, reach: f32) -> Lamp<'_> {
        let size = floor_rect(&self.rules).size();
        Lamp {
            place: place.rem_euclid(size),
            reach,
            size,
            rules: &self.rules,
            grid: &self.grid,
        }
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
        let on_board = at.clamp(Vec2::ZERO, self.size);
        self.way_with_no_walls(on_board).length() + at.distance(on_board) < self.reach + FRINGE
    }

    /// How many cells `at` is beyond the light's reach. It may be off the board.
    fn shortfall(&self, at: Vec2) -> f32 {
        let on_board = at.clamp(Vec2::ZERO, self.size);
        self.way_to(on_board).length() + at.distance(on_board) - self.reach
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
    plan: Res<BoardPlan>,
    theme: Res<Theme>,
) {
    let layout = *painter.layout;
    let window = Rect::from_corners(Vec2::ZERO, layout.window).inflate(OVERHANG);
    painter.paint(Layer::Fog, |canvas| {
        if !fog.is_down() {
            return;
        }
        let area = match layout.on_board(window.min).zip(layout.on_board(window.max)) {
            Some((min, max)) if !theme.is_plain() => Rect::from_corners(min.floor(), max.ceil()),
            _ => floor_rect(&fog.rules),
        };
        paint_darkness(canvas, &fog.lamps(), area, &plan, &theme);
        // Without an arrow at the edge of the light, the search for food would be pure luck.
        for snake in &snakes {
            let Some(lamp) = fog.lamp_of(snake.entity) else {
                continue;
            };
            let aims = board.seen_by(snake).aims();
            let ways = aims.into_iter().map(|aim| lamp.way_to(centre(aim.cell)));
            if let Some(way) = ways.min_by(by_length)
                && way.length() > lamp.reach
            {
                paint_arrow(canvas, &lamp, way.normalize(), theme.food.colour.0);
            }
        }
    });
}

fn paint_darkness(
    canvas: &mut Canvas,
    lamps: &[Lamp],
    area: Rect,
    plan: &BoardPlan,
    theme: &Theme,
) {
    let dark = theme.board.fog.0;
    let over_walls = dark.with_alpha(1.0 - GLIMPSE);
    // In a place, the floor has the colour that a glimpse of it would have.
    let over_floor = if theme.is_plain() {
        dark
    } else {
        dark.mix(&theme.board.tiles[0].0, GLIMPSE)
    };
    for top in tile_starts(area.min.y..area.max.y) {
        let on_row = lamps.iter().filter(|it| it.is_near(it.place.with_y(top)));
        let on_row = Vec::from_iter(on_row);
        let mut left = area.min.x;
        for floor in stretches_of_floor(plan, top.floor() as i32) {
            paint_strip(canvas, &on_row, top, left..floor.start, over_walls);
            left = floor.end;
            paint_strip(canvas, &on_row, top, floor, over_floor);
        }
        paint_strip(canvas, &on_row, top, left..area.max.x, over_walls);
    }
}

fn tile_starts(span: Range<f32>) -> impl Iterator<Item = f32> {
    let count = ((span.end - span.start) / TILE) as u32;
    (0..count).map(move |index| span.start + index as f32 * TILE)
}

/// The parts of row `y` that have none of the level's walls.
fn stretches_of_floor(plan: &BoardPlan, y: i32) -> Vec<Range<f32>> {
    let mut stretches: Vec<Range<f32>> = Vec::new();
    let cells = (0..plan.size.width).map(|x| Cell::new(x, y));
    for cell in cells.filter(|&it| plan.size.contains(it) && !plan.has_wall(it)) {
        let left = cell.x as f32;
        match stretches.last_mut() {
            Some(last) if last.end == left => last.end += 1.0,
            _ => stretches.push(left..left + 1.0),
        }
    }
    stretches
}

/// The fog is small tiles near the light, and one long one for each stretch that is wholly dark.
fn paint_strip(canvas: &mut Canvas, lamps: &[&Lamp], top: f32, span: Range<f32>, dark: LinearRgba) {
    let bottom = top + TILE;
    let mut dark_from = span.start;
    let shade = |at| {
        let beyond = lamps.iter().map(|it| it.shortfall(at));
        dark.with_alpha(dark.alpha * darkness(beyond.fold(FRINGE, f32::min)))
    };
    if !lamps.is_empty() {
        let is_lit = |&left: &f32| lamps.iter().any(|it| it.is_near(Vec2::new(left, top)));
        for left in tile_starts(span.clone()).filter(is_lit) {
            if dark_from < left {
                canvas.tile(Rect::new(dark_from, top, left, bottom), dark);
            }
            dark_from = left + TILE;
            canvas.shaded_tile(Rect::new(left, top, left + TILE, bottom), shade);
        }
    }
    if dark_from < span.end {
        canvas.tile(Rect::new(dark_from, top, span.end, bottom), dark);
    }
}

/// An arrowhead just inside the light, and on the floor, that points `way`.
fn paint_arrow(canvas: &mut Canvas, lamp: &Lamp, way: Vec2, colour: LinearRgba) {
    let tip = (lamp.place + way * (lamp.reach - 0.7)).clamp(Vec2::splat(0.4), lamp.size - 0.4);
    for side in [-0.2, 0.2] {
        canvas.line(tip, tip - way * 0.22 + way.perp() * side, 0.1, colour);
    }
}
