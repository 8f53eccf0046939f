//! Pausing, the countdown back, and the end of a run.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    time::Stopwatch,
    window::{Monitor, WindowFocused},
};

use super::{Arena, Phase, Screen, Session, Viewer};
use crate::{
    activity::Activity,
    autopilot::Autopilot,
    controls::{Device, TakePresses},
    game::{Interlude, ROUND_COUNTDOWN, Run, Steering},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .init_resource::<ResultTimer>();
    app.add_systems(PreUpdate, pause_when_away.after(TakePresses));
    app.add_systems(OnEnter(Phase::Paused), forget_turns);
    app.add_systems(OnEnter(Phase::AskingToEnd), forget_turns);
    app.add_systems(OnEnter(Phase::Countdown), restart::<Countdown>);
    app.add_systems(OnEnter(Phase::Ended), restart::<ResultTimer>);
    app.add_systems(OnEnter(Phase::Choosing), restart::<ResultTimer>);
    app.add_systems(
        Update,
        (
            count_down.run_if(in_state(Phase::Countdown)),
            show_result.run_if(in_state(Screen::Play).and_then(not(in_state(Phase::Ended)))),
            time_result.run_if(in_state(Phase::Ended).or_else(in_state(Phase::Choosing))),
        ),
    );
}

/// The time since the player asked to resume.
#[derive(Resource, Default)]
pub(crate) struct Countdown(Stopwatch);

impl Countdown {
    const BEATS: u32 = 3;
    const BEAT: Duration = Duration::from_millis(350);

    /// The number to show: 3, 2 or 1.
    pub(crate) fn beats_left(&self) -> u32 {
        Self::BEATS.saturating_sub(self.beats_gone() as u32).max(1)
    }

    pub(crate) fn beats_gone(&self) -> f32 {
        self.0.elapsed().div_duration_f32(Self::BEAT)
    }
}

/// The time that the result, or an expedition's cards, have been on screen.
#[derive(Resource, Default)]
pub(crate) struct ResultTimer(Stopwatch);

impl ResultTimer {
    const INPUT_DELAY: Duration = Duration::from_millis(400);

    /// Keys meant for the snake are still arriving, and must not dismiss the result.
    pub(crate) fn ignores_input(&self) -> bool {
        self.0.elapsed() < Self::INPUT_DELAY
    }
}

fn restart<Watch: Resource + Default>(mut commands: Commands) {
    commands.insert_resource(Watch::default());
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut lost_monitors: RemovedComponents<Monitor>,
    mut device: ResMut<Device>,
    phase: Option<Res<State<Phase>>>,
    mut next_phase: ResMut<NextState<Phase>>,
    run: Res<Run>,
    viewer: Option<ResMut<Viewer>>,
    arena: Option<Res<Arena>>,
    session: Res<Session>,
    mut has_focus: Local<bool>,
) {
    // Every reader is read to the end on every frame, or an old message would pause a later run.
    // A new window says that it has no focus before it gets any, which is no loss.
    let is_loss = |change: &&WindowFocused| {
        std::mem::replace(&mut *has_focus, change.focused) && !change.focused
    };
    let is_away = focus.read().filter(is_loss).count() + lost_monitors.read().count() > 0;
    let in_use = |change: &&GamepadConnectionEvent| *device == Device::Gamepad(change.gamepad);
    let changes = connections.read().filter(in_use);
    let lost_gamepad = changes.filter(|change| change.disconnected()).count() > 0;
    if lost_gamepad {
        *device = Device::Keyboard;
    }
    let phase = match *next_phase {
        NextState::Pending(next) | NextState::PendingIfNeq(next) => Some(next),
        NextState::Unchanged => phase.map(|phase| *phase.get()),
    };
    let is_under_way =
        matches!(phase, Some(Phase::Moving | Phase::Countdown)) && run.outcome.is_none();
    // Someone who watches their bot has their terminal in front.
    let is_only_bots = arena.is_some_and(|arena| arena.human.is_none());
    if is_under_way && !is_only_bots && !session.is_online() && (is_away || lost_gamepad) {
        next_phase.set(Phase::Paused);
    }
    if is_away && let Some(mut viewer) = viewer {
        viewer.is_playing = false;
    }
}

fn forget_turns(mut snakes: Query<&mut Steering>) {
    snakes.iter_mut().for_each(|mut snake| snake.clear_turns());
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
    run: Res<Run>,
    session: Res<Session>,
    snakes: Query<&Steering>,
) {
    activity.keep_animating();
    let usual = Countdown::BEAT * Countdown::BEATS;
    let length = if run.steps == 0 {
        ROUND_COUNTDOWN
    } else {
        usual
    };
    let elapsed = time.delta().mul_f64(usual.div_duration_f64(length));
    if let Some(Interlude::Cards(_)) = run.interlude {
        next_phase.set(Phase::Choosing);
    } else if run.interlude.is_some() || snakes.iter().any(Steering::is::<Autopilot>) {
        next_phase.set(Phase::Moving);
    } else if session.is_online() && run.steps > 0 {
        // The other machines have not waited.
        next_phase.set(Phase::Moving);
    } else if run.is_board_new() && !session.is_match() {
        next_phase.set(Phase::Waiting);
    } else if countdown.0.tick(elapsed).elapsed() >= usual {
        next_phase.set(Phase::Moving);
    }
}

fn show_result(run: Res<Run>, mut next_phase: ResMut<NextState<Phase>>) {
    if run.outcome.is_some() {
        next_phase.set(Phase::Ended);
    }
}

fn time_result(
    mut result_timer: ResMut<ResultTimer>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
) {
    if result_timer.ignores_input() {
        result_timer.0.tick(time.delta());
        activity.keep_animating();
    }
}
