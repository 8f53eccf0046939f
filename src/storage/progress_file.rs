//! Keeps the progress on disk, merged with whatever other copies of the game have earned.

use std::path::PathBuf;

use super::{
    DataDir, FileError, StorageProblem,
    files::{self, Format},
};
use crate::{player::progress::Progress, text::cause::Cause};

impl Format for Progress {
    const NAME: &str = "snake-progress";
    const LIMIT_MB: u64 = 64;

    fn check(&self) -> Result<(), Cause> {
        if self.stars.values().any(|&stars| stars > Self::MOST_STARS) {
            return Err(Cause::technical("a level has three stars at most"));
        }
        Ok(())
    }
}

impl DataDir {
    /// Whatever is missing is earned again from the scores and their replays.
    pub(super) fn load_progress(&self, problems: &mut Vec<StorageProblem>) -> Progress {
        self.read_progress(problems).unwrap_or_else(|error| {
            problems.push(error.into());
            Progress::default()
        })
    }

    /// Merges `progress` into the file under a lock, and returns what the file then holds.
    pub(super) fn save_progress(
        &self,
        progress: &Progress,
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Progress, FileError> {
        let _lock = files::lock(&self.progress_path())?;
        let mut stored = self.read_progress(problems)?;
        stored.merge(progress.clone());
        stored.write(&self.progress_path())?;
        Ok(stored)
    }

    fn read_progress(&self, problems: &mut Vec<StorageProblem>) -> Result<Progress, FileError> {
        let stored = Progress::read_or_set_aside(&self.progress_path(), problems)?;
        let mut progress = stored.unwrap_or_default();
        progress.keep_what_was_open();
        Ok(progress)
    }

    pub(super) fn progress_path(&self) -> PathBuf {
        self.0.join("progress.json")
    }
}
