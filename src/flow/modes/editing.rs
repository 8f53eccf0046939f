//! The level that is open in the editor: saving it, trying it, and never losing it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    flow::{
        navigation::{GoBack, OpenScreen, Screen},
        session::{GameChoice, PlayOrContinue},
        sets::ModeSet,
    },
    levels::{Draft, JourneyWorld, Level},
    storage::{DataDir, FileError, Job, LevelFile, StorageProblem, Writer},
};

/// A drag changes the level on every frame, which is too often to write.
const AUTOSAVE_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_observer(close_editor)
        .add_observer(play_level_file);
    app.add_systems(
        PreUpdate,
        show_own_world
            .run_if(in_state(Screen::Editor))
            .in_set(ModeSet::Editor),
    );
    app.add_systems(Last, autosave.in_set(ModeSet::Editor));
}

/// The level in the editor. It outlasts [`Screen::Editor`] while the level is being tried.
#[derive(Resource)]
pub(crate) struct EditedLevel {
    pub(crate) draft: Draft,
    /// `None` until a new level is first saved.
    file: Option<LevelFile>,
    /// The level as it was opened or last saved.
    saved: Level,
}

impl EditedLevel {
    pub(crate) fn has_unsaved_work(&self) -> bool {
        *self.draft.level() != self.saved
    }

    pub(crate) fn is_on_disk(&self) -> bool {
        self.file.is_some() && !self.has_unsaved_work()
    }

    /// Waits for the disk, because only a save that worked may count as one.
    /// A file that has changed meanwhile is never replaced. Returns what the player should hear of that.
    pub(crate) fn save(&mut self, folder: &DataDir) -> Result<Option<StorageProblem>, FileError> {
        let Some(file) = self.file.clone() else {
            self.save_as(folder.new_level_file())?;
            return Ok(None);
        };
        if !file.has_changed() {
            self.save_as(file.path)?;
            return Ok(None);
        }
        if !self.has_unsaved_work() {
            self.reload(&file.path)?;
            return Ok(None);
        }
        let kept_as = folder.new_level_file();
        self.save_as(kept_as.clone())?;
        Ok(Some(StorageProblem::KeptBoth {
            path: file.path,
            kept_as,
        }))
    }

    fn save_as(&mut self, path: PathBuf) -> Result<(), FileError> {
        self.file = Some(LevelFile::write(path, self.draft.level())?);
        self.saved = self.draft.level().clone();
        Ok(())
    }

    /// Takes over the file's newer level as one edit, so that Undo brings the older one back.
    fn reload(&mut self, path: &Path) -> Result<(), FileError> {
        let (file, level) = LevelFile::read(path)?;
        self.draft.begin_edit();
        self.draft.edit(|own| own.clone_from(&level));
        self.file = Some(file);
        self.saved = level;
        Ok(())
    }
}

/// Opens a level in the editor, with the file that it came from.
#[derive(Event)]
pub(crate) struct OpenEditor(pub(crate) Level, pub(crate) Option<LevelFile>);

#[derive(Event)]
pub(crate) struct CloseEditor;

/// Plays a level file, or says why it cannot be played.
#[derive(Event)]
pub(crate) struct PlayLevelFile(pub(crate) PathBuf);

fn open_editor(open: On<OpenEditor>, mut commands: Commands) {
    let OpenEditor(level, file) = open.event();
    commands.insert_resource(EditedLevel {
        draft: Draft::new(level.clone()),
        file: file.clone(),
        saved: level.clone(),
    });
    commands.trigger(OpenScreen(Screen::Editor));
}

fn show_own_world(edited: If<Res<EditedLevel>>, mut world: ResMut<JourneyWorld>) {
    world.set_if_neq(JourneyWorld::of_level(edited.draft.level()));
}

fn close_editor(_: On<CloseEditor>, mut commands: Commands) {
    commands.remove_resource::<EditedLevel>();
    commands.trigger(GoBack);
}

fn play_level_file(play: On<PlayLevelFile>, mut commands: Commands) {
    match Level::load(&play.0) {
        Ok(level) => {
            if let Some(game) = GameChoice::of_level(&level, 1) {
                commands.trigger(PlayOrContinue(game));
            }
        }
        Err(error) => {
            commands.write_message(StorageProblem::File(error));
        }
    }
}

/// Keeps the writer's copy of the unsaved work up to date, however the game may come to end.
fn autosave(
    edited: Option<Res<EditedLevel>>,
    mut writer: ResMut<Writer>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut sent: Local<Option<Level>>,
    mut next_save: Local<Duration>,
) {
    let unsaved = edited
        .as_ref()
        .filter(|edited| edited.has_unsaved_work())
        .map(|edited| edited.draft.level());
    let is_due = time.elapsed() >= *next_save || !exits.is_empty();
    if is_due && unsaved != sent.as_ref() {
        *sent = unsaved.cloned();
        *next_save = time.elapsed() + AUTOSAVE_INTERVAL;
        writer.send(Job::SaveDraft(sent.clone().map(Box::new)));
    }
}
