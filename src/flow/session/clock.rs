//! Runs Bevy's fixed clock at the snake's pace, and only while the snake should move.

use std::time::{Duration, Instant};

use bevy::{
    ecs::message::{MessageRegistry, ShouldUpdateMessages},
    prelude::*,
};

use super::current::Session;
use crate::{
    activity::{Activity, STALL},
    autopilot::Autopilot,
    flow::navigation::{Phase, Screen},
    game::{AllMovesAreIn, PlannedMove, Run, RunStarted, Speed, Steering, TurnQueue},
    replay::Script,
};

/// The most of a frame that fast playback may spend on steps.
const STEP_BUDGET: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StepProgress>()
        .init_resource::<PlaybackRate>();
    app.insert_resource(Clock {
        is_ticking: false,
        is_in_step: false,
        frame_began: Instant::now(),
        playback_asked: None,
        playback_end: None,
    });
    app.add_observer(reset_progress::<RunStarted>)
        .add_observer(reset_progress::<ResetProgress>);

    // With the whole loop switched off, no time builds up behind a menu.
    app.configure_sets(
        RunFixedMainLoop,
        RunFixedMainLoopSystems::FixedMainLoop.run_if(|clock: Res<Clock>| clock.is_ticking),
    );
    app.configure_sets(
        RunFixedMainLoop,
        (
            ClockSet::Ask.before(start_or_stop),
            ClockSet::Follow.after(advance_progress),
        ),
    );
    app.add_systems(
        RunFixedMainLoop,
        (
            start_or_stop.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            advance_progress.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        ),
    );
    app.add_systems(FixedLast, pace_next_step);
    app.add_systems(Last, expire_messages);
}

/// The places round a frame's steps, in `RunFixedMainLoop`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ClockSet {
    /// For systems that call [`Clock::play_until`].
    Ask,
    /// For systems that read this frame's [`StepProgress`].
    Follow,
}

#[derive(Resource)]
pub(crate) struct Clock {
    is_ticking: bool,
    /// Whether the fixed clock agrees with the [`StepProgress`].
    is_in_step: bool,
    frame_began: Instant,
    /// The last step that has been asked for since the clock was last started or stopped.
    playback_asked: Option<u64>,
    /// The same, for the steps of this frame.
    playback_end: Option<u64>,
}

impl Clock {
    /// A demo or a replay has no phase, and calls this on every frame in which it should play.
    pub(crate) fn play_until(&mut self, last_step: u64) {
        self.playback_asked = Some(last_step);
    }
}

/// How far the snake has been drawn along its latest step, from 0 to 1.
/// The next step, and the last moment to turn, comes at 1.
#[derive(Resource, Default)]
pub(crate) struct StepProgress {
    step: u64,
    pub(crate) fraction: f32,
}

impl StepProgress {
    /// How far a snake is drawn behind its cell.
    pub(crate) fn lag(&self, planned: &PlannedMove) -> f32 {
        match planned.target {
            Some(_) => 1.0 - self.fraction,
            None => 0.0,
        }
    }
}

/// Shows the snake squarely on its cells, with the next step due as soon as the clock ticks.
#[derive(Event)]
pub(crate) struct ResetProgress;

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
    clock.is_in_step = false;
}

/// How many times faster than life a spectator is watching.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaybackRate(pub(crate) f32);

impl Default for PlaybackRate {
    fn default() -> Self {
        Self(1.0)
    }
}

impl PlaybackRate {
    pub(crate) const FOR_REPLAYS: &[f32] = &[0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
    pub(crate) const FOR_AUTOPILOT: &[f32] = &[1.0, 2.0, 5.0, 10.0, 25.0, 100.0, 250.0, 1000.0];

    /// The rate that lies `notches` further up `rates`.
    pub(crate) fn shifted(self, rates: &[f32], notches: i32) -> Self {
        let now = rates.partition_point(|&rate| rate < self.0);
        let wanted = now.saturating_add_signed(notches as isize);
        Self(rates[wanted.min(rates.len() - 1)])
    }

    /// At a higher rate, a burst and a chime for every meal would flicker and rattle.
    pub(crate) fn shows_effects(self) -> bool {
        self.0 <= 4.0
    }

    fn timestep(self, speed: &Speed) -> Duration {
        speed.step().div_f64(self.0.into())
    }
}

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
) {
    let is_wanted = match phase {
        Some(phase) => *phase == Phase::Moving && run.interlude.is_none(),
        None => clock.playback_asked.is_some(),
    };
    let should_tick = is_wanted && run.outcome.is_none() && !session.policy().follows_host;
    if should_tick && (!clock.is_in_step || playback.is_changed()) {
        // The clock picks up mid-step where the snake was last drawn. The loop adds this frame's time back.
        let timestep = playback.timestep(&speed);
        fixed.set_timestep(timestep);
        fixed.discard_overstep(Duration::MAX);
        let drawn = timestep.mul_f64(progress.fraction.into());
        fixed.accumulate_overstep(drawn.saturating_sub(time.delta()));
    }
    *clock = Clock {
        is_ticking: should_tick,
        is_in_step: should_tick,
        frame_began: Instant::now(),
        playback_asked: None,
        playback_end: clock.playback_asked,
    };
}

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
    clock.is_in_step = all_moves_are_in.0;
    let is_automatic = |snake: &Steering| snake.is::<Autopilot>() || snake.is::<Script>();
    let may_catch_up = snakes.iter().any(is_automatic) || playback.0 > 1.0;
    let must_stop = if may_catch_up {
        let is_playback_over = clock.playback_end.is_some_and(|last| run.steps >= last);
        let is_out_of_time =
            fixed.overstep() >= timestep && clock.frame_began.elapsed() > STEP_BUDGET;
        is_playback_over || is_out_of_time
    } else {
        // A person must see every step, so time lost in a stall is not made up.
        fixed.overstep() >= timestep.min(STALL)
    };
    // A board that is over is seen before the next is laid out, at any rate.
    if must_stop || !all_moves_are_in.0 || run.interlude.is_some() {
        fixed.discard_overstep(Duration::MAX);
    }
}

fn advance_progress(
    mut progress: ResMut<StepProgress>,
    mut activity: ResMut<Activity>,
    clock: Res<Clock>,
    run: Res<Run>,
    screen: Res<State<Screen>>,
    fixed: Res<Time<Fixed>>,
    time: Res<Time<Virtual>>,
    snakes: Query<&Steering>,
) {
    // A paused run stays mid-step, but an ended one or a stopped replay finishes its step.
    let is_settling = progress.fraction < 1.0 && (run.is_board_over() || *screen == Screen::Replay);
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
            .is_some_and(|turns| turns.waits_for_key)
    };
    let is_kept_waiting = clock.is_ticking && !snakes.iter().any(waits_for_key);
    if clock.is_in_step || is_kept_waiting || is_settling {
        activity.keep_animating();
    }
}

/// Bevy keeps every message until the fixed loop has run, which behind a menu is never.
/// Our fixed systems read only what the same step wrote, so two frames are long enough.
fn expire_messages(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Always;
}
