//! What the game keeps on disk: the formats, and writing them so that nothing is ever lost.

mod changes;
mod codes;
mod data_dir;
mod draft_file;
mod errors;
mod files;
mod friend_files;
#[cfg(feature = "online")]
mod key_files;
mod level_files;
mod listing;
mod progress_file;
mod replay_file;
mod saved_match;
mod saved_run;
mod score_file;
mod settings;
mod theme_files;
mod typed_toml;
mod write_queue;
mod writer;

use bevy::prelude::*;

pub use self::errors::FileError;
#[cfg(feature = "online")]
pub(crate) use self::key_files::HeldKey;
pub(crate) use self::{
    changes::StoreChanges,
    codes::{CodeError, Shared},
    data_dir::DataDir,
    errors::{FileErrorKind, StorageProblem},
    files::{create_file, read_text},
    level_files::LevelFile,
    saved_match::{SavedMatch, SavedSeat, SteeredBy, UnfinishedMatch},
    saved_run::{SavedRun, SavedRuns},
    write_queue::Job,
    writer::Writer,
};
use self::{saved_run::RunLocks, write_queue::WriteQueue};

/// Loads everything, so it comes before the plugins that read the settings.
pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<DataDir>().clone();
    let mut problems = Vec::new();

    let settings = folder.load_settings(&mut problems);
    app.insert_resource(folder.load_themes(&settings, &mut problems));
    app.insert_resource(settings);
    app.insert_resource(folder.load_scores(&mut problems));
    app.insert_resource(folder.load_progress(&mut problems));
    app.insert_resource(folder.load_friends(&mut problems));

    let mut locks = RunLocks::default();
    app.insert_resource(folder.load_saved_runs(&mut locks, &mut problems));
    app.insert_resource(UnfinishedMatch(
        folder.load_saved_match(&mut locks, &mut problems),
    ));
    folder.recover_drafts(&mut locks, &mut problems);

    app.insert_resource(Writer::start(WriteQueue::new(folder, locks, &problems)));
    app.add_message::<StorageProblem>();
    app.world_mut().write_message_batch(problems);
    app.add_plugins((writer::plugin, changes::plugin));
}
