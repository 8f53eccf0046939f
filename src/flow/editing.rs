//! The level that is open in the editor: saving it, trying it, and never losing it.

use std::path::PathBuf;

use bevy::{prelude::*, window::ExitSystems};

use super::{Begin, Game, Page, Role, Screen, show};
use crate::{
    levels::{Draft, Level},
    storage::{DataDir, FileError, Problem},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        rescue_unsaved_work
            .run_if(on_message::<AppExit>)
            .after(ExitSystems),
    );
}

/// It outlasts [`Screen::Editor`] while the level is being tried.
#[derive(Resource)]
pub(crate) struct Workshop {
    pub(crate) draft: Draft,
    /// `None` until a new level is first saved.
    file: Option<PathBuf>,
    /// The level as it was opened or last saved.
    safe: Level,
}

impl Workshop {
    pub(crate) fn has_unsaved_work(&self) -> bool {
        *self.draft.level() != self.safe
    }

    pub(crate) fn is_on_disk(&self) -> bool {
        self.file.is_some() && !self.has_unsaved_work()
    }

    /// Waits for the disk, because only a save that worked may count as one.
    pub(crate) fn save(&mut self, folder: &DataDir) -> Result<(), FileError> {
        let file = self.file.clone().unwrap_or_else(|| folder.new_level_file());
        self.draft.level().save(&file)?;
        (self.file, self.safe) = (Some(file), self.draft.level().clone());
        Ok(())
    }
}

pub(crate) fn open_editor(draft: Draft, file: Option<PathBuf>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        world.insert_resource(Workshop {
            safe: draft.level().clone(),
            draft,
            file,
        });
        show(world, Screen::Editor);
    }
}

pub(crate) fn close_editor(world: &mut World) {
    world.remove_resource::<Workshop>();
    show(world, Screen::Title);
    world.resource_mut::<NextState<Page>>().set(Page::Levels);
}

/// Plays a level file, or says why it cannot be.
pub(crate) fn play_level_file(path: PathBuf) -> impl Command<Out = ()> {
    move |world: &mut World| match Level::load(&path) {
        Ok(level) => Game::of_level(&level, 1)
            .into_iter()
            .for_each(|game| Begin(game, Role::Solo).apply(world)),
        Err(error) => _ = world.write_message(Problem::File(error)),
    }
}

/// There is no time to ask, so it goes into a new file and the saved one stays as it was.
fn rescue_unsaved_work(workshop: If<Res<Workshop>>, folder: Res<DataDir>) {
    if workshop.has_unsaved_work()
        && let Err(error) = workshop.draft.level().save(&folder.new_level_file())
    {
        error!("{error}");
    }
}
