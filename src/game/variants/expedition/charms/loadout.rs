//! All the powers and passive changes that the snake has in a stage.

use bevy::prelude::*;

use crate::game::{
    board::{Expedition, expedition::PowerSource},
    rules::expedition::{Origin, Passives, Power, PowerEffect, Shape, Stat, Trigger},
};

#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
pub(crate) struct Loadout {
    /// They fire in this order: the charms from the head, the bonuses, and the snake's own.
    pub(super) powers: Vec<Armed>,
    boosts: Vec<(PowerSource, Stat, u8)>,
}

/// A [`Power`] with the numbers of its level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Armed {
    pub(super) source: PowerSource,
    /// Its place among its source's powers.
    pub(super) place: usize,
    pub(super) on: Trigger,
    pub(super) effect: PowerEffect,
    pub(super) from: Origin,
    pub(super) shape: Shape,
    pub(super) every: u8,
    pub(super) reach: u8,
    pub(super) damage: u8,
    pub(super) amount: u8,
    pub(super) lasts: u8,
    pub(super) counts_as: Option<Trigger>,
}

impl Loadout {
    pub(crate) fn of(expedition: &Expedition) -> Self {
        let kit = &expedition.kit;
        let mut all = Self::default();
        for worn in &expedition.worn {
            let charm = kit.charm(worn.charm);
            let source = PowerSource::Charm(worn.charm);
            all.add(source, worn.level, &charm.powers, &charm.passives);
        }
        for bonus in expedition.bonuses() {
            let source = PowerSource::Bonus(bonus.family, bonus.needs);
            all.add(source, 1, &bonus.powers, &bonus.passives);
        }
        let own = [&kit.breed.powers[..], &kit.terms.powers].concat();
        all.add(PowerSource::Snake, 1, &own, &kit.breed.passives);
        if expedition.polishes > 0 {
            let might = expedition.might_of(expedition.polishes);
            all.boosts.push((PowerSource::Polish, Stat::Might, might));
        }
        all
    }

    fn add(&mut self, source: PowerSource, level: u8, powers: &[Power], passives: &Passives) {
        for (place, power) in powers.iter().enumerate() {
            self.powers.push(Armed {
                source,
                place,
                on: power.on,
                effect: power.effect,
                from: power.from,
                shape: power.shape,
                every: power.every.at(level),
                reach: power.reach.at(level),
                damage: power.damage.at(level),
                amount: power.amount.at(level),
                lasts: power.lasts.at(level),
                counts_as: power.counts_as,
            });
        }
        for (&stat, number) in passives {
            self.boosts.push((source, stat, number.at(level)));
        }
    }

    /// Each source that adds to `stat`, with how much.
    pub(super) fn boosts(&self, stat: Stat) -> impl Iterator<Item = (PowerSource, u32)> {
        let boosts = self.boosts.iter().filter(move |boost| boost.1 == stat);
        boosts.map(|&(source, _, amount)| (source, amount.into()))
    }

    pub(crate) fn total(&self, stat: Stat) -> u32 {
        self.boosts(stat).map(|(_, amount)| amount).sum()
    }

    pub(super) fn answers(&self, trigger: Trigger) -> bool {
        self.powers.iter().any(|power| power.on == trigger)
    }
}
