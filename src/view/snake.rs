//! The snake's body, in each theme's style.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Ambience, Draw,
    canvas::{Canvas, Rib},
    centre,
    face::Face,
    floor::floor_rect,
    layers::{Easel, Layer},
    spine::{Point, Spine},
    unit,
};
use crate::{
    flow::Glide,
    game::{
        Ate, Body, Cell, Crash, Direction, Edges, Grid, Heading, Occupant, Rules, Run, Segment,
        Stride, TurnQueue,
    },
    theme::{SnakeLook, SnakeStyle, Theme},
};

const HALF_WIDTH: f32 = 0.37;
const TAIL_HALF_WIDTH: f32 = 0.15;
const TAPER_CELLS: f32 = 5.0;
/// A meal shows as a bulge until it is this far down the body.
const DIGESTION_CELLS: f32 = 30.0;
const SHADOW_OFFSET: Vec2 = Vec2::new(0.0, 0.11);
const SHADOW: LinearRgba = LinearRgba::new(0.0, 0.0, 0.0, 0.38);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, Swallowed>();
    app.add_systems(
        Update,
        (
            swallow.in_set(Draw::Animate),
            paint_snakes.in_set(Draw::Paint),
        ),
    );
}

/// A snake's last few meals, the newest first.
#[derive(Component, Default)]
pub(super) struct Swallowed(VecDeque<Ate>);

impl Swallowed {
    pub(super) fn latest(&self) -> Option<&Ate> {
        self.0.front()
    }
}

fn swallow(mut meals: MessageReader<Ate>, mut snakes: Query<&mut Swallowed>) {
    for &meal in meals.read() {
        if let Ok(mut swallowed) = snakes.get_mut(meal.snake) {
            swallowed.0.push_front(meal);
            swallowed.0.truncate(8);
        }
    }
}

fn paint_snakes(
    mut easel: Easel,
    snakes: Query<(&Body, &Stride, &Heading, &TurnQueue, &Swallowed, Has<Crash>)>,
    segments: Query<(&Cell, &Segment)>,
    (rules, grid, run): (Res<Rules>, Res<Grid>, Res<Run>),
    (theme, glide, ambience): (Res<Theme>, Res<Glide>, Res<Ambience>),
) {
    let look = &theme.snake;
    let floor = floor_rect(&rules);
    easel.paint(Layer::Snakes, |canvas| {
        if rules.edges == Edges::Wrap {
            canvas.clip = floor;
        }
        for (body, stride, heading, turns, swallowed, has_crashed) in &snakes {
            let cells: Vec<_> = segments
                .iter_many(body.segments())
                .map(|(&cell, segment)| (cell, segment.entered))
                .collect();
            let head = cells[0].0;
            let mut face = Face {
                position: centre(head),
                facing: unit(heading.0),
                gaze: unit(turns.next().unwrap_or(heading.0)),
                gape: 0.0,
                has_crashed,
            };
            if look.style != SnakeStyle::Smooth {
                paint_cell_by_cell(canvas, &cells, look);
                face.paint_eyes(canvas, &theme);
                continue;
            }

            let lag = if stride.target.is_some() {
                1.0 - glide.fraction
            } else {
                0.0
            };
            let spine = Spine::new(cells, stride.vacated, lag);
            let bulges = swallowed
                .0
                .iter()
                .map(|meal| run.steps.saturating_sub(meal.step) as f32);
            let skin = Skin {
                spine: &spine,
                look,
                bulges: bulges.filter(|&place| place < DIGESTION_CELLS).collect(),
            };
            skin.paint(canvas);

            face.position = spine.at(spine.head).position;
            if has_crashed {
                face.position += face.facing * 0.12;
            } else {
                face.facing = spine.facing();
                let is_biting = swallowed
                    .latest()
                    .is_some_and(|meal| meal.step == run.steps);
                face.gape = if is_biting {
                    (lag * 2.0 - 0.4).clamp(0.0, 1.0)
                } else {
                    appetite(head, heading.0, lag, &rules, &grid)
                };
            }
            // A head on a wrapping edge shows on both sides of the board.
            let beyond = (floor.center() - face.position).signum() * floor.size();
            let copies =
                [Vec2::ZERO, beyond * Vec2::X, beyond * Vec2::Y].map(|shift| face.position + shift);
            let shown = if rules.edges == Edges::Wrap {
                &copies[..]
            } else {
                &copies[..1]
            };
            for &position in shown
                .iter()
                .filter(|&&position| floor.inflate(1.0).contains(position))
            {
                Face { position, ..face }.paint(canvas, &theme, ambience.0);
            }
        }
    });
}

