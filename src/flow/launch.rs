//! Opens what comes from outside: the game that the command line names, or a file that is dropped on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    modes::{PlayLevelFile, ReceiveRun, WatchReplay},
    session::{GameChoice, Session, SessionKind, StartGame, day_of_challenge},
    sets::FlowSet,
};
use crate::{
    levels::Level,
    player::{friends::Contest, scores::Scores},
    replay::Replay,
    storage::{Shared, StorageProblem, read_text},
};

const CODE_FILE_LIMIT_MB: u64 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, launch);
    app.add_systems(PreUpdate, open_dropped_files.in_set(FlowSet::OpenFiles));
}

/// What the game shows first.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub enum Launch {
    /// The title menu.
    Menu,
    /// A run, waiting for the first key. Rules that cannot be played open the menu instead.
    Play(GameChoice),
    /// The autopilot playing, on the same terms.
    Watch(GameChoice),
    /// The replay viewer.
    Replay(Box<Replay>),
    /// The page on which an online party is hosted.
    #[cfg(feature = "online")]
    Host,
    /// The page on which one is joined.
    #[cfg(feature = "online")]
    Join {
        /// An invitation to follow. One that cannot be read gives a notice.
        invitation: Option<String>,
        /// Whether to take no snake.
        watch: bool,
    },
}

/// The title is showing already, and the online pages open themselves.
fn launch(mut commands: Commands, launch: Res<Launch>) {
    match launch.clone() {
        Launch::Play(game) => start_if_playable(&mut commands, game, SessionKind::Solo),
        Launch::Watch(game) => start_if_playable(&mut commands, game, SessionKind::Spectator),
        Launch::Replay(replay) => commands.trigger(WatchReplay(*replay)),
        Launch::Menu => {}
        #[cfg(feature = "online")]
        Launch::Host | Launch::Join { .. } => {}
    }
}

fn start_if_playable(commands: &mut Commands, game: GameChoice, kind: SessionKind) {
    if game.rules.validate_without_kit().is_ok() && !game.rules.is_party() {
        commands.trigger(StartGame::new(game, kind));
    }
}

fn open_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    session: Res<Session>,
) {
    if !session.policy().can_pause {
        drops.clear();
    }
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else {
            continue;
        };
        if is_named_as_replay(path_buf) {
            commands.run_system_cached_with(open_replay, path_buf.clone());
        } else if let Some(replay) = run_in_code_file(path_buf) {
            commands.trigger(ReceiveRun(replay));
        } else {
            commands.trigger(PlayLevelFile(path_buf.clone()));
        }
    }
}

/// A file that was saved for a friend is a challenge, as its code would be. So is one that would give a game away.
fn open_replay(In(path): In<PathBuf>, mut commands: Commands, scores: Res<Scores>) {
    match Replay::load(&path) {
        Ok(replay) if replay.sender.is_some() || would_spoil(&replay, &scores) => {
            commands.trigger(ReceiveRun(replay));
        }
        Ok(replay) => commands.trigger(WatchReplay(replay)),
        Err(error) => {
            commands.write_message(StorageProblem::File(error));
        }
    }
}

fn would_spoil(replay: &Replay, scores: &Scores) -> bool {
    let contest = Contest {
        rules: &replay.rules,
        daily: day_of_challenge(&replay.rules, replay.seed),
    };
    contest.can_be_spoilt(scores)
}

/// A chat may turn a message with a long code into a text file.
fn run_in_code_file(path: &Path) -> Option<Replay> {
    // A stream can be read only once, and a level may have a code in a comment.
    if !path.is_file() || Level::load(path).is_ok() {
        return None;
    }
    match Shared::from_code(&read_text(path, CODE_FILE_LIMIT_MB).ok()?) {
        Ok(Shared::Run(replay)) => Some(*replay),
        _ => None,
    }
}

fn is_named_as_replay(path: &Path) -> bool {
    let lower_case = path.to_string_lossy().to_lowercase();
    // An editor or a chat may have added `.txt`.
    let name = lower_case.trim_end_matches(".txt");
    name.ends_with(".replay") || name.ends_with(".json")
}
