//! Continues a saved run by playing its moves again, which also brings back the food to come.
//!
//! A long run takes several frames. Until it is whole, its save is left as it is.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    board::{HandOver, LoadBoard},
    current::Session,
    fast_forward::fast_forward,
    game_choice::GameChoice,
    pausing::notice_lost_window,
    policy::{Saves, SessionKind},
    saving::save_for_continue,
};
use crate::{
    flow::{
        navigation::{GoBack, LeaveBoard, OpenPage, Page, Phase, Screen},
        sets::FlowSet,
    },
    game::{self, Run},
    storage::{SavedRun, SavedRuns},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_run)
        .add_observer(cancel)
        .add_observer(give_way);
    app.add_systems(
        PreUpdate,
        resume
            .before(notice_lost_window)
            .in_set(FlowSet::Session)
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

/// Marks what is shown in place of the [`ContinueOffer`], which cannot be taken unseen.
#[derive(Component, Default)]
pub(crate) struct HidesOffer;

/// The command line, a race and Next level start afresh without asking. Until the first step, Enter continues the saved run instead.
#[derive(SystemParam)]
pub(crate) struct ContinueOffer<'w, 's> {
    hidden_by: Query<'w, 's, (), With<HidesOffer>>,
    saved_runs: Res<'w, SavedRuns>,
    session: Res<'w, Session>,
    run: Res<'w, Run>,
    phase: Option<Res<'w, State<Phase>>>,
}

impl ContinueOffer<'_, '_> {
    pub(crate) fn saved_run(&self) -> Option<&SavedRun> {
        let is_waiting = self.phase.as_ref().is_some_and(|it| **it == Phase::Waiting);
        if !is_waiting || self.run.steps > 0 || self.session.policy().saves != Saves::Progress {
            return None;
        }
        if !self.hidden_by.is_empty() {
            return None;
        }
        let game = &self.session.game;
        self.saved_runs.of(&game.rules, game.daily)
    }
}

fn continue_run(
    order: On<ContinueRun>,
    mut commands: Commands,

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
    commands.trigger(GoBack);
}

/// A new board ends any resuming on the old one.
fn give_way(_: On<LoadBoard>, mut commands: Commands) {
    commands.remove_resource::<Resuming>();
}

fn resume(world: &mut World) {
    let has_arrived = fast_forward(world, world.resource::<Resuming>().last_step());
    // A saved run may turn out to end. It is then recorded, for which `RunEnded` must stay.
    if world.resource::<Run>().outcome.is_none() {
        game::clear_messages(world);
    }
    if has_arrived && let Some(Resuming(saved)) = world.remove_resource() {
        let mut session = world.resource_mut::<Session>();
        session.id = saved.id();
        session.with_assists = saved.replay.with_assists();
        let kind = if saved.replay.used_autopilot {
            SessionKind::Helped
        } else {
            SessionKind::Solo
        };
        world
            .commands()
            .trigger(HandOver::from_save(kind).at_notch(saved.notch));
    }
}
