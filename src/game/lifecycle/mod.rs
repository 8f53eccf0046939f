//! Puts a run on the board: a new one, an expedition's next board, or a snapshot of an earlier step.

mod install;
mod next_board;
mod snapshot;
mod start;

use bevy::prelude::*;

pub(crate) use self::{
    install::install_extras,
    next_board::play_interlude,
    snapshot::{AfterRollback, BeforeRollback, Snapshot},
    start::{StartRun, clear_board, lay_out_board},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((install::plugin, start::plugin, next_board::plugin));
}
