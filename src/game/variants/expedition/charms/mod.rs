//! The charms at work. A charm is only data, so nothing here names one.
//!
//! Late in each step, once the creatures have moved:
//!
//! 1. `noticing` turns what has happened into *occasions*, which wait in a queue.
//! 2. `lasting` moves the bolts on, and lets thorns, embers and poison do their harm.
//! 3. `firing` takes each occasion, and fires the powers that it triggers. `areas` says which cells
//!    a power covers, and `blows` and `gifts` carry it out. That may add occasions, up to a limit.
//!
//! They all change the board through the `Field`. `things` has what the screen shows of this.

mod areas;
mod blows;
mod bosses;
mod field;
mod firing;
mod gifts;
mod impact;
mod lasting;
mod loadout;
mod momentum;
mod noticing;
mod things;

use bevy::prelude::*;

use self::field::Field;
#[cfg(test)]
pub(super) use self::gifts::HEALED;
pub(super) use self::loadout::Loadout;
pub(crate) use self::{
    momentum::{Momentum, Rage},
    things::*,
};
use crate::game::{
    board::{Expedition, PlayerOne, Prowess, Run, SnapshotApp, StepMessageApp},
    extras::Extras,
    step::StepSet,
};

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<CharmFired>()
        .add_step_message::<CharmStruck>()
        .add_step_message::<CoinCollected>();
}

pub(super) fn build(extras: &mut Extras) {
    let in_order = (
        bosses::adopt_minions,
        bosses::notice_boss,
        noticing::notice_verbs,
        noticing::notice_moves,
        noticing::notice_touches,
        lasting::fly_bolts,
        lasting::tend_hazards,
        lasting::tend_ailments,
        lasting::gather_coins,
        firing::fire_charms,
        update_prowess,
    );
    let goes_on = |run: Res<Run>| !run.is_board_over();
    extras
        .add_set_up((put_charms_on, update_prowess).chain())
        .add_last(StepSet::Upkeep, in_order.chain().run_if(goes_on))
        .snapshot_component::<Loadout>()
        .snapshot_component::<Momentum>()
        .snapshot_component::<Ailments>()
        .snapshot_component::<Bolt>()
        .snapshot_component::<Hazard>()
        .snapshot_component::<Coin>();
}

fn put_charms_on(
    mut commands: Commands,
    snake: Single<Entity, With<PlayerOne>>,
    expedition: Res<Expedition>,
) {
    commands.entity(*snake).insert((
        Loadout::of(&expedition),
        Momentum::new(expedition.random("charms")),
        Prowess::default(),
    ));
}

/// Rage and length change what the next bite or coil will do.
fn update_prowess(mut field: Field) {
    *field.snake.prowess = field.prowess();
}
