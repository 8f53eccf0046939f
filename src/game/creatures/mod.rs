//! Creatures, and the three verbs that a snake has against them: bite, block and coil.
//!
//! The rules are plain functions, which see the board through a [`Scene`]. So the systems, the
//! pilots and the puzzle solver all play by the very same ones.
//!
//! | Rule | Function | System |
//! | --- | --- | --- |
//! | what a creature does in a step, and being blocked | `acting`, `planning`, `charging` | `turns` |
//! | what a bite or a squeeze does to it | `wounds` | `bites`, `squeezes` |
//! | which floor a loop squeezes | `coil` | `squeezes` |
//!
//! `placing` puts a level's creatures, lanterns and food on the board, and `ground` has ice and quicksand.
//! `earnings` has the points, and `full_grown` says when a snake stops growing.
//! `outlook` sums the board up for a player who cannot see it.

mod acting;
mod bites;
mod charging;
mod coil;
mod earnings;
mod full_grown;
mod ground;
mod outlook;
mod placing;
mod planning;
mod scene;
mod squeezes;
#[cfg(test)]
mod tests;
mod turns;
mod wounds;

use bevy::prelude::*;

pub(crate) use self::{
    acting::{act, threat},
    charging::{CELLS_PER_STEP as CHARGE_CELLS_PER_STEP, lane_cells},
    coil::{MOST_CELLS as LARGEST_LOOP, squeezed_by_wider_loops, squeezed_floor},
    ground::PIT_STEPS,
    outlook::{LeftToClear, Outlook, Sight, whereabouts},
    placing::first_state,
    scene::{Lying, Scene},
    turns::SHORTEST_SNIPPED,
    wounds::{Bitten, bite, squeeze},
};
pub(super) use self::{
    earnings::Earners,
    full_grown::take_back_meal,
    placing::{LANTERN, spawn_creature},
    turns::{Segments, build as build_turns, snip},
    wounds::{BITE_DAMAGE, SQUEEZE_DAMAGE},
};
use crate::game::{
    board::SnapshotApp,
    extras::Extras,
    rules::{Goal, Rules},
};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<turns::Blame>();
}

/// Adds what `rules` need of all this. A game with none of it pays nothing.
pub(super) fn build(extras: &mut Extras, needs: Needs) {
    if needs.has_placed_things {
        placing::build(extras);
    }
    if needs.limits_growth {
        full_grown::build(extras);
    }
    if needs.has_ground {
        ground::build(extras);
    }
    if needs.has_creatures {
        extras.require(build_turns);
    }
    if needs.has_verbs || needs.has_beetles {
        bites::build(extras);
        squeezes::build(extras);
    }
}

/// The parts of this folder that a game uses.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Needs {
    has_placed_things: bool,
    limits_growth: bool,
    has_ground: bool,
    has_creatures: bool,
    has_verbs: bool,
    /// Where a level has no verbs, they still work on the beetles of those who are out.
    has_beetles: bool,
}

impl Needs {
    pub(super) fn of(rules: &Rules) -> Self {
        let is_room_to_clear = rules.goal() == Some(Goal::Clear) || rules.together().is_some();
        Self {
            has_placed_things: rules.things_to_clear() > 0,
            limits_growth: rules.fruit_race().is_some()
                || (is_room_to_clear && rules.restocked_foods() > 0),
            has_ground: rules.has_special_ground(),
            has_creatures: !rules.cast().is_empty() || rules.boss().is_some(),
            has_verbs: rules.has_verbs(),
            has_beetles: rules.beetles().is_some(),
        }
    }
}
