//! Watching a replay, and taking it over.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{editing::EditedLevel, expedition::LOOK_AT_CAMP};
use crate::{
    activity::Activity,
    flow::{
        navigation::{GoBack, OpenScreen, Screen},
        session::{
            Clock, ClockSet, GameChoice, HandOver, LoadBoard, PhaseRequest, PlaybackRate,
            ReplayBuilder, ResetProgress, SeatLooks, Session, SessionKind, Splits, WindowLeft,
            fast_forward, save_for_continue,
        },
        sets::ModeSet,
    },
    game::{self, Interlude, Run, Snapshot},
    replay::{Replay, Timeline},
    storage::StorageProblem,
};

/// Someone who takes over a run that has ended gets it this many steps before its end.
const STEPS_BEFORE_THE_END: u64 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_replay)
        .add_observer(watch_file)
        .add_observer(watch_last_run)
        .add_observer(close_viewer)
        .add_observer(seek_to)
        .add_observer(take_over)
        .add_observer(pause_when_away);
    app.add_systems(
        PreUpdate,
        seek.run_if(resource_exists::<Viewer>)
            .in_set(ModeSet::Viewer),
    );
    app.add_systems(RunFixedMainLoop, play_on.in_set(ClockSet::BeforeSteps));
    app.add_systems(Update, stop_at_the_end.in_set(ModeSet::Viewer));
    app.add_systems(OnExit(Screen::Replay), forget_replay);
}

/// The replay on the board.
#[derive(Resource)]
pub(crate) struct Viewer {
    pub(crate) replay: Replay,
    pub(crate) timeline: Timeline,
    pub(crate) is_playing: bool,
    pub(crate) seek: Option<Seek>,
    /// The run as it ended, if the replay was opened from its result.
    result: Option<(Snapshot, Session)>,
}

/// A jump that has not arrived yet.
#[derive(Clone, Copy)]
pub(crate) struct Seek {
    pub(crate) step: u64,
    /// The kind of session in which the player then takes over, if they do.
    then_play: Option<SessionKind>,
}

/// Opens the viewer at the start of a replay.
#[derive(Event)]
pub(crate) struct WatchReplay(pub(crate) Replay);

/// Opens a replay file, or says why it cannot be opened.
#[derive(Event)]
pub(crate) struct WatchFile(pub(crate) PathBuf);

/// Opens the run that has just ended.
#[derive(Event)]
pub(crate) struct WatchLastRun;

/// Goes back to wherever the replay was opened from.
#[derive(Event)]
pub(crate) struct CloseViewer;

/// Jumps to a step of the replay, over several frames if it is far from any snapshot.
#[derive(Event)]
pub(crate) struct SeekTo(pub(crate) u64);

/// Gives the player the snake as it stands. After a crash, that is a few steps before it.
#[derive(Event)]
pub(crate) struct TakeOver;

impl Viewer {
    /// The session whose result the viewer goes back to, if it came from one.
    pub(crate) fn session_behind(&self) -> Option<&Session> {
        self.result.as_ref().map(|(_, session)| session)
    }
}

fn watch_replay(watch: On<WatchReplay>, mut commands: Commands) {
    let replay = watch.0.clone();
    // A file can be dropped on the window in the middle of a run.
    commands.run_system_cached(save_for_continue);
    commands.trigger(LoadBoard {
        game: GameChoice::of_replay(&replay),
        seed: replay.seed,
        steering: replay.scripts(),
    });
    commands.insert_resource(Viewer {
        timeline: Timeline::new(&replay),
        is_playing: replay.end.steps > 0,
        seek: None,
        result: None,
        replay,
    });
    commands.trigger(OpenScreen(Screen::Replay));
}

fn watch_file(watch: On<WatchFile>, mut commands: Commands) {
    match Replay::load(&watch.0) {
        Ok(replay) => commands.trigger(WatchReplay(replay)),
        Err(error) => {
            commands.write_message(StorageProblem::File(error));
        }
    }
}

