//! The computer's controllers: the autopilot, the rivals and the clumsy pilot.

mod clumsy;
pub(crate) mod expert;
mod planner;
mod rating;
mod rival;
mod stalemate;
mod terrain;

use bevy::prelude::*;

use self::planner::Planner;
pub(crate) use self::{
    clumsy::Clumsy,
    rival::{Rival, think_ahead},
};
use crate::game::{
    Board, BoardView, Cell, Controller, Direction, Interlude, Move, Rules, Seat, Snake, Steering,
    expedition::BoardChanged,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((stalemate::plugin, rival::plugin))
        .add_observer(keep_hint);
    app.add_systems(
        RunFixedMainLoop,
        update_hints
            .run_if(any_with_component::<Hint>)
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Who steers a snake that has been given no controller: a level's rival, or else the keys.
pub(crate) fn default_steering(rules: &Rules, seed: u64, seat: Seat) -> Steering {
    match rules.rivals().filter(|_| seat != Seat(0)) {
        Some(strength) => Steering::new(Rival::new(
            strength,
            rules.fixed_seed().unwrap_or(seed),
            seat,
        )),
        None => Steering::default(),
    }
}

/// The controller that fills the board.
#[derive(Clone, Default)]
pub(crate) struct Autopilot {
    planner: Planner,
    decision: Option<Decision>,
}

#[derive(Clone, Copy)]
struct Decision {
    step: u64,
    direction: Direction,
    leads_to: Cell,
}

impl Autopilot {
    /// It takes the card with the lowest price.
    pub(crate) fn card(interlude: &Interlude) -> u8 {
        match interlude {
            Interlude::Cards(cards) => (0..3)
                .min_by_key(|&it| cards[usize::from(it)].price_rank())
                .unwrap_or(0),
            Interlude::Retry => 0,
        }
    }

    /// Chooses each step only once, because a [`Hint`] asks for it early.
    fn choose(&mut self, board: &BoardView) -> Direction {
        let (step, head) = (board.step(), board.head());
        match self.decision {
            Some(last) if last.step == step => return last.direction,
            Some(last) if (last.step + 1, last.leads_to) == (step, head) => {}
            _ => self.planner = Planner::default(),
        }
        let direction = self.planner.steer(board);
        self.decision = Some(Decision {
            step,
            direction,
            leads_to: board.rules().neighbour(head, direction),
        });
        direction
    }
}

impl Controller for Autopilot {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        Some(match board.interlude() {
            Some(interlude) => Move::Choose(Self::card(interlude)),
            None => Move::Steer(self.choose(board)),
        })
    }
}

/// Add this to a snake to learn the cells that the autopilot would visit next.
#[derive(Component, Default)]
pub(crate) struct Hint {
    pub(crate) cells: Vec<Cell>,
    step: u64,
    /// This plans while something other than the autopilot is steering.
    adviser: Autopilot,
}

fn keep_hint(change: On<BoardChanged>, mut commands: Commands, hinted: Query<(), With<Hint>>) {
    commands
        .entity(change.new_snake)
        .insert_if(Hint::default(), || hinted.contains(change.old_snake));
}

fn update_hints(mut snakes: Query<(Snake, &mut Hint, &mut Steering)>, board: Board) {
    for (snake, hint, mut steering) in &mut snakes {
        let (hint, board) = (hint.into_inner(), board.seen_by(snake));
        if std::mem::replace(&mut hint.step, board.step()) != board.step() {
            let autopilot = steering.get_mut().unwrap_or(&mut hint.adviser);
            autopilot.choose(&board);
            hint.cells = autopilot.planner.path(&board);
        }
    }
}
