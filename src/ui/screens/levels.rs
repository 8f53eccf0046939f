//! The campaign, as a grid of thumbnails, and the player's own levels.

use std::path::PathBuf;

use crate::{
    flow::{OpenEditor, PlayLevelFile},
    levels::{Level, campaign},
    storage::{FileError, StorageProblem},
    ui::{
        names::{star_total, stars},
        prelude::*,
        widgets::split,
    },
};

const COLUMNS: usize = 6;
const NOTE_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picker>();
    app.add_systems(OnEnter(Page::Levels), read_own_levels);
    add_panel(app, Panel::Page(Page::Levels), show);
}

#[derive(Resource, Default)]
struct Picker {
    tab: Tab,
    own: Vec<(PathBuf, Result<Level, FileError>)>,
    /// The files of the levels that can be brought back, the latest last.
    deleted: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Campaign,
    Own,
}

enum FileAction {
    Play,
    Edit,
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
    scores: Res<Scores>,
    previewed: Res<Rules>,
    folder: Res<DataDir>,
) {
    let picker = &mut *picker;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("levels"));
        menu.row_height = menu.row_height.min(40.0);
        let campaign = format!("{}   {}", words.get("campaign"), star_total(&scores));
        let tabs = [
            (Tab::Campaign, Label::new("flag", campaign)),
            (Tab::Own, menu.label("pencil", "own-levels")),
        ];
        menu.tabs(&tabs, &mut picker.tab);
        let (mut note, mut in_focus) = (String::new(), None);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            let focus = match picker.tab {
                Tab::Campaign => campaign_grid(menu, &mut commands, &scores),
                Tab::Own => own_levels(menu, &mut commands, picker, &folder),
            };
            if let Some(focus) = focus {
                (note, in_focus) = focus;
            }
        });
        menu.note(note, NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        } else if let Some(rules) =
            in_focus.filter(|rules| *rules != *previewed && !menu.has_chosen())
        {
            commands.trigger(ShowDemo(rules));
        }
    });
}

/// Returns a note on the level in focus, and its rules.
fn campaign_grid(
    menu: &mut Menu,
    commands: &mut Commands,

    scores: &Scores,
) -> Option<(String, Option<Rules>)> {
    let mut in_focus = None;
    for (index, stage) in campaign().iter().enumerate() {
        if index % COLUMNS == 0 {
            menu.columns(COLUMNS, 96.0);
        }
        let (name, earned) = (
            menu.brush.words.rules(&stage.rules, None),
            stage.stars(scores.fewest_steps(&stage.rules)),
        );
        let (row, [ink, _]) = menu.blank_button(&Button::new(name.clone()).aside(stars(earned)));
        let (brush, (picture, caption)) = (
            &menu.brush,
            row.rect.shrink(7.0).split_top_bottom_at_fraction(0.77),
        );
        brush.maze(picture, &stage.level.maze);
        brush
            .text((index + 1).to_string())
            .size(14.0)
            .bold()
            .colour(ink)
            .at(caption.left_center(), Align2::LEFT_CENTER);
        brush.stars(
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(45.0, 15.0), caption),
            earned,
        );
        if row.is_focused {
            in_focus = Some((
                format!("{name}\n{}", brush.words.star_limits(stage)),
                Some(stage.rules.clone()),
            ));
        }
        if menu.sound_if(row.is_chosen(), Sound::MenuChoose)
            && let Some(game) = Game::of_level(&stage.level, 1)
        {
            commands.trigger(StartGame::new(game, SessionKind::Solo));
        }
    }
    in_focus
}

fn own_levels(
    menu: &mut Menu,
    commands: &mut Commands,
    picker: &mut Picker,
    folder: &DataDir,
) -> Option<(String, Option<Rules>)> {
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
        let [picture, caption, buttons] = split(line.shrink(7.0), &[1.0, 2.2, 3.8], 8.0)[..] else {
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
            brush.maze(picture, &level.maze);
        }
        menu.put_next_rows(split(buttons, &[1.0; 4], 8.0), true);
        let (mut chosen, mut has_focus) = (None, false);
        for (action, icon, id) in [
            (FileAction::Play, "play", "play-level"),
            (FileAction::Edit, "pencil", "edit"),
            (FileAction::Copy, "copy", "duplicate"),
            (FileAction::Delete, "bin", "delete"),
        ] {
            has_focus |= menu.focus_is_next();
            let button = Button::new(menu.label(icon, id)).aside(name);
            chosen = menu.icon_button(button, false).map(|_| action).or(chosen);
        }
        if has_focus {
            let note = level
                .as_ref()
                .map_or_else(|error| error.kind.to_string(), |_| file.to_string());
            in_focus = Some((
                note,
                level.as_ref().ok().and_then(|level| level.rules(1).ok()),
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