fn watch_last_run(_: On<WatchLastRun>, mut commands: Commands, builder: ReplayBuilder) {
    let Some(replay) = builder.replay() else {
        return;
    };
    commands.queue(|world: &mut World| {
        let result = (Snapshot::take(world), world.resource::<Session>().clone());
        // A new board forgets the looks, but the replay of a round should keep them.
        let looks = std::mem::take(&mut *world.resource_mut::<SeatLooks>());
        world.trigger(WatchReplay(replay));
        world.flush();
        world.insert_resource(looks);
        world.resource_mut::<Viewer>().result = Some(result);
    });
}

fn close_viewer(_: On<CloseViewer>, mut commands: Commands, mut viewer: If<ResMut<Viewer>>) {
    let Some((snapshot, session)) = viewer.result.take() else {
        commands.trigger(GoBack);
        return;
    };
    commands.queue(move |world: &mut World| snapshot.restore(world));
    commands.insert_resource(session);
    commands.trigger(ResetProgress);
    commands.trigger(OpenScreen(Screen::Play));
    commands.trigger(PhaseRequest::ShowResult);
}

fn seek_to(to: On<SeekTo>, mut commands: Commands, mut viewer: If<ResMut<Viewer>>) {
    viewer.seek = Some(Seek {
        step: to.0.min(viewer.replay.end.steps),
        then_play: None,
    });
    commands.run_system_cached(seek);
}

fn take_over(
    _: On<TakeOver>,
    mut commands: Commands,
    mut viewer: If<ResMut<Viewer>>,
    edited: Option<Res<EditedLevel>>,
    run: Res<Run>,
) {
    let step = match run.outcome {
        Some(_) => run.steps.saturating_sub(STEPS_BEFORE_THE_END),
        None => run.steps,
    };
    let kind = match edited {
        Some(_) => SessionKind::Trial,
        None => SessionKind::Practice,
    };
    viewer.seek = Some(Seek {
        step,
        then_play: Some(kind),
    });
    commands.run_system_cached(seek);
}

fn seek(world: &mut World) {
    let Some(Seek { step, then_play }) = world.resource::<Viewer>().seek else {
        return;
    };
    world.resource_scope(|world, viewer: Mut<Viewer>| viewer.timeline.jump_towards(world, step));
    let has_arrived = fast_forward(world, step);
    game::clear_messages(world);
    if !has_arrived {
        return;
    }
    world.resource_mut::<Viewer>().seek = None;
    if let Some(kind) = then_play {
        world.insert_resource(Splits::default());
        world.commands().trigger(HandOver::playing(kind));
    }
}

/// A choice in an expedition's camp takes no game time, so the replay waits there for it to be seen.
fn play_on(
    viewer: If<Res<Viewer>>,
    mut clock: ResMut<Clock>,
    mut activity: ResMut<Activity>,
    run: Res<Run>,
    playback: Res<PlaybackRate>,
    time: Res<Time>,
    mut seen: Local<(u64, Duration)>,
) {
    if !viewer.is_playing || viewer.seek.is_some() {
        return;
    }
    let (step, waited) = &mut *seen;
    if std::mem::replace(step, run.steps) != run.steps {
        *waited = Duration::ZERO;
    }
    if run.interlude == Some(Interlude::Camp) && *waited < LOOK_AT_CAMP {
        *waited += time.delta().mul_f32(playback.0.max(1.0));
        activity.keep_animating();
    } else {
        clock.play_until(viewer.replay.end.steps);
    }
}

fn pause_when_away(_: On<WindowLeft>, mut viewer: If<ResMut<Viewer>>) {
    viewer.is_playing = false;
}

fn forget_replay(mut commands: Commands) {
    commands.remove_resource::<Viewer>();
}

fn stop_at_the_end(mut viewer: If<ResMut<Viewer>>, run: Res<Run>) {
    let is_over = run.outcome.is_some() || run.steps >= viewer.replay.end.steps;
    if is_over && viewer.seek.is_none() {
        viewer.is_playing = false;
    }
}
