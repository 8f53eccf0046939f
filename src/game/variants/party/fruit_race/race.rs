//! What the race's systems share: its numbers, its steps and its chance.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    board::{Grid, Run, Speed},
    cell::Cell,
    random::RandomStream,
    rules::{FruitRace, RaceCharm, Rules, Seat},
};

/// A quiet cell is the best of this many that are drawn.
const DRAWS: usize = 8;

#[derive(SystemParam)]
pub(super) struct Race<'w> {
    pub(super) rules: Res<'w, Rules>,
    pub(super) run: Res<'w, Run>,
    pub(super) speed: Res<'w, Speed>,
}

impl Race<'_> {
    pub(super) fn numbers(&self) -> Result<&FruitRace> {
        Ok(self.rules.fruit_race().ok_or("this is no Fruit race")?)
    }

    pub(super) fn steps_in(&self, milliseconds: u32) -> u64 {
        milliseconds.div_ceil(self.speed.step_ms()).into()
    }

    /// The number of the step that is so long from now.
    pub(super) fn step_after(&self, milliseconds: u32) -> u64 {
        self.run.steps + self.steps_in(milliseconds)
    }

    /// A seat's place in the queue, where snakes must be served one by one. It moves on with each step.
    pub(super) fn turn_of(&self, Seat(seat): Seat) -> u64 {
        (seat as u64 + self.run.steps) % self.rules.snakes() as u64
    }
}

#[derive(Resource, Clone)]
pub(super) struct Chance {
    pub(super) random: RandomStream,
    /// The charms that are still to come before any comes again.
    pub(super) pile: Vec<RaceCharm>,
}

impl Chance {
    /// A free cell that is far from all of `busy`, and away from the walls if it can be.
    pub(super) fn quiet_cell(&mut self, busy: &[Cell], grid: &Grid, rules: &Rules) -> Option<Cell> {
        let is_roomy = |cell: &Cell| cell.square(1).all(|it| grid.stands_clear(it, rules));
        let free = grid.free_cells();
        let drawn = (0..DRAWS).filter_map(|_| self.random.pick_where(free, is_roomy));
        let quietest = drawn.max_by_key(|&cell| busy.iter().map(|it| it.distance(cell)).min());
        quietest.or_else(|| self.random.pick(free).copied())
    }
}

pub(super) fn seed_chance(mut commands: Commands, run: Res<Run>) {
    commands.insert_resource(Chance {
        random: RandomStream::new(run.board_seed(), "race"),
        pile: Vec::new(),
    });
}
