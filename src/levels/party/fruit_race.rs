//! Makes the rules of Fruit race.

use crate::game::{FruitRace, PartyRules, Rules};

pub(super) fn add_to(rules: &mut Rules) {
    rules.party = Some(Box::new(PartyRules::FruitRace(FruitRace {})));
}
