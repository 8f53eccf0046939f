//! What is still to be written. A write that fails is tried again: the disk may have room by then.

use std::collections::{BTreeMap, VecDeque};

use super::{
    DataDir, FileError, FileErrorKind, SavedMatch, SavedRun, StorageProblem,
    friend_files::FriendChanges, saved_run::RunLocks, settings::SettingsChange,
};
use crate::{
    levels::Level,
    player::{friends::FriendRun, progress::Progress, scores::Scores},
    replay::Replay,
};

/// Something to put on disk.
pub(crate) enum Job {
    SaveSettings(Box<SettingsChange>),
    SaveProgress(Box<Progress>),
    SaveRun(Box<SavedRun>),
    SaveMatch(Box<SavedMatch>),
    /// Removes the saved run or match that has this id.
    ClearSave(u64),
    /// Stores a finished run's replay and score, and clears its save.
    RecordRun(Box<Replay>),
    /// Keeps a copy of the editor's unsaved work, or with `None` drops the copy.
    SaveDraft(Option<Box<Level>>),
    AddFriendRun(Box<FriendRun>),
    /// Removes the friend's run that has this id.
    RemoveFriendRun(u64),
}

/// What the writing thread sends back after each job.
#[derive(Default)]
pub(super) struct Report {
    pub(super) problems: Vec<StorageProblem>,
    /// The scores on disk, with what other copies of the game have added.
    pub(super) scores: Option<Scores>,
    pub(super) progress: Option<Progress>,
}

pub(super) struct WriteQueue {
    folder: DataDir,
    locks: RunLocks,
    settings: Option<Box<SettingsChange>>,
    progress: Option<Progress>,
    saved_runs: BTreeMap<u64, SavedRun>,
    saved_match: Option<Box<SavedMatch>>,
    /// Finished runs whose replays are not on disk yet.
    unstored: VecDeque<Replay>,
    /// Finished runs whose replays are on disk, but which `scores.json` still lacks.
    unlisted: Vec<Replay>,
    friends: FriendChanges,
    draft: Option<Level>,
    /// Whether the draft has changed since it was last written.
    is_draft_unwritten: bool,
    draft_id: u64,
    /// The failures that the player has heard of. A full disk fails every few seconds.
    reported: Vec<FileError>,
}

impl WriteQueue {
    pub(super) fn new(folder: DataDir, locks: RunLocks, reported: &[StorageProblem]) -> Self {
        let reported = reported.iter().filter_map(|problem| match problem {
            StorageProblem::File(error) => Some(error.clone()),
            _ => None,
        });
        Self {
            folder,
            locks,
            settings: None,
            progress: None,
            saved_runs: BTreeMap::new(),
            saved_match: None,
            unstored: VecDeque::new(),
            unlisted: Vec::new(),
            friends: FriendChanges::default(),
            draft: None,
            is_draft_unwritten: false,
            draft_id: rand::random(),
            reported: reported.collect(),
        }
    }

    /// Does `job`, and retries whatever earlier jobs failed to write.
    pub(super) fn run(&mut self, job: Job) -> Report {
        let mut report = Report::default();
        match job {
            Job::SaveSettings(mut change) => {
                if change.was_asked_for() {
                    self.forget_write_failures();
                }
                if let Some(earlier) = self.settings.take() {
                    change.before = earlier.before;
                }
                self.settings = Some(change);
            }
            Job::SaveProgress(progress) => self.progress = Some(*progress),
            Job::SaveRun(run) => {
                self.saved_runs.insert(run.id(), *run);
            }
            Job::SaveMatch(saved) => self.saved_match = Some(saved),
            Job::ClearSave(id) => self.clear_save(id),
            Job::RecordRun(replay) => {
                if let Some(details) = &replay.details {
                    self.saved_runs.remove(&details.id);
                }
                self.unstored.push_back(*replay);
            }
            Job::SaveDraft(level) => {
                self.draft = level.map(|level| *level);
                self.is_draft_unwritten = true;
            }
            Job::AddFriendRun(run) => self.friends.add(*run),
            Job::RemoveFriendRun(id) => self.friends.remove(id),
        }
        self.write_all(&mut report);
        report
    }

    /// The last try, as the game closes. There is no time to ask about a draft, so it is kept.
    pub(super) fn finish(mut self) -> Report {
        let mut report = Report::default();
        self.forget_write_failures();
        self.write_all(&mut report);
        if let Some(level) = &self.draft {
            match level.save(&self.folder.new_level_file()) {
                Ok(()) => self.draft = None,
                Err(error) => report.problems.push(error.into()),
            }
            self.is_draft_unwritten = true;
            // Either the copy is no longer needed, or the next start will recover it.
            if let Err(error) = self.write_draft() {
                report.problems.push(error.into());
            }
        }
        report
    }

