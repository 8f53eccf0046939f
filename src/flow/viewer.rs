//! Watching a replay, and taking it over.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Game, Glide, Page, Phase, Playback, Role, RunBegan, Screen, Session, Splits, Workshop,
    play_level_file,
    records::{Chronicle, put_run_by},
    session::lay_out,
    show, show_run,
};
use crate::{
    controls::TakePresses,
    game::{self, Run, Speed},
    replay::{Recording, Replay, Script, Timeline, play_for_a_frame, player_one},
    storage::Problem,
    window::Wakefulness,
};

pub(super) fn plugin(app: &mut App) {
    // Before the state transitions, so that the old screen never acts on the new board.
    app.add_systems(
        PreUpdate,
        (
            continue_seek.run_if(resource_exists::<Viewer>),
            open_dropped_files,
        )
            .chain()
            .after(TakePresses),
    );
    app.add_systems(Update, stop_at_the_end.run_if(resource_exists::<Viewer>));
    app.add_systems(OnExit(Screen::Replay), |mut commands: Commands| {
        commands.remove_resource::<Viewer>()
    });
}

/// The replay on the board.
#[derive(Resource)]
pub(crate) struct Viewer {
    pub(crate) replay: Replay,
    pub(crate) timeline: Timeline,
    pub(crate) is_playing: bool,
    pub(crate) seek: Option<Seek>,
    /// The page to go back to.
    pub(super) opened_from: Page,
}

/// A jump that has not arrived yet.
#[derive(Clone, Copy)]
pub(crate) struct Seek {
    pub(crate) step: u64,
    then: AfterSeek,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterSeek {
    Watch,
    TakeOver,
}

/// Opens the viewer at the start of a replay.
pub(crate) struct WatchReplay(pub(crate) Replay);

impl Command for WatchReplay {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self(replay) = self;
        // A file can be dropped on the window in the middle of a run.
        let _ = world.run_system_cached(put_run_by);
        lay_out(
            world,
            Game::of_replay(&replay),
            Role::Spectator,
            replay.seed,
        );
        replay.hand_out_scripts(world);
        let opened_from = *world.resource::<State<Page>>().get();
        world.insert_resource(Viewer {
            timeline: Timeline::new(&replay),
            is_playing: replay.end.steps > 0,
            seek: None,
            replay,
            opened_from,
        });
        show(world, Screen::Replay);
    }
}

/// Opens a replay file, or says why it cannot be.
pub(crate) fn watch_file(path: PathBuf) -> impl Command<Out = ()> {
    move |world: &mut World| match Replay::load(&path) {
        Ok(replay) => WatchReplay(replay).apply(world),
        Err(error) => _ = world.write_message(Problem::File(error)),
    }
}

/// Opens the run that has just ended.
pub(crate) fn watch_last_run(world: &mut World) {
    if let Ok(Some(replay)) = world.run_system_cached(|chronicle: Chronicle| chronicle.replay()) {
        WatchReplay(replay).apply(world);
    }
}

/// Jumps to a step of the replay, over several frames if it is far from any snapshot.
pub(crate) fn seek(step: u64) -> impl Command<Out = ()> {
    move |world: &mut World| begin_seek(world, step, AfterSeek::Watch)
}

fn begin_seek(world: &mut World, step: u64, then: AfterSeek) {
    if let Some(mut viewer) = world.get_resource_mut::<Viewer>() {
        let step = step.min(viewer.replay.end.steps);
        viewer.seek = Some(Seek { step, then });
        continue_seek(world);
    }
}

fn continue_seek(world: &mut World) {
    let Some(Seek { step, then }) = world.resource::<Viewer>().seek else {
        return;
    };
    world.resource_scope(|world, viewer: Mut<Viewer>| viewer.timeline.jump_towards(world, step));
    let has_arrived = play_for_a_frame(world, step);
    game::forget_messages(world);
    Glide::come_to_rest(world);
    world.resource_mut::<Wakefulness>().keep_animating();
    if has_arrived {
        world.resource_mut::<Viewer>().seek = None;
        if then == AfterSeek::TakeOver {
            hand_over_snake(world);
        }
    }
}

/// Gives the player the snake as it stands. After a crash, that is a few steps before it.
pub(crate) fn take_over(world: &mut World) {
    const STEPS_BEFORE_THE_END: u64 = 5;
    let run = world.resource::<Run>();
    let back = run.outcome.map_or(0, |_| STEPS_BEFORE_THE_END);
    begin_seek(world, run.steps.saturating_sub(back), AfterSeek::TakeOver);
}

fn hand_over_snake(world: &mut World) {
    let speed = *world.resource::<Speed>();
    let mut snake = player_one(world);
    if let Some(script) = snake.take::<Script>() {
        snake.insert(Recording::after(script.played(), &speed));
    }
    let role = if world.contains_resource::<Workshop>() {
        Role::Trial
    } else {
        Role::Practice
    };
    world.resource_mut::<Session>().role = role;
    world.insert_resource(Playback::default());
    world.insert_resource(Splits::default());
    show_run(world, Phase::Countdown);
    world.trigger(RunBegan);
}

fn open_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match path_buf
                .extension()
                .is_some_and(|extension| extension == "replay" || extension == "json")
            {
                true => commands.queue(watch_file(path_buf.clone())),
                false => commands.queue(play_level_file(path_buf.clone())),
            }
        }
    }
}

fn stop_at_the_end(mut viewer: ResMut<Viewer>, run: Res<Run>) {
    let is_over = run.outcome.is_some() || run.steps >= viewer.replay.end.steps;
    if is_over && viewer.seek.is_none() {
        viewer.is_playing = false;
    }
}
