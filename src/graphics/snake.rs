//! Turns each snake's entities into a path, a body and a face.

use std::collections::VecDeque;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    DrawSet, IdleTime,
    body::BodyStyle,
    body_path::BodyPath,
    centre,
    correction::Correction,
    expression::{Expression, Mood},
    face::Face,
    floor_rect,
    hat::HatPlaces,
    layers::{Layer, LayerPainter},
    twist_marks::paint_twist_marks,
    unit,
};
use crate::{
    activity::Activity,
    flow::{SeatColours, StepProgress},
    game::{
        Ate, Body, Cell, ClosingWalls, Direction, Edges, Eliminated, Food, Grid, PlannedMove,
        Rules, Run, Segment, Snake, Steering, Tile, TurnQueue, UnconfirmedCrash,
    },
    player::{progress::Skin, settings::Settings},
    theme::{SnakeStyle, Theme},
};

/// How far the head leans into a turn that is queued, as a share of the way there.
const LEAN: f32 = 0.25;
/// At most this much of a body that is still to grow is drawn ahead of time.
const LONGEST_PREVIEW: usize = 8;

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
#[derive(Component, Clone, Default)]
pub(super) struct RecentMeals(VecDeque<Ate>);

fn remember_meals(mut meals: MessageReader<Ate>, mut snakes: Query<&mut RecentMeals>) {
    for &meal in meals.read() {
        if let Ok(mut recent_meals) = snakes.get_mut(meal.snake) {
            recent_meals.0.push_front(meal);
            recent_meals.0.truncate(8);
        }
    }
}

#[derive(QueryData)]
pub(super) struct SnakeLook {
    planned: &'static PlannedMove,
    steering: Option<&'static Steering>,
    meals: &'static RecentMeals,
    expression: &'static Expression,
    correction: Option<&'static Correction>,
    is_cleared: Has<Eliminated>,
    is_crash_unconfirmed: Has<UnconfirmedCrash>,
}

impl SnakeLookItem<'_, '_> {
    fn is_eliminated(&self) -> bool {
        self.is_cleared && !self.is_crash_unconfirmed
    }
}

