//! Who steers each snake.

mod controller;
mod turn_queue;

use std::any::{Any, TypeId};

use bevy::prelude::*;

pub use self::controller::{Controller, Move};
pub(crate) use self::turn_queue::TurnQueue;
use crate::game::{
    board::{BoardView, SnapshotApp, Speed, SpeedChange},
    cell::Direction,
    rules::Seat,
};

/// A pilot that is stuck in a puzzle would offer the same move for ever.
const MOST_REFUSALS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Steering>();
}

/// A snake's [`Controller`], and the move that it has chosen.
///
/// The controller is a boxed trait object, and not a component of its own type, so that one system
/// can ask every snake, and so that another program can bring a controller that we do not know.
#[derive(Component, Reflect)]
#[reflect(opaque)]
pub(crate) struct Steering {
    controller: Box<dyn CloneController>,
    /// The controller's type. It is kept here to save a call through the box in every `is`.
    kind: TypeId,
    /// The number of a step, and the direction for it.
    chosen: Option<(u64, Direction)>,
}

/// Where a snake's moves come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// A player's keys or gamepad.
    Keys,
    /// A pilot, a script, a bot, or another machine.
    Computer,
}

impl Steering {
    pub(crate) fn new(controller: impl Controller + Clone) -> Self {
        Self {
            kind: controller.type_id(),
            controller: Box::new(controller),
            chosen: None,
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

    pub(crate) fn source(&self) -> Source {
        if self.is::<TurnQueue>() {
            Source::Keys
        } else {
            Source::Computer
        }
    }

    /// Sets the move for `step`. `None` clears it, so that the controller is asked afresh.
    pub(crate) fn set_move(&mut self, step: u64, way: Option<Direction>) {
        self.chosen = way.map(|way| (step, way));
    }

    /// The direction that has been chosen for `step`.
    pub(crate) fn move_for(&self, step: u64) -> Option<Direction> {
        let (number, way) = self.chosen?;
        (number == step).then_some(way)
    }

    /// The direction that was chosen last. During a step, it is that step's.
    pub(crate) fn latest_way(&self) -> Option<Direction> {
        self.chosen.map(|(_, way)| way)
    }

    /// Asks the controller for the coming step's move, unless it has chosen that already, and says
    /// whether there is one now. A controller may first change the `speed`, as a player's keys do.
    pub(crate) fn ask(&mut self, view: &BoardView, speed: &mut ResMut<Speed>) -> bool {
        let step = view.step();
        let mut refused = 0;
        while self.move_for(step).is_none() {
            let Some(next) = self.controller.next_move(view) else {
                return false;
            };
            match next {
                Move::Steer(way) => self.set_move(step, Some(way)),
                Move::Straight | Move::Choose(_) => self.set_move(step, Some(view.you.heading.0)),
                Move::Faster => press_speed_key(SpeedChange::Faster, view, speed),
                Move::Slower => press_speed_key(SpeedChange::Slower, view, speed),
            }
            if view.rules().is_puzzle() && self.move_for(step).is_some_and(|way| view.refuses(way))
            {
                self.set_move(step, None);
                refused += 1;
                if refused == MOST_REFUSALS {
                    return false;
                }
            }
        }
        true
    }

    /// Between two boards, asks the controller what it chooses. `None` means that it is not ready.
    pub(crate) fn ask_for_choice(&mut self, view: &BoardView) -> Option<u8> {
        loop {
            match self.controller.next_move(view)? {
                Move::Choose(choice) => return Some(choice),
                Move::Steer(_) | Move::Straight => return Some(0),
                Move::Faster | Move::Slower => {}
            }
        }
    }

    /// Drops any turns that a player has queued.
    pub(crate) fn clear_turns(&mut self) {
        if let Some(keys) = self.get_mut::<TurnQueue>() {
            keys.clear();
        }
    }
}

/// Only player one has speed keys.
fn press_speed_key(change: SpeedChange, view: &BoardView, speed: &mut ResMut<Speed>) {
    if *view.you.seat == Seat(0) {
        speed.change(change);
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

/// Every snake that has a controller, in the order of the seats.
pub(crate) fn snakes(world: &mut World) -> Vec<Entity> {
    let by_seat = |snakes: Query<(&Seat, Entity), With<Steering>>| -> Vec<Entity> {
        let sorted = snakes.iter().sort::<&Seat>();
        sorted.map(|(_, snake)| snake).collect()
    };
    // An online round asks several times a step, and a cached system keeps its query.
    world.run_system_cached(by_seat).unwrap_or_default()
}
