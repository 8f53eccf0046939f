//! The stored rules of an expedition. Its systems are in `game/variants/expedition`.
//!
//! A run keeps a [`Kit`], which is a copy of every file that it needs. So retuning a file changes no stored run.

mod charm;
mod kit;
mod lair;
mod land;
mod power;
mod requirement;
mod terms;

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use self::{
    charm::{Breed, Charm, Family, FamilyBonus, Rarity},
    kit::{CharmId, Kit},
    lair::Lair,
    land::{Ground, Land, StopKind},
    power::{Origin, Passives, Power, PowerEffect, Shape, Stat, Trigger},
    requirement::{Requirement, Total},
    terms::{Hardship, Prize, Terms},
};
use super::{InvalidRules, Mode, Rank, Rules, Species};

/// The rules of the whole run have this pace. Each stage's comes from the kit.
const NOMINAL_STEP_MS: u32 = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExpeditionRules {
    pub(crate) rank: Rank,
    /// The name of the starting snake.
    pub(crate) snake: String,
    /// Without a kit, these rules only name a game: in the scores, or before it starts.
    /// It is shared, so copying the rules or comparing them with a copy costs next to nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_kit", deserialize_with = "read_kit")]
    pub(crate) kit: Option<Arc<Kit>>,
}

fn write_kit<S: Serializer>(kit: &Option<Arc<Kit>>, out: S) -> Result<S::Ok, S::Error> {
    kit.as_deref().serialize(out)
}

fn read_kit<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<Arc<Kit>>, D::Error> {
    Ok(Option::deserialize(stored)?.map(Arc::new))
}

impl From<ExpeditionRules> for Rules {
    fn from(expedition: ExpeditionRules) -> Self {
        let arcade = Mode::Arcade.rules();
        Self {
            pace: arcade.pace.fixed_at(NOMINAL_STEP_MS),
            twists: BTreeSet::new(),
            expedition: Some(expedition),
            ..arcade
        }
    }
}

impl Rank {
    /// The rules that name an expedition at this rank, and that its scores are filed under.
    pub(crate) fn rules(self) -> Rules {
        self.rules_for(Breed::PLAIN)
    }

    /// The same for another starting snake.
    pub(crate) fn rules_for(self, snake: &str) -> Rules {
        Rules::from(ExpeditionRules {
            rank: self,
            snake: snake.to_owned(),
            kit: None,
        })
    }
}

impl Rules {
    /// The rank, on an expedition of either kind.
    pub(crate) fn rank(&self) -> Option<Rank> {
        let rank = self.expedition.as_ref().map(|it| it.rank);
        rank.or(self.card_expedition)
    }

    pub(crate) fn is_expedition(&self) -> bool {
        self.rank().is_some()
    }

    pub(crate) fn kit(&self) -> Option<&Arc<Kit>> {
        self.expedition.as_ref()?.kit.as_ref()
    }

    /// The rules that the run was started with, which on an expedition are not those of the board.
    pub(crate) fn of_whole_run(&self) -> Self {
        match (&self.expedition, self.card_expedition) {
            (Some(expedition), _) => expedition.clone().into(),
            (None, Some(rank)) => rank.card_rules(),
            (None, None) => self.clone(),
        }
    }

    /// The rules as a list of runs keeps them. Only a replay needs the kit.
    pub(crate) fn without_kit(&self) -> Self {
        match &self.expedition {
            Some(expedition) => expedition.rank.rules_for(&expedition.snake),
            None => self.clone(),
        }
    }

    /// The rules of the score table that a run goes in. Expeditions have one for each rank, and a boss one for all its phases.
    pub(crate) fn of_table(&self) -> Self {
        match &self.expedition {
            Some(expedition) => expedition.rank.rules(),
            None => self.at_boss_phase(0),
        }
    }

    pub(crate) fn shares_table_with(&self, other: &Self) -> bool {
        match (&self.expedition, &other.expedition) {
            (Some(own), Some(other)) => own.rank == other.rank,
            _ => self.is_same_game(other),
        }
    }

    /// An expedition has a rank, and no other rules of its own.
    pub(super) fn validate_expedition(&self) -> Result<(), InvalidRules> {
        let Some(rank) = self.rank() else {
            return Ok(());
        };
        if !Rank::ALL.contains(&rank) || *self != self.of_whole_run() {
            return Err(InvalidRules::Expedition);
        }
        let is_sound = self.expedition.as_ref().is_none_or(|it| {
            let suits = |kit: &Arc<Kit>| kit.is_valid() && kit.breed.name == it.snake;
            Species::is_name(&it.snake) && it.kit.as_ref().is_none_or(suits)
        });
        is_sound.then_some(()).ok_or(InvalidRules::Kit)
    }
}
