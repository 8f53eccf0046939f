//! The level editor: a panel of tools beside the grid.

mod details;
mod drawing;
mod marks;

use crate::{
    controls::InputCapture,
    flow::{CloseEditor, EditedLevel, OpenEditor, Screen},
    game::{Cell, MazeError},
    levels::{Draft, LevelWarning, Mirror, Tool},
    storage::StorageProblem,
    ui::{prelude::*, typing::Typing, widgets::Brush},
};

const STATUS_HEIGHT: f32 = 74.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>()
        .add_plugins(drawing::plugin);
    app.add_systems(
        OnExit(Screen::Editor),
        |mut commands: Commands, mut editor: ResMut<EditorState>| {
            editor.set_mode(EditorMode::Menu, &mut commands)
        },
    );
    app.add_observer(|_: On<OpenEditor>, mut editor: ResMut<EditorState>| *editor = default());
    add_panel(
        app,
        Panel::Editor,
        (type_text, show)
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
    /// The line that is typed, while one is.
    typed: details::Field,
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            mode: EditorMode::Menu,
            tool: Tool::Wall,
            mirror: Mirror::Off,
            pen: Cell::new(10, 8),
            line_start: None,
            typed: details::Field::Name,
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
    /// Changing the level's name, size, goal and so on.
    Details,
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
            EditorMode::Details | EditorMode::Menu | EditorMode::ConfirmingExit => {
                Typing::stop(commands)
            }
        }
    }
}

fn type_text(
    mut commands: Commands,
    mut typing: If<ResMut<Typing>>,
    editor: Res<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut presses: ResMut<PressQueue>,
    settings: Res<Settings>,
) {
    let mut level = edited.draft.level().clone();
    let (text, longest) = editor.typed.of(&mut level);
    typing.edit(&mut commands, text, longest, &mut presses, &settings);
    edited.draft.edit(|own| *own = level);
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
        let saved = edited.save(&folder);
        let has_worked = saved.is_ok();
        if let Some(problem) = saved.unwrap_or_else(|error| Some(StorageProblem::File(error))) {
            commands.write_message(problem);
        }
        has_worked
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
                    menu.focus_on(editor.tool as usize);
                }
            });
        }
        let name = words.own_level(&edited.draft.level().name);
        menu.centred(name, 26.0, menu.brush.look.text);
        let note = typing.as_ref().map_or_else(
            || status(&edited, &menu.brush),
            |_| words.get("how-to-name"),
        );
        let muted = menu.brush.look.muted;
        if !edited.draft.warnings().is_empty() {
            menu.brush.look.muted = menu.brush.look.danger;
        }
        menu.note(note, STATUS_HEIGHT);
        menu.brush.look.muted = muted;
        match editor.mode {
            EditorMode::MovingPen | EditorMode::Painting => {
                menu.focus_on(editor.tool as usize);
                palette(menu, &mut commands, &mut editor, &mut edited.draft);
                presses.extend(drawing::show_keys(menu, &editor));
            }
            EditorMode::Details => {
                menu.list(menu.height_of(1), |menu| {
                    details::show(
                        menu,
                        &mut commands,
                        &mut edited.draft,
                        &mut editor.typed,
                        typing.as_deref(),
                    )
                });
                if menu.back() {
                    editor.set_mode(EditorMode::Menu, &mut commands);
                    menu.focus_on(editor.tool as usize);
                }
            }
            _ => menu.list(0.0, |menu| {
                palette(menu, &mut commands, &mut editor, &mut edited.draft);
                if file_buttons(menu, &mut commands, &mut editor, &edited) {
                    save(&mut edited, &mut commands);
                }
            }),
        }
    });
}

