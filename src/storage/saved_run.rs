//! Unfinished runs, one file each, so that two copies of the game never share a file.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{
    DataDir, FileError, Problem,
    files::{self, Format},
};
use crate::replay::Replay;

/// A run to continue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) replay: Replay,
    /// The speed, which the keys may have changed since the last step.
    pub(crate) notch: i32,
}

impl SavedRun {
    pub(crate) fn id(&self) -> u64 {
        self.replay.details.as_ref().map_or(0, |details| details.id)
    }
}

impl Format for SavedRun {
    const NAME: &str = "snake-saved-run";
    const LIMIT_MB: u64 = Replay::LIMIT_MB;

    fn check(&self) -> Result<(), String> {
        self.replay
            .details
            .as_ref()
            .ok_or("it has no \"details\"")?;
        (!self.replay.rules.is_party())
            .then_some(())
            .ok_or("it is a party round")?;
        self.replay.check()
    }
}

impl DataDir {
    pub(super) fn load_saved_runs(&self, problems: &mut Vec<Problem>) -> Vec<SavedRun> {
        let mut runs = Vec::new();
        for path in files::list(&self.saved_folder(), "json") {
            match SavedRun::read(&path) {
                // A copy under another name could never be cleared, and would come back for ever.
                Ok(run) => runs.extend((path == self.saved_path(run.id())).then_some(run)),
                Err(error) => {
                    let left_alone = files::make_way(error, problems).err();
                    problems.extend(left_alone.map(Problem::File));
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
        // A short run was never saved; and one that stays is dropped at the next start.
        let _ = fs::remove_file(self.saved_path(id));
    }

    fn saved_folder(&self) -> PathBuf {
        self.0.join("saved")
    }

    fn saved_path(&self, id: u64) -> PathBuf {
        self.saved_folder().join(format!("{id:x}.json"))
    }
}
