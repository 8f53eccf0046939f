//! The level editor: a panel of tools beside the grid.

mod drawing;

use crate::{
    controls::InputCapture,
    flow::{CloseEditor, EditedLevel, Screen},
    game::{Cell, MazeError, Size},
    levels::{Level, LevelWarning, Mirror, Tool},
    storage::StorageProblem,
    ui::{prelude::*, typing::Typing},
};

const STATUS_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>()
        .add_plugins(drawing::plugin);
    app.add_systems(
        OnExit(Screen::Editor),
        |mut commands: Commands, mut editor: ResMut<EditorState>| {
            editor.set_mode(EditorMode::Menu, &mut commands)
        },
    );
    add_panel(
        app,
        Panel::Editor,
        (type_name, show)
            .chain()
            .run_if(resource_exists::<EditedLevel>),
    );
}

/// How the author is working, as opposed to what they have made.
#[derive(Resource)]
struct EditorState {
    mode: EditorMode,
    tool: Tool,
    mirror: Mirror,
    pen: Cell,
    /// Where the line that is being drawn starts.
    line_start: Option<Cell>,
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            mode: EditorMode::Menu,
            tool: Tool::Wall,
            mirror: Mirror::Off,
            pen: Cell::new(10, 8),
            line_start: None,
        }
    }
}

/// What keys and buttons are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EditorMode {
    Menu,
    /// Moving the pen over the grid.
    MovingPen,
    /// The same, painting each cell on the way.
    Painting,
    Naming,
    /// Being asked about unsaved work.
    ConfirmingExit,
}

impl EditorState {
    fn set_mode(&mut self, mode: EditorMode, commands: &mut Commands) {
        (self.mode, self.line_start) = (mode, None);
        match mode {
            EditorMode::MovingPen | EditorMode::Painting => {
                commands.insert_resource(InputCapture::Actions)
            }
            EditorMode::Naming => Typing::start(commands),
            EditorMode::Menu | EditorMode::ConfirmingExit => Typing::stop(commands),
        }
    }
}

