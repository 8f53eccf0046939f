//! The commands that open the window.

use std::path::Path;

use bevy::prelude::*;

use super::{failure::Failure, trace};
use crate::plugin::SnakePlugin;

pub(super) fn play(game: SnakePlugin, is_traced: bool) -> Result<(), Failure> {
    let mut app = game.into_app();
    if is_traced {
        app.add_plugins(trace::plugin);
    }
    run_window(app)
}

/// Opens `file` as if it had been dropped on the window.
pub(super) fn open_file(game: SnakePlugin, file: &Path) -> Result<(), Failure> {
    let mut app = game.into_app();
    app.world_mut().write_message(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: file.to_owned(),
    });
    run_window(app)
}

pub(super) fn run_window(mut app: App) -> Result<(), Failure> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Other("the window closed with an error".into())),
    }
}
