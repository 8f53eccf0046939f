//! What the game keeps on disk: the formats, and writing them so that nothing is ever lost.

mod codes;
mod draft_file;
mod files;
#[cfg(feature = "online")]
mod key_files;
mod level_files;
mod progress_file;
mod raw_bytes;
mod relay_doubt;
mod replay_file;
mod saved_match;
mod saved_run;
mod score_file;
mod settings_file;
mod settings_text;
mod settings_values;
mod theme_files;
mod typed_toml;
mod write_queue;
mod writer;

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::ExitSystems};
use directories::ProjectDirs;

pub use self::files::FileError;
#[cfg(feature = "online")]
pub(crate) use self::key_files::HeldKey;
pub(crate) use self::{
    codes::{CodeError, Shared},
    files::{FileErrorKind, create_file, read_text},
    level_files::LevelFile,
    saved_match::{SavedMatch, SavedSeat, SteeredBy, UnfinishedMatch},
    saved_run::{SavedRun, SavedRuns},
    write_queue::Job,
    writer::Writer,
};
use crate::text::cause::Cause;

/// Loads everything, so it comes before the plugins that read the settings.
pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<DataDir>().clone();
    let mut problems = Vec::new();
    let settings = folder.load_settings(&mut problems);
    app.insert_resource(folder.load_themes(&settings, &mut problems));
    app.insert_resource(settings);
    app.insert_resource(folder.load_scores(&mut problems));
    app.insert_resource(folder.load_progress(&mut problems));
    let mut locks = saved_run::RunLocks::default();
    app.insert_resource(folder.load_saved_runs(&mut locks, &mut problems));
    app.insert_resource(UnfinishedMatch(
        folder.load_saved_match(&mut locks, &mut problems),
    ));
    folder.recover_drafts(&mut locks, &mut problems);
    app.insert_resource(Writer::start(write_queue::WriteQueue::new(
        folder, locks, &problems,
    )));
    app.configure_sets(Last, StoreChanges.after(ExitSystems));
    app.add_message::<StorageProblem>()
        .world_mut()
        .write_message_batch(problems);
    app.add_plugins((writer::plugin, settings_file::plugin, progress_file::plugin));
}

/// For systems that hand the frame's changes to the [`Writer`]. They see the last frame's `AppExit`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StoreChanges;

/// The folder that holds all that the game stores.
#[derive(Resource, Clone, Debug)]
pub(crate) struct DataDir(pub(crate) PathBuf);

impl DataDir {
    /// The chosen folder, or else the platform's.
    pub(crate) fn find(chosen: Option<&Path>) -> Option<Self> {
        let platform = || Some(ProjectDirs::from("", "", "snake")?.data_dir().to_owned());
        chosen.map(Path::to_owned).or_else(platform).map(Self)
    }
}

/// Something about a file that the player should hear of. None of it stops the game.
#[derive(Message, Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StorageProblem {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{} is damaged ({cause}), and was set aside as {}", path.display(), kept_as.display())]
    SetAside {
        path: PathBuf,
        kept_as: PathBuf,
        cause: Cause,
    },
    #[error("the setting {key} is ignored: {cause}")]
    WrongSetting { key: String, cause: Cause },
    #[error("line {line} of the settings is ignored: {text}")]
    WrongLine { line: usize, text: String },
    #[error("a drawing that was not saved has been kept as {}", .0.display())]
    Recovered(PathBuf),
    #[error("{} was changed meanwhile, so the drawing was saved as {}", path.display(), kept_as.display())]
    KeptBoth { path: PathBuf, kept_as: PathBuf },
    #[error("relays are off, since the relay setting may have been lost; set it in settings.toml")]
    RelayInDoubt,
}
