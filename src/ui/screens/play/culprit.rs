//! Finds the creature that a snake crashed into, from the board as it stands.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Cell, Crash, Creature, Outcome, PlayerOne, Run, Species, Stride},
    text::language::Words,
};

#[derive(SystemParam)]
pub(super) struct Culprit<'w, 's> {
    run: Res<'w, Run>,
    crash: Query<'w, 's, &'static Crash, With<PlayerOne>>,
    creatures: Query<'w, 's, Suspect>,
}

type Suspect = (
    &'static Cell,
    &'static Creature,
    &'static Stride,
    &'static Species,
);

impl Culprit<'_, '_> {
    /// The name of its species, if player one crashed into a creature.
    pub(super) fn species(&self) -> Option<&str> {
        self.species_in(self.crash.single().ok()?)
    }

    /// Creatures take their turns after the crash, so it may have left that cell or charged over it.
    pub(super) fn species_in(&self, crash: &Crash) -> Option<&str> {
        if crash.cause != Outcome::Creature {
            return None;
        }
        let mut suspects = Vec::new();
        for (&cell, creature, stride, species) in &self.creatures {
            let has_moved = stride.step == self.run.steps;
            let from = match stride.from {
                Some(from) if has_moved => from,
                _ => cell,
            };
            let is_on_its_way =
                from.distance(crash.cell) + crash.cell.distance(cell) == from.distance(cell);
            if is_on_its_way && species.is_dangerous() && !creature.is_away() {
                suspects.push((from.distance(crash.cell), species));
            }
        }
        let (_, species) = suspects.into_iter().min_by_key(|&(distance, _)| distance)?;
        Some(&species.name)
    }
}

/// A new species may have no words of its own.
pub(super) fn name_the_cause(words: &Words, cause: Outcome, species: Option<&str>) -> String {
    let own = species.and_then(|it| words.find(&format!("crash-into-{it}")));
    own.unwrap_or_else(|| words.variant("headline", cause))
}
