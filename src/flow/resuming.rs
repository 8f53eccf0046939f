//! Continues a saved run by playing its moves again, which also brings back the food to come.
//!
//! A long run takes several frames. Until it is whole, its save is left as it is.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    GameChoice, GoBack, OpenPage, Page, Phase, Saves, Screen, Session, SessionKind,
    demo::{Demo, show_title_demo},
    fast_forward::fast_forward,
    saving::save_for_continue,
    screen_stack::LeaveBoard,
    session::{HandOver, LoadBoard},
};
use crate::{
    controls::TakePresses,
    game::{self, Interlude, Run},
    storage::{SavedRun, SavedRuns},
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

/// Continues the saved run that has this id.
#[derive(Event)]
pub(crate) struct ContinueRun(pub(crate) u64);

#[derive(Event)]
pub(crate) struct CancelResuming;

/// A saved run is being played up to where it was left.
#[derive(Resource)]
pub(crate) struct Resuming(SavedRun);

impl Resuming {
    pub(crate) fn last_step(&self) -> u64 {
        self.0.replay.end.steps
    }
}

/// A new board that the command line, a race or Next level has laid out offers its game's saved run.
#[derive(SystemParam)]
pub(crate) struct ContinueOffer<'w> {
    saved_runs: Res<'w, SavedRuns>,
    session: Res<'w, Session>,
    run: Res<'w, Run>,
    phase: Option<Res<'w, State<Phase>>>,
}

impl ContinueOffer<'_> {
    pub(crate) fn saved_run(&self) -> Option<&SavedRun> {
        let is_waiting = self.phase.as_ref().is_some_and(|it| **it == Phase::Waiting);
        if !is_waiting || self.run.steps > 0 || self.session.policy().saves != Saves::Progress {
            return None;
        }
        let game = &self.session.game;
        self.saved_runs.of(&game.rules, game.daily)
    }
}

fn continue_run(
    order: On<ContinueRun>,
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    saved_runs: Res<SavedRuns>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
) {
    let Some(saved) = saved_runs.latest_first().find(|it| it.id() == order.0) else {
        return;
    };
    // The run on the board is further on than its save.
    if session.id == saved.id() && *screen == Screen::Play {
        return;
    }
    let replay = &saved.replay;
    demo.is_playing = false;
    commands.run_system_cached(save_for_continue);
    commands.trigger(LeaveBoard);
    commands.trigger(LoadBoard {
        game: GameChoice {
            seed: saved.keeps_seed.then_some(replay.seed),
            ghost: saved.ghost.clone().map(Arc::new),
            ..GameChoice::of_replay(replay)
        },
        seed: replay.seed,
        steering: replay.scripts(),
    });
    commands.insert_resource(Resuming(saved.clone()));
    commands.trigger(OpenPage(Page::Resuming));
    // A short run is then whole before the page is ever shown.
    commands.run_system_cached(resume);
}

fn cancel(_: On<CancelResuming>, mut commands: Commands) {
    commands.run_system_cached(show_title_demo);
    commands.trigger(GoBack);
}

fn resume(world: &mut World) {
    let has_arrived = fast_forward(world, world.resource::<Resuming>().last_step());
    // A save that turns out to end must still be recorded, which takes its message.
    if world.resource::<Run>().outcome.is_none() {
        game::clear_messages(world);
    }
    if has_arrived && let Some(Resuming(saved)) = world.remove_resource() {
        let mut session = world.resource_mut::<Session>();
        (session.id, session.with_assists) = (saved.id(), saved.replay.with_assists());
        let has_cards = matches!(world.resource::<Run>().interlude, Some(Interlude::Cards(_)));
        world.commands().trigger(HandOver {
            kind: match saved.replay.used_autopilot {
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
