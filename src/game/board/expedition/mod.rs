//! How far an expedition has come, where a controller must be able to see it.
//!
//! Only the data is here. What changes it is in `game/variants/expedition`.

mod camp;
mod record;
mod route;

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

pub(crate) use self::{
    camp::{Camp, CampOption, Choice, Offer},
    record::{Deeds, PowerSource, Record, WorldRecord},
    route::{Route, Stop},
};
use super::Hearts;
use crate::game::{
    random::RandomStream,
    rules::{
        Rank, Twist,
        expedition::{Charm, CharmId, Family, FamilyBonus, Kit, Prize},
    },
};

/// Beads are no more than this many segments apart.
const WIDEST_BEAD_GAP: usize = 3;

/// This resource exists only during an expedition.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Expedition {
    pub(crate) rank: Rank,
    pub(crate) kit: Arc<Kit>,
    pub(crate) seed: u64,
    /// The world, counted from 0. It changes when that world's first fork is offered.
    pub(crate) world: usize,
    pub(crate) route: Route,
    /// The stages that have been begun, in all worlds.
    pub(crate) stage: u32,
    /// The twist of this stage, if an odd place's was dared.
    pub(crate) twist: Option<Twist>,
    /// This is present between two stages.
    pub(crate) camp: Option<Camp>,
    /// What is left of the last stage's prize.
    pub(crate) prize: Prize,
    pub(crate) deck: RandomStream,

    // The snake takes these from one board to the next.
    pub(crate) hearts: Hearts,
    pub(crate) is_guarded: bool,
    pub(crate) length: usize,
    pub(crate) coins: u32,
    /// The charms, in the order of their beads from the head.
    pub(crate) worn: Vec<Worn>,
    /// How often the beads have been polished.
    pub(crate) polishes: u8,
    /// The triggers that each power has had since it last fired, by its source and its place there.
    pub(crate) charges: BTreeMap<(PowerSource, usize), u8>,

    pub(crate) record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Worn {
    pub(crate) charm: CharmId,
    /// From 1 to [`Charm::TOP_LEVEL`].
    pub(crate) level: u8,
}

impl Expedition {
    /// The level of `charm`, which is 0 if it is not worn.
    pub(crate) fn level_of(&self, charm: CharmId) -> u8 {
        let worn = self.worn.iter().find(|worn| worn.charm == charm);
        worn.map_or(0, |worn| worn.level)
    }

    /// Whether `charm` could be put on without giving another up.
    pub(crate) fn has_room_for(&self, charm: CharmId) -> bool {
        self.worn.len() < Charm::PLACES || self.level_of(charm) > 0
    }

    /// How many charms of `family` are worn.
    pub(crate) fn count_of(&self, family: Family) -> usize {
        let families = self.worn.iter().map(|it| self.kit.charm(it.charm).family);
        families.filter(|&it| it == family).count()
    }

    /// The percent that so many `polishes` add to all damage.
    pub(crate) fn might_of(&self, polishes: u8) -> u8 {
        let polish = self.kit.terms.polish;
        polish.map_or(0, |it| it.might.saturating_mul(polishes))
    }

    /// The bonuses that the worn charms earn.
    pub(crate) fn bonuses(&self) -> impl Iterator<Item = &FamilyBonus> {
        let all = self.kit.bonuses.iter();
        all.filter(|bonus| self.count_of(bonus.family) >= bonus.needs.into())
    }

    /// Each worn charm with the index of its segment, in a body of `length`. A short body has no room for some.
    pub(crate) fn beads(&self, length: usize) -> impl Iterator<Item = (Worn, usize)> {
        let gap = (length.saturating_sub(1) / Charm::PLACES).clamp(1, WIDEST_BEAD_GAP);
        self.worn.iter().copied().zip((gap..length).step_by(gap))
    }

    /// The name of a charm, a family, a starting snake or a verb.
    pub(crate) fn name_of(&self, source: PowerSource) -> &str {
        match source {
            PowerSource::Bite => "bite",
            PowerSource::Coil => "coil",
            PowerSource::Snake => &self.kit.breed.name,
            PowerSource::Charm(charm) => &self.kit.charm(charm).name,
            PowerSource::Bonus(family, _) => family.into(),
            PowerSource::Polish => "polish",
        }
    }
}
