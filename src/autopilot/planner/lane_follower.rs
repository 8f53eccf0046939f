//! Drives the snake along the lanes from one food to the next: the play that cannot lose.

use super::{
    floor::CellIndex,
    lanes::Lanes,
    route::Route,
    trail::{Choice, Fit, Trail},
};
use crate::game::{BoardView, Cell};

/// A snake of one cell is planned for as two, with a neck, because it cannot reverse either.
const MIN_LENGTH: usize = 2;
/// Looking for shortcuts searches the whole board again and again, which is too slow with more cells.
const LARGEST_WITH_SHORTCUTS: usize = 32 * 32;

/// Steers a snake whose trail is safe, and keeps it so.
#[derive(Clone)]
pub(super) struct LaneFollower {
    trail: Trail,
    route: Option<Route>,
    /// The length that `route` was planned for.
    length: usize,
}

impl LaneFollower {
    pub(super) fn new(trail: Trail) -> Self {
        let length = trail.length();
        Self {
            trail,
            route: None,
            length,
        }
    }

    /// Whether the snake is where the last step chosen here left it.
    pub(super) fn is_in_step(&self, lanes: &Lanes, board: &BoardView) -> bool {
        lanes.index(board.head()) == Some(self.trail.head())
            && board.length() <= self.trail.length()
    }

    /// The cell to step on next.
    pub(super) fn step(&mut self, lanes: &Lanes, board: &BoardView) -> Cell {
        let food = board.food();
        let length = board.length().max(MIN_LENGTH);
        self.trail.trim(length);
        let goal = self.route.as_ref().and_then(|route| route.steps().back());
        let goal_is_food = goal.is_some_and(|&goal| food.contains(&lanes.cell(goal, food)));
        let needs_route = length != self.length || !goal_is_food;
        if needs_route {
            self.length = length;
            self.route = plan(lanes, &self.trail, food);
        }
        let planned = self.route.as_mut().and_then(|route| {
            if may_take_shortcuts(board) && (needs_route || is_time_for_shortcuts(board)) {
                route.try_shortcuts(lanes, &self.trail);
            }
            route.advance(lanes, &mut self.trail)
        });
        // With no food on the board, any safe step will do.
        let step = planned.unwrap_or_else(|| match self.trail.choice(lanes) {
            Choice::Forced(only) => only,
            Choice::Fork(exits) => exits.cross,
        });
        self.trail.grow(lanes, step);
        lanes.cell(step, food)
    }

    /// The last step chosen, and the rest of the route.
    pub(super) fn path(&self, lanes: &Lanes, food: &[Cell]) -> Vec<Cell> {
        let rest = self.route.iter().flat_map(Route::steps).copied();
        let indices = [self.trail.head()].into_iter().chain(rest);
        indices.map(|index| lanes.cell(index, food)).collect()
    }
}

/// A shortcut is safe only if the snake eats when it expects to, and twists can move or add food.
fn may_take_shortcuts(board: &BoardView) -> bool {
    board.rules().twists.is_empty() && board.rules().size.area() <= LARGEST_WITH_SHORTCUTS
}

/// On a large board, looking on every second step finds routes as short, in half the time.
fn is_time_for_shortcuts(board: &BoardView) -> bool {
    board.rules().size.area() <= LARGEST_WITH_SHORTCUTS / 2 || board.step().is_multiple_of(2)
}

/// Turns the lanes to suit the snake's last step, and sees how its body lies on them.
pub(super) fn fit(lanes: &mut Lanes, board: &BoardView) -> Fit {
    let mut cells: Vec<Cell> = (0..board.length())
        .rev()
        .map(|index| board.segment(&board.you, index))
        .collect();
    if let [head] = cells[..] {
        let back = board.last_move().opposite();
        cells.insert(0, lanes.floor.neighbour(head, back));
    }
    let body = indices(lanes, &cells);
    if let [.., neck, head] = body[..] {
        lanes.align(neck, head);
    }
    Trail::retrace(lanes, &body)
}

/// A way to the food that may bring a stray snake back onto the lanes. It may also be fatal.
pub(super) fn way_back(lanes: &Lanes, trail: &Trail, food: &[Cell]) -> Option<Vec<Cell>> {
    let route = plan(lanes, trail, food)?;
    let cell = |&index| lanes.cell(index, food);
    Some(route.steps().iter().map(cell).collect())
}

fn plan(lanes: &Lanes, trail: &Trail, food: &[Cell]) -> Option<Route> {
    Route::new(lanes, trail, indices(lanes, food))
}

fn indices(lanes: &Lanes, cells: &[Cell]) -> Vec<CellIndex> {
    cells.iter().filter_map(|&cell| lanes.index(cell)).collect()
}
