//! All the data that one expedition is played by.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    charm::{Breed, Charm, FamilyBonus},
    lair::Lair,
    land::Land,
    power,
    terms::{Hardship, Terms},
};
use crate::game::rules::{LevelRules, Species};

const MOST_LANDS: usize = 4;
const MOST_CHARMS: usize = 100;
const MOST_BONUSES: usize = 12;
const MOST_SPECIES: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kit {
    pub(crate) terms: Terms,
    pub(crate) hardship: Hardship,
    pub(crate) breed: Breed,
    /// Those that were open when the run began.
    pub(crate) charms: Vec<Charm>,
    pub(crate) bonuses: Vec<FamilyBonus>,
    pub(crate) lands: Vec<Land>,
    pub(crate) lairs: Vec<Lair>,
    pub(crate) species: Vec<Species>,
}

/// A charm's place in its kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CharmId(usize);

impl Kit {
    pub(crate) fn charm(&self, CharmId(index): CharmId) -> &Charm {
        &self.charms[index]
    }

    pub(crate) fn charm_ids(&self) -> impl Iterator<Item = CharmId> + use<> {
        (0..self.charms.len()).map(CharmId)
    }

    pub(crate) fn charm_named(&self, name: &str) -> Option<CharmId> {
        let index = self.charms.iter().position(|charm| charm.name == name);
        index.map(CharmId)
    }

    pub(crate) fn species_named(&self, name: &str) -> Option<&Species> {
        self.species.iter().find(|species| species.name == name)
    }

    pub(crate) fn lair_of(&self, land: &Land) -> Option<&Lair> {
        self.lairs.iter().find(|lair| lair.boss.name == land.boss)
    }

    /// A kit may come from a stranger's replay, so nothing about it is taken on trust.
    pub(super) fn is_valid(&self) -> bool {
        let is_species = |name: &str| self.species_named(name).is_some();
        self.terms.is_valid()
            && self.hardship.is_valid()
            && self.species.len() <= MOST_SPECIES
            && self.species.iter().all(Species::is_valid)
            && self.lands.len() <= MOST_LANDS
            && self.lands.first().is_some_and(Land::starts_with_a_fight)
            && self.lands.iter().all(|land| land.is_valid(is_species))
            && self.lands.iter().all(|land| self.lair_of(land).is_some())
            && self.lairs.len() <= MOST_LANDS
            && self.lairs.iter().all(Lair::is_valid)
            && self.has_valid_charms()
            && self.has_valid_breed()
    }

    fn has_valid_charms(&self) -> bool {
        let names = BTreeSet::from_iter(self.charms.iter().map(|charm| &charm.name));
        self.charms.len() <= MOST_CHARMS
            && names.len() == self.charms.len()
            && self.charms.iter().all(Charm::is_valid)
            && self.bonuses.len() <= MOST_BONUSES
            && self.bonuses.iter().all(|it| power::are_valid(&it.powers))
    }

    fn has_valid_breed(&self) -> bool {
        let breed = &self.breed;
        breed.is_valid()
            && LevelRules::HEARTS.contains(&self.terms.most_hearts)
            && breed.hearts <= self.terms.most_hearts
            && breed.hearts > self.hardship.fewer_hearts
            && BTreeSet::from_iter(&breed.charms).len() <= Charm::PLACES
            && breed.charms.iter().all(|it| self.charm_named(it).is_some())
    }
}
