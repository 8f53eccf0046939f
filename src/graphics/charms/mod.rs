//! Draws an expedition's charms at work. Nothing here names a charm: each is drawn by its effect and its shape.
//!
//! The board must stay readable however strong the snake is. So all that the player does is mint and white,
//! brief and limited in number, and lies under the threats, the creatures and the snake.
//!
//! | Part | Holds |
//! | --- | --- |
//! | `beads`, `auras` | what the snake wears: its charms, its guard and its rage |
//! | `forms` | the figure that each effect and shape makes |
//! | `flourishes`, `sweeps`, `pen` | the moment of such a figure, and how it is painted |
//! | `litter` | bolts, hazards and coins |
//! | `damage` | the numbers that float up from a blow |

mod auras;
mod beads;
mod damage;
mod flourishes;
mod forms;
mod litter;
mod pen;
mod sweeps;

use bevy::prelude::*;

pub(crate) use self::beads::Pulses;
pub(super) use self::pen::{Pen, Speck};
use super::{
    DrawSet,
    pieces::decals::AddDecals,
    tools::{heads::PlaceHeads, moments::MomentSet},
};
use crate::game::Expedition;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (
                beads::begin_pulses,
                flourishes::begin_flourishes,
                damage::float_damage.run_if(resource_exists::<Expedition>),
            )
                .chain()
                .in_set(MomentSet::Begin),
            (
                beads::add_beads,
                litter::add_litter,
                flourishes::add_golden_fruit,
            )
                .chain()
                .in_set(AddDecals),
            (flourishes::paint_flourishes, auras::paint_auras)
                .after(PlaceHeads)
                .in_set(DrawSet::Paint),
        ),
    );
}
