//! What has been done in an expedition, for its result.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::rules::expedition::{CharmId, Family, PowerEffect};

/// What a deed is put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PowerSource {
    Bite,
    Coil,
    /// The starting snake's own powers.
    Snake,
    Charm(CharmId),
    /// The bonus for so many charms of a family.
    Bonus(Family, u8),
    /// The polish that shops have put on the beads.
    Polish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Deeds {
    pub(crate) fired: u64,
    /// The health that it took. What a passive change adds to a blow is its own, and not the blow's.
    pub(crate) damage: u64,
    pub(crate) kills: u64,
    /// What else it did: creatures dazed or chilled, things left, fruits, coins or hearts.
    pub(crate) other: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct WorldRecord {
    pub(crate) damage: u64,
    /// The steps on its boards.
    pub(crate) steps: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// This includes charms that have since been given up.
    pub(crate) deeds: BTreeMap<PowerSource, Deeds>,
    /// What each source's `other` deeds were.
    pub(crate) others: BTreeMap<(PowerSource, PowerEffect), u64>,
    /// One for each world that has been entered.
    pub(crate) worlds: Vec<WorldRecord>,
    pub(crate) kills: u64,
    pub(crate) hearts_lost: usize,
    /// The latest stage in which a heart was lost.
    pub(crate) hurt_in_stage: Option<u32>,
    pub(crate) has_beaten_boss_unhurt: bool,
}

impl Record {
    pub(crate) fn of(&self, source: PowerSource) -> Deeds {
        self.deeds.get(&source).copied().unwrap_or_default()
    }

    /// A world is entered in the camp, before any step on its boards.
    pub(crate) fn last_world_fought_in(&self) -> usize {
        let mut worlds = self.worlds.iter();
        worlds.rposition(|world| world.steps > 0).unwrap_or(0)
    }

    pub(crate) fn of_mut(&mut self, source: PowerSource) -> &mut Deeds {
        self.deeds.entry(source).or_default()
    }

    pub(crate) fn add_others(&mut self, source: PowerSource, effect: PowerEffect, count: u64) {
        if count > 0 {
            self.of_mut(source).other += count;
            *self.others.entry((source, effect)).or_default() += count;
        }
    }

    pub(crate) fn add_damage(&mut self, source: PowerSource, damage: u8) {
        self.of_mut(source).damage += u64::from(damage);
        if let Some(world) = self.worlds.last_mut() {
            world.damage += u64::from(damage);
        }
    }
}
