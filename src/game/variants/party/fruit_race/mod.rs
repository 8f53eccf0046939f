//! Fruit race: whoever holds the most fruit when the time is up wins. A snake's fruit is its `Score`.
//!
//! | File | Holds |
//! | --- | --- |
//! | `clock` | the time that is left, who leads, and the end |
//! | `orchard` | the fruit on the floor: what grows, and what is dropped |
//! | `falls` | a crash costs fruit and a few seconds |
//! | `grip`, `stealing` | when a rival is inside a coil, and what that costs it |
//! | `pick_ups`, `powers` | the charms on the floor, and what each does while it is worn |
//! | `race` | what all their systems need |

mod clock;
mod falls;
mod grip;
mod orchard;
mod pick_ups;
mod powers;
mod race;
mod stealing;

use bevy::prelude::*;

pub(crate) use self::{
    clock::{Leaders, RaceClock, Stretch},
    falls::Returning,
    grip::{Grip, SIDES_TO_STEAL},
    pick_ups::{PickUp, Worn},
    powers::Frozen,
    stealing::{Grips, Hold, Robbed},
};
use crate::game::{
    board::{SetUp, SnapshotApp},
    extras::{Extras, resting},
    rules::Rules,
    step::StepSet,
    twists::protect_helmeted,
};

pub(crate) fn is_fruit_race(rules: Option<Res<Rules>>) -> bool {
    rules.is_some_and(|it| it.fruit_race().is_some())
}

/// This must be added before the dead are cleared away.
pub(super) fn build_helmets(extras: &mut Extras) {
    extras.require(protect_helmeted);
}

pub(super) fn build(extras: &mut Extras) {
    let after_moves = (
        falls::drop_fruit,
        pick_ups::wear_out,
        stealing::steal,
        powers::spit,
        powers::freeze,
        powers::attract,
        falls::come_back,
        pick_ups::lay_charms,
        orchard::ripen_in_rush,
    );
    extras
        .require(resting::build)
        .add_set_up(race::seed_chance)
        .add_set_up_in(SetUp::Last, orchard::note_usual_crop)
        .add(StepSet::Growth, pick_ups::put_on)
        .add_at_start_of_upkeep(orchard::order_fruit)
        .add(StepSet::Upkeep, after_moves.chain())
        .add_last(StepSet::Upkeep, clock::end_in_time)
        .snapshot_resource::<race::Chance>()
        .snapshot_resource::<orchard::UsualCrop>()
        .snapshot_component::<orchard::Windfall>()
        .snapshot_component::<Returning>()
        .snapshot_component::<Robbed>()
        .snapshot_component::<PickUp>()
        .snapshot_component::<Worn>()
        .snapshot_component::<Frozen>();
}
