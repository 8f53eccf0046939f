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
    game::{Run, Speed},
    replay::{Recording, Replay, Script, Timeline, player_one},
    storage::Problem,
};

pub(super) fn plugin(app: &mut App) {
    // Before the state transitions, so that the old screen never acts on the new board.
    app.add_systems(PreUpdate, open_dropped_files.after(TakePresses));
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
    /// The page to go back to.
    pub(super) opened_from: Page,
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

/// Jumps to a step of the replay.
pub(crate) fn seek(step: u64) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.try_resource_scope(|world, viewer: Mut<Viewer>| {
            viewer
                .timeline
                .seek(world, step.min(viewer.replay.end.steps));
        });
        Glide::come_to_rest(world);
    }
}

/// Gives the player the snake as it stands. After a crash, that is a few steps before it.
pub(crate) fn take_over(world: &mut World) {
    const STEPS_BEFORE_THE_END: u64 = 5;
    if let Run {
        steps,
        outcome: Some(_),
        ..
    } = *world.resource::<Run>()
    {
        seek(steps.saturating_sub(STEPS_BEFORE_THE_END)).apply(world);
    }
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
    if run.outcome.is_some() || run.steps >= viewer.replay.end.steps {
        viewer.is_playing = false;
    }
}
