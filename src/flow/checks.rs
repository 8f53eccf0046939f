//! The threads that find what runs have earned, and a way to wait for them.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{background::Background, player::progress::Progress};

/// The window stands still for no longer than this, while a run that has just ended is counted.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// Finds what runs have earned. Playing a run again can take seconds, so it happens on another thread.
#[derive(Component)]
#[require(Name::new("Check for achievements"))]
pub(super) struct Check(pub(super) Background<Progress>);

/// Marks the check of a run that has just ended.
#[derive(Component)]
pub(super) struct OfNewRun;

/// The progress, for something that must not miss what the last run has earned.
#[derive(SystemParam)]
pub(super) struct LatestProgress<'w, 's> {
    progress: ResMut<'w, Progress>,
    checks: Query<'w, 's, &'static mut Check, With<OfNewRun>>,
}

impl LatestProgress<'_, '_> {
    pub(super) fn wait(&mut self) -> &Progress {
        let deadline = Instant::now() + LONGEST_WAIT;
        for mut check in &mut self.checks {
            if let Ok(earned) = check.0.next_before(deadline) {
                self.progress.merge(earned);
            }
        }
        &self.progress
    }
}
