//! Starting runs, and what kind of run is on the board.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    Match, Page, Phase, Playback, Resuming, Screen, Splits, Viewer, WatchReplay, Workshop, daily,
    records::{file_saved_run, put_run_by},
    show, show_run,
};
use crate::{
    autopilot::Autopilot,
    game::{Mode, Rules, Speed, StartRun},
    levels::Level,
    replay::{Recording, Replay, player_one},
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
    /// A run, waiting for the first key. Rules that cannot be played open the menu instead.
    Play(Game),
    /// The autopilot playing, on the same terms.
    Watch(Game),
    /// The replay viewer.
    Replay(Box<Replay>),
}

/// Something to play, again and again.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) rules: Rules,
    /// With none, each run gets its own.
    pub(crate) seed: Option<u64>,
    /// The day whose challenge this is.
    pub(crate) daily: Option<Date>,
    /// The name of the level that it is on.
    pub(crate) level: Option<String>,
}

impl Game {
    /// Makes every run of it start from this seed.
    pub fn seeded(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    pub(crate) fn daily(day: Date) -> Self {
        let (rules, seed) = daily::challenge(day);
        Self {
            daily: Some(day),
            ..Self::from(rules).seeded(seed)
        }
    }

    /// `None` if the level cannot be played by that many.
    pub(crate) fn of_level(level: &Level, snakes: usize) -> Option<Self> {
        Some(Self {
            level: Some(level.name.clone()),
            ..level.rules(snakes).ok()?.into()
        })
    }

    pub(crate) fn of_replay(replay: &Replay) -> Self {
        let details = replay.details.as_ref();
        let daily = details.and_then(|details| details.daily);
        let level = details.and_then(|details| details.level.clone());
        Self {
            rules: replay.rules.clone(),
            seed: daily.map(|_| replay.seed),
            daily,
            level,
        }
    }
}

impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            seed: None,
            daily: None,
            level: None,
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
    /// Trying a level from the editor.
    Trial,
    /// Playing a round of a [`Match`](super::Match).
    Party,
    /// Watching the autopilot, a demo or a replay.
    Spectator,
}

impl Role {
    /// Whether such a run can be continued later.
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
    let role = if matches!(role, Role::Assisted | Role::Practice) {
        Role::Solo
    } else {
        role
    };
    begin(world, game, role, notch);
    world.insert_resource(playback);
}

/// Goes back to where the run or replay on the board was chosen.
pub(crate) fn leave_run(world: &mut World) {
    if world.contains_resource::<Workshop>() {
        return show(world, Screen::Editor);
    }
    let Session { game, role, .. } = world.resource::<Session>();
    let page = match world
        .get_resource::<Viewer>()
        .map(|viewer| viewer.opened_from)
    {
        Some(page) if page != Page::Closed => page,
        _ if *role == Role::Party
            || (game.rules.is_party() && world.contains_resource::<Match>()) =>
        {
            Page::Party
        }
        _ if game.rules.maze().is_some() => Page::Levels,
        _ => Page::Closed,
    };
    show(world, Screen::Title);
    world.resource_mut::<NextState<Page>>().set(page);
}

fn begin(world: &mut World, game: Game, role: Role, notch: i32) {
    // A level can be dropped on the window in the middle of a run.
    let _ = world.run_system_cached(put_run_by);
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

/// Puts a new board in place of the old one.
pub(super) fn lay_out(world: &mut World, game: Game, role: Role, seed: u64) {
    let rules = game.rules.clone();
    // 53 bits are all that JavaScript and jq can read back exactly.
    world.insert_resource(Session {
        game,
        role,
        id: rand::random::<u64>() >> 11,
    });
    world.remove_resource::<Resuming>();
    world.insert_resource(Splits::default());
    world.insert_resource(Playback::default());
    StartRun { rules, seed }.apply(world);
}

/// The menu's demo is already on the board.
fn launch(mut commands: Commands, launch: Res<Launch>) {
    let is_playable = |game: &Game| game.rules.validate().is_ok() && !game.rules.is_party();
    match launch.clone() {
        Launch::Play(game) if is_playable(&game) => commands.queue(Begin(game, Role::Solo)),
        Launch::Watch(game) if is_playable(&game) => commands.queue(Begin(game, Role::Spectator)),
        Launch::Replay(replay) => commands.queue(WatchReplay(*replay)),
        _ => {}
    }
}
