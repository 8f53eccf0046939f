//! The creatures that a level can use, from `assets/creatures`.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    assets,
    game::{Maze, Species, Tile},
};

/// Every species, in the order of their names. A file that is wrong is logged and left out.
pub(crate) fn all_species() -> Vec<Species> {
    let mut all = Vec::new();
    for path in assets::paths_in("creatures", ".toml") {
        match read_species(&path) {
            Ok(species) => all.push(species),
            Err(error) => warn!("assets/{path} is left out: {error}"),
        }
    }
    all
}

pub(crate) fn read_species(path: &str) -> Result<Species> {
    let name = Path::new(path).file_stem().unwrap_or_default();
    let species = Species {
        name: name.to_string_lossy().into_owned(),
        ..toml::from_str(assets::text(path)?)?
    };
    if !species.is_valid() {
        let problem =
            "its name and its mark must be small letters, the mark no v, and each number 1 to 100";
        return Err(problem.into());
    }
    Ok(species)
}

/// The species that `maze` has marks for.
pub(super) fn cast_of(maze: &Maze) -> Vec<Species> {
    // Most levels have none, and need no file read.
    if maze.creatures().next().is_none() {
        return Vec::new();
    }
    let mut cast = all_species();
    cast.retain(|species| maze.has(Tile::Creature(species.mark)));
    cast
}
