//! Reads `assets/charms` and `assets/expedition`, and makes the rules of a new expedition from them.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, de::DeserializeOwned};

use super::{built_in::journey_levels, cast::all_species};
use crate::{
    assets,
    game::{
        Rank, Rules,
        expedition::{
            Breed, Charm, ExpeditionRules, FamilyBonus, Hardship, Kit, Lair, Land, Requirement,
        },
    },
};

#[derive(Deserialize)]
struct Ranks {
    ranks: Vec<Hardship>,
}

#[derive(Deserialize)]
struct Bonuses {
    bonuses: Vec<FamilyBonus>,
}

/// The rules of a new run, with every charm that `is_open`, by its name and its requirement. A `snake` that is
/// unknown or not yet open gives way to the plain one.
///
/// This fails if the rank does not exist, or a file in `assets/expedition` is wrong.
pub(crate) fn new_expedition(
    rank: Rank,
    snake: &str,
    is_open: impl Fn(&str, Option<&Requirement>) -> bool,
) -> Result<Rules> {
    rank.rules().validate_without_kit()?;
    let breed = match read_breed(snake) {
        Ok(breed) if is_open(&breed.name, breed.unlock.as_ref()) => breed,
        _ => read_breed(Breed::PLAIN)?,
    };
    let mut charms = all_charms();
    charms.retain(|it| is_open(&it.name, it.unlock.as_ref()) || breed.charms.contains(&it.name));
    let worlds = assets::paths_in("expedition/worlds", ".toml");
    let lands: Vec<Land> = worlds.iter().map(|it| read(it)).collect::<Result<_>>()?;
    let mut species = all_species();
    species.retain(|it| lands.iter().any(|land| land.health.contains_key(&it.name)));
    let Ranks { ranks } = read("expedition/ranks.toml")?;
    let mut kit = Kit {
        terms: read("expedition/terms.toml")?,
        hardship: *ranks
            .get(usize::from(rank.0) - 1)
            .ok_or("a rank is missing")?,
        breed,
        charms,
        bonuses: read::<Bonuses>("expedition/families.toml")?.bonuses,
        lairs: lands.iter().map(lair_of).collect::<Result<_>>()?,
        lands,
        species,
    };
    // These are not stored, and the rules must equal what is read back.
    kit.breed.unlock = None;
    kit.charms.iter_mut().for_each(|charm| charm.unlock = None);
    let rules = Rules::from(ExpeditionRules {
        rank,
        snake: kit.breed.name.clone(),
        kit: Some(Arc::new(kit)),
    });
    rules.validate()?;
    Ok(rules)
}

/// Whether `rules` are those of an expedition that this release can start, with some of the charms open.
pub(crate) fn is_our_expedition(rules: &Rules) -> bool {
    let Some((expedition, kit)) = rules.expedition.as_ref().zip(rules.kit()) else {
        return false;
    };
    let kit_if = |is_all_open: bool| {
        let is_open = |_: &str, unlock: Option<&Requirement>| is_all_open || unlock.is_none();
        let ours = new_expedition(expedition.rank, &expedition.snake, is_open).ok()?;
        Some(Kit::clone(ours.kit()?))
    };
    let Some((least, mut most)) = kit_if(false).zip(kit_if(true)) else {
        return false;
    };
    most.charms.retain(|it| kit.charms.contains(it));
    most == **kit && least.charms.iter().all(|it| kit.charms.contains(it))
}

/// A boss is fought on the board of its level in the Journey.
fn lair_of(land: &Land) -> Result<Lair> {
    let lair = journey_levels().iter().find_map(|stop| {
        let boss = stop.rules.boss().filter(|boss| boss.name == land.boss)?;
        Some(Lair {
            boss: boss.clone(),
            grid: stop.level.maze.clone(),
        })
    });
    Ok(lair.ok_or_else(|| format!("no level of the Journey has the boss {}", land.boss))?)
}

/// The first rank with every charm, for the tests and the benchmark.
///
/// # Errors
/// If a file in `assets/expedition` is wrong.
pub fn whole_expedition() -> Result<Rules, String> {
    new_expedition(Rank::FIRST, Breed::PLAIN, |_, _| true).map_err(|error| error.to_string())
}

/// Every charm, in the order of their names. A file that is wrong is logged and left out.
pub(crate) fn all_charms() -> Vec<Charm> {
    read_all("charms", read_charm)
}

/// Every starting snake, in the order of their names.
pub(crate) fn all_breeds() -> Vec<Breed> {
    read_all("expedition/snakes", read_breed)
}

fn read_charm(name: &str) -> Result<Charm> {
    let charm = Charm {
        name: name.to_owned(),
        ..read(&format!("charms/{name}.toml"))?
    };
    if !charm.is_valid() {
        return Err(
            "its name must be small letters, with four powers and a reach of 10 at most".into(),
        );
    }
    Ok(charm)
}

fn read_breed(name: &str) -> Result<Breed> {
    Ok(Breed {
        name: name.to_owned(),
        ..read(&format!("expedition/snakes/{name}.toml"))?
    })
}

fn read_all<T>(folder: &str, read_named: fn(&str) -> Result<T>) -> Vec<T> {
    let mut all = Vec::new();
    for name in names_in(folder) {
        match read_named(&name) {
            Ok(one) => all.push(one),
            Err(error) => warn!("assets/{folder}/{name}.toml is left out: {error}"),
        }
    }
    all
}

fn names_in(folder: &str) -> Vec<String> {
    let paths = assets::paths_in(folder, ".toml");
    let stems = paths.iter().filter_map(|it| Path::new(it).file_stem());
    stems.map(|it| it.to_string_lossy().into_owned()).collect()
}

/// Checks every charm, and that every snake can set out at every rank.
#[cfg(feature = "dev_tools")]
pub(super) fn check_files() -> Result {
    for charm in names_in("charms") {
        read_charm(&charm)?;
    }
    for snake in names_in("expedition/snakes") {
        // A new expedition would quietly take the plain snake in place of a wrong one.
        read_breed(&snake)?;
        for rank in Rank::FIRST.0..=Rank::LAST.0 {
            new_expedition(Rank(rank), &snake, |_, _| true)?;
        }
    }
    Ok(())
}

fn read<T: DeserializeOwned>(path: &str) -> Result<T> {
    toml::from_str(assets::text(path)?).map_err(|error| format!("assets/{path}: {error}").into())
}
