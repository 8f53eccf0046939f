//! The rules of Together. They are those of one world: its boss and its board are in the level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::rules::{LevelRules, Rules, Species, WavePace};

const WAVES: RangeInclusive<usize> = 1..=12;
const TROOP: RangeInclusive<usize> = 1..=16;
/// An online round may have 5,000 steps, and its guests guess a few beyond its end.
const STEPS: RangeInclusive<u16> = 1..=4800;
/// With a larger board, a step could be too slow.
const MOST_CELLS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Together {
    /// The world's place in the match, counted from 0.
    pub(crate) world: u8,
    /// The hearts that all the snakes share.
    pub(crate) hearts: u8,
    /// How many creatures come in each wave.
    pub(crate) waves: Vec<u8>,
    /// Creatures arrive in this order, round and round.
    pub(crate) troop: Vec<Species>,
    pub(crate) pace: WavePace,
    /// The steps after which an egg hatches with no help.
    pub(crate) egg_steps: u8,
    /// The round is lost if the boss is still alive after this many steps.
    pub(crate) most_steps: u16,
}

impl Together {
    pub(crate) const MOST_SNAKES: usize = 4;
    /// A match is won by winning this many worlds.
    pub(crate) const WORLDS: u8 = 4;

    pub(super) fn is_valid(&self, rules: &Rules) -> bool {
        rules.boss().is_some()
            && rules.hearts() == 1
            && Rules::allows(rules.size)
            && rules.size.area() <= MOST_CELLS
            && self.world < Self::WORLDS
            && LevelRules::HEARTS.contains(&self.hearts)
            && WAVES.contains(&self.waves.len())
            && TROOP.contains(&self.troop.len())
            && self.troop.iter().all(Species::is_valid)
            && self.pace.is_valid()
            && self.egg_steps > 0
            && STEPS.contains(&self.most_steps)
    }
}
