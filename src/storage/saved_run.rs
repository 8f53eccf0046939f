//! Unfinished runs, one file each, so that two copies of the game never share a file.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    DataDir, FileError, StorageProblem,
    files::{self, Format},
    listing,
};
use crate::{game::Rules, replay::Replay, text::cause::Cause};

/// Each run that is offered keeps a lock file open. Older ones are offered once these have ended.
const MOST_OFFERED: usize = 200;

/// The unfinished runs, the latest last.
#[derive(Resource)]
pub(crate) struct SavedRuns(pub(crate) Vec<SavedRun>);

impl SavedRuns {
    pub(crate) fn latest_first(&self) -> impl Iterator<Item = &SavedRun> {
        self.0.iter().rev()
    }

    /// The latest run by these rules. A daily challenge is a game of its own, whatever its rules.
    /// Expeditions of one rank are one game, whatever their kind, their snake and their charms.
    pub(crate) fn of(&self, rules: &Rules, daily: Option<Date>) -> Option<&SavedRun> {
        let is_same_game = |other: &Rules| match rules.rank() {
            Some(rank) => other.rank() == Some(rank),
            None => other.is_same_game(rules),
        };
        self.latest_first()
            .find(|saved| is_same_game(&saved.replay.rules) && saved.daily() == daily)
    }

    /// Makes `saved` the latest, in place of an earlier save of the same run.
    pub(crate) fn keep(&mut self, saved: SavedRun) {
        self.forget(saved.id());
        self.0.push(saved);
    }

    pub(crate) fn forget(&mut self, id: u64) {
        self.0.retain(|saved| saved.id() != id);
    }
}

/// A run to continue, or one that has ended and is on its way into the scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) replay: Replay,
    /// The speed, which the keys may have changed since the last step.
    pub(crate) notch: i32,
    /// Whether playing again uses the same seed.
    #[serde(default)]
    pub(crate) keeps_seed: bool,
    /// The run that it races against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ghost: Option<Replay>,
}

impl SavedRun {
    pub(crate) fn id(&self) -> u64 {
        self.replay.details.as_ref().map_or(0, |details| details.id)
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.replay.details.as_ref()?.daily
    }
}

impl Format for SavedRun {
    const NAME: &str = "snake-saved-run";
    const LIMIT_MB: u64 = 2 * Replay::LIMIT_MB;

    fn check(&self) -> Result<(), Cause> {
        if self.replay.details.is_none() {
            return Err(Cause::technical("it has no \"details\""));
        }
        if self.replay.rules.is_party() {
            return Err(Cause::technical("it is a party round"));
        }
        if let Some(ghost) = &self.ghost {
            ghost.check()?;
        }
        self.replay.check()
    }
}

/// The saved runs that this copy of the game has taken as its own. No other copy offers them.
#[derive(Default)]
pub(super) struct RunLocks(BTreeMap<u64, RunLock>);

/// A locked file, which the system unlocks if the game dies.
struct RunLock {
    file: File,
    path: PathBuf,
}

impl Drop for RunLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        let _ = self.file.unlock();
    }
}

impl RunLocks {
    /// Returns `false` only if another copy of the game has the run.
    pub(super) fn take(&mut self, folder: &DataDir, id: u64) -> bool {
        if self.0.contains_key(&id) {
            return true;
        }
        let path = folder.saved_path(id).with_extension("lock");
        let Ok(file) = files::create_file(&path) else {
            // On a read-only disk, no copy can overwrite another's save.
            return true;
        };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        self.0.insert(id, RunLock { file, path });
        true
    }

    pub(super) fn release(&mut self, id: u64) {
        self.0.remove(&id);
    }
}

impl DataDir {
    pub(super) fn load_saved_runs(
        &self,
        locks: &mut RunLocks,
        problems: &mut Vec<StorageProblem>,
    ) -> SavedRuns {
        let path_of = |run: &SavedRun| self.saved_path(run.id());
        let mut runs = read_saves(&self.saved_folder(), "json", path_of, problems);
        runs.sort_by_key(|run| run.replay.details.as_ref().map(|details| details.date));
        let mut offered: Vec<_> = runs
            .into_iter()
            .rev()
            .filter(|run| locks.take(self, run.id()))
            .take(MOST_OFFERED)
            .collect();
        offered.reverse();
        SavedRuns(offered)
    }

    pub(super) fn save_run(&self, run: &SavedRun) -> Result<(), FileError> {
        run.write(&self.saved_path(run.id()))
    }

    /// Removes the run or the match that has this id.
    pub(super) fn clear_save(&self, id: u64) {
        // A run whose save cannot be removed is dropped at the next start.
        let _ = fs::remove_file(self.saved_path(id));
        let _ = fs::remove_file(self.match_path(id));
    }

    pub(super) fn saved_folder(&self) -> PathBuf {
        self.0.join("saved")
    }

    pub(super) fn saved_path(&self, id: u64) -> PathBuf {
        self.saved_folder().join(format!("{id:x}.json"))
    }
}

/// Reads each file in `folder` that ends in `extension`, and sets the damaged ones aside.
pub(super) fn read_saves<T: Format>(
    folder: &Path,
    extension: &str,
    path_of: impl Fn(&T) -> PathBuf,
    problems: &mut Vec<StorageProblem>,
) -> Vec<T> {
    let mut saves = Vec::new();
    for path in listing::list(folder, extension) {
        match T::read_or_set_aside(&path, problems) {
            // A copy under another name could never be cleared, and would come back for ever.
            Ok(Some(save)) if path_of(&save) == path => saves.push(save),
            Ok(_) => {}
            Err(error) => problems.push(error.into()),
        }
    }
    saves
}
