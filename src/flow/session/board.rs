//! Puts a run on the board, and gives it to the player. Every mode starts its runs with these two events.

use bevy::prelude::*;

use super::{
    current::{Session, random_id},
    game_choice::GameChoice,
    phase::PhaseRequest,
    playback_rate::PlaybackRate,
    policy::SessionKind,
};
use crate::{
    autopilot::default_steering,
    flow::navigation::{OpenScreen, Screen},
    game::{Run, Seat, Speed, StartRun, Steering},
    levels::JourneyLevel,
    replay::{Recording, Script},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_board).add_observer(hand_over);
}

/// Puts a new board in place of the old one, to be watched until it is handed over.
#[derive(Event)]
pub(crate) struct LoadBoard {
    pub(crate) game: GameChoice,
    pub(crate) seed: u64,
    /// The controllers of the first seats. The other seats get their usual ones.
    pub(crate) steering: Vec<Steering>,
}

/// Gives the player the run on the board, as it stands.
#[derive(Event)]
pub(crate) struct HandOver {
    kind: SessionKind,
    request: PhaseRequest,
    /// The speed to go on at, if it is not the one that the moves so far have left.
    notch: Option<i32>,
}

impl HandOver {
    pub(crate) fn playing(kind: SessionKind) -> Self {
        Self {
            kind,
            request: PhaseRequest::Play,
            notch: None,
        }
    }

    /// A run that comes back from a save waits behind a menu.
    pub(crate) fn from_save(kind: SessionKind) -> Self {
        Self {
            request: PhaseRequest::ShowSavedRun,
            ..Self::playing(kind)
        }
    }

    pub(super) fn at_notch(self, notch: i32) -> Self {
        Self {
            notch: Some(notch),
            ..self
        }
    }
}

/// Triggered when the player has been given a run: a new one, a continued one or one taken over.
#[derive(Event)]
pub(crate) struct SessionStarted;

fn load_board(mut load: On<LoadBoard>, mut commands: Commands) {
    commands.insert_resource(Session {
        game: load.game.clone(),
        journey_stop: JourneyLevel::find(&load.game.rules),
        // A spectator's run is never stored, so closing the game cannot save half a run.
        kind: SessionKind::Spectator,
        id: random_id(),
        with_assists: false,
    });
    commands.insert_resource(load.game.world_shown());
    commands.insert_resource(PlaybackRate::default());
    let rules = load.game.rules.clone();
    let seed = load.seed;
    let mut steering = std::mem::take(&mut load.event_mut().steering);
    for seat in steering.len()..rules.snakes() {
        steering.push(default_steering(&rules, seed, Seat(seat)));
    }
    commands.queue(StartRun {
        rules,
        seed,
        steering,
    });
}

fn hand_over(
    hand_over: On<HandOver>,
    mut commands: Commands,
    mut snakes: Query<(Entity, &Seat, &mut Steering)>,
    mut session: ResMut<Session>,
    mut speed: ResMut<Speed>,
    run: Res<Run>,
) {
    for (snake, &seat, mut steering) in &mut snakes {
        let played = steering.get().map(Script::played).unwrap_or_default();
        commands
            .entity(snake)
            .insert(Recording::after(played, &speed));
        if steering.is::<Script>() {
            *steering = default_steering(&session.game.rules, run.seed, seat);
        }
    }
    if let Some(notch) = hand_over.notch {
        speed.set_keyed_notch(notch);
    }
    session.kind = hand_over.kind;
    commands.insert_resource(PlaybackRate::default());
    commands.trigger(OpenScreen(Screen::Play));
    commands.trigger(hand_over.request);
    commands.trigger(SessionStarted);
}
