//! The keys by which hosts know this game. They are on disk, so a guest that is killed comes back as itself.
//!
//! Each is random and is shown to one host only, so no two hosts can tell that they have met the same player.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    DataDir, FileError, FileErrorKind,
    files::{self, Format},
    listing,
};
use crate::{
    online::{GuestKey, Invitation},
    seating::Person,
    text::cause::Cause,
};

const LIFETIME: Duration = Duration::from_hours(7 * 24);

/// While this lives, another copy of the game that joins the same party gets another key.
pub(crate) struct HeldKey {
    pub(crate) key: GuestKey,
    path: PathBuf,
    _lock: File,
}

#[derive(Serialize, Deserialize)]
struct KeyFile {
    key: GuestKey,
    /// When several copies of the game have left a party, each finds its own key by these.
    names: Vec<String>,
}

impl Format for KeyFile {
    const NAME: &str = "snake-key";
    const LIMIT_MB: u64 = 1;

    fn check(&self) -> Result<(), Cause> {
        Ok(())
    }
}

impl DataDir {
    /// The key that this party has been shown before, or else a new one.
    pub(crate) fn hold_key(
        &self,
        party: &Invitation,
        people: &[Person],
    ) -> Result<HeldKey, FileError> {
        let folder = self.0.join("keys");
        let _lock = files::lock(&folder)?;
        fs::create_dir_all(&folder).map_err(|error| FileError::unwritable(&folder, error))?;
        remove_old_keys(&folder);
        let names: Vec<_> = people.iter().map(|it| it.name.clone()).collect();
        let held = choose_key(&folder, &party.host_id(), &names)?;
        let key = held.key;
        KeyFile { key, names }.write(&held.path)?;
        Ok(held)
    }
}

/// Of the keys for `host` that no other copy holds, the one for these `names`, or else the first, or else a new one.
fn choose_key(folder: &Path, host: &str, names: &[String]) -> Result<HeldKey, FileError> {
    let mut first_free = None;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{host}-{number}.json"));
        let Some(lock) = try_lock(&path)? else {
            continue;
        };
        let stored = KeyFile::read(&path);
        let hold = |key| HeldKey {
            key,
            path,
            _lock: lock,
        };
        match stored {
            Ok(file) if file.names == names => return Ok(hold(file.key)),
            Ok(file) => first_free = first_free.or(Some(hold(file.key))),
            Err(error) if error.kind == FileErrorKind::Newer => {}
            // The numbered files end here.
            Err(_) => return Ok(first_free.unwrap_or_else(|| hold(GuestKey::random()))),
        }
    }
}

/// Returns `None` if another copy of the game has the key.
fn try_lock(path: &Path) -> Result<Option<File>, FileError> {
    let unwritable = |error| FileError::unwritable(path, error);
    let file = File::create(path.with_extension("lock")).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

/// A key is of no use once its party is over, and nothing says when that is.
fn remove_old_keys(folder: &Path) {
    for lock_file in listing::list(folder, "lock") {
        let path = lock_file.with_extension("json");
        let written = fs::metadata(&path).and_then(|it| it.modified());
        let is_recent = written.is_ok_and(|it| it.elapsed().unwrap_or_default() < LIFETIME);
        if !is_recent && matches!(try_lock(&path), Ok(Some(_))) {
            let _ = fs::remove_file(path);
            let _ = fs::remove_file(lock_file);
        }
    }
}
