//! What can go wrong with a file, and which message tells the player of it.

use std::{
    error::Error,
    fmt,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use crate::text::{cause::Cause, terminal::Escaped};

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub(crate) path: PathBuf,
    pub(crate) kind: FileErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileErrorKind {
    Missing,
    Unreadable(Cause),
    Unwritable(Cause),
    Invalid(Cause),
    /// The file is from a newer version of the game, and must be left untouched.
    Newer,
}

impl FileError {
    pub(super) fn new(path: &Path, kind: FileErrorKind) -> Self {
        Self {
            path: path.to_owned(),
            kind,
        }
    }

    pub(super) fn unreadable(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::new(path, FileErrorKind::Unreadable(cause.into()))
    }

    pub(super) fn unwritable(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::new(path, FileErrorKind::Unwritable(cause.into()))
    }

    pub(super) fn invalid(path: &Path, cause: impl Into<Cause>) -> Self {
        Self::new(path, FileErrorKind::Invalid(cause.into()))
    }

    pub(super) fn misnamed(path: &Path, extension: &str) -> Self {
        let cause = Cause::new("cause-misnamed").with("ending", format!(".{extension}"));
        Self::invalid(path, cause)
    }

    fn notice(&self, file: &str) -> Cause {
        let notice = match &self.kind {
            FileErrorKind::Missing => Cause::new("notice-missing"),
            FileErrorKind::Newer => Cause::new("notice-newer"),
            FileErrorKind::Unwritable(cause) => {
                Cause::new("notice-cannot-save").because(cause.clone())
            }
            FileErrorKind::Unreadable(cause) | FileErrorKind::Invalid(cause) => {
                Cause::new("notice-cannot-open").because(cause.clone())
            }
        };
        notice.with("file", file)
    }
}

/// A terminal gets the whole path first, as from any other command.
impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path.display().to_string();
        let text = match &self.kind {
            FileErrorKind::Missing | FileErrorKind::Newer => self.notice(&path).to_string(),
            FileErrorKind::Unreadable(cause) => format!("{path}: cannot read it: {cause}"),
            FileErrorKind::Unwritable(cause) => format!("{path}: cannot save it: {cause}"),
            FileErrorKind::Invalid(cause) => format!("{path}: {cause}"),
        };
        write!(f, "{}", Escaped(text))
    }
}

impl Error for FileError {}

/// Something about a file that the player should hear of. None of it stops the game.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageProblem {
    File(FileError),
    /// A damaged file has been renamed, to make way for a new one.
    SetAside {
        path: PathBuf,
        kept_as: PathBuf,
        cause: Cause,
    },
    WrongSetting {
        key: String,
        cause: Cause,
    },
    /// A line of the settings is not TOML.
    WrongLine {
        line: usize,
        text: String,
    },
    /// A drawing that was never saved has been kept as this level file.
    Recovered(PathBuf),
    /// A level's file was changed while it was in the editor, so the drawing has a new file.
    KeptBoth {
        path: PathBuf,
        kept_as: PathBuf,
    },
    /// Relays are off, since a fault in the settings may hide the player's choice.
    RelayInDoubt,
}

impl StorageProblem {
    /// The message that tells of the problem, with each file called what `name_of` says.
    pub(crate) fn notice(&self, name_of: impl Fn(&Path) -> String) -> Cause {
        match self {
            Self::File(error) => error.notice(&name_of(&error.path)),
            Self::SetAside { path, kept_as, .. } => Cause::new("notice-set-aside")
                .with("file", name_of(path))
                .with("kept", name_of(kept_as)),
            Self::WrongSetting { key, cause } => Cause::new("notice-wrong-setting")
                .with("key", key)
                .because(cause.clone()),
            Self::WrongLine { line, text } => Cause::new("notice-wrong-line")
                .with("line", line)
                .with("text", text),
            Self::Recovered(path) => Cause::new("notice-recovered").with("file", name_of(path)),
            Self::KeptBoth { path, kept_as } => Cause::new("notice-kept-both")
                .with("file", name_of(path))
                .with("kept", name_of(kept_as)),
            Self::RelayInDoubt => Cause::new("notice-relay-off"),
        }
    }
}

impl From<FileError> for StorageProblem {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// The terminal and the log have room for whole paths, and for what the damage was.
impl fmt::Display for StorageProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let notice = self.notice(|path| path.display().to_string());
        match self {
            Self::File(error) => write!(f, "{error}"),
            Self::SetAside { cause, .. } => write!(f, "{notice} ({cause})"),
            _ => write!(f, "{notice}"),
        }
    }
}
