//! Gives each player who is out a beetle, and another whenever it has been caught.

use bevy::prelude::*;

use crate::game::{
    board::{BoardCommands, ClosingWalls, Crash, Creature, Grid, Heading, Heads, Run, Steered},
    cell::Cell,
    creatures::spawn_creature,
    rules::{BeetleRules, Gait, Outcome, Rules, Seat, Side, Species},
    variants::party::{PartyEvent, PartyNews},
};

/// A beetle lands at least this many steps from every head.
const LANDS_BEYOND: u32 = 5;
/// It sits still for this many steps, so that its player can find it.
const STEPS_TO_LAND: u8 = 6;

/// On a snake that is out, this follows its player's beetle.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Rider {
    /// Where the beetle is, or else where the player last had reason to look.
    pub(crate) place: Cell,
    /// The steps for which the player must still go without a beetle, whenever there is none.
    pub(crate) wait: u8,
    /// The step in which the snake crashed.
    pub(crate) fell_in: u64,
    /// The step in which the latest beetle came, if one has.
    pub(crate) landed_in: Option<u64>,
    /// How many foods the beetles have taken.
    pub(crate) pinched: u32,
}

pub(super) fn enrol_the_fallen(
    mut commands: Commands,
    fallen: Query<(Entity, &Crash), Without<Rider>>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let Some(numbers) = rules.beetles() else {
        return;
    };
    for (snake, crash) in &fallen {
        commands.entity(snake).insert(Rider {
            place: crash.cell,
            wait: numbers.arrives_after,
            fell_in: run.steps,
            landed_in: None,
            pinched: 0,
        });
    }
}

pub(super) fn bring_beetles(
    mut board: BoardCommands,
    mut riders: Query<(&Seat, &Heading, &mut Rider)>,
    beetles: Query<&Steered>,
    heads: Heads,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let Some(numbers) = rules.beetles() else {
        return;
    };
    let closing = ClosingWalls::of(&rules, &run);
    for (&seat, &Heading(way), mut rider) in riders.iter_mut().sort::<&Seat>() {
        if beetles.iter().any(|it| it.seat == seat) {
            continue;
        }
        rider.wait = rider.wait.saturating_sub(1);
        if rider.wait > 0 {
            continue;
        }
        let Some(cell) = landing_place(rider.place, &board.grid, &heads, closing) else {
            continue;
        };
        let species = beetle(numbers);
        // The level's own creatures are numbered from 0 up, and the fox of the twist `hunter` is the last.
        let number = u16::MAX - 1 - seat.0 as u16;
        let creature = Creature::new(number, &species, way, STEPS_TO_LAND);
        let entity = spawn_creature(&mut board, cell, creature, species, Outcome::Creature);
        board.commands.entity(entity).insert(Steered {
            seat,
            owes_a_step: false,
        });
        rider.place = cell;
        rider.wait = numbers.returns_after;
        rider.landed_in = Some(run.steps);
        let event = PartyEvent::BeetleCame;
        board
            .commands
            .write_message(PartyNews { seat, cell, event });
    }
}

/// The free cell nearest to `place` that is clear of the heads and the closing walls.
fn landing_place(
    place: Cell,
    grid: &Grid,
    heads: &Heads,
    closing: Option<ClosingWalls>,
) -> Option<Cell> {
    let suits = |&cell: &Cell| {
        heads.distance(cell) >= LANDS_BEYOND && !closing.is_some_and(|it| it.threatens(cell))
    };
    let cells = grid.free_cells().iter().copied().filter(suits);
    cells.min_by_key(|cell| cell.distance(place))
}

/// Its name gives it the pictures and the sounds of a level's beetle.
fn beetle(numbers: BeetleRules) -> Species {
    Species {
        name: "beetle".into(),
        mark: 'b',
        gait: Gait::March,
        steps_per_move: numbers.steps_per_move,
        guards: vec![Side::Front],
        attack: None,
        health: 1,
    }
}
