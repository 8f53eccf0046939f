//! The level that is open in the editor: saving it, trying it, and never losing it.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{Begin, Game, Page, Role, Screen, show};
use crate::{
    levels::{Draft, Level},
    storage::{DataDir, FileError, Job, Problem, StoreChanges, Writer},
};

/// A drag changes the level on every frame.
const AUTOSAVE_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, autosave.in_set(StoreChanges));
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

/// Keeps the writer's copy of the unsaved work up to date, however the game may come to end.
fn autosave(
    workshop: Option<Res<Workshop>>,
    mut writer: ResMut<Writer>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut sent: Local<Option<Level>>,
    mut next_save: Local<Duration>,
) {
    let unsaved = workshop
        .as_ref()
        .filter(|workshop| workshop.has_unsaved_work());
    let unsaved = unsaved.map(|workshop| workshop.draft.level());
    let is_due = time.elapsed() >= *next_save || !exits.is_empty();
    if is_due && unsaved != sent.as_ref() {
        *sent = unsaved.cloned();
        *next_save = time.elapsed() + AUTOSAVE_INTERVAL;
        writer.send(Job::SaveDraft(sent.clone()));
    }
}
