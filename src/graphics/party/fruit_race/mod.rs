//! Draws a Fruit race.
//!
//! | Part | Holds |
//! | --- | --- |
//! | `trinkets` | the crown, and the charms on the floor and on the snakes |
//! | `marks` | where a snake comes back, the ropes of a coil that is closing, and ice |
//! | `blows` | stolen fruit in flight, spit and frost |
//! | `calls` | the moments at which the clock calls out |

mod blows;
mod calls;
mod marks;
mod trinkets;

use bevy::prelude::*;

pub(crate) use self::{blows::Theft, calls::RaceCall};
use crate::{
    game::party::fruit_race::is_fruit_race,
    graphics::{
        DrawSet,
        pieces::decals::AddDecals,
        tools::{heads::PlaceHeads, moments::MomentSet},
    },
};

pub(super) fn plugin(app: &mut App) {
    // The last call must be there by `Update`, which would otherwise show the result.
    app.add_systems(
        RunFixedMainLoop,
        (calls::call_time, calls::call_end)
            .chain()
            .run_if(is_fruit_race)
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
    let decals = (
        trinkets::add_pick_ups,
        trinkets::add_beads,
        trinkets::add_crowns,
        blows::add_flights,
    );
    app.add_systems(
        Update,
        (
            blows::begin_blows.in_set(MomentSet::Begin),
            decals.chain().run_if(is_fruit_race).in_set(AddDecals),
            (marks::paint_floor, marks::paint_over_snakes)
                .chain()
                .after(PlaceHeads)
                .in_set(DrawSet::Paint),
        ),
    );
}
