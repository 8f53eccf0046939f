//! One world of an expedition, from a file in `assets/expedition/worlds`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

const MOST_ROWS: usize = 8;
const MOST_STOPS_IN_ROW: usize = 3;
const MOST_WAVES: usize = 12;
const MOST_TROOPS: usize = 16;
const LONGEST_LIST: usize = 16;
/// With more kinds of creature, a board could not be read.
const MOST_KINDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Land {
    /// The rows of its map. The boss follows the last.
    pub(crate) route: Vec<Row>,
    pub(crate) ground: Ground,
    /// Each stage draws one of these. Creatures arrive in its order, so a name that is repeated is commoner.
    pub(crate) troops: Vec<Vec<String>>,
    /// The health of each species, at the first stop.
    pub(crate) health: BTreeMap<String, u8>,
    /// How many creatures come in each wave.
    pub(crate) waves: Vec<u8>,
    pub(crate) hard_waves: Vec<u8>,
    /// The name of its boss.
    pub(crate) boss: String,
    /// The boss's health, in percent of what its file says.
    pub(crate) boss_health: u16,
}

/// A row of the map has this many stops, drawn from the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Row {
    pub(crate) stops: u8,
    pub(crate) of: Vec<StopKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StopKind {
    Fight,
    Hard,
    /// A fight with a twist, for a better prize.
    Odd,
    Shop,
    Rest,
    Boss,
}

/// How many of each thing one half of a board has, as far as they fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ground {
    pub(crate) walls: u8,
    pub(crate) quicksand: u8,
    pub(crate) ice: u8,
    pub(crate) lanterns: u8,
    pub(crate) has_tunnel: bool,
}

impl Land {
    pub(super) fn is_valid(&self, is_species: impl Fn(&str) -> bool) -> bool {
        let is_troop = |troop: &Vec<String>| {
            (1..=LONGEST_LIST).contains(&troop.len())
                && BTreeSet::from_iter(troop).len() <= MOST_KINDS
                && troop.iter().all(|name| self.health.contains_key(name))
        };
        let waves = [&self.waves, &self.hard_waves];
        (1..=MOST_ROWS).contains(&self.route.len())
            && self.route.iter().all(Row::is_valid)
            && (1..=MOST_TROOPS).contains(&self.troops.len())
            && self.troops.iter().all(is_troop)
            && self.health.keys().all(|name| is_species(name))
            && waves.iter().all(|it| (1..=MOST_WAVES).contains(&it.len()))
    }

    /// A run starts on a board, so the first world's first stop must be a plain fight.
    pub(super) fn starts_with_a_fight(&self) -> bool {
        let first = self.route.first();
        first.is_some_and(|row| row.of.iter().all(|&kind| kind == StopKind::Fight))
    }
}

impl Row {
    fn is_valid(&self) -> bool {
        (1..=MOST_STOPS_IN_ROW.min(self.of.len())).contains(&usize::from(self.stops))
            && self.of.len() <= LONGEST_LIST
            && !self.of.contains(&StopKind::Boss)
    }
}
