//! What a rival learns about the board before a step: the other snakes, and who can be where, and when.

use std::{cell::OnceCell, collections::VecDeque};

use super::ways::Ways;
use crate::{
    autopilot::rating::{MOST_CELLS_SEARCHED, Rater, Step},
    game::{BoardView, Cell, Contact, Direction, PartyKind, SnakeDataItem},
};

/// The steps to a cell that no search has reached.
const NEVER: u32 = u32::MAX;
/// A tail waits for a step at each meal, so a body is expected to stay this many steps longer.
const TAIL_MARGIN: u32 = 1;
/// A race has plenty of fruit, so a lead of this many counts as a lead of one segment does elsewhere.
const FRUIT_PER_SEGMENT: u64 = 2;

/// Another snake that is alive.
pub(super) struct Other {
    /// Its cells, head first.
    pub(super) cells: Vec<Cell>,
    pub(super) heading: Direction,
    /// The steps that its head can take.
    pub(super) reach: Vec<Step>,
    pub(super) is_foe: bool,
    pub(super) standing: u32,
}

impl Other {
    pub(super) fn head(&self) -> Cell {
        self.cells[0]
    }
}

/// A segment that lies on a cell.
#[derive(Clone, Copy)]
pub(super) struct Lying {
    /// A head may enter the cell this many steps from now, the coming step being 1.
    pub(super) gone_in: u32,
    pub(super) is_own: bool,
}

/// The shortest paths to one cell.
#[derive(Clone, Copy)]
struct Route {
    steps: u32,
    /// The ways in which they begin.
    ways: Ways,
    reaches_aim: bool,
}

pub(super) struct Survey<'r, 'a, 'w> {
    pub(super) rater: &'r Rater<'a, 'w>,
    pub(super) board: &'a BoardView<'w>,
    pub(super) others: Vec<Other>,
    ambition: u32,
    bodies: Vec<Option<Lying>>,
    own_routes: Vec<Route>,
    /// An Easy rival never asks for these.
    their_routes: OnceCell<Vec<Route>>,
}

impl<'r, 'a, 'w> Survey<'r, 'a, 'w> {
    pub(super) fn new(rater: &'r Rater<'a, 'w>, ambition: u32) -> Self {
        let board = rater.terrain.board;
        let mut survey = Self {
            rater,
            board,
            others: Vec::new(),
            ambition,
            bodies: vec![None; board.rules().size.area()],
            own_routes: Vec::new(),
            their_routes: OnceCell::new(),
        };
        for snake in board.snakes().iter().filter(|it| !it.has_crashed) {
            survey.add_snake(snake);
        }
        survey.own_routes = survey.routes(rater.steps_from(board.head(), board.last_move()));
        survey
    }

    fn add_snake(&mut self, snake: &SnakeDataItem) {
        let rules = self.board.rules();
        let cells = self.board.cells_of(snake);
        let is_own = snake.seat == self.board.you.seat;
        let tail_gone_in = 1 + TAIL_MARGIN + snake.pending.0 as u32;
        for (gone_in, &cell) in (tail_gone_in..).zip(cells.iter().rev()) {
            if rules.size.contains(cell) {
                self.bodies[rules.size.index(cell)] = Some(Lying { gone_in, is_own });
            }
        }
        if !is_own {
            self.others.push(Other {
                heading: snake.last_move.0,
                reach: self.rater.steps_from(cells[0], snake.last_move.0).collect(),
                is_foe: is_foe(self.board, snake),
                standing: standing(self.board, snake),
                cells,
            });
        }
    }

    /// The shortest paths to every cell that begin with one of `first_steps`.
    fn routes(&self, first_steps: impl Iterator<Item = Step>) -> Vec<Route> {
        let size = self.board.rules().size;
        let terrain = &self.rater.terrain;
        let unreached = Route {
            steps: NEVER,
            ways: Ways::NONE,
            reaches_aim: false,
        };
        let mut routes = vec![unreached; size.area()];
        let mut frontier = VecDeque::new();
        let arrive = |routes: &mut [Route], frontier: &mut VecDeque<Step>, step, steps, ways| {
            let (way, cell): Step = step;
            if !size.contains(cell) {
                return;
            }
            let route = &mut routes[size.index(cell)];
            if route.steps == NEVER && self.is_passable(step, steps) {
                route.steps = steps;
                frontier.push_back(step);
            }
            if route.steps == steps {
                route.ways = route.ways.with(ways);
                route.reaches_aim |= terrain.is_aim(cell, way);
            }
        };
        for step in first_steps {
            arrive(&mut routes, &mut frontier, step, 1, Ways::only(step.0));
        }
        for _ in 0..MOST_CELLS_SEARCHED {
            let Some((way, cell)) = frontier.pop_front() else {
                break;
            };
            let from = routes[size.index(cell)];
            for step in terrain.steps(cell, way) {
                arrive(&mut routes, &mut frontier, step, from.steps + 1, from.ways);
            }
        }
        routes
    }