pub(super) fn paint_snakes(
    mut painter: LayerPainter,
    snakes: Query<(Snake, SnakeLook)>,
    segments: Query<(&Cell, &Segment)>,
    food: Query<&Cell, With<Food>>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
    colours: Res<SeatColours>,
    mut hats: ResMut<HatPlaces>,
    progress: Res<StepProgress>,
    idle_time: Res<IdleTime>,
    activity: Res<Activity>,
    settings: Res<Settings>,
) {
    let (floor, mut snakes) = (floor_rect(&rules), Vec::from_iter(&snakes));
    let (is_one_of_several, is_smooth) =
        (snakes.len() > 1, theme.snake.style == SnakeStyle::Smooth);
    let seconds = Some(idle_time.0).filter(|_| activity.is_animating() && !settings.reduced_motion);
    // The closing walls are built where the dead snakes lay.
    let is_closing = ClosingWalls::of(&rules, &run).is_some_and(ClosingWalls::has_begun);
    snakes.retain(|(_, look)| !(is_closing && look.is_eliminated()));
    // Living snakes are drawn over dead ones.
    snakes.sort_by_key(|(snake, look)| (!look.is_eliminated(), snake.seat));
    hats.0.clear();
    painter.paint(Layer::Snakes, |canvas| {
        for (snake, look) in snakes {
            canvas.clip = floor.inflate(if rules.edges == Edges::Wrap { 0.0 } else { 9.0 });
            let cells = segments.iter_many(snake.body.segments());
            let mut cells: Vec<_> = cells.map(|(&cell, it)| (cell, it.entered)).collect();
            let is_biting = look.meals.0.front().is_some_and(|it| it.step == run.steps);
            let left = add_pending_body(&mut cells, snake.pending.0, &rules, &grid);
            let is_unrolling = look.planned.target.is_some() && !is_biting;
            let vacated = look.planned.vacated.or(left.filter(|_| is_unrolling));

            let (head, colour) = (cells[0].0, colours.of(*snake.seat));
            let (skin, own_pattern) = match (colours.skin(*snake.seat), snake.seat.0, colour) {
                (None, 0, 0) => theme.skin(theme.outfit.skin),
                (Some(skin), ..) if skin != Skin::Plain => theme.skin(skin),
                _ => (theme.snake.colours(colour), None),
            };
            // Among several snakes the markings tell who is who, whatever is worn.
            let pattern = if is_one_of_several {
                Some(colour)
            } else {
                own_pattern
            };
            let style = BodyStyle::new(&theme, skin, pattern, look.is_eliminated());
            let turn = look
                .steering
                .and_then(Steering::get::<TurnQueue>)
                .and_then(|it| it.peek(*snake.last_move));
            let nearest = food.iter().min_by_key(|food| (food.distance(head), **food));
            let to_food = nearest.map(|&food| (centre(food) - centre(head)).normalize_or_zero());
            let mut face = Face {
                position: centre(head),
                facing: unit(snake.heading.0),
                gaze: turn.map(unit).or(to_food).unwrap_or(unit(snake.heading.0)),
                mouth_open: 0.0,
                expression: *look.expression,
                skin: style.head,
                outline: style.outline().filter(|_| is_smooth),
                seconds: seconds.map(|seconds| seconds + snake.seat.0 as f32 * 0.7),
            };
            let path = if is_smooth {
                let (lag, dance) = (progress.lag(look.planned), look.expression.dance());
                let mut path = BodyPath::new(cells, vacated, lag);
                path.keep_a_stub();
                path.pinch_at(|cell| grid.is_crossing(cell));
                let correction = look.correction.map_or(Vec2::ZERO, |it| it.0);
                face.position = path.at(path.head).position + correction;
                if look.planned.target.is_some() && !run.is_board_over() || is_biting {
                    face.facing = path.facing();
                    face.mouth_open = match is_biting {
                        true => (lag * 4.0 - 1.0).clamp(0.0, 1.0),
                        false => mouth_opening(head, snake.heading.0, lag, &rules, &grid),
                    };
                }
                let lean = turn.map_or(face.facing, unit);
                face.facing = face.facing.lerp(lean, LEAN).normalize_or(face.facing);
                face.position +=
                    face.facing.perp() * dance.as_ref().map_or(0.0, |it| it(path.head));

                let faces = copies_across_edges(face, floor, rules.edges);
                faces.iter().for_each(|face| face.paint_outline(canvas));
                let bulges = look
                    .meals
                    .0
                    .iter()
                    .map(|it| run.steps.saturating_sub(it.step) as f32);
                style.paint_smooth(canvas, &path, bulges, dance, correction);
                faces.iter().for_each(|face| face.paint(canvas, &theme));
                path
            } else {
                style.paint_cell_by_cell(canvas, &cells, theme.snake.style, &grid);
                face.paint_eyes(canvas, &theme);
                BodyPath::new(cells, None, 0.0)
            };
            if !look.is_eliminated() {
                hats.0.push((
                    snake.entity,
                    face.position - face.facing * 0.64 - Vec2::Y * 0.25,
                ));
            }
            paint_twist_marks(canvas, &path, &face, &rules, &theme);
            if look.expression.mood == Mood::Dazed && !look.is_eliminated() {
                canvas.clip = floor.inflate(9.0);
                face.paint_stars(canvas, &theme);
            }
        }
    });
}

/// On a level a snake starts as one cell and grows. The rest is drawn trailing behind it from the
/// start, and is pulled in as it grows. It is not on the grid yet, so it bends round the food and items
/// that it would hide. Returns the cell that this part has just left.
fn add_pending_body(
    cells: &mut Vec<(Cell, Direction)>,
    pending: usize,
    rules: &Rules,
    grid: &Grid,
) -> Option<Cell> {
    // Only a snake that is still on its start has anything to pull in.
    let (start, _) = *cells.last()?;
    rules.maze().filter(|maze| {
        matches!(maze.tile(start), Tile::Start(_)) && cells.len() <= LONGEST_PREVIEW
    })?;
    let own = cells.len();
    for added in 0..=pending.min(LONGEST_PREVIEW) {
        let (last, entered) = *cells.last()?;
        let is_open = |&way: &Direction| {
            let behind = last.towards(way.opposite());
            way != entered.opposite()
                && grid.is_free(behind)
                && cells[own - 1..].iter().all(|it| it.0 != behind)
        };
        let way = [entered].into_iter().chain(Direction::ALL).find(is_open)?;
        cells.last_mut()?.1 = way;
        let behind = last.towards(way.opposite());
        if added == pending {
            return Some(behind);
        }
        cells.push((behind, way));
    }
    None
}

/// A head on a wrapping edge shows on both sides of the board.
fn copies_across_edges(face: Face, floor: Rect, edges: Edges) -> Vec<Face> {
    let beyond = (floor.center() - face.position).signum() * floor.size();
    let shifts = [Vec2::ZERO, beyond * Vec2::X, beyond * Vec2::Y];
    let shifts = &shifts[..if edges == Edges::Wrap { 3 } else { 1 }];
    let copies = shifts.iter().map(|&shift| Face {
        position: face.position + shift,
        ..face
    });
    copies
        .filter(|copy| floor.inflate(1.0).contains(copy.position))
        .collect()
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
