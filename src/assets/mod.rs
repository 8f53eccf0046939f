//! The text files in `assets`, by paths such as `sounds/turn.toml`.
//!
//! They are compiled in, so that the game is one file. With `dev_tools` they are read from the
//! checkout instead, so that changing one needs no build.

#[cfg(not(feature = "dev_tools"))]
mod compiled_in;
#[cfg(feature = "dev_tools")]
pub(crate) mod on_disk;

use bevy::prelude::*;

#[cfg(not(feature = "dev_tools"))]
use self::compiled_in::{find, paths};
#[cfg(feature = "dev_tools")]
use self::on_disk::{find, paths};

pub(crate) fn text(path: &str) -> Result<&'static str> {
    Ok(find(path).ok_or_else(|| format!("assets has no {path}"))?)
}

pub(crate) fn exists(path: &str) -> bool {
    find(path).is_some()
}

/// The paths of the files in `folder`, at any depth, that end in `extension`. They are sorted.
pub(crate) fn paths_in(folder: &str, extension: &str) -> Vec<String> {
    let mut paths = paths();
    paths.retain(|path| path.starts_with(&format!("{folder}/")) && path.ends_with(extension));
    paths.sort();
    paths
}
