//! Shows the games of `snake arena --watch`, a step at a time as the referee's thread sends the moves.

use std::{
    sync::mpsc::{Receiver, TryRecvError},
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::{
    Phase, PlaybackRate, Screen, Session, SessionKind,
    session::{HandOver, LoadBoard},
};
use crate::{
    activity::Activity,
    battlesnake::{Answer, Broadcast, Remote},
    controls::TakePresses,
    game::{AllMovesAreIn, Crash, Heading, Outcome, Run, RunEnded, Seat, Steering},
};

/// With nobody playing, a result is shown for this long before the next game.
const RESULT_TIME: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let is_between_games = |arena: Option<Res<Arena>>| arena.is_some_and(|it| it.current.is_none());
    app.add_observer(|_: On<NextGame>, mut arena: ResMut<Arena>| arena.current = None);
    app.add_systems(
        PreUpdate,
        start_game_when_ready
            .after(TakePresses)
            .run_if(is_between_games),
    );
    app.add_systems(FixedFirst, hand_in_moves.run_if(in_arena));
    app.add_systems(
        FixedLast,
        report_step.run_if(in_arena.and_then(resource_equals(AllMovesAreIn(true)))),
    );
    app.add_systems(
        Update,
        move_on.run_if(in_arena.and_then(in_state(Phase::Ended))),
    );
    let to_title_from = |exited| OnTransition {
        exited,
        entered: Screen::Title,
    };
    app.add_systems(
        to_title_from(Screen::Play),
        close_window.run_if(resource_exists::<Arena>),
    );
    app.add_systems(
        to_title_from(Screen::Replay),
        (|mut commands: Commands| commands.trigger(NextGame)).run_if(resource_exists::<Arena>),
    );
    app.add_systems(
        Last,
        count_win.run_if(on_message::<RunEnded>.and_then(in_arena)),
    );
}

pub(crate) fn in_arena(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.kind == SessionKind::Arena)
}

/// A series of Battlesnake games.
#[derive(Resource)]
pub(crate) struct Arena {
    broadcasts: SyncCell<Receiver<Broadcast>>,
    current: Option<SyncCell<Broadcast>>,
    /// The time until the next game starts by itself.
    result_timer: Option<Timer>,
    /// The number of the current game, counted from 1.
    pub(crate) game: u64,
    pub(crate) games: u64,
    pub(crate) seats: Vec<ArenaSeat>,
    pub(crate) human: Option<Seat>,
}

#[derive(Clone, Default)]
pub(crate) struct ArenaSeat {
    pub(crate) name: String,
    pub(crate) wins: u64,
    pub(crate) answer: Option<Answer>,
}

impl Arena {
    pub(crate) fn new(broadcasts: Receiver<Broadcast>, games: u64) -> Self {
        Self {
            broadcasts: SyncCell::new(broadcasts),
            current: None,
            result_timer: None,
            game: 0,
            games,
            seats: Vec::new(),
            human: None,
        }
    }
}

/// Starts the next game of the [`Arena`]'s series, as soon as the referee has it ready.
#[derive(Event)]
pub(crate) struct NextGame;

/// The referee may still be saying goodbye to a slow bot, so the game is asked for on every frame.
fn start_game_when_ready(
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    mut activity: ResMut<Activity>,
    rate: Res<PlaybackRate>,
) {
    activity.keep_animating();
    let broadcast = match arena.broadcasts.get().try_recv() {
        Ok(broadcast) => broadcast,
        Err(TryRecvError::Empty) => return,
        Err(TryRecvError::Disconnected) => return commands.run_system_cached(close_window),
    };
    let steering = |seat| match broadcast.human == Some(Seat(seat)) {
        true => Steering::default(),
        false => Steering::new(Remote::default()),
    };
    commands.trigger(LoadBoard {
        game: broadcast.rules.clone().into(),
        seed: broadcast.seed,
        steering: (0..broadcast.names.len()).map(steering).collect(),
    });
    commands.trigger(HandOver {
        kind: SessionKind::Arena,
        phase: broadcast.human.map_or(Phase::Moving, |_| Phase::Countdown),
        notch: None,
    });
    if arena.game > 0 {
        commands.insert_resource(*rate);
    }
    arena.seats.resize(broadcast.names.len(), default());
    for (seat, name) in arena.seats.iter_mut().zip(&broadcast.names) {
        (seat.name, seat.answer) = (name.clone(), None);
    }
    arena.game += 1;
    arena.human = broadcast.human;
    let has_next_game = broadcast.human.is_none() && arena.game < arena.games;
    arena.result_timer = has_next_game.then(|| Timer::new(RESULT_TIME, TimerMode::Once));
    arena.current = Some(SyncCell::new(broadcast));
}

fn hand_in_moves(
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    mut snakes: Query<(&Seat, &mut Steering)>,
    run: Res<Run>,
) {
    let current = arena.current.as_mut().filter(|_| run.outcome.is_none());
    let turn = match current.map(|it| it.get().turns.try_recv()) {
        Some(Ok(turn)) => turn,
        // A referee that has failed says why once the window has closed.
        Some(Err(TryRecvError::Disconnected)) => return commands.run_system_cached(close_window),
        _ => return,
    };
    for (&Seat(seat), mut steering) in &mut snakes {
        if let Some((remote, answer)) = steering.get_mut::<Remote>().zip(turn[seat].as_ref()) {
            remote.0 = Some(answer.way);
            arena.seats[seat].answer = Some(answer.clone());
        }
    }
}

fn report_step(mut arena: ResMut<Arena>, snakes: Query<(&Seat, &Heading)>) {
    let ways = snakes.iter().sort::<&Seat>().map(|(_, heading)| heading.0);
    if let Some(current) = &mut arena.current {
        // If the referee has gone, the next step finds that out.
        let _ = current.get().played.send(ways.collect());
    }
}

fn count_win(mut arena: ResMut<Arena>, living: Query<&Seat, Without<Crash>>, run: Res<Run>) {
    if let Ok(&Seat(seat)) = living.single()
        && run.outcome != Some(Outcome::Quit)
    {
        arena.seats[seat].wins += 1;
    }
}

fn move_on(
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
) {
    if let Some(timer) = &mut arena.result_timer {
        activity.keep_animating();
        if timer.tick(time.delta()).just_finished() {
            commands.trigger(NextGame);
        }
    }
}

/// The arena is all that this window was opened for.
fn close_window(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
