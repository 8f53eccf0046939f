//! Unfinished runs, one file each, so that two copies of the game never share a file.

use std::{
    collections::{BTreeMap, btree_map},
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};

use super::{
    DataDir, FileError, StorageProblem,
    files::{self, Format},
};
use crate::{cause::Cause, replay::Replay};

/// A run to continue, or one that has ended and is on its way into the scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) replay: Replay,
    /// The speed, which the keys may have changed since the last step.
    pub(crate) notch: i32,
    /// Whether playing again uses the same seed.
    #[serde(default)]
    pub(crate) keeps_seed: bool,
}

impl SavedRun {
    pub(crate) fn id(&self) -> u64 {
        self.replay.details.as_ref().map_or(0, |details| details.id)
    }
}

impl Format for SavedRun {
    const NAME: &str = "snake-saved-run";
    const LIMIT_MB: u64 = Replay::LIMIT_MB;

    fn check(&self) -> Result<(), Cause> {
        self.replay
            .details
            .as_ref()
            .ok_or_else(|| Cause::technical("it has no \"details\""))?;
        (!self.replay.rules.is_party())
            .then_some(())
            .ok_or_else(|| Cause::technical("it is a party round"))?;
        self.replay.check()
    }
}

/// The saved runs that this copy of the game has taken as its own. No other copy offers them.
#[derive(Default)]
pub(super) struct RunLocks(BTreeMap<u64, RunLock>);

/// A locked file, which the system unlocks if the game dies.
struct RunLock(File, PathBuf);

impl Drop for RunLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.1);
        let _ = self.0.unlock();
    }
}

impl RunLocks {
    /// Fails only if another copy has the run. On a read-only disk there is nothing to fight over.
    pub(super) fn take(&mut self, folder: &DataDir, id: u64) -> bool {
        let path = folder.saved_path(id).with_extension("lock");
        if let btree_map::Entry::Vacant(place) = self.0.entry(id)
            && let Ok(file) = files::create_file(&path)
        {
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return false;
            }
            place.insert(RunLock(file, path));
        }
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
    ) -> Vec<SavedRun> {
        let mut runs = Vec::new();
        for path in files::list(&self.saved_folder(), "json") {
            match SavedRun::read(&path) {
                // A copy under another name could never be cleared, and would come back for ever.
                Ok(run) => {
                    if path == self.saved_path(run.id()) && locks.take(self, run.id()) {
                        runs.push(run);
                    }
                }
                Err(error) => {
                    let left_alone = files::set_aside_if_damaged(error, problems).err();
                    problems.extend(left_alone.map(StorageProblem::File));
                }
            }
        }
        runs.sort_by_key(|run| run.replay.details.as_ref().map(|details| details.date));
        runs
    }

    pub(super) fn save_run(&self, run: &SavedRun) -> Result<(), FileError> {
        run.write(&self.saved_path(run.id()))
    }

    pub(super) fn clear_saved_run(&self, id: u64) {
        // A save that cannot be removed is dropped at the next start.
        let _ = fs::remove_file(self.saved_path(id));
    }

    pub(super) fn saved_folder(&self) -> PathBuf {
        self.0.join("saved")
    }

    fn saved_path(&self, id: u64) -> PathBuf {
        self.saved_folder().join(format!("{id:x}.json"))
    }
}
