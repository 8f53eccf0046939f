//! The level editor: a panel of tools beside the grid.

mod drawing;
mod naming;

use crate::{
    controls::InputCapture,
    flow::{CloseEditor, EditedLevel, Screen},
    game::{Cell, MazeError, Size},
    levels::{LevelWarning, Mirror, Tool},
    storage::StorageProblem,
    ui::prelude::*,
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
        (naming::type_name, show)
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
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            mode: EditorMode::Menu,
            tool: Tool::Wall,
            mirror: Mirror::Off,
            pen: Cell::new(10, 8),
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
        self.mode = mode;
        match mode {
            EditorMode::MovingPen | EditorMode::Painting => {
                commands.insert_resource(InputCapture::Actions)
            }
            EditorMode::Naming => commands.insert_resource(InputCapture::Everything),
            EditorMode::Menu | EditorMode::ConfirmingExit => {
                commands.remove_resource::<InputCapture>()
            }
        }
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut presses: ResMut<PressQueue>,
    folder: Res<DataDir>,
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
            if menu.button(words.get("draw")) {
                editor.set_mode(EditorMode::MovingPen, &mut commands);
            }
            menu.variants("tool", &mut editor.tool, Tool::VARIANTS);
            menu.variants("mirror", &mut editor.mirror, Mirror::VARIANTS);
            match menu.stepper(String::new(), words.get("undo-redo")) {
                -1 => edited.draft.undo(),
                1 => edited.draft.redo(),
                _ => {}
            }
            edit_numbers(menu, &mut edited);
            let caret = if editor.mode == EditorMode::Naming {
                "|"
            } else {
                ""
            };
            if menu.button(
                Button::new(words.get("level-name"))
                    .aside(format!("{}{caret}", edited.draft.level().name)),
            ) {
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
        Some(LevelWarning::DeadEnd(_)) => words.get("warning-dead-end"),
        Some(LevelWarning::SealedOff(_)) => words.get("warning-sealed-off"),
    }
}
