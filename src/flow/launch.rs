//! Opens what comes from outside: the game that the command line names, or a file that is dropped on the window.

use std::path::Path;

use bevy::prelude::*;

use super::{
    modes::{PlayLevelFile, WatchFile, WatchReplay},
    session::{GameChoice, Session, SessionKind, StartGame},
    sets::FlowSet,
};
use crate::replay::Replay;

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
            commands.trigger(WatchFile(path_buf.clone()));
        } else {
            commands.trigger(PlayLevelFile(path_buf.clone()));
        }
    }
}

fn is_named_as_replay(path: &Path) -> bool {
    let lower_case = path.to_string_lossy().to_lowercase();
    // An editor or a chat may have added `.txt`.
    let name = lower_case.trim_end_matches(".txt");
    name.ends_with(".replay") || name.ends_with(".json")
}
