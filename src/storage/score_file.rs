//! Keeps the scores and their replays on disk, safe from crashes and from other copies of the game.

use std::{collections::BTreeSet, fs, path::PathBuf};

use super::{
    DataDir, FileError, SavedRun, StorageProblem,
    files::{self, FileErrorKind, Format},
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
        let best = self.tables.iter().map(|table| &table.rules);
        let mut all = best.chain(self.latest.iter().map(|latest| &latest.rules));
        all.try_for_each(|rules| rules.validate())
            .map_err(Cause::from)
    }
}

impl DataDir {
    /// Where the replay of `entry` is kept. The name is made of numbers, never of stored text.
    pub(crate) fn replay_path(&self, Entry { end, details, .. }: &Entry) -> PathBuf {
        let day = details.date.strftime("%Y-%m-%d");
        let name = format!("{day}-{}-{}-{:x}.replay", end.score, end.steps, details.id);
        self.replay_folder().join(name)
    }

    /// The scores, or as much of them as the replays can tell.
    pub(crate) fn load_scores(&self, problems: &mut Vec<StorageProblem>) -> Scores {
        let loaded = Scores::read(&self.scores_path()).or_else(|error| match error.kind {
            FileErrorKind::Missing => Ok(self.scores_from_replays()),
            FileErrorKind::Invalid(_) => self.list_runs(&[], problems).map_err(|_| error),
            _ => Err(error),
        });
        loaded.unwrap_or_else(|error| {
            problems.push(error.into());
            self.scores_from_replays()
        })
    }

    /// Writes a finished run's own files, unless an earlier try has.
    pub(super) fn store_run(&self, replay: &Replay) -> Result<(), FileError> {
        let path = Entry::of(replay).map(|entry| self.replay_path(&entry));
        let Some(path) = path.filter(|path| !path.exists()) else {
            return Ok(());
        };
        // After a crash at any later point, the next start finds this and records the run again.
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
    pub(super) fn list_runs(
        &self,
        replays: &[Replay],
        problems: &mut Vec<StorageProblem>,
    ) -> Result<Scores, FileError> {
        let _lock = files::lock(&self.scores_path())?;
        let mut scores = Scores::read(&self.scores_path()).or_else(|error| {
            files::set_aside_if_damaged(error, problems).map(|()| self.scores_from_replays())
        })?;
        let mut before = self.listed_replays(&scores);
        for replay in replays {
            before.extend(Entry::of(replay).map(|entry| self.replay_path(&entry)));
            scores.add(replay);
        }
        if !scores.unlisted.is_empty() {
            let progress = Progress::read(&self.progress_path()).unwrap_or_default();
            let is_needed =
                |run: &Entry| progress.worth_of(run.details.id) != Some(RunWorth::NothingNew);
            scores.unlisted.retain(is_needed);
        }
        scores.write(&self.scores_path())?;
        for dropped in before.difference(&self.listed_replays(&scores)) {
            // A replay that stays behind only takes up a little room.
            let _ = fs::remove_file(dropped);
        }
        Ok(scores)
    }

    /// Each replay carries its own entry, so the tables can be rebuilt from them.
    fn scores_from_replays(&self) -> Scores {
        let is_stored_at = |replay: &Replay, path: &PathBuf| {
            Entry::of(replay).is_some_and(|entry| self.replay_path(&entry) == *path)
        };
        let mut replays: Vec<_> = files::list(&self.replay_folder(), "replay")
            .iter()
            .filter_map(|path| {
                Replay::load(path)
                    .ok()
                    .filter(|replay| is_stored_at(replay, path))
            })
            .collect();
        replays.sort_by_key(|replay| replay.details.as_ref().map(|details| details.date));
        let mut scores = Scores::default();
        replays.iter().for_each(|replay| scores.add(replay));
        scores
    }

    fn listed_replays(&self, scores: &Scores) -> BTreeSet<PathBuf> {
        scores
            .entries()
            .map(|entry| self.replay_path(entry))
            .collect()
    }

    fn scores_path(&self) -> PathBuf {
        self.0.join("scores.json")
    }

    fn replay_folder(&self) -> PathBuf {
        self.0.join("replays")
    }
}
