//! The moments on the board: a meal, a coil, a crash and a boss's death.

mod boss_death;
pub(super) mod coils;
pub(super) mod crash;
mod expedition_boss;
mod glows;
pub(super) mod loop_floor;
mod loop_hint;
pub(super) mod points;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        boss_death::plugin,
        coils::plugin,
        crash::plugin,
        expedition_boss::plugin,
        glows::plugin,
        loop_hint::plugin,
        points::plugin,
    ));
}
