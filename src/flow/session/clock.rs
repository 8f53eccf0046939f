//! Runs Bevy's fixed clock at the snake's pace, and only while the snake should move.
//!
//! Bevy adds each frame's time to `Time<Fixed>`, and runs `FixedUpdate`, which is our step, once for
//! each whole timestep that has built up. It calls the time that is left over the overstep.
//! In one frame:
//!
//! 1. [`start_or_stop`] switches that loop on if the snake should move, and off if not. A [`CoilGrace`] keeps it off a little longer.
//! 2. Bevy plays the steps that are due: most often none, and sometimes one.
//! 3. After each, [`pace_next_step`] sets the timestep to the snake's speed, which may have changed.
//! 4. [`advance_progress`] works out how far along its step the snake is to be drawn.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    coil_grace::{self, CoilGrace},
    current::Session,
    playback_rate::PlaybackRate,
    step_progress::{ResetProgress, StepProgress},
};
use crate::{
    activity::{Activity, STALL},
    autopilot::Autopilot,
    flow::navigation::{Phase, Screen},
    game::{AllMovesAreIn, BoardLaidOut, Rules, Run, Speed, Steering, TurnQueue},
    replay::Script,
};

/// The most of a frame that fast playback may spend on steps.
const STEP_BUDGET: Duration = Duration::from_millis(8);
/// Skipping gives up smooth frames, or a machine that draws slowly would skip no faster than it plays.
const SKIPPING_BUDGET: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StepProgress>()
        .init_resource::<PlaybackRate>()
        .init_resource::<CoilGrace>();
    app.insert_resource(Clock {
        is_ticking: false,
        is_synced: false,
        frame_began: Instant::now(),
        playback_request: None,
        playback_end: None,
    });
    app.add_observer(reset_progress::<BoardLaidOut>)
        .add_observer(reset_progress::<ResetProgress>);

    // With the whole loop switched off, no time builds up behind a menu.
    app.configure_sets(
        RunFixedMainLoop,
        RunFixedMainLoopSystems::FixedMainLoop.run_if(|clock: Res<Clock>| clock.is_ticking),
    );
    app.configure_sets(
        RunFixedMainLoop,
        (
            ClockSet::BeforeSteps.before(coil_grace::spend),
            ClockSet::AfterSteps.after(advance_progress),
        ),
    );
    app.add_systems(
        RunFixedMainLoop,
        (
            (coil_grace::spend, start_or_stop)
                .chain()
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            advance_progress.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        ),
    );
    app.add_systems(FixedLast, (pace_next_step, coil_grace::grant));
}

/// The places round a frame's steps, in `RunFixedMainLoop`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ClockSet {
    /// For systems that call [`Clock::play_until`].
    BeforeSteps,
    /// For systems that read this frame's [`StepProgress`].
    AfterSteps,
}

#[derive(Resource)]
pub(crate) struct Clock {
    /// Whether the fixed loop runs in this frame.
    is_ticking: bool,
    /// Whether the overstep matches the [`StepProgress`]. After a pause or a jump it does not.
    is_synced: bool,
    frame_began: Instant,
    /// The step that a demo or a replay has asked to play up to. It must ask again in every frame.
    playback_request: Option<u64>,
    /// The request that this frame's steps obey.
    playback_end: Option<u64>,
}

impl Clock {
    /// A demo or a replay has no phase, and calls this on every frame in which it should play.
    pub(crate) fn play_until(&mut self, last_step: u64) {
        self.playback_request = Some(last_step);
    }
}

fn reset_progress<E: Event>(
    _: On<E>,
    mut progress: ResMut<StepProgress>,
    mut clock: ResMut<Clock>,
    run: Res<Run>,
) {
    *progress = StepProgress {
        step: run.steps,
        fraction: 1.0,
    };
    clock.is_synced = false;
}

/// Decides whether the fixed loop runs in this frame.
fn start_or_stop(
    mut clock: ResMut<Clock>,
    mut fixed: ResMut<Time<Fixed>>,
    time: Res<Time<Virtual>>,
    phase: Option<Res<State<Phase>>>,
    run: Res<Run>,
    speed: Res<Speed>,
    progress: Res<StepProgress>,
    playback: Res<PlaybackRate>,
    session: Res<Session>,
    grace: Res<CoilGrace>,
) {
    let is_wanted = match phase {
        Some(phase) => *phase == Phase::Moving && run.interlude.is_none() && !grace.is_waiting,
        None => clock.playback_request.is_some(),
    };
    let should_tick = is_wanted && run.outcome.is_none() && !session.policy().follows_host;
    if should_tick && (!clock.is_synced || playback.is_changed()) {
        resume_mid_step(&mut fixed, playback.timestep(&speed), &progress, &time);
    }
    clock.is_ticking = should_tick;
    clock.is_synced = should_tick;
    clock.frame_began = Instant::now();
    clock.playback_end = clock.playback_request.take();
}

