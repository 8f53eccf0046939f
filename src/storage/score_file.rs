//! Keeps the scores and their replays on disk, safe from crashes and from other copies of the game.

use std::{collections::BTreeSet, fs, path::PathBuf};

use super::{
    DataDir, FileError, FileErrorKind, SavedRun, StorageProblem,
    files::{self, Format},
    listing,
};
use crate::{
    player::{
        progress::{Progress, RunWorth},
        scores::{Entry, Scores},
    },
    replay::Replay,
    text::cause::Cause,
};

impl Format for Scores {
    const NAME: &str = "snake-scores";
    const LIMIT_MB: u64 = 256;

    fn check(&self) -> Result<(), Cause> {
        for table in &self.tables {
            table.rules.validate_without_kit()?;
        }
        for run in &self.latest {
            run.rules.validate_without_kit()?;
        }
        Ok(())
    }
}

impl DataDir {
    /// Where the replay of `entry` is kept. The name is made of numbers, never of stored text.
    pub(crate) fn replay_path(&self, entry: &Entry) -> PathBuf {
        let Entry { end, details, .. } = entry;
        let day = details.date.strftime("%Y-%m-%d");
        let name = format!("{day}-{}-{}-{:x}.replay", end.score, end.steps, details.id);
        self.replay_folder().join(name)
    }

    /// The scores, or as much of them as the replays can tell.
    pub(crate) fn load_scores(&self, problems: &mut Vec<StorageProblem>) -> Scores {
        let loaded = Scores::read(&self.scores_path()).or_else(|error| match error.kind {
            FileErrorKind::Missing => Ok(self.scores_from_replays()),
            // Adding no runs still sets the damaged file aside, and writes a new one.
            FileErrorKind::Invalid(_) => self.add_to_scores(&[], problems).map_err(|_| error),
            _ => Err(error),
        });
        loaded.unwrap_or_else(|error| {
            problems.push(error.into());
            self.scores_from_replays()
        })
    }

    /// Writes a finished run's own files, unless an earlier try has.
    pub(super) fn store_run(&self, replay: &Replay) -> Result<(), FileError> {
        let Some(path) = self.path_of_run(replay) else {
            return Ok(());
        };
        if path.exists() {
            return Ok(());
        }
        // After a crash at any later point, the next start finds this save and records the run again.
        if !replay.rules.is_party() {
            self.save_run(&SavedRun {
                replay: replay.clone(),
                notch: 0,
                keeps_seed: false,
                ghost: None,
            })?;
        }
        replay.save(&path)
    }

    /// Adds stored runs to the scores, and returns the scores as they now stand on disk.
    /// It reads afresh under a lock, so that what another copy has just added is kept.
    pub(super) fn add_to_scores(
        &self,
        replays: &[Replay],
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Scores, FileError> {
        let _lock = files::lock(&self.scores_path())?;
        let stored = Scores::read_or_set_aside(&self.scores_path(), problems)?;
        let mut scores = stored.unwrap_or_else(|| self.scores_from_replays());
        let mut on_disk = self.kept_replays(&scores);
        for replay in replays {
            on_disk.extend(self.path_of_run(replay));
            scores.add(replay);
        }
        self.forget_runs_that_earned_nothing(&mut scores);
        scores.write(&self.scores_path())?;
        for dropped in on_disk.difference(&self.kept_replays(&scores)) {
            // A replay that stays behind only takes up a little room.
            let _ = fs::remove_file(dropped);
        }
        Ok(scores)
    }

    /// A run that has left every list is kept only while the progress may need it.
    fn forget_runs_that_earned_nothing(&self, scores: &mut Scores) {
        if scores.unlisted.is_empty() {
            return;
        }
        let progress = Progress::read(&self.progress_path()).unwrap_or_default();
        scores
            .unlisted
            .retain(|run| progress.worth_of(run.details.id) != Some(RunWorth::NothingNew));
    }

    /// Each replay carries its own entry, so the tables can be rebuilt from them.
    fn scores_from_replays(&self) -> Scores {
        let mut replays = Vec::new();
        for path in listing::list(&self.replay_folder(), "replay") {
            // A file under any other name was put there by hand, and may be someone else's run.
            if let Ok(replay) = Replay::load(&path)
                && self.path_of_run(&replay) == Some(path)
            {
                replays.push(replay);
            }
        }
        replays.sort_by_key(|replay| replay.details.as_ref().map(|details| details.date));
        let mut scores = Scores::default();
        for replay in &replays {
            scores.add(replay);
        }
        scores
    }

    fn kept_replays(&self, scores: &Scores) -> BTreeSet<PathBuf> {
        scores
            .entries()
            .map(|entry| self.replay_path(entry))
            .collect()
    }

    /// `None` for a run that no person played.
    fn path_of_run(&self, replay: &Replay) -> Option<PathBuf> {
        Entry::of(replay).map(|entry| self.replay_path(&entry))
    }

    fn scores_path(&self) -> PathBuf {
        self.0.join("scores.json")
    }

    fn replay_folder(&self) -> PathBuf {
        self.0.join("replays")
    }
}
