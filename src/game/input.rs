//! Input: each snake's controller hands in a move, and the step waits until all of them have.

use std::any::{Any, TypeId};

use bevy::prelude::*;

use super::{
    AfterInput, Board, BoardView, Crash, Direction, Heading, LastMove, PlayerOne, Rules, Seat,
    Snake, SnapshotApp, Speed, SpeedChange, Step, TurnQueue, TwistSystems, WholeStep,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AllMovesAreIn>();
    app.add_systems(
        FixedUpdate,
        (
            ask_controllers.before(WholeStep),
            turn_heads
                .in_set(WholeStep)
                .before(AfterInput)
                .before(TwistSystems::In(Step::Input)),
        )
            .in_set(Step::Input),
    );
    app.configure_sets(
        FixedUpdate,
        TwistSystems::In(Step::Input)
            .in_set(WholeStep)
            .before(AfterInput),
    );
    app.snapshot_component::<Steering>();
}

/// Whatever steers a snake: the keys, a script, the autopilot, a rival, or a pilot of your own.
pub trait Controller: Any + Send + Sync {
    /// The move for the step numbered [`BoardView::step`].
    ///
    /// `None` means that it is not ready. The game then waits, and asks again for the same step.
    fn next_move(&mut self, board: &BoardView) -> Option<Move>;
}

/// What a [`Controller`] can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Steps this way. A reversal goes straight on instead, except in a Battlesnake game.
    Steer(Direction),
    /// Steps the way that the snake is facing.
    Straight,
    /// Presses a speed key, which only seat 0 has. It takes no step, so another move is asked for.
    Faster,
    /// The same for the other speed key.
    Slower,
    /// Between an expedition's stages, takes card 0, 1 or 2. There any other step takes card 0,
    /// and anywhere else this goes straight on.
    Choose(u8),
}

/// A snake's [`Controller`], and the move that it has handed in.
#[derive(Component, Reflect)]
#[reflect(opaque)]
pub(crate) struct Steering {
    controller: Box<dyn CloneController>,
    /// Several systems ask this on every step, and asking the box takes two indirect calls.
    kind: TypeId,
    /// The number of a step, and the direction for it.
    handed_in: Option<(u64, Direction)>,
}

impl Steering {
    pub(crate) fn new(controller: impl Controller + Clone) -> Self {
        Self {
            kind: controller.type_id(),
            controller: Box::new(controller),
            handed_in: None,
        }
    }

    /// The controller, if it is a `C`.
    pub(crate) fn get<C: Controller>(&self) -> Option<&C> {
        (&*self.controller as &dyn Any).downcast_ref()
    }

    pub(crate) fn get_mut<C: Controller>(&mut self) -> Option<&mut C> {
        (&mut *self.controller as &mut dyn Any).downcast_mut()
    }

    pub(crate) fn is<C: Controller>(&self) -> bool {
        self.kind == TypeId::of::<C>()
    }

    /// Makes the move for `step` in the controller's place. With `None`, the controller is asked afresh.
    pub(crate) fn hand_in(&mut self, step: u64, way: Option<Direction>) {
        self.handed_in = way.map(|way| (step, way));
    }

    pub(crate) fn handed_in(&self, step: u64) -> Option<Direction> {
        self.handed_in.filter(|it| it.0 == step).map(|it| it.1)
    }

    /// Drops any turns that a player has queued.
    pub(crate) fn clear_turns(&mut self) {
        self.get_mut().map(TurnQueue::clear);
    }
}

/// A snake is steered by the keys until it is given another controller.
impl Default for Steering {
    fn default() -> Self {
        Self::new(TurnQueue::default())
    }
}

impl Clone for Steering {
    fn clone(&self) -> Self {
        Self {
            controller: self.controller.boxed_clone(),
            ..*self
        }
    }
}

/// A snapshot copies the controllers, but `Clone` cannot be called through a `dyn`.
trait CloneController: Controller {
    fn boxed_clone(&self) -> Box<dyn CloneController>;
}

impl<C: Controller + Clone> CloneController for C {
    fn boxed_clone(&self) -> Box<dyn CloneController> {
        Box::new(self.clone())
    }
}

/// Whether the latest run of `FixedUpdate` could play its step.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct AllMovesAreIn(pub(crate) bool);

fn ask_controllers(
    mut snakes: Query<(Snake, &mut Steering), Without<Crash>>,
    board: Board,
    mut speed: ResMut<Speed>,
    mut all_are_in: ResMut<AllMovesAreIn>,
) {
    // A run that has ended asks nobody, and so plays no more steps.
    all_are_in.0 = !board.run.is_board_over();
    // The keys are read last, so that a turn still counts if it is pressed while a slow bot holds up the step.
    for asks_keys in [false, true] {
        if !all_are_in.0 {
            return;
        }
        let mut has_skipped = false;
        for (snake, mut steering) in &mut snakes {
            if steering.is::<TurnQueue>() == asks_keys {
                all_are_in.0 &= ask(&mut steering, &board.seen_by(snake), &mut speed);
            } else {
                has_skipped = true;
            }
        }
        if !has_skipped {
            return;
        }
    }
}

/// Returns whether the controller has handed in its move for this step.
fn ask(steering: &mut Steering, view: &BoardView, speed: &mut ResMut<Speed>) -> bool {
    let step = view.step();
    while steering.handed_in.is_none_or(|(number, _)| number != step) {
        match steering.controller.next_move(view) {
            Some(Move::Steer(direction)) => steering.handed_in = Some((step, direction)),
            Some(Move::Straight | Move::Choose(_)) => {
                steering.handed_in = Some((step, view.you.heading.0))
            }
            Some(Move::Faster | Move::Slower) if *view.you.seat != Seat(0) => {}
            Some(Move::Faster) => _ = speed.change(SpeedChange::Faster),
            Some(Move::Slower) => _ = speed.change(SpeedChange::Slower),
            None => return false,
        }
    }
    true
}

/// Between two boards, asks player one which card it takes. `None` means that it is not ready.
pub(super) fn ask_for_card(
    mut snakes: Query<(Snake, &mut Steering), With<PlayerOne>>,
    board: Board,
) -> Option<u8> {
    let (snake, mut steering) = snakes.iter_mut().next()?;
    let view = board.seen_by(snake);
    loop {
        match steering.controller.next_move(&view)? {
            Move::Choose(card) => return Some(card.min(2)),
            Move::Faster | Move::Slower => {}
            Move::Steer(_) | Move::Straight => return Some(0),
        }
    }
}

fn turn_heads(
    mut snakes: Query<(&Steering, &LastMove, &mut Heading), Without<Crash>>,
    rules: Res<Rules>,
) {
    for (steering, last_move, mut heading) in &mut snakes {
        if let Some((_, direction)) = steering.handed_in
            && (direction != last_move.0.opposite() || rules.battle.is_some())
        {
            heading.0 = direction;
        }
    }
}
