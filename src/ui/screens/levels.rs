//! The campaign, as a grid of thumbnails, and the player's own levels.

use std::path::PathBuf;

use crate::{
    flow::{OpenEditor, PlayLevelFile},
    levels::{Level, campaign},
    storage::{FileError, StorageProblem},
    ui::{names::stars, prelude::*, widgets::forget_pictures},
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
    column: usize,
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
        let earned: usize = campaign()
            .iter()
            .map(|stage| stage.stars(scores.fewest_steps(&stage.rules)))
            .sum();
        let labels = [
            format!(
                "{}   ★ {earned} / {}",
                words.get("campaign"),
                3 * campaign().len()
            ),
            words.get("own-levels"),
        ];
        picker.tab = [Tab::Campaign, Tab::Own][menu.tabs(&labels, picker.tab as usize)];
        let (mut note, mut in_focus) = (words.get("about-shelves"), None);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            let focus = match picker.tab {
                Tab::Campaign => campaign_grid(menu, &mut commands, &mut picker.column, &scores),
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
    column: &mut usize,
    scores: &Scores,
) -> Option<(String, Option<Rules>)> {
    let mut in_focus = None;
    for (tab, stages) in campaign().chunks(COLUMNS).enumerate() {
        let row = menu.row(96.0, Sense::CLICK);
        let card = |column: usize| {
            let size = vec2(row.rect.width() / COLUMNS as f32, row.rect.height());
            egui::Rect::from_min_size(row.rect.min + vec2(size.x * column as f32, 0.0), size)
                .shrink(2.5)
        };
        let is_chosen = menu.pick_column(&row, column, (0..stages.len()).map(card));
        for (place, stage) in stages.iter().enumerate() {
            let (brush, look, card) = (&menu.brush, menu.brush.look, card(place));
            let is_current = row.is_focused && place == *column;
            brush.plate(card, if is_current { look.accent } else { look.panel });
            let (picture, caption) = card.shrink(7.0).split_top_bottom_at_fraction(0.77);
            brush.maze(picture, &stage.level.maze, (tab, place));
            let (ink, gold) = if is_current {
                (look.on_accent, look.on_accent)
            } else {
                (look.text, look.record)
            };
            let number = tab * COLUMNS + place + 1;
            brush
                .text(number.to_string())
                .size(14.0)
                .bold()
                .colour(ink)
                .at(caption.left_bottom(), Align2::LEFT_BOTTOM);
            let earned = stage.stars(scores.fewest_steps(&stage.rules));
            let gold = if earned == 0 && !is_current {
                look.muted
            } else {
                gold
            };
            brush
                .text(stars(earned))
                .size(13.0)
                .colour(gold)
                .at(caption.right_bottom(), Align2::RIGHT_BOTTOM);
            if is_current {
                let name = brush.words.rules(&stage.rules, None);
                row.describe(egui::WidgetType::Button, &name, &stars(earned), true);
                in_focus = Some((
                    format!("{name}\n{}", brush.words.star_limits(stage)),
                    Some(stage.rules.clone()),
                ));
                if let Some(game) = Game::of_level(&stage.level, 1).filter(|_| is_chosen) {
                    commands.trigger(StartGame::new(game, SessionKind::Solo));
                }
            }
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
    if menu.button(Button::new(words.get("new-level"))) {
        let name = words.with(
            "new-level-name",
            [("number", (picker.own.len() + 1).into())],
        );
        commands.trigger(OpenEditor(Level::blank(name), None));
    }
    let mut change = None;
    for (path, level) in &picker.own {
        let row = menu.row(56.0, Sense::CLICK);
        let key = |column: usize| {
            egui::Rect::from_center_size(
                row.rect.right_center() - vec2(254.0 - 70.0 * column as f32, 0.0),
                vec2(66.0, 36.0),
            )
        };
        let is_chosen = menu.pick_column(&row, &mut picker.column, (0..4).map(key));
        let (brush, file) = (
            &menu.brush,
            path.file_name().unwrap_or_default().to_string_lossy(),
        );
        brush.plate(row.rect, brush.look.panel);
        for (column, label) in ["play-level", "edit", "duplicate", "delete"]
            .into_iter()
            .enumerate()
        {
            brush.slot(
                key(column),
                words.get(label),
                row.is_focused && column == picker.column,
            );
        }
        let name = level.as_ref().map_or(&*file, |level| &level.name);
        let name_at = row.rect.left_center() + vec2(78.0, 0.0);
        row.describe(egui::WidgetType::Button, name, "", true);
        brush
            .text(name)
            .bold()
            .fit(key(0).left() - name_at.x - 8.0)
            .at(name_at, Align2::LEFT_CENTER);
        if let Some(level) = level
            .as_ref()
            .ok()
            .filter(|_| menu.ui.is_rect_visible(row.rect))
        {
            brush.maze(
                egui::Rect::from_min_size(row.rect.min + vec2(10.0, 6.0), vec2(56.0, 44.0)),
                &level.maze,
                path,
            );
        }
        if row.is_focused {
            let note = level
                .as_ref()
                .map_or_else(|error| error.kind.to_string(), |_| file.to_string());
            in_focus = Some((
                note,
                level.as_ref().ok().and_then(|level| level.rules(1).ok()),
            ));
        }
        match (level, picker.column) {
            _ if !is_chosen => {}
            (_, 3) => {
                change = Some(
                    folder
                        .delete_level(path)
                        .map(|hidden| picker.deleted.push(hidden)),
                )
            }
            (Ok(level), 2) => change = Some(level.save(&folder.new_level_file())),
            (Err(error), _) => _ = commands.write_message(StorageProblem::File(error.clone())),
            (Ok(_), 0) => commands.trigger(PlayLevelFile(path.clone())),
            (Ok(level), _) => commands.trigger(OpenEditor(level.clone(), Some(path.clone()))),
        }
    }
    if !picker.deleted.is_empty() && menu.button(words.get("undo-delete")) {
        change = picker
            .deleted
            .pop()
            .map(|hidden| folder.restore_level(&hidden));
    }
    match change {
        Some(Ok(())) => {
            commands.run_system_cached(read_own_levels);
            commands.run_system_cached(forget_pictures);
        }
        Some(Err(error)) => _ = commands.write_message(StorageProblem::File(error)),
        None => {}
    }
    in_focus
}
