//! Chooses the autopilot's moves. `docs/code/autopilot.md` explains the method.

mod distances;
mod floor;
mod lane_follower;
mod lanes;
mod lookahead;
mod route;
mod survival;
mod tiling;
mod trail;
mod walk;

use self::{
    floor::Floor, lane_follower::LaneFollower, lanes::Lanes, survival::Survival, trail::Fit,
};
use super::terrain::Terrain;
use crate::game::{BoardView, Cell, Contact, Direction, TailRule};

/// Plans for one snake. Start a fresh one when the snake takes any step but the one asked for.
#[derive(Clone, Default)]
pub(super) struct Planner {
    /// The lanes are laid out when first needed.
    lanes: Option<Lanes>,
    /// This is present while a win is certain.
    lane_follower: Option<LaneFollower>,
    survival: Survival,
}

impl Planner {
    /// The way to go. Call it once before each step.
    pub(super) fn steer(&mut self, board: &BoardView) -> Direction {
        let head = board.head();
        let heading = board.last_move();
        // Tunnels can make two ways lead to one cell, and one of them may be the way back.
        let way = if is_plain(board) {
            let step = self.step_on_plain_board(board);
            heading
                .ways_on()
                .find(|&way| board.rules().neighbour(head, way) == step)
        } else {
            self.lane_follower = None;
            let terrain = Terrain::of(board);
            let step = self.survival.step(&terrain, || None);
            terrain
                .steps(head, heading)
                .find(|&(_, cell)| cell == step)
                .map(|(way, _)| way)
        };
        way.unwrap_or(heading)
    }

    /// The cells that the snake means to visit, starting with the one that the last `steer` chose.
    pub(super) fn path(&self, board: &BoardView) -> Vec<Cell> {
        let mut path = match (&self.lane_follower, &self.lanes) {
            (Some(lane_follower), Some(lanes)) => lane_follower.path(lanes, board.food()),
            _ => self.survival.path().to_vec(),
        };
        // A doomed snake's last step may be into the outer wall.
        path.retain(|&cell| board.rules().size.contains(cell));
        path
    }

    fn step_on_plain_board(&mut self, board: &BoardView) -> Cell {
        let lanes = self
            .lanes
            .get_or_insert_with(|| Lanes::new(Floor::of(board)));
        if let Some(lane_follower) = &mut self.lane_follower
            && lane_follower.is_in_step(lanes, board)
        {
            let step = lane_follower.step(lanes, board);
            return last_food_instead_of(step, board).unwrap_or(step);
        }
        match lane_follower::fit(lanes, board) {
            Fit::Safe(trail) => {
                self.survival = Survival::default();
                self.lane_follower
                    .insert(LaneFollower::new(trail))
                    .step(lanes, board)
            }
            Fit::Unsafe(trail) => {
                self.lane_follower = None;
                self.survival.step(&Terrain::of(board), || {
                    lane_follower::way_back(lanes, &trail, board.food())
                })
            }
        }
    }
}

/// On a board with no cycle through every cell, the lanes can lead past the last food into a solid tail.
fn last_food_instead_of(step: Cell, board: &BoardView) -> Option<Cell> {
    let is_fatal = board.rules().tail == TailRule::Solid && is_blocked(board, step);
    if !is_fatal {
        return None;
    }
    board
        .last_move()
        .ways_on()
        .map(|way| board.rules().neighbour(board.head(), way))
        .find(|cell| board.food().contains(cell))
}

/// Whether the sure method applies: nothing is in the way, and a meal only makes the snake longer.
fn is_plain(board: &BoardView) -> bool {
    let rules = board.rules();
    // A creature that is under the floor or in the air takes up no cell, and nor does the ground.
    let has_surprises =
        || rules.has_special_ground() || !rules.cast().is_empty() || rules.boss().is_some();
    board.is_plain() && !has_surprises() && board.you.pending.0 == 0 && board.you.shedding.is_none()
}

fn is_blocked(board: &BoardView, cell: Cell) -> bool {
    !matches!(board.contact(cell), Contact::Clear | Contact::Edible)
}
