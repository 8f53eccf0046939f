//! Chooses the extra systems that a run's rules call for.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::{
    bosses,
    creatures::{self, Needs},
    extras::{Extras, hearts},
    rules::{Battle, PartyKind, Rules, Twist},
    tally,
    variants::{battle, card_expedition, expedition, party},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Installed>();
}

/// What the schedules have extra systems for.
#[derive(Resource, Default, PartialEq)]
struct Installed {
    twists: BTreeSet<Twist>,
    has_several_snakes: bool,
    party: Option<PartyKind>,
    is_expedition: bool,
    is_card_expedition: bool,
    battle: Option<Battle>,
    creatures: Needs,
    has_boss: bool,
    has_hearts: bool,
    keeps_tally: bool,
}

/// Makes the schedules suit `rules`. It must not be called during a step.
pub(crate) fn install_extras(world: &mut World, rules: &Rules) {
    let wanted = Installed {
        twists: rules.twists.clone(),
        has_several_snakes: rules.has_several_snakes(),
        party: rules.party_kind(),
        is_expedition: rules.expedition.is_some(),
        is_card_expedition: rules.card_expedition.is_some(),
        battle: rules.battle,
        creatures: Needs::of(rules),
        has_boss: rules.boss().is_some(),
        has_hearts: rules.hearts() > 1,
        keeps_tally: rules.keeps_tally(),
    };
    let installed = world.resource::<Installed>();
    // Any change to a schedule makes Bevy build it anew, which is slow.
    if *installed == wanted {
        return;
    }
    if *installed != Installed::default() {
        Extras::remove_all(world);
    }
    let needs = wanted.creatures;
    world.insert_resource(wanted);

    let mut extras = Extras::new(world);
    for twist in &rules.twists {
        (twist.info().build)(&mut extras);
    }
    if let Some(settings) = rules.battle {
        battle::build(&mut extras, settings);
    } else if rules.has_several_snakes() || rules.party.is_some() {
        party::build(&mut extras, rules);
    }
    if rules.hearts() > 1 || rules.expedition.is_some() {
        extras.require(hearts::build);
    }
    if rules.card_expedition.is_some() {
        card_expedition::build(&mut extras);
    }
    creatures::build(&mut extras, needs);
    if rules.boss().is_some() {
        bosses::build(&mut extras);
    }
    if rules.expedition.is_some() {
        expedition::build(&mut extras);
    }
    if rules.keeps_tally() {
        tally::build(&mut extras);
    }
    if rules.is_party() && rules.battle.is_none() {
        party::exploits::build(&mut extras);
    }
    extras.install();
}
