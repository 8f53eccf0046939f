//! Opens an argument that may be either the name of a file or a code from a friend.

use std::path::Path;

use super::failure::Failure;
use crate::{
    levels::Level,
    replay::Replay,
    storage::{CodeError, Shared},
};

pub(super) fn open_replay(argument: &Path) -> Result<Replay, Failure> {
    match as_code(argument)? {
        Some(Shared::Run(replay)) => Ok(*replay),
        Some(Shared::Level(_)) => Err(Failure::Usage(
            "this code is a level; give it to `snake play --level`".into(),
        )),
        None => Ok(Replay::load(argument)?),
    }
}

pub(super) fn open_level(argument: &Path) -> Result<Level, Failure> {
    match as_code(argument)? {
        Some(Shared::Level(level)) => Ok(*level),
        Some(Shared::Run(_)) => Err(Failure::Usage(
            "this code is a run; give it to `snake replay`".into(),
        )),
        None => Ok(Level::load(argument)?),
    }
}

/// What `argument` holds, if it is a code and not the name of a file.
fn as_code(argument: &Path) -> Result<Option<Shared>, CodeError> {
    if argument.exists() {
        return Ok(None);
    }
    match Shared::from_code(&argument.to_string_lossy()) {
        Ok(shared) => Ok(Some(shared)),
        Err(CodeError::Missing) => Ok(None),
        Err(error) => Err(error),
    }
}
