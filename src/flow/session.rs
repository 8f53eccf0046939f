//! Starting and continuing runs, and what kind of run is on the board.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    Phase, Playback, ShowDemo, Splits, WatchReplay, daily, records::file_saved_run, show_run,
};
use crate::{
    autopilot::Autopilot,
    game::{self, Mode, Rules, Run, Speed, StartRun},
    replay::{Recording, Replay, Script, play_script, player_one},
    storage::SavedRuns,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
}

/// What the game shows first.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub enum Launch {
    /// The title menu.
    Menu,
    /// A run, waiting for the first key.
    Play {
        /// Rules that cannot be played open the menu instead.
        rules: Rules,
        /// With none, each run gets its own.
        seed: Option<u64>,
    },
    /// The autopilot playing.
    Watch {
        /// Rules that cannot be played open the menu instead.
        rules: Rules,
        /// With none, each run gets its own.
        seed: Option<u64>,
    },
    /// The replay viewer.
    Replay(Box<Replay>),
}

/// Something to play, again and again.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) rules: Rules,
    /// With none, each run gets its own.
    pub(crate) seed: Option<u64>,
    /// The day whose challenge this is.
    pub(crate) daily: Option<Date>,
}

impl Game {
    pub(crate) fn daily(day: Date) -> Self {
        let (rules, seed) = daily::challenge(day);
        Self {
            rules,
            seed: Some(seed),
            daily: Some(day),
        }
    }

    pub(crate) fn of_replay(replay: &Replay) -> Self {
        let daily = replay.details.as_ref().and_then(|details| details.daily);
        Self {
            rules: replay.rules.clone(),
            seed: daily.map(|_| replay.seed),
            daily,
        }
    }
}

impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            seed: None,
            daily: None,
        }
    }
}

impl From<Mode> for Game {
    fn from(mode: Mode) -> Self {
        mode.rules().into()
    }
}

/// The run on the board, as the player thinks of it.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    pub(crate) game: Game,
    pub(crate) role: Role,
    /// Stays the same when a run is saved and continued.
    pub(super) id: u64,
}

/// The player's part in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Playing alone: the only kind of run that sets records.
    Solo,
    /// Playing, having had help from the autopilot.
    Assisted,
    /// Playing on from a point in a replay.
    Practice,
    /// Watching the autopilot, a demo or a replay.
    Spectator,
}

impl Role {
    /// Whether such a run is saved, and filed at its end.
    pub(crate) fn is_kept(self) -> bool {
        matches!(self, Self::Solo | Self::Assisted)
    }
}

/// Triggered when the player is given a run: a new one, a continued one or one taken over.
#[derive(Event)]
pub(crate) struct RunBegan;

/// Short enough to read out to a friend.
pub(crate) fn random_seed() -> u64 {
    rand::random::<u32>().into()
}

/// Starts a run from its first step.
pub(crate) struct Begin(pub(crate) Game, pub(crate) Role);

impl Command for Begin {
    type Out = ();

    fn apply(self, world: &mut World) {
        begin(world, self.0, self.1, 0);
    }
}

/// Starts the same game afresh, at the speed that the player chose.
pub(crate) fn play_again(world: &mut World) {
    let Session { game, role, .. } = world.resource::<Session>().clone();
    // Only today's challenge counts, even after midnight or after practising on an old one.
    let game = if game.daily.is_some() {
        Game::daily(daily::today())
    } else {
        game
    };
    let notch = world.resource::<Speed>().keyed_notch();
    let playback = *world.resource::<Playback>();
    if role == Role::Spectator {
        begin(world, game, role, notch);
        world.insert_resource(playback);
    } else {
        begin(world, game, Role::Solo, notch);
    }
}

fn begin(world: &mut World, game: Game, role: Role, notch: i32) {
    if role.is_kept() {
        file_saved_run(world);
    }
    let seed = game.seed.unwrap_or_else(random_seed);
    lay_out(world, game, role, seed);
    world.resource_mut::<Speed>().set_keyed_notch(notch);
    player_one(world).insert(Recording::default());
    if role == Role::Spectator {
        player_one(world).insert(Autopilot);
        show_run(world, Phase::Moving);
    } else {
        show_run(world, Phase::Waiting);
    }
    world.trigger(RunBegan);
}

/// Plays the saved moves again unseen, which also brings back the food to come.
pub(crate) fn continue_saved_run(world: &mut World) {
    let Some(saved) = world.resource_mut::<SavedRuns>().0.pop() else {
        return;
    };
    let replay = &saved.replay;
    let role = if replay.assisted {
        Role::Assisted
    } else {
        Role::Solo
    };
    lay_out(world, Game::of_replay(replay), role, replay.seed);
    world.resource_mut::<Session>().id = saved.id();

    let [moves] = replay.moves.clone();
    player_one(world).insert((Script::new(moves), Recording::default()));
    play_script(world, replay.end.steps);
    player_one(world).remove::<Script>();
    if world.resource::<Run>().outcome.is_none() {
        game::forget_messages(world);
    }
    world.resource_mut::<Speed>().set_keyed_notch(saved.notch);
    show_run(world, Phase::Paused);
    world.trigger(RunBegan);
}

/// Puts a new board in place of the old one.
pub(super) fn lay_out(world: &mut World, game: Game, role: Role, seed: u64) {
    let rules = game.rules.clone();
    // 53 bits are all that JavaScript and jq can read back exactly.
    world.insert_resource(Session {
        game,
        role,
        id: rand::random::<u64>() >> 11,
    });
    world.insert_resource(Splits::default());
    world.insert_resource(Playback::default());
    StartRun { rules, seed }.apply(world);
}

fn launch(mut commands: Commands, launch: Res<Launch>) {
    let game = |rules: &Rules, seed: &Option<u64>| Game {
        seed: *seed,
        ..rules.clone().into()
    };
    match &*launch {
        Launch::Play { rules, seed } if rules.validate().is_ok() => {
            commands.queue(Begin(game(rules, seed), Role::Solo));
        }
        Launch::Watch { rules, seed } if rules.validate().is_ok() => {
            commands.queue(Begin(game(rules, seed), Role::Spectator));
        }
        Launch::Replay(replay) => commands.queue(WatchReplay(Replay::clone(replay))),
        _ => commands.queue(ShowDemo(Mode::Classic.rules())),
    }
}
