//! The computer's controllers: the autopilot, the rivals and the clumsy pilot.

mod beetle;
mod camp;
mod character;
mod clumsy;
pub(crate) mod expert;
mod hunt;
mod party;
mod personality;
mod planner;
mod rating;
mod rival;
mod stalemate;
mod terrain;

use bevy::prelude::*;

pub use self::camp::Taste;
#[cfg(feature = "dev_tools")]
pub(crate) use self::personality::check_rivals;
pub(crate) use self::{
    character::Character,
    clumsy::Clumsy,
    rival::{Rival, think_ahead},
};
use self::{hunt::Hunt, planner::Planner};
use crate::game::{
    Board, BoardChanged, BoardView, Cell, Controller, Direction, Expedition, Interlude, Move,
    RandomStream, Rules, Seat, SnakeData, Steering,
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
    match rules.rivals() {
        Some(strength) if seat != Seat(0) => {
            let seed = rules.fixed_seed().unwrap_or(seed);
            // Outside a match, each snake has the colour of its seat.
            Steering::new(Rival::of_colour(strength, seed, seat, seat.0))
        }
        _ => Steering::default(),
    }
}

/// The controller that fills the board.
#[derive(Clone, Default)]
pub(crate) struct Autopilot {
    planner: Planner,
    hunt: Hunt,
    decision: Option<Decision>,
    /// In a puzzle it plans nothing, but plays these moves from the solver. They begin at the first step.
    route: Vec<Direction>,
}

#[derive(Clone, Copy)]
struct Decision {
    step: u64,
    direction: Direction,
    leads_to: Cell,
}

impl Autopilot {
    pub(crate) fn on_route(route: Vec<Direction>) -> Self {
        Self { route, ..default() }
    }

    pub(crate) fn lacks_route(&self) -> bool {
        self.route.is_empty()
    }

    /// The number of the option that the autopilot takes in an expedition's camp.
    pub(crate) fn choice(expedition: &Expedition) -> u8 {
        let mut random = RandomStream::new(expedition.seed ^ u64::from(expedition.stage), "choice");
        Taste::loyal(expedition).choose(expedition, &mut random)
    }

    /// The card that the autopilot takes, which is the one with the lowest price.
    pub(crate) fn card(interlude: &Interlude) -> u8 {
        match interlude {
            Interlude::Cards(cards) => (0..3)
                .min_by_key(|&it| cards[usize::from(it)].price_rank())
                .unwrap_or(0),
            Interlude::Retry | Interlude::Camp => 0,
        }
    }

    /// Chooses each step only once, because a [`Hint`] asks for it early.
    fn choose(&mut self, board: &BoardView) -> Direction {
        let step = board.step();
        let head = board.head();
        if let Some(last) = self.decision
            && last.step == step
        {
            return last.direction;
        }
        let is_on_course = self
            .decision
            .is_some_and(|last| last.step + 1 == step && last.leads_to == head);
        let hunting_way = self.hunt.way(board, hunt::ample_room(board));
        if !is_on_course || hunting_way.is_some() {
            self.planner = Planner::default();
        }
        let direction = hunting_way.unwrap_or_else(|| self.planner.steer(board));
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
        if board.rules().is_puzzle() {
            let played = board.step() as usize - 1;
            return self.route.get(played).copied().map(Move::Steer);
        }
        Some(match (board.interlude(), board.expedition()) {
            (Some(_), Some(expedition)) => Move::Choose(Self::choice(expedition)),
            (Some(interlude), None) => Move::Choose(Self::card(interlude)),
            (None, _) => Move::Steer(self.choose(board)),
        })
    }
}

/// Add this to a snake to learn the cells that the autopilot would visit next.
#[derive(Component, Default)]
pub(crate) struct Hint {
    pub(crate) cells: Vec<Cell>,
    /// The step that the cells were planned for.
    step: u64,
    /// This plans while something other than the autopilot is steering.
    adviser: Autopilot,
}

fn keep_hint(change: On<BoardChanged>, mut commands: Commands, hinted: Query<(), With<Hint>>) {
    if hinted.contains(change.old_snake) {
        commands.entity(change.new_snake).insert(Hint::default());
    }
}

fn update_hints(mut snakes: Query<(SnakeData, &mut Hint, &mut Steering)>, board: Board) {
    for (snake, hint, mut steering) in &mut snakes {
        let hint = hint.into_inner();
        let board = board.seen_by(snake);
        if hint.step != board.step() && !board.rules().is_puzzle() {
            hint.step = board.step();
            let autopilot = steering.get_mut().unwrap_or(&mut hint.adviser);
            autopilot.choose(&board);
            let hunting_path = autopilot.hunt.path();
            hint.cells = hunting_path.unwrap_or_else(|| autopilot.planner.path(&board));
        }
    }
}
