//! The three things that give a snake powers: a charm, a family's bonus, and the kind of snake that it is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    power::{self, Passives, Power},
    requirement::Requirement,
};
use crate::game::rules::Species;

/// A file in `assets/charms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charm {
    /// The name of its file, which also names its pictures, sounds and messages.
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) family: Family,
    pub(crate) rarity: Rarity,
    /// What opens it. A run holds only what is open, and so does not store this.
    #[serde(default, skip_serializing)]
    pub(crate) unlock: Option<Requirement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) powers: Vec<Power>,
    #[serde(default, skip_serializing_if = "Passives::is_empty")]
    pub(crate) passives: Passives,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Family {
    Fang,
    Scale,
    Coil,
    Feast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rarity {
    Common,
    Rare,
    Epic,
}

impl Charm {
    pub(crate) const TOP_LEVEL: u8 = 3;
    /// A snake wears this many at most.
    pub(crate) const PLACES: usize = 6;

    /// The variables of the message `effect-of-NAME`.
    pub(crate) fn variables(&self, level: u8) -> Vec<(String, u8)> {
        power::variables(&self.powers, &self.passives, level)
    }

    pub(crate) fn is_valid(&self) -> bool {
        Species::is_name(&self.name) && power::are_valid(&self.powers)
    }
}

/// What a snake gains by wearing several charms of a family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FamilyBonus {
    pub(crate) family: Family,
    /// The charms that it takes.
    pub(crate) needs: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) powers: Vec<Power>,
    #[serde(default, skip_serializing_if = "Passives::is_empty")]
    pub(crate) passives: Passives,
}

impl FamilyBonus {
    /// The variables of the message `about-FAMILY-NEEDS`.
    pub(crate) fn variables(&self) -> Vec<(String, u8)> {
        power::variables(&self.powers, &self.passives, 1)
    }
}

/// A starting snake, from a file in `assets/expedition/snakes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Breed {
    #[serde(default)]
    pub(crate) name: String,
    /// What opens it.
    #[serde(default, skip_serializing)]
    pub(crate) unlock: Option<Requirement>,
    pub(crate) hearts: u8,
    /// Its length at the start. No snip leaves it shorter.
    pub(crate) length: u8,
    pub(crate) longest: u8,
    pub(crate) meals_per_segment: u8,
    /// The length of its step, in percent of the rank's.
    pub(crate) step: u8,
    /// The charms that it sets out with. A name that is repeated raises the level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) charms: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) powers: Vec<Power>,
    #[serde(default, skip_serializing_if = "Passives::is_empty")]
    pub(crate) passives: Passives,
}

impl Breed {
    /// The name of the one that every player has.
    pub(crate) const PLAIN: &str = "garden";
    const LONGEST: u8 = 99;
    const STEP: RangeInclusive<u8> = 50..=200;

    /// The variables of the message `about-snake-NAME`.
    pub(crate) fn variables(&self) -> Vec<(String, u8)> {
        let mut variables = power::variables(&self.powers, &self.passives, 1);
        variables.push(("hearts".to_owned(), self.hearts));
        variables
    }

    pub(super) fn is_valid(&self) -> bool {
        Species::is_name(&self.name)
            && (1..=self.longest).contains(&self.length)
            && self.longest <= Self::LONGEST
            && self.meals_per_segment > 0
            && Self::STEP.contains(&self.step)
            && self.charms.len() <= Charm::PLACES * usize::from(Charm::TOP_LEVEL)
            && power::are_valid(&self.powers)
    }
}