/// Sets the fixed clock to where the snake was last drawn, so that it goes on with no jump.
fn resume_mid_step(
    fixed: &mut Time<Fixed>,
    timestep: Duration,
    progress: &StepProgress,
    time: &Time<Virtual>,
) {
    fixed.set_timestep(timestep);
    fixed.discard_overstep(Duration::MAX);
    let drawn = timestep.mul_f64(progress.fraction.into());
    // Bevy is about to add this frame's time.
    fixed.accumulate_overstep(drawn.saturating_sub(time.delta()));
}

/// Sets the length of the next step, and decides whether more steps may follow in this frame.
fn pace_next_step(
    mut fixed: ResMut<Time<Fixed>>,
    mut clock: ResMut<Clock>,
    all_moves_are_in: Res<AllMovesAreIn>,
    speed: Res<Speed>,
    playback: Res<PlaybackRate>,
    run: Res<Run>,
    snakes: Query<&Steering>,
) {
    let timestep = playback.timestep(&speed);
    fixed.set_timestep(timestep);
    // The step that a controller has held up stays due, so the next frame asks for it again.
    clock.is_synced = all_moves_are_in.0;
    let is_automatic = |snake: &Steering| snake.is::<Autopilot>() || snake.is::<Script>();
    let may_catch_up = snakes.iter().any(is_automatic) || playback.0 > 1.0;
    let must_stop = if may_catch_up {
        let is_playback_over = clock.playback_end.is_some_and(|last| run.steps >= last);
        let budget = if *playback == PlaybackRate::SKIPPING {
            SKIPPING_BUDGET
        } else {
            STEP_BUDGET
        };
        let is_out_of_time = fixed.overstep() >= timestep && clock.frame_began.elapsed() > budget;
        is_playback_over || is_out_of_time
    } else {
        // A person must see every step, so time lost in a stall is not made up.
        fixed.overstep() >= timestep.min(STALL)
    };
    // A board that is over must be seen before the next is laid out, however fast the playback.
    // With no overstep left, Bevy plays no more steps in this frame.
    if must_stop || !all_moves_are_in.0 || run.interlude.is_some() {
        fixed.discard_overstep(Duration::MAX);
    }
}

/// Moves the drawing along the latest step, and keeps the window awake while it moves.
fn advance_progress(
    mut progress: ResMut<StepProgress>,
    mut activity: ResMut<Activity>,
    clock: Res<Clock>,
    run: Res<Run>,
    screen: Res<State<Screen>>,
    fixed: Res<Time<Fixed>>,
    time: Res<Time<Virtual>>,
    rules: Res<Rules>,
    snakes: Query<&Steering>,
    grace: Res<CoilGrace>,
) {
    // A paused run stays mid-step, but an ended one, a stopped replay or a puzzle finishes its step.
    let finishes_step = run.is_board_over() || *screen == Screen::Replay || rules.is_puzzle();
    let is_settling = grace.is_waiting || (progress.fraction < 1.0 && finishes_step);
    if clock.is_ticking && run.steps != progress.step {
        *progress = StepProgress {
            step: run.steps,
            fraction: fixed.overstep_fraction().min(1.0),
        };
    } else if clock.is_ticking || is_settling {
        let gained = time.delta().div_duration_f32(fixed.timestep());
        progress.fraction = (progress.fraction + gained).min(1.0);
    }
    // A key wakes the window, but a controller that becomes ready does not.
    let waits_for_key = |steering: &Steering| {
        steering
            .get::<TurnQueue>()
            .is_some_and(|turns| turns.waits_for_key || rules.is_puzzle())
    };
    let is_kept_waiting = clock.is_ticking && !snakes.iter().any(waits_for_key);
    // The clock is synced only while it ticks and no controller holds it up.
    let is_moving = clock.is_synced;
    if is_moving || is_kept_waiting || is_settling {
        activity.keep_animating();
    }
}
