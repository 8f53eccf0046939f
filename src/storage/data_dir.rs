//! The folder that holds all that the game stores. Each kind of file adds its own methods to it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use directories::ProjectDirs;

#[derive(Resource, Clone, Debug)]
pub(crate) struct DataDir(pub(crate) PathBuf);

impl DataDir {
    /// The chosen folder, or else the platform's.
    pub(crate) fn find(chosen: Option<&Path>) -> Option<Self> {
        if let Some(folder) = chosen {
            return Some(Self(folder.to_owned()));
        }
        let platform = ProjectDirs::from("", "", "snake")?;
        Some(Self(platform.data_dir().to_owned()))
    }
}
