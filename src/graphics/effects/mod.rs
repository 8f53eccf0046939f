//! The moments on the board: a meal, a coil, a crash and a boss's death.

pub(super) mod boss_death;
mod card_boss;
pub(super) mod coils;
mod confetti;
pub(super) mod crash;
mod dust;
mod glows;
mod heart_loss;
pub(super) mod loop_floor;
mod loop_hint;
mod meals;
pub(super) mod points;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        boss_death::plugin,
        coils::plugin,
        confetti::plugin,
        crash::plugin,
        dust::plugin,
        card_boss::plugin,
        glows::plugin,
        heart_loss::plugin,
        loop_hint::plugin,
        meals::plugin,
        points::plugin,
    ));
}
