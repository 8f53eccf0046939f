//! The player's own levels.

use std::path::PathBuf;

use super::share::Share;
use crate::{
    biome::Biome,
    flow::{OpenEditor, PlayLevelFile},
    levels::Level,
    storage::{FileError, Shared, StorageProblem},
    ui::{notices, prelude::*, widgets::split},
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

enum FileAction {
    Play,
    Edit,
    Share,
    Copy,
    Delete,
}

fn read_own_levels(mut picker: ResMut<Picker>, folder: Res<DataDir>) {
    let read = |path: PathBuf| (path.clone(), Level::load_draft(&path));
    picker.own = folder.level_files().into_iter().map(read).collect();
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut picker: ResMut<Picker>,

    previewed: Res<Rules>,
    folder: Res<DataDir>,
) {
    let picker = &mut *picker;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("own-levels"));
        menu.row_height = menu.row_height.min(40.0);

        let (mut note, mut in_focus) = (String::new(), None);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            if let Some(focus) = own_levels(menu, &mut commands, picker, &folder) {
                (note, in_focus) = focus;
            }
        });
        menu.note(note, NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        } else if let Some(game) =
            in_focus.filter(|game| game.rules != *previewed && !menu.has_chosen())
        {
            commands.trigger(ShowDemo(game));
        }
    });
}

/// Returns a note on the level in focus, and its game.
fn own_levels(
    menu: &mut Menu,
    commands: &mut Commands,
    picker: &mut Picker,
    folder: &DataDir,
) -> Option<(String, Option<Game>)> {
    let words = menu.brush.words;
    let mut in_focus = menu
        .focus_is_next()
        .then(|| (words.get("about-own-levels"), None));
    if menu.button(menu.label("plus", "new-level")) {
        let name = words.with(
            "new-level-name",
            [("number", (picker.own.len() + 1).into())],
        );
        commands.trigger(OpenEditor(Level::blank(name), None));
    }
    if picker.own.is_empty() && picker.deleted.is_empty() {
        menu.empty_list("empty", words.get("no-levels"));
    }
    let mut change = None;
    for (path, level) in &picker.own {
        let (line, file) = (
            menu.places(&[1.0], 64.0)[0],
            path.file_name().unwrap_or_default().to_string_lossy(),
        );
        let (brush, name) = (
            &menu.brush,
            level.as_ref().map_or(&*file, |level| &level.name),
        );
        brush.plate(line, brush.look.panel);
        let [picture, caption, buttons] = split(line.shrink(7.0), &[1.0, 1.9, 4.6], 8.0)[..] else {
            continue;
        };
        brush
            .text(name)
            .bold()
            .fit(caption.width())
            .at(caption.left_center(), Align2::LEFT_CENTER);
        if let Some(level) = level
            .as_ref()
            .ok()
            .filter(|_| menu.ui.is_rect_visible(line))
        {
            brush.maze(picture, &level.maze, Biome::of_level(level));
        }
        menu.put_next_rows(split(buttons, &[1.0; 5], 8.0), true);
        let (mut chosen, mut has_focus) = (None, false);
        for (action, icon, id) in [
            (FileAction::Play, "play", "play-level"),
            (FileAction::Edit, "pencil", "edit"),
            (FileAction::Share, "share", "share"),
            (FileAction::Copy, "copy", "duplicate"),
            (FileAction::Delete, "bin", "delete"),
        ] {
            has_focus |= menu.focus_is_next();
            let button = Button::new(menu.label(icon, id)).aside(name);
            chosen = menu.icon_button(button, false).map(|_| action).or(chosen);
        }
        if has_focus {
            let note = level.as_ref().map_or_else(
                |error| notices::describe(&error.clone().into(), menu.brush.words),
                |_| file.to_string(),
            );
            in_focus = Some((
                note,
                level
                    .as_ref()
                    .ok()
                    .and_then(|level| Game::of_level(level, 1)),
            ));
        }
        match (level, chosen) {
            (_, None) => {}
            (_, Some(FileAction::Delete)) => {
                change = Some(
                    folder
                        .delete_level(path)
                        .map(|hidden| picker.deleted.push(hidden)),
                )
            }
            (Ok(level), Some(FileAction::Copy)) => {
                change = Some(level.save(&folder.new_level_file()))
            }
            (Err(error), _) => _ = commands.write_message(StorageProblem::File(error.clone())),
            (Ok(level), Some(FileAction::Share)) => commands.trigger(Share(
                Shared::Level(Box::new(level.clone())),
                Some(path.clone()),
            )),
            (Ok(_), Some(FileAction::Play)) => commands.trigger(PlayLevelFile(path.clone())),
            (Ok(level), Some(FileAction::Edit)) => {
                commands.trigger(OpenEditor(level.clone(), Some(path.clone())))
            }
        }
    }
    if !picker.deleted.is_empty() && menu.button(menu.label("undo", "undo-delete")) {
        change = picker
            .deleted
            .pop()
            .map(|hidden| folder.restore_level(&hidden));
    }
    match change {
        Some(Ok(())) => commands.run_system_cached(read_own_levels),
        Some(Err(error)) => _ = commands.write_message(StorageProblem::File(error)),
        None => {}
    }
    in_focus
}
