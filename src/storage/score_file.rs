//! Keeps the scores and their replays on disk, safe from crashes and from other copies of the game.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    path::PathBuf,
    thread,
    time::Duration,
};

use super::{
    DataDir, Entry, FileError, Problem, SavedRun, Scores,
    files::{self, Fault, Format},
};
use crate::replay::Replay;

const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_POLL: Duration = Duration::from_millis(5);

impl Format for Scores {
    const NAME: &str = "snake-scores";
    const LIMIT_MB: u64 = 256;

    fn check(&self) -> Result<(), String> {
        let best = self.tables.iter().map(|table| &table.rules);
        let mut all = best.chain(self.latest.iter().map(|latest| &latest.rules));
        all.try_for_each(|rules| rules.validate())
            .map_err(|error| error.to_string())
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
    pub(crate) fn load_scores(&self, problems: &mut Vec<Problem>) -> Scores {
        let loaded = Scores::read(&self.scores_path()).or_else(|error| match error.fault {
            Fault::Missing => Ok(self.scores_from_replays()),
            Fault::Invalid(_) => self.update_scores(problems, |_| {}).map_err(|_| error),
            _ => Err(error),
        });
        loaded.unwrap_or_else(|error| {
            problems.push(error.into());
            self.scores_from_replays()
        })
    }

    /// Stores a finished run, and returns the scores as they now stand on disk.
    pub(super) fn file_run(
        &self,
        replay: &Replay,
        problems: &mut Vec<Problem>,
    ) -> Result<Scores, FileError> {
        let Some(entry) = Entry::of(replay) else {
            return Ok(self.load_scores(problems));
        };
        // After a crash at any later point, the next start finds this and files the run again.
        if !replay.rules.is_party() {
            self.save_run(&SavedRun {
                replay: replay.clone(),
                notch: 0,
                keeps_seed: false,
            })?;
        }
        replay.save(&self.replay_path(&entry))?;
        let scores = self.update_scores(problems, |scores| scores.add(replay))?;
        self.clear_saved_run(entry.details.id);
        Ok(scores)
    }

    /// Reads afresh under a lock, so that what another copy has just added is kept.
    fn update_scores(
        &self,
        problems: &mut Vec<Problem>,
        change: impl FnOnce(&mut Scores),
    ) -> Result<Scores, FileError> {
        let _lock = self.lock_scores()?;
        let mut scores = Scores::read(&self.scores_path()).or_else(|error| {
            files::make_way(error, problems).map(|()| self.scores_from_replays())
        })?;
        let before = self.listed_replays(&scores);
        change(&mut scores);
        scores.write(&self.scores_path())?;
        for dropped in before.difference(&self.listed_replays(&scores)) {
            // A replay that stays behind only takes up a little room.
            let _ = fs::remove_file(dropped);
        }
        Ok(scores)
    }

    /// Each replay carries its own entry, so the tables can be rebuilt from them.
    fn scores_from_replays(&self) -> Scores {
        let is_filed_at = |replay: &Replay, path: &PathBuf| {
            Entry::of(replay).is_some_and(|entry| self.replay_path(&entry) == *path)
        };
        let mut replays: Vec<_> = files::list(&self.replay_folder(), "replay")
            .iter()
            .filter_map(|path| {
                Replay::load(path)
                    .ok()
                    .filter(|replay| is_filed_at(replay, path))
            })
            .collect();
        replays.sort_by_key(|replay| replay.details.as_ref().map(|details| details.date));
        let mut scores = Scores::default();
        replays.iter().for_each(|replay| scores.add(replay));
        scores
    }

    /// The system lets go of the lock when the file is dropped or the process dies.
    fn lock_scores(&self) -> Result<File, FileError> {
        let path = self.0.join("scores.lock");
        let file = File::create(&path).map_err(|error| FileError::unwritable(&path, error))?;
        for _ in 0..LOCK_PATIENCE.as_millis() / LOCK_POLL.as_millis() {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL),
                Err(TryLockError::Error(error)) => return Err(FileError::unwritable(&path, error)),
            }
        }
        Err(FileError::unwritable(
            &self.scores_path(),
            "another copy of the game is holding it",
        ))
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
