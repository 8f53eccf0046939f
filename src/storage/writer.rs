//! One thread does all the writing, in order, so that a slow disk never holds up a frame.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    Job, StorageProblem,
    write_queue::{Report, WriteQueue},
};
use crate::{
    player::{progress::Progress, scores::Scores},
    text::terminal::Escaped,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_reports);
}

/// Takes [`Job`]s. Dropping it, as quitting does, waits until they are all done.
#[derive(Resource)]
pub(crate) struct Writer {
    /// This is `None` only while the writer is being dropped.
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: SyncCell<Receiver<Report>>,
    pending_jobs: usize,
}

impl Writer {
    pub(super) fn start(write_queue: WriteQueue) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || work(write_queue, inbox, &outbox));
        Self {
            thread: Some((jobs, thread)),
            reports: SyncCell::new(reports),
            pending_jobs: 0,
        }
    }

    pub(crate) fn send(&mut self, job: Job) {
        if let Some((jobs, _)) = &self.thread
            && jobs.send(job).is_ok()
        {
            self.pending_jobs += 1;
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.pending_jobs > 0
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            // Closing the channel tells the thread to finish.
            drop(jobs);
            let _ = thread.join();
        }
        // The window has gone, so the last problems can only be logged.
        let reports = self.reports.get().try_iter();
        for problem in reports.flat_map(|report| report.problems) {
            error!("{}", Escaped(problem));
        }
    }
}

fn work(mut write_queue: WriteQueue, jobs: Receiver<Job>, reports: &Sender<Report>) {
    for job in jobs {
        let _ = reports.send(write_queue.run(job));
    }
    let _ = reports.send(write_queue.finish());
}

fn read_reports(
    mut writer: ResMut<Writer>,
    mut scores: ResMut<Scores>,
    mut progress: ResMut<Progress>,
    mut problems: MessageWriter<StorageProblem>,
) {
    while let Ok(report) = writer.reports.get().try_recv() {
        writer.pending_jobs -= 1;
        problems.write_batch(report.problems);
        if let Some(stored) = report.progress {
            progress.merge(stored);
        }
        // While jobs are waiting, the scores in memory may be ahead of those on disk.
        if let Some(stored) = report.scores
            && !writer.is_busy()
        {
            *scores = stored;
        }
    }
}
