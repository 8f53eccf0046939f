//! Makes the rules of each world of Together, from its board and `assets/party/together.toml`.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    assets,
    game::{
        BossRules, InvalidRules, LevelPlan, Mode, PartyRules, Rules, Together, Twist, WavePace,
    },
    levels::{Level, built_in::together_boards, cast::read_species},
};

/// A number for one snake, and for two, three and four.
type BySnakes<T> = [T; Together::MOST_SNAKES];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Numbers {
    most_steps: u16,
    wave_percent: BySnakes<u16>,
    boss_percent: BySnakes<u32>,
    pace: WavePace,
    worlds: [WorldNumbers; Together::WORLDS as usize],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldNumbers {
    hearts: BySnakes<u8>,
    egg_steps: u8,
    waves: Vec<u8>,
    troop: Vec<String>,
    boss_percent: u32,
}

/// The rules and the level of the round that follows one with these `rules`, once the team has won
/// `worlds_won`. Any other way to play has none, since all its rounds are alike.
pub(crate) fn next_world(rules: &Rules, worlds_won: u64) -> Option<(Rules, &'static Level)> {
    let last_board = together_boards().get(usize::from(rules.together()?.world))?;
    let chosen_twists = &rules.twists - &last_board.twists;
    round_in(worlds_won.try_into().ok()?, rules.snakes(), &chosen_twists).ok()
}

/// The rules of one world, counted from 0, for the tests.
#[doc(hidden)]
pub fn together_rules(world: u8, snakes: usize) -> Option<Rules> {
    let (rules, _) = round_in(world, snakes, &BTreeSet::new()).ok()?;
    Some(rules)
}

pub(super) fn round_in(
    world: u8,
    snakes: usize,
    twists: &BTreeSet<Twist>,
) -> Result<(Rules, &'static Level), InvalidRules> {
    // Only a board may bring Fog, or `next_world` could not tell whose it was.
    if let Some(&twist) = twists.iter().find(|twist| twist.is_solo_only()) {
        return Err(InvalidRules::SoloOnly(twist));
    }
    let boards = together_boards();
    let board = boards.get(usize::from(world)).ok_or(InvalidRules::Party)?;
    let (together, boss) = foes_of(board, world, snakes).map_err(|error| {
        warn!("assets/party/together.toml cannot be used: {error}");
        InvalidRules::Party
    })?;
    let mut rules = Mode::Arcade.rules();
    rules.twists = twists | &board.twists;
    rules.foods = snakes.max(BossRules::FOODS);
    let step_ms = board.step_ms.unwrap_or(rules.pace.start_ms);
    rules.pace = rules.pace.fixed_at(step_ms);
    rules.party = Some(Box::new(PartyRules::Together(together)));
    let plan = LevelPlan {
        cast: board.cast(),
        boss: Some(boss),
        ..board.maze.clone().into()
    };
    Ok((rules.on_level(plan, snakes, board.length)?, board))
}

/// The waves and the boss, which both grow with the number of `snakes`.
fn foes_of(board: &Level, world: u8, snakes: usize) -> Result<(Together, BossRules)> {
    let numbers: Numbers = toml::from_str(assets::text("party/together.toml")?)?;
    let own = numbers.worlds.get(usize::from(world));
    let own = own.ok_or("a world is missing")?;
    // Too few or too many snakes are refused later, with the right reason.
    let column = snakes.clamp(1, Together::MOST_SNAKES) - 1;
    let grown = |&size: &u8| {
        let percent = u32::from(numbers.wave_percent[column]);
        u8::try_from((u32::from(size) * percent).div_ceil(100))
    };
    let read = |name| read_species(&format!("creatures/{name}.toml"));
    let together = Together {
        world,
        hearts: own.hearts[column],
        waves: own.waves.iter().map(grown).collect::<Result<_, _>>()?,
        troop: own.troop.iter().map(read).collect::<Result<_>>()?,
        pace: numbers.pace,
        egg_steps: own.egg_steps,
        most_steps: numbers.most_steps,
    };
    let boss = BossRules {
        health_percent: own.boss_percent * numbers.boss_percent[column] / 100,
        ..board.boss.clone().ok_or("a board has no boss")?
    };
    Ok((together, boss))
}
