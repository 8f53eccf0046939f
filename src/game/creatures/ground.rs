//! Ice, on which a head cannot turn, and quicksand, which sinks behind a tail.

use bevy::prelude::*;

use crate::game::{
    board::{
        BoardCommands, Body, Contact, Crash, Expiry, Grid, Heading, Item, LastMove, SnapshotApp,
    },
    cell::Cell,
    extras::{Extras, expire},
    rules::{Outcome, Rules, Tile},
    step::{PlannedMove, StepSet},
};

/// A pit is there for this many steps after the one in which it sinks.
pub(crate) const PIT_STEPS: u32 = 30;

const PIT: Item = Item {
    contact: Contact::Solid(Outcome::Pit),
    picture: "pit",
    sound: None,
};

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_last(StepSet::Input, slide_on_ice)
        .add_at_start_of_upkeep((expire::<Pit>, sink_quicksand).chain())
        .snapshot_component::<Pit>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Pit;

fn slide_on_ice(
    mut snakes: Query<(&Body, &LastMove, &mut Heading), Without<Crash>>,
    cells: Query<&Cell>,
    grid: Res<Grid>,
    rules: Res<Rules>,
) -> Result {
    for (body, last_move, mut heading) in &mut snakes {
        if grid.is_ice(*cells.get(body.head())?, &rules) {
            heading.0 = last_move.0;
        }
    }
    Ok(())
}

fn sink_quicksand(mut board: BoardCommands, snakes: Query<&PlannedMove>, rules: Res<Rules>) {
    let mut vacated: Vec<_> = snakes.iter().filter_map(|plan| plan.vacated).collect();
    vacated.sort_unstable();
    for cell in vacated {
        // A head that follows right behind the tail is already there, and holds the sand up.
        if rules.tile(cell) == Tile::Quicksand && board.grid.is_free(cell) {
            board.spawn_item(cell, PIT, (Pit, Expiry::after(PIT_STEPS)));
            board.play("sink");
        }
    }
}
