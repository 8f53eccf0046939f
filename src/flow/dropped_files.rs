//! Opens a replay or a level that is dropped on the window.

use bevy::prelude::*;

use super::{
    PlayLevelFile, Session,
    viewer::{WatchFile, seek},
};
use crate::controls::TakePresses;

pub(super) fn plugin(app: &mut App) {
    // This comes before the state transitions, so that the old screen never acts on the new board.
    app.add_systems(PreUpdate, open_dropped_files.after(TakePresses).after(seek));
}

fn open_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    session: Res<Session>,
) {
    // An online round cannot be put aside.
    for drop in drops.read().filter(|_| !session.is_online()) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let name = path_buf.to_string_lossy().to_lowercase();
            // An editor or a chat may have added `.txt`.
            let name = name.trim_end_matches(".txt");
            if name.ends_with(".replay") || name.ends_with(".json") {
                commands.trigger(WatchFile(path_buf.clone()));
            } else {
                commands.trigger(PlayLevelFile(path_buf.clone()));
            }
        }
    }
}
