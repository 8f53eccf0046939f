//! Continues a saved run by playing its moves again, which also brings back the food to come.
//!
//! A long run takes several frames. Until it is whole, its save is left as it is.

use bevy::prelude::*;

use super::{
    Game, GoBack, OpenPage, Page, Phase, Session, SessionKind,
    demo::{Demo, show_title_demo},
    fast_forward::fast_forward,
    session::{HandOver, LoadBoard},
};
use crate::{
    controls::TakePresses,
    game::{self, Interlude, Run},
    storage::SavedRuns,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_run).add_observer(cancel);
    app.add_systems(
        PreUpdate,
        resume
            .after(TakePresses)
            .run_if(resource_exists::<Resuming>),
    );
}

#[derive(Event)]
pub(crate) struct ContinueRun;

#[derive(Event)]
pub(crate) struct CancelResuming;

/// The latest saved run is being played up to where it was left.
#[derive(Resource)]
pub(crate) struct Resuming {
    pub(crate) last_step: u64,
}

fn continue_run(
    _: On<ContinueRun>,
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    saved_runs: Res<SavedRuns>,
) {
    let Some(saved) = saved_runs.0.last() else {
        return;
    };
    let replay = &saved.replay;
    demo.is_playing = false;
    commands.trigger(LoadBoard {
        game: Game {
            seed: saved.keeps_seed.then_some(replay.seed),
            ..Game::of_replay(replay)
        },
        seed: replay.seed,
        steering: replay.scripts(),
    });
    let last_step = replay.end.steps;
    commands.insert_resource(Resuming { last_step });
    commands.trigger(OpenPage(Page::Resuming));
    // A short run is then whole before the page is ever shown.
    commands.run_system_cached(resume);
}

fn cancel(_: On<CancelResuming>, mut commands: Commands) {
    commands.run_system_cached(show_title_demo);
    commands.trigger(GoBack);
}

fn resume(world: &mut World) {
    let has_arrived = fast_forward(world, world.resource::<Resuming>().last_step);
    // A save that turns out to end must still be recorded, which takes its message.
    if world.resource::<Run>().outcome.is_none() {
        game::clear_messages(world);
    }
    if has_arrived && let Some(saved) = world.resource_mut::<SavedRuns>().0.pop() {
        world.remove_resource::<Resuming>();
        let mut session = world.resource_mut::<Session>();
        (session.id, session.with_assists) = (saved.id(), saved.replay.with_assists());
        let has_cards = matches!(world.resource::<Run>().interlude, Some(Interlude::Cards(_)));
        world.commands().trigger(HandOver {
            kind: match saved.replay.assisted {
                true => SessionKind::Helped,
                false => SessionKind::Solo,
            },
            phase: if has_cards {
                Phase::Choosing
            } else {
                Phase::Paused
            },
            notch: Some(saved.notch),
        });
    }
}
