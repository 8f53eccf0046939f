//! Level files, and the folder of the player's own.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{DataDir, FileError, FileErrorKind, files, listing};
use crate::levels::{Level, LevelError};

pub(super) const LIMIT_MB: u64 = 1;

impl Level {
    /// Reads a level that is ready to play. One with no name takes its file's.
    ///
    /// # Errors
    /// If the file cannot be read, is over 1 MB or is no playable level.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let text = files::read_text(path, LIMIT_MB)?;
        named_after_file(path, text.parse())
    }

    pub(crate) fn save(&self, path: &Path) -> Result<(), FileError> {
        files::write_text(path, &self.to_string())
    }
}

/// One of the player's own level files, with the text that it had when it was last read or written.
#[derive(Clone)]
pub(crate) struct LevelFile {
    pub(crate) path: PathBuf,
    text: String,
}

impl LevelFile {
    /// The level may not be playable yet.
    pub(crate) fn read(path: &Path) -> Result<(Self, Level), FileError> {
        if !listing::has_extension(path, "txt") {
            return Err(FileError::misnamed(path, "txt"));
        }
        let text = files::read_text(path, LIMIT_MB)?;
        let level = named_after_file(path, Level::parse_draft(&text))?;
        let path = path.to_owned();
        Ok((Self { path, text }, level))
    }

    pub(crate) fn write(path: PathBuf, level: &Level) -> Result<Self, FileError> {
        let text = level.to_string();
        files::write_text(&path, &text)?;
        Ok(Self { path, text })
    }

    /// Whether something else has written the file since, so that saving would overwrite that.
    pub(crate) fn has_changed(&self) -> bool {
        match files::read_text(&self.path, LIMIT_MB) {
            Ok(text) => text != self.text,
            Err(error) => error.kind != FileErrorKind::Missing,
        }
    }
}

/// Gives a level that has no name the name of its file.
fn named_after_file(path: &Path, parsed: Result<Level, LevelError>) -> Result<Level, FileError> {
    let mut level = parsed.map_err(|error| FileError::invalid(path, error))?;
    if level.name.is_empty() {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        level.name = stem
            .chars()
            .filter(|character| !character.is_control())
            .take(Level::LONGEST_NAME)
            .collect();
    }
    Ok(level)
}

impl DataDir {
    pub(crate) fn level_files(&self) -> Vec<PathBuf> {
        listing::list_typed(&self.0.join("levels"), "txt")
    }

    /// Whether one of the player's files holds all that `level` does.
    pub(crate) fn has_level(&self, level: &Level) -> bool {
        let is_same = |path: &PathBuf| {
            LevelFile::read(path).is_ok_and(|(file, named)| {
                // A level with no name goes by its file's, but is sent by others with none.
                let as_written = Level::parse_draft(&file.text);
                named.is_same_as(level) || as_written.is_ok_and(|it| it.is_same_as(level))
            })
        };
        self.level_files().iter().any(is_same)
    }

    /// Renames a level's file so that it is no longer listed, and returns its new path.
    pub(crate) fn delete_level(&self, path: &Path) -> Result<PathBuf, FileError> {
        let hidden =
            listing::first_free(|number| path.with_added_extension(format!("deleted-{number}")));
        match fs::rename(path, &hidden) {
            Ok(()) => Ok(hidden),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(FileError::new(path, FileErrorKind::Missing))
            }
            Err(error) => Err(FileError::unwritable(path, error)),
        }
    }

    /// Undoes [`delete_level`](Self::delete_level), under a new name if the old one has been taken.
    pub(crate) fn restore_level(&self, hidden: &Path) -> Result<(), FileError> {
        let mut path = hidden.with_extension("");
        if path.exists() {
            path = self.new_level_file();
        }
        fs::rename(hidden, &path).map_err(|error| FileError::unwritable(&path, error))
    }

    /// A file that does not exist yet. It is numbered, since a level's name must never decide a path.
    pub(crate) fn new_level_file(&self) -> PathBuf {
        listing::first_free(|number| self.0.join(format!("levels/level-{number:03}.txt")))
    }
}
