//! Turns each snake's entities into a path, a body and a face.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    DrawSet, IdleTime,
    body::BodyStyle,
    body_path::BodyPath,
    centre,
    face::Face,
    floor::floor_rect,
    layers::{Layer, LayerPainter},
    twist_marks::paint_twist_marks,
    unit,
};
use crate::{
    flow::StepProgress,
    game::{
        Ate, Body, Cell, Direction, Edges, Eliminated, Grid, PlannedMove, Rules, Run, Segment,
        Snake, SnakeItem, Steering, TurnQueue,
    },
    theme::{SnakeStyle, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, RecentMeals>();
    app.add_systems(
        Update,
        (
            remember_meals.in_set(DrawSet::Animate),
            paint_snakes.in_set(DrawSet::Paint),
        ),
    );
}

/// A snake's last few meals, the newest first.
#[derive(Component, Default)]
pub(super) struct RecentMeals(VecDeque<Ate>);

impl RecentMeals {
    pub(super) fn latest(&self) -> Option<&Ate> {
        self.0.front()
    }
}

fn remember_meals(mut meals: MessageReader<Ate>, mut snakes: Query<&mut RecentMeals>) {
    for &meal in meals.read() {
        if let Ok(mut recent_meals) = snakes.get_mut(meal.snake) {
            recent_meals.0.push_front(meal);
            recent_meals.0.truncate(8);
        }
    }
}

fn paint_snakes(
    mut painter: LayerPainter,
    snakes: Query<(
        Snake,
        &PlannedMove,
        &Steering,
        &RecentMeals,
        Has<Eliminated>,
    )>,
    segments: Query<(&Cell, &Segment)>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
    progress: Res<StepProgress>,
    idle_time: Res<IdleTime>,
) {
    let floor = floor_rect(&rules);
    let mut snakes: Vec<_> = snakes.iter().collect();
    // Living snakes are drawn over dead ones.
    snakes.sort_by_key(|(snake, .., is_eliminated)| (!is_eliminated, snake.seat));
    painter.paint(Layer::Snakes, |canvas| {
        if rules.edges == Edges::Wrap {
            canvas.clip = floor;
        }
        for (snake, planned, steering, recent_meals, is_eliminated) in snakes {
            let SnakeItem {
                seat: &seat,
                body,
                heading,
                has_crashed,
                ..
            } = snake;
            let turn = steering
                .get::<TurnQueue>()
                .and_then(|turns| turns.peek(*snake.last_move));
            let cells: Vec<_> = segments
                .iter_many(body.segments())
                .map(|(&cell, segment)| (cell, segment.entered))
                .collect();
            let body_style = BodyStyle::new(&theme, seat, rules.is_party(), is_eliminated);
            let head = cells[0].0;
            let mut face = Face {
                position: centre(head),
                facing: unit(heading.0),
                gaze: unit(turn.unwrap_or(heading.0)),
                mouth_open: 0.0,
                has_crashed,
                skin: body_style.head,
            };
            if theme.snake.style != SnakeStyle::Smooth {
                body_style.paint_cell_by_cell(canvas, &cells, theme.snake.style);
                face.paint_eyes(canvas, &theme);
                paint_twist_marks(
                    canvas,
                    &BodyPath::new(cells, None, 0.0),
                    &face,
                    &rules,
                    &theme,
                );
                continue;
            }

            let lag = progress.lag(planned);
            let path = BodyPath::new(cells, planned.vacated, lag);
            let bulges = recent_meals
                .0
                .iter()
                .map(|meal| run.steps.saturating_sub(meal.step) as f32);
            body_style.paint_smooth(canvas, &path, bulges);

            face.position = path.at(path.head).position;
            if has_crashed {
                face.position += face.facing * 0.12;
            } else if planned.target.is_some() {
                face.facing = path.facing();
                let is_biting = recent_meals
                    .latest()
                    .is_some_and(|meal| meal.step == run.steps);
                face.mouth_open = if is_biting {
                    (lag * 2.0 - 0.4).clamp(0.0, 1.0)
                } else {
                    mouth_opening(head, heading.0, lag, &rules, &grid)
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
                Face { position, ..face }.paint(canvas, &theme, idle_time.0 + seat.0 as f32 * 0.7);
            }
            paint_twist_marks(canvas, &path, &face, &rules, &theme);
        }
    });
}

/// How wide the mouth opens, from 0 to 1, for food that is straight ahead or right beside the head.
fn mouth_opening(head: Cell, heading: Direction, lag: f32, rules: &Rules, grid: &Grid) -> f32 {
    let is_food = |cell| grid.is_food(cell);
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