    /// Each kind of write stops at its first failure, so the work does not grow with the queue.
    fn write_all(&mut self, report: &mut Report) {
        let results = [
            self.write_settings(report),
            self.write_saved_runs(),
            self.write_saved_match(),
            self.write_replays(),
            self.write_scores(report),
            self.write_progress(report),
            self.write_draft(),
            self.friends.write(&self.folder),
        ];
        for error in results.into_iter().filter_map(Result::err) {
            self.report_once(error, report);
        }
        if !self.unstored.is_empty() {
            // The scores on disk lack these runs, so they must not replace those in memory.
            report.scores = None;
        }
        // A run has been recorded and nothing is waiting, so the disk works again.
        if report.scores.is_some() && !self.has_unwritten_saves() {
            self.forget_write_failures();
        }
    }

    fn has_unwritten_saves(&self) -> bool {
        self.settings.is_some()
            || self.progress.is_some()
            || !self.saved_runs.is_empty()
            || self.saved_match.is_some()
            || self.is_draft_unwritten
            || !self.friends.is_empty()
    }

    fn write_settings(&mut self, report: &mut Report) -> Result<(), FileError> {
        if let Some(change) = &self.settings {
            self.folder.save_settings(change, &mut report.problems)?;
            self.settings = None;
        }
        Ok(())
    }

    fn write_progress(&mut self, report: &mut Report) -> Result<(), FileError> {
        if let Some(progress) = &self.progress {
            report.progress = Some(self.folder.save_progress(progress, &mut report.problems)?);
            self.progress = None;
        }
        Ok(())
    }

    fn write_saved_runs(&mut self) -> Result<(), FileError> {
        while let Some(run) = self.saved_runs.last_entry() {
            self.folder.save_run(run.get())?;
            self.locks.take(&self.folder, run.remove().id());
        }
        Ok(())
    }

    fn write_saved_match(&mut self) -> Result<(), FileError> {
        if let Some(saved) = &self.saved_match {
            self.folder.save_match(saved)?;
            self.locks.take(&self.folder, saved.id);
            self.saved_match = None;
        }
        Ok(())
    }

    fn write_replays(&mut self) -> Result<(), FileError> {
        while let Some(replay) = self.unstored.pop_front() {
            if let Err(error) = self.folder.store_run(&replay) {
                // The replay goes to the back, in case it is the cause of the failure.
                self.unstored.push_back(replay);
                return Err(error);
            }
            self.unlisted.push(replay);
        }
        Ok(())
    }

    fn write_scores(&mut self, report: &mut Report) -> Result<(), FileError> {
        if self.unlisted.is_empty() {
            return Ok(());
        }
        let date = |replay: &Replay| replay.details.as_ref().map(|details| details.date);
        self.unlisted.sort_by_key(date);
        let listed = self
            .folder
            .add_to_scores(&self.unlisted, &mut report.problems);
        if let Err(error) = &listed
            && error.kind == FileErrorKind::Newer
        {
            // The runs' saves stay, for the newer version to record.
            self.unlisted.clear();
        }
        report.scores = Some(listed?);
        for replay in std::mem::take(&mut self.unlisted) {
            if let Some(details) = replay.details {
                self.clear_save(details.id);
            }
        }
        Ok(())
    }

    fn write_draft(&mut self) -> Result<(), FileError> {
        if !self.is_draft_unwritten {
            return Ok(());
        }
        if let Some(level) = &self.draft {
            self.folder.save_draft(self.draft_id, level)?;
            self.locks.take(&self.folder, self.draft_id);
        } else {
            self.folder.clear_draft(self.draft_id, &mut self.locks);
        }
        self.is_draft_unwritten = false;
        Ok(())
    }

    fn clear_save(&mut self, id: u64) {
        self.saved_runs.remove(&id);
        self.saved_match.take_if(|saved| saved.id == id);
        self.folder.clear_save(id);
        self.locks.release(id);
    }

    fn report_once(&mut self, error: FileError, report: &mut Report) {
        // A disk refuses every file for the same reason.
        let is_same = |reported: &FileError| match error.kind {
            FileErrorKind::Unwritable(_) => reported.kind == error.kind,
            _ => *reported == error,
        };
        if !self.reported.iter().any(is_same) {
            self.reported.push(error.clone());
            report.problems.push(error.into());
        }
    }

    /// Lets the next write failure be reported again.
    fn forget_write_failures(&mut self) {
        self.reported
            .retain(|reported| !matches!(reported.kind, FileErrorKind::Unwritable(_)));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::storage::listing;

    #[test]
    fn a_draft_that_could_not_be_written_goes_with_the_next_job() {
        let temporary = tempfile::tempdir().expect("a folder");
        let folder = DataDir(temporary.path().to_owned());
        let mut queue = WriteQueue::new(folder.clone(), RunLocks::default(), &[]);
        let level = crate::levels::arenas()[0].clone();

        fs::write(folder.saved_folder(), "A file is in the folder's way.").expect("written");
        let report = queue.run(Job::SaveDraft(Some(Box::new(level))));
        assert_eq!(report.problems.len(), 1);

        fs::remove_file(folder.saved_folder()).expect("removed");
        queue.run(Job::SaveProgress(Box::default()));
        assert_eq!(listing::list(&folder.saved_folder(), "txt").len(), 1);
    }
}
