//! While a loop is a step or two from closing round something, its floor glows faintly.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::loop_floor::LoopFloor;
use crate::{
    game::{
        Cell, Creature, Direction, Food, Grid, Lantern, Occupant, Ripe, Rules, Run, Seat,
        SnakeData, SnakeDataItem, TailRule, creatures::squeezed_floor,
    },
    graphics::{
        DrawSet,
        tools::layers::{Layer, LayerPainter},
    },
    theme::Theme,
};

/// How opaque the glow is when the loop is one step from closing, and when it is two.
const OPACITIES: [f32; 2] = [0.55, 0.32];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NearLoops>();
    app.add_systems(
        Update,
        (
            find_near_loops.run_if(resource_changed::<Grid>),
            paint_near_loops,
        )
            .chain()
            .in_set(DrawSet::Paint),
    );
}

/// For each snake that has one, the floor of the loop that it can close soonest, and in how many steps.
#[derive(Resource, Default)]
struct NearLoops(Vec<(LoopFloor, usize)>);

/// How opaque the glow is at this depth in a loop that is `steps` from closing.
pub(super) fn faint_glow(steps: usize, depth: f32, theme: &Theme) -> f32 {
    // The same glow looks far stronger on a dark floor, or in one ink.
    let is_strong = theme.pictures.monochrome || theme.has_dark_floor();
    OPACITIES[steps - 1] * (1.0 - 0.4 * depth) * if is_strong { 0.4 } else { 1.0 }
}

fn find_near_loops(mut near: ResMut<NearLoops>, snakes: Query<SnakeData>, board: Foresight) {
    near.0.clear();
    if !board.rules.has_verbs() {
        return;
    }
    // Mint is for the player's own effects, and not for a rival's.
    let is_played = |snake: &SnakeDataItem| *snake.seat == Seat(0) || board.rules.is_party();
    for snake in snakes.iter().filter(|it| is_played(it) && !it.has_crashed) {
        near.0.extend(board.nearest_loop(&snake));
    }
}

fn paint_near_loops(
    mut painter: LayerPainter,
    near: Res<NearLoops>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    painter.paint(Layer::NearLoops, |canvas| {
        if run.is_board_over() {
            return;
        }
        for (floor, steps) in &near.0 {
            floor.paint(canvas, &grid, |depth| {
                theme.coil().with_alpha(faint_glow(*steps, depth, &theme))
            });
        }
    });
}

/// The board, as it will be after a few steps of one snake while all else stands still.
#[derive(SystemParam)]
struct Foresight<'w, 's> {
    cells: Query<'w, 's, &'static Cell>,
    prey: Query<'w, 's, (), Or<(With<Creature>, (With<Food>, Without<Ripe>))>>,
    lanterns: Query<'w, 's, &'static Lantern>,
    grid: Res<'w, Grid>,
    rules: Res<'w, Rules>,
}

/// Some steps that a snake could take.
#[derive(Clone)]
struct Walk {
    /// The cells that the head has been on, its present one first.
    cells: Vec<Cell>,
    way: Direction,
    /// The steps for which the tail will still stay where it is.
    growth: usize,
    /// The cells that the tail has left.
    vacated: Vec<Cell>,
}

impl Foresight<'_, '_> {
    fn nearest_loop(&self, snake: &SnakeDataItem) -> Option<(LoopFloor, usize)> {
        let mut walks = vec![Walk {
            cells: vec![*self.cells.get(snake.body.head()).ok()?],
            way: snake.last_move.0,
            growth: snake.pending.0,
            vacated: Vec::new(),
        }];
        for steps in 1..=OPACITIES.len() {
            let onward = |walk: &Walk| {
                let ways = walk.way.ways_on();
                Vec::from_iter(ways.filter_map(|way| self.step(walk, way, snake)))
            };
            walks = walks.iter().flat_map(onward).collect();
            let mut floors = walks.iter().map(|walk| self.squeezed_after(walk));
            if let Some(floor) = floors.find(|it| it.iter().any(|&cell| self.is_affected(cell))) {
                return Some((LoopFloor::new(&floor), steps));
            }
        }
        None
    }

    /// The walk with one more step, if the snake can take that.
    fn step(&self, walk: &Walk, way: Direction, snake: &SnakeDataItem) -> Option<Walk> {
        let head = *walk.cells.last()?;
        if way != walk.way && self.rules.is_ice(head) {
            return None;
        }
        let target = self.rules.neighbour(head, way);
        let mut next = Walk {
            way,
            ..walk.clone()
        };
        if self.grid.is_food(target) {
            next.growth += 1;
        }
        if next.growth > 0 {
            next.growth -= 1;
        } else {
            let tail = snake.body.segments().iter().nth_back(walk.vacated.len())?;
            next.vacated.push(*self.cells.get(*tail).ok()?);
        }
        let is_open = match self.rules.tail {
            TailRule::Free => self.is_open(target, &next),
            _ => self.is_open(target, walk),
        };
        let is_blocked = matches!(self.grid.get(target), Some(Occupant::Obstacle(_)));
        next.cells.push(target);
        (is_open && !is_blocked).then_some(next)
    }

    fn is_open(&self, cell: Cell, walk: &Walk) -> bool {
        (self.grid.is_open(cell) || walk.vacated.contains(&cell)) && !walk.cells.contains(&cell)
    }

    fn squeezed_after(&self, walk: &Walk) -> Vec<Cell> {
        let head = walk.cells[walk.cells.len() - 1];
        squeezed_floor(head, &self.rules, |cell| self.is_open(cell, walk))
    }

    /// Whether a coil would do anything to what is on `cell`.
    fn is_affected(&self, cell: Cell) -> bool {
        self.grid.entity_on(cell).is_some_and(|it| {
            self.prey.contains(it) || self.lanterns.get(it).is_ok_and(|lantern| !lantern.is_lit)
        })
    }
}
