//! Keeps the progress on disk, merged with whatever other copies of the game have earned.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    DataDir, FileError, Job, StorageProblem, StoreChanges, Writer,
    files::{self, Format},
};
use crate::{player::progress::Progress, text::cause::Cause};

pub(super) fn plugin(app: &mut App) {
    let stored = Stored(app.world().resource::<Progress>().clone());
    app.insert_resource(stored);
    app.add_systems(
        Last,
        store_changes
            .run_if(resource_changed::<Progress>)
            .in_set(StoreChanges),
    );
}

#[derive(Resource)]
struct Stored(Progress);

fn store_changes(progress: Res<Progress>, mut stored: ResMut<Stored>, mut writer: ResMut<Writer>) {
    if *progress != stored.0 {
        stored.0 = progress.clone();
        writer.send(Job::SaveProgress(Box::new(progress.clone())));
    }
}

impl Format for Progress {
    const NAME: &str = "snake-progress";
    const LIMIT_MB: u64 = 64;

    fn check(&self) -> Result<(), Cause> {
        let is_sound = self.stars.values().all(|&stars| stars <= Self::MOST_STARS);
        is_sound
            .then_some(())
            .ok_or_else(|| Cause::technical("a level has three stars at most"))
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
        Progress::read(&self.progress_path())
            .or_else(|error| files::set_aside_if_damaged(error, problems).map(|()| default()))
    }

    pub(super) fn progress_path(&self) -> PathBuf {
        self.0.join("progress.json")
    }
}