    /// Whether a head can take `step` unharmed, `steps` from now. The coming step is 1.
    pub(super) fn is_passable(&self, step: Step, steps: u32) -> bool {
        let (way, cell) = step;
        let terrain = &self.rater.terrain;
        if let Some(lying) = self.lying_on(cell) {
            return lying.gone_in <= steps
                && !terrain.sinks(cell)
                && self.rater.lasts(cell, steps - 1);
        }
        matches!(terrain.contact(cell, way), Contact::Clear | Contact::Edible)
            && self.rater.lasts(cell, steps - 1)
            && !terrain.slides_to_a_crash(cell, way)
    }

    pub(super) fn lying_on(&self, cell: Cell) -> Option<Lying> {
        self.at(&self.bodies, cell).flatten()
    }

    fn at<T: Copy>(&self, values: &[T], cell: Cell) -> Option<T> {
        let size = self.board.rules().size;
        size.contains(cell).then(|| values[size.index(cell)])
    }

    fn route_to(&self, cell: Cell) -> Option<Route> {
        self.at(&self.own_routes, cell)
            .filter(|route| route.steps != NEVER)
    }

    /// The rival's steps to `cell`, if it knows a way there.
    pub(super) fn steps_to(&self, cell: Cell) -> Option<u32> {
        Some(self.route_to(cell)?.steps)
    }

    /// The steps that the first of the other snakes needs to get to `cell`.
    pub(super) fn their_steps_to(&self, cell: Cell) -> u32 {
        let routes = self.their_routes.get_or_init(|| {
            let first_steps = self.others.iter().flat_map(|it| &it.reach);
            self.routes(first_steps.copied())
        });
        self.at(routes, cell).map_or(NEVER, |route| route.steps)
    }

    /// The ways that lead soonest to `cell`, or else to beside it, or else towards it.
    pub(super) fn ways_to(&self, cell: Cell) -> Ways {
        let beside = || {
            let around = self.board.rules().neighbours(cell).into_iter();
            let routes = around.filter_map(|it| self.route_to(it));
            routes.min_by_key(|route| route.steps)
        };
        let head = self.board.head();
        match self.route_to(cell).or_else(beside) {
            Some(route) => route.ways,
            None => Ways::such_that(|way| head.towards(way).distance(cell) < head.distance(cell)),
        }
    }

    /// Each fruit, or other aim, that the rival knows a way to, with the steps to it.
    pub(super) fn fruits(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.rater.terrain.aims.iter().filter_map(|aim| {
            let route = self.route_to(aim.cell)?;
            route.reaches_aim.then_some((aim.cell, route.steps))
        })
    }

    pub(super) fn foes(&self) -> impl Iterator<Item = &Other> {
        self.others.iter().filter(|other| other.is_foe)
    }

    /// How far the rival is from the lead that it wants.
    pub(super) fn hunger(&self) -> u32 {
        let best = self.others.iter().map(|it| it.standing).max();
        best.map_or(0, |best| best + self.ambition)
            .saturating_sub(standing(self.board, &self.board.you))
    }

    /// The step straight on, if a foe's head has just moved into its way.
    pub(super) fn step_just_cut_off(&self) -> Option<Step> {
        let way = self.board.last_move();
        let ahead = self.board.rules().neighbour(self.board.head(), way);
        let is_cut_off = self.foes().any(|foe| foe.head() == ahead);
        is_cut_off.then_some((way, ahead))
    }

    /// The last hope of a snake that is shut in: a step onto a tail that is about to move on.
    pub(super) fn step_onto_a_tail(&self) -> Option<Step> {
        let is_tail = |it: Lying| it.gone_in <= 1 + TAIL_MARGIN;
        let mut steps = self
            .rater
            .terrain
            .steps(self.board.head(), self.board.last_move());
        steps.find(|&(_, cell)| self.lying_on(cell).is_some_and(is_tail))
    }
}

/// How well a snake is doing: its length, or in a Fruit race the fruit that it holds.
fn standing(board: &BoardView, snake: &SnakeDataItem) -> u32 {
    match board.rules().party_kind() {
        Some(PartyKind::FruitRace) => (board.points_of(snake) / FRUIT_PER_SEGMENT) as u32,
        _ => snake.body.length() as u32,
    }
}

/// A snake of the rival's own side is no foe, and nor is one in a bubble.
fn is_foe(board: &BoardView, snake: &SnakeDataItem) -> bool {
    let rules = board.rules();
    rules.side_of(*snake.seat) != rules.side_of(*board.you.seat) && !snake.has_bubble
}

pub(super) fn is_nearest_snake_a_foe(board: &BoardView) -> bool {
    let snakes = board.snakes();
    let others = snakes
        .iter()
        .filter(|it| !it.has_crashed && it.seat != board.you.seat);
    let nearest = others.min_by_key(|it| board.segment(it, 0).distance(board.head()));
    nearest.is_some_and(|it| is_foe(board, it))
}
