//! What the charms remember during a stage.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::{
    board::expedition::PowerSource,
    cell::{Cell, Direction},
    random::RandomStream,
    rules::expedition::Trigger,
};

/// The snake has this.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
pub(crate) struct Momentum {
    /// This is empty between two steps.
    pub(super) occasions: VecDeque<Occasion>,
    pub(crate) rage: Option<Rage>,
    /// The way of the last move.
    pub(super) last_way: Option<Direction>,
    /// The latest turns that were all to one side. Those to the left count down.
    pub(super) turns: i8,
    /// The last step that counts as following a meal.
    pub(super) fed_until: u64,
    /// The first step in which a loop counts again.
    pub(super) next_loop: u64,
    /// The coins that powers have dropped.
    pub(super) coins_dropped: u32,
    /// The kills of a boss's minions that have paid a coin.
    pub(super) minions_paid: u32,
    pub(super) random: RandomStream,
    things_made: u32,
}

/// Something has happened that powers may answer.
#[derive(Clone, Debug)]
pub(super) struct Occasion {
    pub(super) trigger: Trigger,
    /// There is at least one.
    pub(super) cells: Vec<Cell>,
    /// Whose power raised it. That source does not answer it.
    pub(super) raised_by: Option<PowerSource>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rage {
    pub(crate) source: PowerSource,
    /// What it adds to all damage.
    pub(crate) percent: u32,
    pub(crate) last_step: u64,
}

impl Momentum {
    pub(super) fn new(random: RandomStream) -> Self {
        Self {
            occasions: VecDeque::new(),
            rage: None,
            last_way: None,
            turns: 0,
            fed_until: 0,
            next_loop: 0,
            coins_dropped: 0,
            minions_paid: 0,
            random,
            things_made: 0,
        }
    }

    pub(super) fn raise(
        &mut self,
        trigger: Trigger,
        cells: Vec<Cell>,
        raised_by: Option<PowerSource>,
    ) {
        self.occasions.push_back(Occasion {
            trigger,
            cells,
            raised_by,
        });
    }

    /// Bolts and hazards take their turns in the order of these numbers.
    pub(super) fn next_number(&mut self) -> u32 {
        self.things_made += 1;
        self.things_made
    }
}
