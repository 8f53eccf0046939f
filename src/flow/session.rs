//! Puts runs on the board, and gives them to the player.

use bevy::prelude::*;

use super::{
    ContinueRun, GameChoice, Ghost, Launch, Phase, PlaybackRate, Players, Resuming, Screen,
    SeatColours, SessionKind, Splits, daily, records::record_restarted_run,
    saving::save_for_continue, screen_stack::OpenScreen, session_kind::SessionPolicy,
    viewer::WatchReplay,
};
use crate::{
    autopilot::{Autopilot, default_steering},
    game::{Run, Seat, Speed, StartRun, Steering},
    replay::{Recording, Script},
    storage::SavedRuns,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
    app.add_observer(load_board)
        .add_observer(start_game)
        .add_observer(play_or_continue)
        .add_observer(play_again)
        .add_observer(hand_over);
}

/// The run on the board, as the player thinks of it.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    pub(crate) game: GameChoice,
    pub(super) kind: SessionKind,
    /// This stays the same when a run is saved and continued.
    pub(crate) id: u64,
    /// Whether an assist has been on at any time in it.
    pub(crate) with_assists: bool,
}

impl Session {
    pub(crate) fn policy(&self) -> SessionPolicy {
        self.kind.policy()
    }

    pub(crate) fn sets_records(&self) -> bool {
        self.policy().no_record.is_none()
    }

    /// From now on the run sets no record.
    pub(crate) fn note_help(&mut self) {
        self.kind = self.policy().with_help.unwrap_or(self.kind);
    }

    pub(crate) fn is_match(&self) -> bool {
        self.policy().players == Players::Several
    }

    pub(crate) fn is_online(&self) -> bool {
        self.kind == SessionKind::Online
    }
}

pub(crate) fn is_online(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.is_online())
}

/// Starts a run from its first step. Any run that was on the board stays saved.
#[derive(Event)]
pub(crate) struct StartGame {
    game: GameChoice,
    kind: SessionKind,
    notch: i32,
}

impl StartGame {
    pub(crate) fn new(game: impl Into<GameChoice>, kind: SessionKind) -> Self {
        let game = game.into();
        Self {
            game,
            kind,
            notch: 0,
        }
    }

    /// Keeps the speed that the player has chosen with the keys.
    pub(crate) fn at_speed(self, speed: &Speed) -> Self {
        let notch = speed.keyed_notch();
        Self { notch, ..self }
    }
}

/// Continues this game's saved run, or starts a new one if it has none.
#[derive(Event)]
pub(crate) struct PlayOrContinue(pub(crate) GameChoice);

/// Starts the same game afresh, at the speed that the player chose. A run that is under way is ended.
#[derive(Event)]
pub(crate) struct PlayAgain;

/// Puts a new board in place of the old one, to be watched until it is handed over.
#[derive(Event)]
pub(super) struct LoadBoard {
    pub(super) game: GameChoice,
    pub(super) seed: u64,
    pub(super) steering: Vec<Steering>,
}

/// Gives the player the run on the board, as it stands, in this kind of session and this phase.
#[derive(Event)]
pub(super) struct HandOver {
    pub(super) kind: SessionKind,
    pub(super) phase: Phase,
    /// The speed to go on at, if it is not the one that the moves so far have left.
    pub(super) notch: Option<i32>,
}

/// Triggered when the player has been given a run: a new one, a continued one or one taken over.
#[derive(Event)]
pub(crate) struct SessionStarted;

/// A seed is short enough to read out to a friend.
pub(crate) fn random_seed() -> u64 {
    rand::random::<u32>().into()
}

/// 53 bits are all that JavaScript and jq can read back exactly.
pub(super) fn random_id() -> u64 {
    rand::random::<u64>() >> 11
}

fn load_board(mut load: On<LoadBoard>, mut commands: Commands) {
    commands.insert_resource(Session {
        game: load.game.clone(),
        // A spectator's run is never stored, so closing the game cannot save half a run.
        kind: SessionKind::Spectator,
        id: random_id(),
        with_assists: false,
    });
    commands.remove_resource::<Resuming>();
    commands.remove_resource::<Ghost>();
    commands.insert_resource(load.game.world_shown());
    commands.insert_resource(Splits::default());
    commands.insert_resource(SeatColours::default());
    commands.insert_resource(PlaybackRate::default());
    let mut steering = std::mem::take(&mut load.event_mut().steering);
    let (rules, seed) = (load.game.rules.clone(), load.seed);
    steering.extend(
        (steering.len()..rules.snakes()).map(|seat| default_steering(&rules, seed, Seat(seat))),
    );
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
    commands.set_state(hand_over.phase);
    commands.trigger(SessionStarted);
}

fn start_game(start: On<StartGame>, mut commands: Commands) {
    // A level can be dropped on the window in the middle of a run.
    commands.run_system_cached(save_for_continue);
    lay_out(&mut commands, &start);
}

fn play_or_continue(play: On<PlayOrContinue>, mut commands: Commands, saved_runs: Res<SavedRuns>) {
    let game = &play.0;
    match saved_runs.of(&game.rules, game.daily) {
        Some(saved) => commands.trigger(ContinueRun(saved.id())),
        None => commands.trigger(StartGame::new(game.clone(), SessionKind::Solo)),
    }
}

fn lay_out(commands: &mut Commands, start: &StartGame) {
    let game = start.game.clone();
    let kind = start.kind;
    let (steering, phase) = match kind.policy().players {
        Players::None => (vec![Steering::new(Autopilot::default())], Phase::Moving),
        _ => (Vec::new(), Phase::Waiting),
    };
    let seed = game.seed.unwrap_or_else(random_seed);
    commands.trigger(LoadBoard {
        game,
        seed,
        steering,
    });
    let notch = Some(start.notch);
    commands.trigger(HandOver { kind, phase, notch });
}

fn play_again(
    _: On<PlayAgain>,
    mut commands: Commands,
    session: Res<Session>,
    speed: Res<Speed>,
    rate: Res<PlaybackRate>,
) {
    // Only today's challenge counts, even after midnight or after practising on an old one.
    let game = match session.game.daily {
        Some(day) if day != daily::today() => GameChoice::daily(daily::today()),
        _ => session.game.clone(),
    };
    commands.run_system_cached(record_restarted_run);
    let start = StartGame::new(game, session.policy().again).at_speed(&speed);
    lay_out(&mut commands, &start);
    commands.insert_resource(*rate);
}

/// The menu's demo is already on the board.
fn launch(mut commands: Commands, launch: Res<Launch>) {
    let (game, kind) = match launch.clone() {
        Launch::Menu => return,
        #[cfg(feature = "online")]
        Launch::Host | Launch::Join { .. } => return,
        Launch::Replay(replay) => return commands.trigger(WatchReplay(*replay)),
        Launch::Play(game) => (game, SessionKind::Solo),
        Launch::Watch(game) => (game, SessionKind::Spectator),
    };
    if game.rules.validate().is_ok() && !game.rules.is_party() {
        commands.trigger(StartGame::new(game, kind));
    }
}
