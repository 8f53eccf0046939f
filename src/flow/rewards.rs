//! Turns finished runs into progress. A new run and a stored one are counted in the same way.

use std::{
    collections::BTreeMap,
    iter,
    sync::mpsc::TryRecvError,
    time::{Duration, Instant},
};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use jiff::civil::Date;

use super::{
    checks::{Check, OfNewRun},
    modes::{Targets, has_beaten_worthy_ghost},
    session::{RunRecorded, SessionStarted},
    sets::FlowSet,
};
use crate::{
    activity::Activity,
    background::Background,
    player::{
        progress::{Achievement, Progress, RunWorth},
        scores::{Entry, Scores},
    },
    replay::Replay,
    storage::{DataDir, FileErrorKind},
};

/// Stored runs are reported this often, since each report is written to disk.
const REPORT_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ProgressBefore>();
    app.add_observer(count_new_run);
    app.add_observer(remember_progress);
    app.add_systems(Startup, (add_stars, count_stored_runs).chain());
    app.add_systems(
        Update,
        (add_stars.run_if(resource_changed::<Scores>), take_counts)
            .chain()
            .in_set(FlowSet::Rewards),
    );
}

/// The progress when the run on the board began, so that its result can say what is new.
#[derive(Resource, Default)]
pub(crate) struct ProgressBefore(pub(crate) Progress);

/// Adds up what runs have earned.
#[derive(Default)]
struct Earnings {
    progress: Progress,
    /// A day's targets take the pilots a moment to find, so they are found once.
    targets: BTreeMap<Date, Targets>,
}

impl Earnings {
    /// Without its replay, a run still earns what its entry shows.
    fn add_run(&mut self, entry: &Entry, replay: Option<&Replay>) {
        let before = self.progress.clone();
        if let Some(replay) = replay {
            let mut scores = Scores::default();
            scores.add(replay);
            self.progress.add_stars(&scores);
            if replay.is_own_first_seat() {
                self.progress.add_run(replay);
            }
        }
        if !entry.used_autopilot {
            let has_beaten_ghost = has_beaten_worthy_ghost(entry);
            self.progress
                .count(Achievement::GhostBuster, has_beaten_ghost.into());
            if let Some(day) = entry.details.daily {
                self.add_daily(day, entry.end.score);
            }
        }
        let worth = if self.progress == before {
            RunWorth::NothingNew
        } else {
            RunWorth::Earned
        };
        self.progress.note_counted(entry.details.id, worth);
    }

    fn add_stored_run(&mut self, entry: &Entry, folder: &DataDir) {
        match Replay::load(&folder.replay_path(entry)) {
            Ok(replay) => self.add_run(entry, Some(&replay)),
            // The file may be readable at the next start.
            Err(error) if matches!(error.kind, FileErrorKind::Unreadable(_)) => {}
            Err(_) => self.add_run(entry, None),
        }
    }

    fn add_daily(&mut self, day: Date, score: u64) {
        let targets = self.targets.entry(day).or_insert_with(|| Targets::of(day));
        self.progress.add_medal(day, targets.medal(score));
    }
}

/// Something in the scores that the progress does not reflect yet.
enum Uncounted {
    Run(Entry),
    /// A day's best score, which may have outlasted its run.
    Day(Date, u64),
}

fn remember_progress(
    _: On<SessionStarted>,
    mut before: ResMut<ProgressBefore>,
    progress: Res<Progress>,
) {
    before.0 = progress.clone();
}

/// Stars need no replay, so the result has them at once.
fn add_stars(mut progress: ResMut<Progress>, scores: Res<Scores>) {
    progress.add_stars(&scores);
}

fn count_new_run(
    run: On<RunRecorded>,
    mut commands: Commands,
    progress: Res<Progress>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let replay = run.0.clone();
    let Some(entry) = Entry::of(&replay) else {
        return;
    };
    let mut earnings = Earnings {
        progress: progress.clone(),
        ..default()
    };
    let count = iter::once_with(move || {
        earnings.add_run(&entry, Some(&replay));
        earnings.progress
    });
    commands.spawn((
        Check(Background::start(event_loop.as_deref(), count)),
        OfNewRun,
    ));
}

/// Counts whatever an exit, a crash, an upgrade or a lost file has left uncounted.
fn count_stored_runs(
    mut commands: Commands,
    scores: Res<Scores>,
    progress: Res<Progress>,
    folder: Res<DataDir>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let mut waiting = uncounted(&scores, &progress);
    if waiting.is_empty() {
        return;
    }
    // Counting starts from no progress, so the runs that are marked as earning something are enough to earn it all again.
    let mut earnings = Earnings::default();
    let folder = folder.clone();
    let reports = iter::from_fn(move || {
        if waiting.is_empty() {
            return None;
        }
        let began = Instant::now();
        while began.elapsed() < REPORT_INTERVAL {
            match waiting.pop() {
                Some(Uncounted::Run(entry)) => earnings.add_stored_run(&entry, &folder),
                Some(Uncounted::Day(day, best)) => earnings.add_daily(day, best),
                None => break,
            }
        }
        Some(earnings.progress.clone())
    });
    commands.spawn(Check(Background::start(event_loop.as_deref(), reports)));
}

/// The list is worked through from its end: the runs first, and the latest of each kind first.
fn uncounted(scores: &Scores, progress: &Progress) -> Vec<Uncounted> {
    let mut runs: Vec<_> = scores
        .entries()
        .filter(|entry| progress.worth_of(entry.details.id).is_none())
        .collect();
    runs.sort_by_key(|entry| (entry.details.date, entry.details.id));
    runs.dedup();
    let is_uncounted = |day: &Date| {
        !progress.medals.contains_key(day) || runs.iter().any(|it| it.details.daily == Some(*day))
    };
    let days = scores.days.iter().filter(|(day, _)| is_uncounted(day));
    days.map(|(&day, &best)| Uncounted::Day(day, best))
        .chain(runs.iter().map(|&entry| Uncounted::Run(entry.clone())))
        .collect()
}

fn take_counts(
    mut commands: Commands,
    mut checks: Query<(Entity, &mut Check)>,
    mut progress: ResMut<Progress>,
    mut activity: ResMut<Activity>,
) {
    for (entity, mut check) in &mut checks {
        match check.0.next() {
            Ok(earned) => {
                progress.merge(earned);
                activity.keep_animating();
            }
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => commands.entity(entity).despawn(),
        }
    }
}
