//! Turns each snake's entities into a spine, a coat and a face.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Ambience, Draw,
    adornments::adorn,
    centre,
    coat::Coat,
    face::Face,
    floor::floor_rect,
    layers::{Easel, Layer},
    spine::Spine,
    unit,
};
use crate::{
    flow::Glide,
    game::{
        Ate, Body, Cell, Crash, Direction, Edges, Ghost, Grid, Heading, Occupant, Rules, Run, Seat,
        Segment, Stride, TurnQueue,
    },
    theme::{SnakeStyle, Theme},
};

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
    snakes: Query<(
        &Seat,
        &Body,
        &Stride,
        &Heading,
        &TurnQueue,
        &Swallowed,
        Has<Crash>,
        Has<Ghost>,
    )>,
    segments: Query<(&Cell, &Segment)>,
    (rules, grid, run): (Res<Rules>, Res<Grid>, Res<Run>),
    (theme, glide, ambience): (Res<Theme>, Res<Glide>, Res<Ambience>),
) {
    let floor = floor_rect(&rules);
    let mut snakes: Vec<_> = snakes.iter().collect();
    // The living pass over the dead.
    snakes.sort_by_key(|&(seat, .., is_ghost)| (!is_ghost, *seat));
    easel.paint(Layer::Snakes, |canvas| {
        if rules.edges == Edges::Wrap {
            canvas.clip = floor;
        }
        for (&seat, body, stride, heading, turns, swallowed, has_crashed, is_ghost) in snakes {
            let cells: Vec<_> = segments
                .iter_many(body.segments())
                .map(|(&cell, segment)| (cell, segment.entered))
                .collect();
            let coat = Coat::new(&theme, seat, rules.is_party(), is_ghost);
            let head = cells[0].0;
            let mut face = Face {
                position: centre(head),
                facing: unit(heading.0),
                gaze: unit(turns.next().unwrap_or(heading.0)),
                gape: 0.0,
                has_crashed,
                skin: coat.head,
            };
            if theme.snake.style != SnakeStyle::Smooth {
                coat.paint_cell_by_cell(canvas, &cells, theme.snake.style);
                face.paint_eyes(canvas, &theme);
                adorn(canvas, &Spine::new(cells, None, 0.0), &face, &rules, &theme);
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
            coat.paint_smooth(canvas, &spine, bulges);

            face.position = spine.at(spine.head).position;
            if has_crashed {
                face.position += face.facing * 0.12;
            } else if stride.target.is_some() {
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
                Face { position, ..face }.paint(canvas, &theme, ambience.0 + seat.0 as f32 * 0.7);
            }
            adorn(canvas, &spine, &face, &rules, &theme);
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