/// How wide the mouth opens, from 0 to 1, for food that is straight ahead or right beside the head.
fn appetite(head: Cell, heading: Direction, lag: f32, rules: &Rules, grid: &Grid) -> f32 {
    let is_food = |cell| matches!(grid.get(cell), Some(Occupant::Food(_)));
    let beside = |cell| {
        Direction::ALL
            .into_iter()
            .any(|way| way != heading.opposite() && is_food(rules.neighbour(cell, way)))
    };
    let distance = match (beside(head), beside(rules.neighbour(head, heading))) {
        (true, _) => 1.0,
        (false, true) => 2.0,
        (false, false) => return 0.0,
    };
    ((3.0 - distance - lag) / 1.5).min(1.0)
}

/// The width and colour of a smooth snake along its spine.
struct Skin<'a> {
    spine: &'a Spine,
    look: &'a SnakeLook,
    /// The places of meals on their way down.
    bulges: Vec<f32>,
}

impl Skin<'_> {
    fn paint(&self, canvas: &mut Canvas) {
        let spine = self.spine;
        let is_uneven = |place: f32| self.bulges.iter().any(|bulge| (bulge - place).abs() < 1.5);
        let strands = spine.strands(if canvas.shows_detail() { 8 } else { 2 }, is_uneven);
        let tip = self.rib(spine.at(spine.tail));
        if canvas.shows_detail() {
            let shadow = |rib: Rib| Rib {
                centre: rib.centre + SHADOW_OFFSET,
                colour: SHADOW,
                ..rib
            };
            for strand in &strands {
                canvas.ribbon(strand.iter().map(|&point| shadow(self.rib(point))));
            }
        }
        canvas.disc(tip.centre, tip.half_width, tip.colour);
        for strand in &strands {
            canvas.ribbon(strand.iter().map(|&point| self.rib(point)));
        }
        if canvas.shows_detail() {
            for spot in 1..(spine.tail - spine.head).round() as u32 {
                let rib = self.rib(spine.at(spine.head + spot as f32));
                canvas.disc(
                    rib.centre,
                    rib.half_width * 0.3,
                    rib.colour.mix(&LinearRgba::WHITE, 0.2),
                );
            }
        }
    }

    fn rib(
        &self,
        Point {
            place,
            position,
            forward,
        }: Point,
    ) -> Rib {
        let length = (self.spine.tail - self.spine.head).max(0.01);
        let from_tip = ((self.spine.tail - place) / TAPER_CELLS.min(length * 0.6)).clamp(0.0, 1.0);
        let swelling = self.bulges.iter().fold(0.0_f32, |most, bulge| {
            let bump = EaseFunction::SmoothStep.sample_clamped(1.0 - (bulge - place).abs() / 1.1);
            most.max(bump * (1.0 - (place / DIGESTION_CELLS).powi(2)))
        });
        let taper = EaseFunction::SineOut.sample_clamped(from_tip);
        Rib {
            centre: position,
            across: forward.perp(),
            half_width: TAIL_HALF_WIDTH.lerp(HALF_WIDTH + 0.12 * swelling, taper),
            colour: self
                .look
                .head
                .mix(&self.look.tail, (place - self.spine.head) / length),
        }
    }
}

fn paint_cell_by_cell(canvas: &mut Canvas, cells: &[(Cell, Direction)], look: &SnakeLook) {
    for (index, &(cell, entered)) in cells.iter().enumerate().rev() {
        let colour = look.head.mix(&look.tail, index as f32 / cells.len() as f32);
        let (size, link_width) = if index == 0 {
            (0.98, 0.3)
        } else {
            (0.78, 0.22)
        };
        let square = |middle, side| Rect::from_center_size(middle, Vec2::splat(side));
        // The links tell which of two touching cells comes next.
        if index + 1 < cells.len() && canvas.shows_detail() {
            canvas.tile(
                square(centre(cell) - unit(entered) / 2.0, link_width + 0.06),
                colour,
            );
        }
        match look.style {
            SnakeStyle::Beads if canvas.pixel < 0.25 => {
                canvas.disc(centre(cell), size * 0.53, colour)
            }
            _ => canvas.tile(square(centre(cell), size.max(canvas.pixel)), colour),
        }
    }
}
