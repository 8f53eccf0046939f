//! Packs each new expedition with the charms that the player has opened.

use bevy::prelude::*;

use super::game_choice::GameChoice;
use crate::{flow::checks::LatestProgress, game::expedition::Breed, levels::new_expedition};

impl GameChoice {
    /// Whether it is an expedition that cannot start as it stands. A race must not be run with a stranger's charms.
    pub(super) fn needs_packing(&self) -> bool {
        self.rules.is_expedition() && (self.rules.kit().is_none() || self.ghost.is_some())
    }

    /// An expedition of either kind becomes a new one, with its rank and its snake. Other games stay as they are.
    pub(super) fn packed(self, progress: &mut LatestProgress) -> Result<Self> {
        let Some(rank) = self.rules.rank() else {
            return Ok(self);
        };
        let progress = progress.wait();
        let (snake, ghost) = match &self.rules.expedition {
            Some(expedition) => (expedition.snake.as_str(), self.ghost.clone()),
            // A card expedition's ghost has other boards and other points, so there is no race.
            None => (Breed::PLAIN, None),
        };
        Ok(Self {
            rules: new_expedition(rank, snake, |name, unlock| {
                progress.meets_unlock(name, unlock)
            })?,
            ghost,
            ..self
        })
    }
}
