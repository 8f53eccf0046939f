//! Systems that play a twist's own sound. Several twists share them.

use super::prelude::*;

/// A system that plays `sound` with each meal.
pub(super) fn sound_meals(
    sound: &'static str,
) -> impl Fn(MessageReader<Ate>, MessageWriter<SoundCue>) {
    move |mut meals, mut sounds| {
        for _meal in meals.read() {
            sounds.write(SoundCue(sound));
        }
    }
}

/// A system that plays `sound` when a head is about to cross a snake.
pub(super) fn sound_crossings(
    sound: &'static str,
) -> impl Fn(Query<&PlannedMove>, Res<Grid>, MessageWriter<SoundCue>) {
    move |moves, grid, mut sounds| {
        for planned in &moves {
            if planned.target.is_some_and(|cell| grid.can_cross(cell)) {
                sounds.write(SoundCue(sound));
            }
        }
    }
}
