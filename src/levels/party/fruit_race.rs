//! Makes the rules of Fruit race, from `assets/party/fruit-race.toml`.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    assets,
    game::{FruitRace, InvalidRules, PartyRules, Rules, RulesError},
    levels::Level,
};

const PATH: &str = "party/fruit-race.toml";
/// On a small level, the snakes and the fruit each start with no more than one cell in so many.
const CELLS_PER_THING: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Numbers {
    start_length: usize,
    spare_fruit: usize,
    fruit_per_snake: usize,
    race: FruitRace,
}

fn read_numbers() -> Result<Numbers> {
    Ok(toml::from_str(assets::text(PATH)?)?)
}

pub(super) fn add_to(rules: &mut Rules) -> Result<(), InvalidRules> {
    let mut numbers = read_numbers().map_err(|error| {
        warn!("assets/{PATH} cannot be read: {error}");
        InvalidRules::Party
    })?;
    numbers
        .race
        .charms
        .kinds
        .retain(|it| !it.is_needless(rules));
    let level = rules.level.as_mut().ok_or(InvalidRules::Party)?;
    let room = level.maze.floor_in_reach(level.snakes) / CELLS_PER_THING;
    let length = numbers.start_length.min(room / level.snakes.max(1));
    level.start_length = level.start_length.max(length);
    let fruit = numbers.spare_fruit + numbers.fruit_per_snake * level.snakes;
    rules.foods = rules.foods.max(fruit.min(room));
    // A snake's score is then the fruit that it holds, and a twist that gives or takes points counts in fruit.
    rules.points = 1;
    rules.party = Some(Box::new(PartyRules::FruitRace(numbers.race)));
    Ok(())
}

impl Level {
    /// The rules of a Fruit race on this level. It serves the tests.
    ///
    /// # Errors
    /// If the level has an error, or fewer starts than `snakes`.
    #[doc(hidden)]
    pub fn fruit_race(&self, snakes: usize) -> Result<Rules, RulesError> {
        let mut rules = self.shared_by(snakes)?;
        add_to(&mut rules)?;
        rules.validate()?;
        Ok(rules)
    }
}
