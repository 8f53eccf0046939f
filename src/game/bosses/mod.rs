//! Boss fights. A boss attacks until that leaves it open, and is then bitten or coiled.
//!
//! ```text
//! Entering -> attack -> Open -> Reeling, if it was hit -> attack ...
//!                            -> Recovering, if not     -> attack ...
//!                            -> Rallying or Dead, once the phase's health has gone
//! ```
//!
//! | File | Holds |
//! | --- | --- |
//! | `turns` | the system that gives the boss its turn |
//! | `charge`, `sting`, `stalk`, `slither` | the attacks, as plain functions that see the board through an `Arena` |
//! | `acts` | the warning and the opening, which those share |
//! | `rocks`, `tricks` | the systems for what it does besides |
//! | `hits`, `phases` | biting and coiling it, and what follows when its health has gone |
//! | `showing` | puts its cells, its blow and its news where the rest of the game finds them |

mod acts;
mod arena;
mod charge;
mod hits;
mod phases;
mod rocks;
mod showing;
mod slither;
mod stalk;
mod sting;
mod tricks;
mod turns;
mod walking;

use bevy::prelude::*;

pub(super) use self::showing::take_up_cells;
pub(crate) use self::{
    charge::CELLS_PER_STEP as CHARGE_CELLS_PER_STEP,
    rocks::{FallingRock, Rock},
};
use crate::game::{
    board::{SetUp, SnapshotApp},
    extras::{Extras, expire, resting, strikes},
    rules::Rules,
    step::StepSet,
};

/// This comes after the creatures' systems, since a coil is found by those.
pub(super) fn build(extras: &mut Extras) {
    // In Together the boss comes after the waves. Until then, its systems have nothing to do.
    let is_there_at_once = |rules: Res<Rules>| rules.together().is_none();
    let set_up = (phases::place_boss, showing::take_up_cells)
        .chain()
        .run_if(is_there_at_once);
    let bite = (
        hits::bite_boss,
        hits::bounce_off_boss,
        showing::take_up_cells,
    )
        .chain();
    let turn = (
        turns::take_turn,
        showing::take_up_cells,
        rocks::land_rocks,
        rocks::shake_rocks,
        tricks::summon,
        tricks::snip_bodies,
        tricks::leave_ice,
        tricks::put_out_lanterns,
        showing::mark_blow,
        showing::send_news,
    );
    extras
        .require(resting::build)
        .require(strikes::build)
        .add_set_up_in(SetUp::BeforeFood, set_up)
        .add_last(StepSet::Movement, bite)
        .add_last(StepSet::Growth, hits::coil_boss)
        .add_at_start_of_upkeep((expire::<rocks::Rock>, phases::end_phase).chain())
        .add(StepSet::Upkeep, turn.chain())
        .snapshot_component::<rocks::Rock>()
        .snapshot_component::<rocks::FallingRock>();
}
