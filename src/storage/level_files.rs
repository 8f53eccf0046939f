//! Level files, and the folder of the player's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{DataDir, FileError, files};
use crate::levels::{Level, LevelError};

const LIMIT_MB: u64 = 1;

impl Level {
    /// Reads a level that is ready to play. One with no name takes its file's.
    ///
    /// # Errors
    /// If the file cannot be read, is over 1 MB or is no playable level.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        read(path, str::parse)
    }

    pub(crate) fn load_draft(path: &Path) -> Result<Self, FileError> {
        read(path, Self::parse_draft)
    }

    pub(crate) fn save(&self, path: &Path) -> Result<(), FileError> {
        files::write_text(path, &self.to_string())
    }
}

fn read(path: &Path, parse: fn(&str) -> Result<Level, LevelError>) -> Result<Level, FileError> {
    let mut level = parse(&files::read_text(path, LIMIT_MB)?)
        .map_err(|error| FileError::invalid(path, error))?;
    if level.name.is_empty() {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        level.name = stem
            .chars()
            .filter(|c| !c.is_control())
            .take(Level::LONGEST_NAME)
            .collect();
    }
    Ok(level)
}

impl DataDir {
    pub(crate) fn level_files(&self) -> Vec<PathBuf> {
        files::list(&self.0.join("levels"), "txt")
    }

    /// Renames a level's file so that it is no longer listed, and returns its new path.
    pub(crate) fn delete_level(&self, path: &Path) -> Result<PathBuf, FileError> {
        let mut names = (1..).map(|number| path.with_added_extension(format!("deleted-{number}")));
        let hidden = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(path, &hidden).map_err(|error| FileError::unwritable(path, error))?;
        Ok(hidden)
    }

    /// Undoes [`delete_level`](Self::delete_level), under a new name if the old one has been taken.
    pub(crate) fn restore_level(&self, hidden: &Path) -> Result<(), FileError> {
        let old = Some(hidden.with_extension("")).filter(|old| !old.exists());
        let path = old.unwrap_or_else(|| self.new_level_file());
        fs::rename(hidden, &path).map_err(|error| FileError::unwritable(&path, error))
    }

    /// A file that does not exist yet. It is numbered, since a level's name must never decide a path.
    pub(crate) fn new_level_file(&self) -> PathBuf {
        let mut numbered = (1..).map(|number| self.0.join(format!("levels/level-{number:03}.txt")));
        numbered.find(|path| !path.exists()).unwrap_or_default()
    }
}
