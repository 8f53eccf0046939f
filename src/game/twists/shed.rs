//! Each meal leaves the old skin behind, as an obstacle that fades.

use bevy::prelude::*;

use super::Twist;
use crate::game::{Ate, Body, Cell, Occupant, Seat, SnapshotApp, Step, Stride, board::Board};

/// With more, a long snake would never stop shedding between meals.
const LONGEST_SKIN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    Twist::Shed.add(app, Step::Growth, (fade, slough, start_shedding).chain());
    app.snapshot_component::<Skin>()
        .snapshot_component::<Shedding>();
}

/// One cell of old skin. Running into it is biting yourself.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Skin {
    pub(crate) steps_left: u8,
}

impl Skin {
    pub(crate) const LIFETIME: u8 = 40;
}

/// How many more cells of skin a snake's tail will leave.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Shedding(pub(crate) usize);

fn fade(mut board: Board, mut skins: Query<(Entity, &Cell, &mut Skin)>) {
    skins
        .iter_mut()
        .for_each(|(.., mut skin)| skin.steps_left -= 1);
    board.despawn_all(
        skins
            .iter()
            .filter(|(.., skin)| skin.steps_left == 0)
            .map(|(entity, &cell, _)| (entity, cell)),
    );
}

fn slough(mut board: Board, mut snakes: Query<(&Seat, &Stride, &mut Shedding)>) {
    let mut snakes: Vec<_> = snakes
        .iter_mut()
        .filter(|(.., shedding)| shedding.0 > 0)
        .collect();
    snakes.sort_by_key(|(seat, ..)| **seat);
    for (_, stride, mut shedding) in snakes {
        let Some(cell) = stride.vacated else { continue };
        shedding.0 -= 1;
        if board.grid.is_free(cell) {
            board.spawn(
                cell,
                Occupant::Obstacle,
                Skin {
                    steps_left: Skin::LIFETIME,
                },
            );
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
