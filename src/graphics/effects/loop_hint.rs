//! While a loop is a step or two from closing round something, its floor glows and the cell that closes it is marked.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::loop_floor::LoopFloor;
use crate::{
    game::{
        Boss, Cell, Creature, Direction, Egg, Food, Grid, Lantern, Occupant, Prowess, Ripe, Rules,
        Run, Seat, SnakeData, SnakeDataItem, Species, TailRule, creatures::squeezed_by_wider_loops,
    },
    graphics::{
        DrawSet, centre,
        pieces::marks::helpful_strokes,
        tools::{
            canvas::Canvas,
            heads::{HeadPlaces, PlaceHeads},
            layers::{Layer, LayerPainter},
        },
        unit,
    },
    theme::Theme,
};

/// How opaque the glow is when the loop is one step from closing, and when it is two.
const OPACITIES: [f32; 2] = [0.95, 0.7];
/// How far the glow's mint goes towards the colour of its outline.
const DEPTH_OF_MINT: f32 = 0.3;
// These are in cells.
const CLASP_RADIUS: f32 = 0.32;
const RIM_REACH: f32 = 0.54;
const DASH_HALF_WIDTH: f32 = 0.055;
/// Where the dashes along one side of a cell begin and end, from its middle.
const DASHES: [[f32; 2]; 2] = [[-0.35, -0.15], [0.15, 0.35]];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NearLoops>();
    app.add_systems(
        Update,
        (
            find_near_loops.run_if(resource_changed::<Grid>),
            paint_near_loops,
        )
            .chain()
            .after(PlaceHeads)
            .in_set(DrawSet::Paint),
    );
}

/// For each snake that has one, the loop that it can close soonest.
#[derive(Resource, Default)]
struct NearLoops(Vec<NearLoop>);

struct NearLoop {
    floor: LoopFloor,
    /// The head closes it by reaching this cell, in this many steps.
    clasp: Cell,
    steps: usize,
}

/// The colour of the floor of a loop that is `steps` from closing.
pub(super) fn near_glow(steps: usize, theme: &Theme) -> LinearRgba {
    // The same glow looks far stronger on a dark floor, or in one ink.
    let is_strong = theme.pictures.monochrome || theme.has_dark_floor();
    let deep = theme.coil().mix(theme.coil().outline(), DEPTH_OF_MINT);
    deep.with_alpha(OPACITIES[steps - 1] * if is_strong { 0.5 } else { 1.0 })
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
    heads: Res<HeadPlaces>,
    grid: Res<Grid>,
    run: Res<Run>,
    theme: Res<Theme>,
) {
    let near = if run.is_board_over() {
        &[]
    } else {
        near.0.as_slice()
    };
    painter.paint(Layer::NearLoops, |canvas| {
        for it in near {
            it.floor
                .paint(canvas, &grid, |_| near_glow(it.steps, &theme));
            for (half_width, colour) in helpful_strokes(&theme) {
                canvas.ring(centre(it.clasp), CLASP_RADIUS, 2.0 * half_width, colour);
            }
            canvas.disc(centre(it.clasp), CLASP_RADIUS / 3.0, theme.pale().0);
        }
    });
    // What is caught fills a small loop, so the rim lies over that and over the body.
    painter.paint(Layer::LoopRims, |canvas| {
        for it in near {
            dashed_rim(canvas, &it.floor, &heads, &theme);
        }
    });
}

fn dashed_rim(canvas: &mut Canvas, floor: &LoopFloor, heads: &HeadPlaces, theme: &Theme) {
    let [edge, mint, _] = helpful_strokes(theme);
    let whole = [[-RIM_REACH, RIM_REACH]];
    let white = (DASH_HALF_WIDTH, theme.pale().0);
    for ((half_width, colour), dashes) in [(edge, &whole[..]), (mint, &whole), (white, &DASHES)] {
        for (cell, way) in floor.sides() {
            let middle = centre(cell) + unit(way) * RIM_REACH;
            for dash in dashes {
                let [from, to] = dash.map(|it| middle + unit(way).perp() * it);
                if heads.clearance(Rect::from_corners(from, to)) > 0.0 {
                    canvas.line(from, to, 2.0 * half_width, colour);
                }
            }
        }
    }
}

/// The board, as it will be after a few steps of one snake while all else stands still.
#[derive(SystemParam)]
struct Foresight<'w, 's> {
    cells: Query<'w, 's, &'static Cell>,
    prey: Query<'w, 's, (), Or<(With<Creature>, With<Egg>, (With<Food>, Without<Ripe>))>>,
    creatures: Query<'w, 's, (&'static Creature, &'static Species)>,
    lanterns: Query<'w, 's, &'static Lantern>,
    bosses: Query<'w, 's, &'static Boss>,
    prowess: Query<'w, 's, &'static Prowess>,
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
    fn nearest_loop(&self, snake: &SnakeDataItem) -> Option<NearLoop> {
        let head = *self.cells.get(snake.body.head()).ok()?;
        let bite = self.bite_ahead(head, snake.heading.0);
        let mut walks = vec![Walk {
            cells: vec![head],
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
            // Of loops that close equally soon, one that leaves the head facing free floor comes first.
            walks.sort_by_cached_key(|walk| self.step(walk, walk.way, snake).is_none());
            for walk in &walks {
                let floor = self.squeezed_after(walk, snake);
                let hides_bite = bite.is_some_and(|cell| floor.contains(&cell));
                if !hides_bite && floor.iter().any(|&cell| self.is_affected(cell)) {
                    return Some(NearLoop {
                        floor: LoopFloor::new(&floor, &self.rules),
                        clasp: *walk.cells.last()?,
                        steps,
                    });
                }
            }
        }
        None
    }

    /// The cell straight ahead, if a creature there is open to a bite.
    fn bite_ahead(&self, head: Cell, way: Direction) -> Option<Cell> {
        let ahead = self.rules.neighbour(head, way);
        let (creature, species) = self.creatures.get(self.grid.entity_on(ahead)?).ok()?;
        creature.is_open_to(way, species).then_some(ahead)
    }

    /// The walk with one more step, if the snake can take that.
    fn step(&self, walk: &Walk, way: Direction, snake: &SnakeDataItem) -> Option<Walk> {
        let head = *walk.cells.last()?;
        if way != walk.way && self.grid.is_ice(head, &self.rules) {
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

    fn squeezed_after(&self, walk: &Walk, snake: &SnakeDataItem) -> Vec<Cell> {
        let head = walk.cells[walk.cells.len() - 1];
        let more_cells = self
            .prowess
            .get(snake.entity)
            .map_or(0, |it| it.wider_loops);
        squeezed_by_wider_loops(head, more_cells, &self.rules, |cell| {
            self.is_open(cell, walk)
        })
    }

    /// Whether a coil would do anything to what is on `cell`.
    fn is_affected(&self, cell: Cell) -> bool {
        let is_boss = |boss: &Boss| boss.can_be_coiled && boss.cells[0] == cell;
        self.bosses.iter().any(is_boss)
            || self.grid.entity_on(cell).is_some_and(|it| {
                self.prey.contains(it) || self.lanterns.get(it).is_ok_and(|lantern| !lantern.is_lit)
            })
    }
}
