//! Systems that play a twist's own sound. Several twists share them.

use bevy::prelude::*;

use crate::game::{
    board::{Grid, PlaySound},
    step::{Ate, PlannedMove},
};

/// A system that plays `sound` with each meal.
pub(super) fn sound_with_each_meal(
    sound: &'static str,
) -> impl Fn(MessageReader<Ate>, MessageWriter<PlaySound>) {
    move |mut meals, mut sounds| {
        for _meal in meals.read() {
            sounds.write(PlaySound(sound));
        }
    }
}

/// A system that plays `sound` when a head is about to cross a snake.
pub(super) fn sound_crossings(
    sound: &'static str,
) -> impl Fn(Query<&PlannedMove>, Res<Grid>, MessageWriter<PlaySound>) {
    move |moves, grid, mut sounds| {
        for planned in &moves {
            if planned.target.is_some_and(|cell| grid.can_cross(cell)) {
                sounds.write(PlaySound(sound));
            }
        }
    }
}
