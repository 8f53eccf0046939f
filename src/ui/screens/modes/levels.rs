//! The player's own levels.

use std::path::{Path, PathBuf};

use crate::{
    flow::{OpenEditor, PlayLevelFile},
    levels::{JourneyWorld, Level},
    storage::{FileError, LevelFile, Shared, StorageProblem},
    ui::{prelude::*, problems, screens::menus::Share, widgets::split},
};

const NOTE_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picker>();
    app.add_systems(OnEnter(Page::Levels), read_own_levels);
    add_panel(app, Panel::Page(Page::Levels), show);
}

#[derive(Resource, Default)]
struct Picker {
    own: Vec<(PathBuf, Result<Level, FileError>)>,
    /// The files of the levels that can be brought back, the latest last.
    deleted: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
enum FileAction {
    Play,
    Edit,
    Share,
    Copy,
    Delete,
}

/// Each button of a level's line, with its icon and its message.
const BUTTONS: [(FileAction, &str, &str); 5] = [
    (FileAction::Play, "play", "play-level"),
    (FileAction::Edit, "pencil", "edit"),
    (FileAction::Share, "share", "share"),
    (FileAction::Copy, "copy", "duplicate"),
    (FileAction::Delete, "bin", "delete"),
];

fn read_own_levels(mut picker: ResMut<Picker>, folder: Res<DataDir>) {
    let read = |path: PathBuf| (path.clone(), LevelFile::read(&path).map(|(_, level)| level));
    picker.own = folder.level_files().into_iter().map(read).collect();
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut picker: ResMut<Picker>,
    saved_runs: Res<SavedRuns>,
    previewed: Res<Rules>,
    folder: Res<DataDir>,
) {
    let picker = &mut *picker;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("own-levels"));
        menu.row_height = menu.row_height.min(40.0);

        let mut in_focus = None;
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            in_focus = own_levels(menu, &mut commands, picker, &folder, &saved_runs);
        });
        let InFocus { note, game } = in_focus.unwrap_or_default();
        menu.note(note, NOTE_HEIGHT);
        menu.foot_with_paste(&mut commands);
        if let Some(game) = game
            && game.rules != *previewed
            && !menu.has_chosen()
        {
            commands.trigger(ShowDemo(game));
        }
    });
}

/// What to say of the line that has the focus, and the game to show beside it.
#[derive(Default)]
struct InFocus {
    note: String,
    game: Option<GameChoice>,
}

fn own_levels(
    menu: &mut Menu,
    commands: &mut Commands,
    picker: &mut Picker,
    folder: &DataDir,
    saved_runs: &SavedRuns,
) -> Option<InFocus> {
    let words = menu.brush.words;
    let mut in_focus = menu.focus_is_next().then(|| InFocus {
        note: words.get("about-own-levels"),
        game: None,
    });
    let label = menu.label("plus", "new-level");
    if menu.gold_button(label, String::new(), menu.gold_height() - 8.0) {
        let name = words.with(
            "new-level-name",
            [("number", (picker.own.len() + 1).into())],
        );
        commands.trigger(OpenEditor(Level::blank(name), None));
    }
    menu.space(4.0);
    if picker.own.is_empty() && picker.deleted.is_empty() {
        menu.empty_list("empty", words.get("no-levels"));
    }
    let mut chosen = None;
    for (path, level) in &picker.own {
        if let Some(action) = level_line(menu, path, level, saved_runs, &mut in_focus) {
            chosen = Some((action, path.clone()));
        }
    }
    let mut outcome = chosen.map(|(action, path)| act(action, &path, commands, picker, folder));
    if !picker.deleted.is_empty() && menu.button(menu.label("undo", "undo-delete")) {
        outcome = picker
            .deleted
            .pop()
            .map(|hidden| folder.restore_level(&hidden));
    }
    if let Some(outcome) = outcome {
        commands.run_system_cached(read_own_levels);
        if let Err(error) = outcome {
            commands.write_message(StorageProblem::File(error));
        }
    }
    in_focus
}

/// One level's picture, name and buttons. Returns the action that was chosen.
fn level_line(
    menu: &mut Menu,
    path: &Path,
    level: &Result<Level, FileError>,
    saved_runs: &SavedRuns,
    in_focus: &mut Option<InFocus>,
) -> Option<FileAction> {
    let words = menu.brush.words;
    let line = menu.places(&[1.0], 72.0)[0];
    let [picture, caption, buttons] = split(line.shrink(7.0), &[1.0, 1.9, 4.6], 8.0)[..] else {
        return None;
    };
    menu.put_next_rows(split(buttons, &[1.0; BUTTONS.len()], 8.0), true);
    if menu.skip_hidden_rows(BUTTONS.len()) {
        return None;
    }
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let name = level.as_ref().map_or(&*file, |level| &level.name);
    let brush = &menu.brush;
    brush.plate(line, brush.look.panel);
    brush
        .text(name)
        .bold()
        .fit(caption.width())
        .at(caption.left_center(), Align2::LEFT_CENTER);
    if let Ok(level) = level {
        brush.maze(
            picture,
            &level.maze,
            level.boss.as_ref(),
            JourneyWorld::of_level(level),
        );
    }
    let rules = level.as_ref().ok().and_then(|level| level.rules(1).ok());
    let can_continue = rules.is_some_and(|rules| saved_runs.of(&rules, None).is_some());
    let mut chosen = None;
    for (action, icon, id) in BUTTONS {
        let id = match action {
            FileAction::Play if can_continue => "continue",
            _ => id,
        };
        if menu.focus_is_next() {
            *in_focus = Some(match level {
                Ok(level) => InFocus {
                    note: file.to_string(),
                    game: GameChoice::of_level(level, 1),
                },
                Err(error) => InFocus {
                    note: problems::describe(&error.clone().into(), words),
                    game: None,
                },
            });
        }
        let button = Button::new(menu.label(icon, id)).aside(name);
        if menu.icon_button(button, false).is_some() {
            chosen = Some(action);
        }
    }
    chosen
}

/// The file is read afresh, since it may have changed while the list was showing.
fn act(
    action: FileAction,
    path: &Path,
    commands: &mut Commands,
    picker: &mut Picker,
    folder: &DataDir,
) -> Result<(), FileError> {
    match action {
        FileAction::Play => commands.trigger(PlayLevelFile(path.to_owned())),
        FileAction::Edit => {
            let (file, level) = LevelFile::read(path)?;
            commands.trigger(OpenEditor(level, Some(file)));
        }
        FileAction::Share => {
            let (file, level) = LevelFile::read(path)?;
            commands.trigger(Share(Shared::level(&level), Some(file.path)));
        }
        FileAction::Copy => {
            let (_, level) = LevelFile::read(path)?;
            level.save(&folder.new_level_file())?;
        }
        FileAction::Delete => picker.deleted.push(folder.delete_level(path)?),
    }
    Ok(())
}
