//! One thread does all the writing, in order, so that a slow disk never holds up a frame.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    Job, Problem, Scores,
    backlog::{Backlog, Report},
};
use crate::terminal::Escaped;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, hear_back);
}

/// Takes [`Job`]s. Dropping it, as quitting does, waits until they are all done.
#[derive(Resource)]
pub(crate) struct Writer {
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    reports: SyncCell<Receiver<Report>>,
    unanswered: usize,
}

impl Writer {
    pub(super) fn start(backlog: Backlog) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::spawn(move || work(backlog, inbox, &outbox));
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
        // The window has gone, so the log is the only place left to say so.
        for problem in self
            .reports
            .get()
            .try_iter()
            .flat_map(|report| report.problems)
        {
            error!("{}", Escaped(problem));
        }
    }
}

fn work(mut backlog: Backlog, jobs: Receiver<Job>, reports: &Sender<Report>) {
    for job in jobs {
        let _ = reports.send(backlog.take(job));
    }
    let _ = reports.send(backlog.finish());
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
