//! Meals plant mines, which go off a few steps after a head passes near.

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{BoardCommands, Contact, Heads, Item, Run, SnapshotApp, Strike, Struck},
    cell::Cell,
    extras::{Extras, strikes},
    rules::{Outcome, Rules, Twist},
    step::{Ate, PlannedMove, StepSet},
};

const MOST_MINES: usize = 8;
/// A head this near lights the fuse, and the blast reaches as far.
const REACH: u32 = 2;
/// A mine is planted further than this from every head.
const PLANTED_BEYOND: u32 = REACH + 2;
/// This is a step more than it takes to turn away from a mine that is dead ahead.
const FUSE_STEPS: u64 = 4;

const LIT: &str = "fuse";
const BLAST: &str = "blast";

const MINE: Item = Item {
    contact: Contact::Solid(Outcome::Mine),
    picture: "mine",
    sound: None,
};
const LIT_MINE: Item = Item {
    picture: "mine-lit",
    ..MINE
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[MINE, LIT_MINE],
    sounds: &[LIT, BLAST],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .require(strikes::build)
        .add(
            StepSet::Upkeep,
            (despawn_spent, light_fuses, plant_mines).chain(),
        )
        .snapshot_component::<Mine>();
}

/// A mine that has been lit has a [`Strike`] too.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Mine;

fn despawn_spent(
    mut board: BoardCommands,
    lit: Query<(Entity, &Cell, &Strike), With<Mine>>,
    run: Res<Run>,
) {
    for (mine, &cell, strike) in lit.iter().sort::<&Cell>() {
        if strike.step <= run.steps {
            board.commands.write_message(Struck(strike.cells.clone()));
            board.despawn(mine, cell);
            board.play(BLAST);
        }
    }
}

/// A head that stands still lights none, since it might not be able to leave in time.
fn light_fuses(
    mut board: BoardCommands,
    mines: Query<(Entity, &Cell), (With<Mine>, Without<Strike>)>,
    moves: Query<&PlannedMove>,
    run: Res<Run>,
) {
    for (mine, &middle) in &mines {
        let is_near = |cell: Cell| cell.distance(middle) <= REACH;
        let mut moving_heads = moves.iter().filter_map(|planned| planned.target);
        if moving_heads.any(is_near) {
            let blast = middle
                .square(REACH as i32)
                .filter(|&cell| is_near(cell) && board.grid.is_floor(cell))
                .collect();
            let strike = Strike::after(FUSE_STEPS, &run, blast, Outcome::Mine);
            board.commands.entity(mine).insert((LIT_MINE, strike));
            board.play(LIT);
        }
    }
}

fn plant_mines(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    mines: Query<(), With<Mine>>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) {
    let room = MOST_MINES.saturating_sub(mines.count());
    for _ in 0..meals.read().count().min(room) {
        let too_near = heads.surroundings(&rules);
        let suits = |&cell: &Cell| {
            heads.distance(cell) > PLANTED_BEYOND
                && !too_near.contains(&cell)
                && board.grid.stands_clear(cell, &rules)
        };
        if !board.grid.is_crowded()
            && let Some(cell) = random
                .of(Twist::Mines)
                .pick_where(board.grid.free_cells(), suits)
        {
            board.spawn_item(cell, MINE, Mine);
        }
    }
}
