//! The waves of one stage.

use bevy::prelude::*;

use super::{charms::Ailments, percent_of};
use crate::game::{
    board::Expedition,
    extras::Extras,
    rules::expedition::StopKind,
    variants::waves::{self, Waves},
};

pub(super) fn build(extras: &mut Extras) {
    extras.add_set_up(plan_waves);
    waves::build::<Ailments>(extras);
}

fn plan_waves(mut commands: Commands, expedition: Res<Expedition>) {
    let land = expedition.land();
    let sizes: &[u8] = if expedition.route.is_at(StopKind::Boss) {
        &[]
    } else if expedition.route.is_at(StopKind::Hard) {
        &land.hard_waves
    } else {
        &land.waves
    };
    let crowds = expedition.kit.hardship.crowds;
    commands.spawn(Waves::new(
        sizes.iter().map(|&size| percent_of(size, crowds)).collect(),
        expedition.troop(),
        expedition.kit.terms.waves.pace(),
        expedition.random("waves"),
    ));
}