fn palette(menu: &mut Menu, commands: &mut Commands, editor: &mut EditorState, draft: &mut Draft) {
    let (words, height) = (
        menu.brush.words,
        ((menu.room() - menu.height_of(4)) / 3.0 - 11.0).clamp(48.0, 88.0),
    );
    for tools in Tool::VARIANTS.chunks(3) {
        menu.columns(3, height);
        for &tool in tools {
            let label = Label::new(tool_icon(tool), words.variant("tool", tool));
            if let Some(row) = menu.icon_button(label, tool == editor.tool) {
                editor.tool = tool;
                // The mouse can go straight to the grid. Keys need a pen there.
                editor.set_mode(
                    row.click
                        .map_or(EditorMode::MovingPen, |_| EditorMode::Menu),
                    commands,
                );
            }
        }
    }
    menu.columns(3, height);
    let undo = Button::new(menu.label("undo", "undo")).disabled_if(!draft.can_undo());
    if menu.icon_button(undo, false).is_some() {
        draft.undo();
    }
    let redo = Button::new(menu.label("redo", "redo")).disabled_if(!draft.can_redo());
    if menu.icon_button(redo, false).is_some() {
        draft.redo();
    }
    let icon = format!(
        "mirror-{}",
        serde_variant::to_variant_name(&editor.mirror).unwrap_or_default()
    );
    let mirror =
        Button::new(menu.label(&icon, "mirror")).aside(words.variant("mirror", editor.mirror));
    if menu
        .icon_button(mirror, editor.mirror != Mirror::Off)
        .is_some()
    {
        editor.mirror = Mirror::VARIANTS[(editor.mirror as usize + 1) % Mirror::VARIANTS.len()];
    }
}

fn tool_icon(tool: Tool) -> &'static str {
    match tool {
        Tool::Wall => "wall",
        Tool::Floor => "eraser",
        Tool::Start => "start",
        Tool::Tunnel => "tunnel",
        Tool::Line => "line",
        Tool::Fill => "bucket",
    }
}

/// Returns whether Save was chosen.
fn file_buttons(
    menu: &mut Menu,
    commands: &mut Commands,
    editor: &mut EditorState,
    edited: &EditedLevel,
) -> bool {
    menu.strip(menu.room() - menu.height_of(4));
    if menu.button(menu.label("sliders", "level-details")) {
        editor.set_mode(EditorMode::Details, commands);
        menu.focus_on(0);
    }
    let has_error = matches!(
        edited.draft.warnings().first(),
        Some(LevelWarning::Error(_) | LevelWarning::Unplayable)
    );
    if menu.button(Button::new(menu.label("play", "test-level")).disabled_if(has_error))
        && let Some(game) = GameChoice::of_level(edited.draft.level(), 1)
    {
        commands.trigger(StartGame::new(game, SessionKind::Trial));
    }
    let state = menu.brush.words.get(if edited.is_on_disk() {
        "saved"
    } else {
        "not-saved"
    });
    let saves = menu.button(Button::new(menu.label("save", "save")).aside(state));
    match menu.back() {
        true if edited.has_unsaved_work() => {
            editor.set_mode(EditorMode::ConfirmingExit, commands);
            menu.focus_on(0);
        }
        true => commands.trigger(CloseEditor),
        false => {}
    }
    saves
}

fn status(edited: &EditedLevel, Brush { words, keys, .. }: &Brush) -> String {
    match edited.draft.warnings().first() {
        None => words.with(
            "warning-none",
            [("key", keys.first(Action::Confirm).to_owned().into())],
        ),
        Some(LevelWarning::Error(
            MazeError::LoneTunnel(_, digit) | MazeError::ExtraTunnel(_, digit),
        )) => words.with("warning-portal", [("digit", digit.into())]),
        Some(LevelWarning::Error(MazeError::WalledIn(_))) => words.get("warning-walled-in"),
        Some(LevelWarning::Error(_)) => words.get("warning-no-start"),
        Some(LevelWarning::Unplayable) => words.get("warning-unplayable"),
        Some(LevelWarning::FacesWall(_)) => words.get("warning-faces-wall"),
        Some(LevelWarning::WrapsIntoWall(_)) => words.get("warning-wraps-into-wall"),
        Some(LevelWarning::DeadEnd(_)) => words.get("warning-dead-end"),
        Some(LevelWarning::SealedOff(_)) => words.get("warning-sealed-off"),
    }
}
