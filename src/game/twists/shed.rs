//! Each meal leaves the old skin behind, as an obstacle that fades.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{BoardCommands, Body, Contact, Expiry, Item, Shedding, SnapshotApp},
    extras::{Extras, expire},
    rules::{Outcome, Seat},
    step::{Ate, PlannedMove},
};

/// With a longer skin, a long snake would never stop shedding between meals.
pub(crate) const LONGEST_SKIN: usize = 8;

const SKIN_LIFETIME: u32 = 40;

/// Running into old skin is biting yourself.
const SKIN: Item = Item {
    contact: Contact::Solid(Outcome::OwnBody),
    picture: "skin",
    sound: None,
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[SKIN],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_at_start_of_upkeep((expire::<OldSkin>, leave_skin, start_shedding).chain())
        .snapshot_component::<OldSkin>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
struct OldSkin;

fn leave_skin(mut board: BoardCommands, mut snakes: Query<(&Seat, &PlannedMove, &mut Shedding)>) {
    for (_, planned, mut shedding) in snakes.iter_mut().sort::<&Seat>() {
        if shedding.0 > 0
            && let Some(cell) = planned.vacated
        {
            shedding.0 -= 1;
            if board.grid.is_free(cell) {
                board.spawn_item(cell, SKIN, (OldSkin, Expiry::after(SKIN_LIFETIME)));
            }
        }
    }
}

fn start_shedding(
    mut commands: Commands,
    mut meals: MessageReader<Ate>,
    bodies: Query<&Body>,
) -> Result {
    for meal in meals.read() {
        let old_length = bodies.get(meal.snake)?.length() - 1;
        commands
            .entity(meal.snake)
            .insert(Shedding(old_length.min(LONGEST_SKIN)));
    }
    Ok(())
}
