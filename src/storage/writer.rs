//! One thread does all the writing, in order, so that a slow disk never holds up a frame.

use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{DataDir, Problem, SavedRun, Scores, saved_run::Claims};
use crate::{replay::Replay, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, hear_back);
}

/// Something to put on disk.
pub(crate) enum Job {
    SaveSettings(Settings),
    SaveRun(SavedRun),
    ClearSavedRun(u64),
    /// Stores a finished run's replay and score, and clears its save.
    FileRun(Replay),
}

#[derive(Default)]
struct Report {
    problems: Vec<Problem>,
    /// The scores on disk, with what other copies of the game have added.
    scores: Option<Scores>,
}

/// Takes [`Job`]s. Dropping it, as quitting does, waits until they are all done.
#[derive(Resource)]
pub(crate) struct Writer {
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: SyncCell<Receiver<Report>>,
    unanswered: usize,
}

impl Writer {
    pub(super) fn start(folder: DataDir, claims: Claims) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || work(&folder, claims, inbox, &outbox));
        Self {
            thread: Some((jobs, thread)),
            reports: SyncCell::new(reports),
            unanswered: 0,
        }
    }

    pub(crate) fn send(&mut self, job: Job) {
        if self
            .thread
            .as_ref()
            .is_some_and(|(jobs, _)| jobs.send(job).is_ok())
        {
            self.unanswered += 1;
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.unanswered > 0
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn work(folder: &DataDir, mut claims: Claims, jobs: Receiver<Job>, reports: &Sender<Report>) {
    let mut unfiled = VecDeque::new();
    for job in jobs {
        let mut report = Report::default();
        let result = match job {
            Job::SaveSettings(settings) => folder.save_settings(&settings, &mut report.problems),
            Job::SaveRun(run) => folder
                .save_run(&run)
                .map(|()| _ = claims.take(folder, run.id())),
            Job::ClearSavedRun(id) => {
                folder.clear_saved_run(id);
                claims.release(id);
                Ok(())
            }
            Job::FileRun(replay) => {
                unfiled.push_back(replay);
                Ok(())
            }
        };
        report.problems.extend(result.err().map(Problem::File));
        file_runs(folder, &mut claims, &mut unfiled, &mut report);
        let _ = reports.send(report);
    }
    file_runs(folder, &mut claims, &mut unfiled, &mut Report::default());
}

/// A run that cannot be stored is tried again with every later job: the disk may have room by then.
fn file_runs(
    folder: &DataDir,
    claims: &mut Claims,
    unfiled: &mut VecDeque<Replay>,
    report: &mut Report,
) {
    unfiled.retain(
        |replay| match folder.file_run(replay, &mut report.problems) {
            Ok(scores) => {
                replay
                    .details
                    .iter()
                    .for_each(|details| claims.release(details.id));
                report.scores = Some(scores);
                false
            }
            Err(error) => {
                report.problems.push(error.into());
                true
            }
        },
    );
    if !unfiled.is_empty() {
        report.scores = None;
    }
}

fn hear_back(
    mut writer: ResMut<Writer>,
    mut scores: ResMut<Scores>,
    mut problems: MessageWriter<Problem>,
) {
    while let Ok(report) = writer.reports.get().try_recv() {
        writer.unanswered -= 1;
        problems.write_batch(report.problems);
        // While jobs are waiting, the scores in memory may be ahead of those on disk.
        if let Some(stored) = report.scores.filter(|_| !writer.is_busy()) {
            *scores = stored;
        }
    }
}