fn type_name(
    mut commands: Commands,
    mut typing: If<ResMut<Typing>>,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut presses: ResMut<PressQueue>,
    settings: Res<Settings>,
) {
    let mut name = edited.draft.level().name.clone();
    if typing.edit(&mut name, Level::LONGEST_NAME, &mut presses, &settings) {
        editor.set_mode(EditorMode::Menu, &mut commands);
    }
    if name != edited.draft.level().name {
        edited.draft.edit(|level| level.name = name);
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut presses: ResMut<PressQueue>,
    folder: Res<DataDir>,
    typing: Option<Res<Typing>>,
) {
    let save = |edited: &mut EditedLevel, commands: &mut Commands| {
        edited
            .save(&folder)
            .map_err(|error| _ = commands.write_message(StorageProblem::File(error)))
            .is_ok()
    };
    overlay.panel(|menu| {
        let words = menu.brush.words;
        if editor.mode == EditorMode::ConfirmingExit {
            return menu.card(menu.room(), |menu| {
                menu.strip((menu.room() - 300.0) * 0.3);
                menu.centred(words.get("save-question"), 28.0, menu.brush.look.text);
                menu.rows_at_bottom(3);
                let wants_to_save = menu.button(words.get("save")) | menu.pressed(Action::Yes);
                let wants_to_discard = menu.button(words.get("discard"));
                if wants_to_discard || (wants_to_save && save(&mut edited, &mut commands)) {
                    commands.trigger(CloseEditor);
                }
                if menu.button(words.get("keep-editing")) | menu.pressed(Action::Back) {
                    editor.set_mode(EditorMode::Menu, &mut commands);
                    menu.focus_first();
                }
            });
        }
        let note = if editor.mode == EditorMode::Naming {
            words.get("how-to-name")
        } else {
            status(&edited, words)
        };
        menu.note(note, STATUS_HEIGHT);
        if matches!(editor.mode, EditorMode::MovingPen | EditorMode::Painting) {
            return presses.extend(drawing::show_keys(menu, &editor));
        }
        menu.fit_rows(11);
        menu.list(0.0, |menu| {
            if menu.button(Button::new(words.get("draw")).aside(words.variant("tool", editor.tool)))
            {
                editor.set_mode(EditorMode::MovingPen, &mut commands);
            }
            palette(menu, &mut editor.tool);
            menu.variants("mirror", &mut editor.mirror, Mirror::VARIANTS);
            let draft = &mut edited.draft;
            match menu.icon_buttons(&[
                ("undo", words.get("undo"), draft.can_undo()),
                ("redo", words.get("redo"), draft.can_redo()),
            ]) {
                Some(0) => draft.undo(),
                Some(_) => draft.redo(),
                None => {}
            }
            edit_numbers(menu, &mut edited);
            let name = &edited.draft.level().name;
            let name = typing
                .as_ref()
                .map_or_else(|| name.clone(), |typing| typing.show(name));
            if menu.button(Button::new(words.get("level-name")).aside(name)) {
                edited.draft.begin_edit();
                editor.set_mode(EditorMode::Naming, &mut commands);
            }
            let has_error = matches!(
                edited.draft.warnings().first(),
                Some(LevelWarning::Error(_))
            );
            let test = Button::new(words.get("test-level"));
            if menu.button(test.disabled_if(has_error))
                && let Some(game) = Game::of_level(edited.draft.level(), 1)
            {
                commands.trigger(StartGame::new(game, SessionKind::Trial));
            }
            let is_saved = edited.is_on_disk();
            let state = words.get(if is_saved { "saved" } else { "not-saved" });
            if menu.button(Button::new(words.get("save")).aside(state)) {
                save(&mut edited, &mut commands);
            }
            match menu.back() {
                true if edited.has_unsaved_work() => {
                    editor.set_mode(EditorMode::ConfirmingExit, &mut commands);
                    menu.focus_first();
                }
                true => commands.trigger(CloseEditor),
                false => {}
            }
        });
    });
}

fn palette(menu: &mut Menu, tool: &mut Tool) {
    let row = menu.row(menu.row_height, Sense::CLICK);
    let size = vec2(
        row.rect.width() / Tool::VARIANTS.len() as f32,
        row.rect.height(),
    );
    let slot = |index: usize| {
        egui::Rect::from_min_size(row.rect.min + vec2(size.x * index as f32, 0.0), size).shrink(1.5)
    };
    let mut index = *tool as usize;
    menu.pick_clicked_column(&row, &mut index, (0..Tool::VARIANTS.len()).map(slot));
    *tool = Tool::VARIANTS[index];
    let (brush, look) = (&menu.brush, menu.brush.look);
    row.describe(
        egui::WidgetType::RadioGroup,
        &brush.words.get("tool"),
        &brush.words.variant("tool", *tool),
        true,
    );
    for (index, &each) in Tool::VARIANTS.iter().enumerate() {
        brush.plate(
            slot(index),
            if each == *tool {
                look.accent
            } else {
                look.button
            },
        );
        if each == *tool {
            brush.outline(slot(index), 2.0, look.text);
        }
        let icon = match each {
            Tool::Wall => "wall",
            Tool::Floor => "eraser",
            Tool::Start => "start",
            Tool::Portal => "tunnel",
            Tool::Line => "line",
            Tool::Fill => "bucket",
        };
        let side = egui::Vec2::splat(size.min_elem() * 0.7);
        brush.picture(
            egui::Rect::from_center_size(slot(index).center(), side),
            &format!("icons/{icon}"),
            0.0,
        );
    }
}

fn edit_numbers(menu: &mut Menu, edited: &mut EditedLevel) {
    let (words, level) = (menu.brush.words, edited.draft.level());
    let (old_size, old_goal) = (level.maze.size(), level.goal.unwrap_or(0));
    let size = Size::new(
        old_size.width + menu.stepper(words.get("width"), old_size.width.to_string()),
        old_size.height + menu.stepper(words.get("height"), old_size.height.to_string()),
    );
    let shown = level
        .goal
        .map_or_else(|| words.get("no-goal"), |goal| goal.to_string());
    let goal = old_goal.saturating_add_signed(menu.stepper(words.get("goal"), shown));
    if size != old_size && Rules::allows(size) {
        edited.draft.begin_edit();
        edited.draft.resize(size);
    } else if goal != old_goal {
        edited.draft.begin_edit();
        edited
            .draft
            .edit(|level| level.goal = (goal > 0).then_some(goal));
    }
}

fn status(edited: &EditedLevel, words: &Words) -> String {
    match edited.draft.warnings().first() {
        None => words.get("warning-none"),
        Some(LevelWarning::Error(
            MazeError::LonePortal(_, digit) | MazeError::ExtraPortal(_, digit),
        )) => words.with("warning-portal", [("digit", digit.into())]),
        Some(LevelWarning::Error(MazeError::WalledIn(_))) => words.get("warning-walled-in"),
        Some(LevelWarning::Error(_)) => words.get("warning-no-start"),
        Some(LevelWarning::FacesWall(_)) => words.get("warning-faces-wall"),
        Some(LevelWarning::WrapsIntoWall(_)) => words.get("warning-wraps-into-wall"),
        Some(LevelWarning::DeadEnd(_)) => words.get("warning-dead-end"),
        Some(LevelWarning::SealedOff(_)) => words.get("warning-sealed-off"),
    }
}
