//! The bosses that a level can have, from `assets/bosses`.

use std::path::Path;

use bevy::prelude::*;

use super::cast::read_species;
use crate::{assets, game::BossRules};

/// The name of every boss, sorted.
pub(crate) fn boss_names() -> Vec<String> {
    let paths = assets::paths_in("bosses", ".toml");
    let stems = paths.iter().filter_map(|path| Path::new(path).file_stem());
    stems.map(|it| it.to_string_lossy().into_owned()).collect()
}

/// Every boss that can be read, sorted by name.
pub(crate) fn all_bosses() -> Vec<BossRules> {
    boss_names()
        .iter()
        .filter_map(|name| read_boss(name).ok())
        .collect()
}

/// The boss with this name, and the species that it summons.
pub(crate) fn read_boss(name: &str) -> Result<BossRules> {
    let mut boss = BossRules {
        name: name.to_owned(),
        ..toml::from_str(assets::text(&format!("bosses/{name}.toml"))?)?
    };
    let mut summoned: Vec<_> = boss.summons().map(str::to_owned).collect();
    summoned.sort();
    summoned.dedup();
    for species in summoned {
        let path = format!("creatures/{species}.toml");
        boss.minions.push(read_species(&path)?);
    }
    if !boss.is_valid() {
        return Err("a number is out of range, or an attack does not suit the shape".into());
    }
    Ok(boss)
}
