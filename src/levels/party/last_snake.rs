//! Makes the rules of Last snake.

use bevy::prelude::*;

use crate::{
    assets,
    game::{InvalidRules, LastSnake, PartyRules, Rules, Teams},
};

const PATH: &str = "party/last-snake.toml";

pub(super) fn add_to(rules: &mut Rules, teams: Teams) -> Result<(), InvalidRules> {
    let last_snake = read(teams).map_err(|error| {
        error!("assets/{PATH} is wrong: {error}");
        InvalidRules::Party
    })?;
    rules.party = Some(Box::new(PartyRules::LastSnake(last_snake)));
    Ok(())
}

fn read(teams: Teams) -> Result<LastSnake> {
    let beetles = toml::from_str(assets::text(PATH)?)?;
    Ok(LastSnake { teams, beetles })
}
