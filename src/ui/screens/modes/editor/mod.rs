//! The level editor: a panel of tools beside the grid.

mod details;
mod drawing;
mod marks;
mod mouse;
mod palette;
mod state;
mod status;
mod things;

use self::{
    palette::{palette, pick_thing},
    state::{EditorMode, EditorState},
    status::status,
    things::Thing,
};
use crate::{
    flow::{CloseEditor, EditedLevel, OpenEditor, Screen, ShortestWin},
    levels::{JourneyWorld, LevelWarning},
    storage::StorageProblem,
    ui::{prelude::*, typing::Typing},
};

const STATUS_HEIGHT: f32 = 80.0;
const NAME_HEIGHT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>()
        .add_plugins(drawing::plugin);
    app.add_systems(
        EguiPrimaryContextPass,
        (mouse::draw_with_mouse, marks::paint)
            .chain()
            .in_set(UiLayer::Marks)
            .run_if(in_state(Panel::Editor).and_then(resource_exists::<EditedLevel>)),
    );
    app.add_systems(
        OnExit(Screen::Editor),
        |mut commands: Commands, mut editor: ResMut<EditorState>| {
            editor.set_mode(EditorMode::Menu, &mut commands)
        },
    );
    app.add_observer(|_: On<OpenEditor>, mut editor: ResMut<EditorState>| {
        *editor = EditorState {
            things: Thing::all(),
            ..default()
        }
    });
    add_panel(
        app,
        Panel::Editor,
        (type_text, show)
            .chain()
            .run_if(resource_exists::<EditedLevel>),
    );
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
    shortest_win: Option<Res<ShortestWin>>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        if editor.mode == EditorMode::ConfirmingExit {
            return ask_to_save(menu, &mut commands, &mut editor, &mut edited, &folder);
        }
        name_banner(menu, &edited);
        if editor.mode != EditorMode::PickingThing {
            let note = match typing {
                Some(_) => words.get("how-to-name"),
                None => status(&edited.draft, shortest_win.as_deref(), &menu.brush),
            };
            status_note(menu, note, !edited.draft.warnings().is_empty());
        }
        match editor.mode {
            EditorMode::MovingPen | EditorMode::Painting => {
                menu.focus_on(editor.place_of_tool());
                palette(menu, &mut commands, &mut editor, &mut edited.draft);
                presses.extend(drawing::show_keys(menu, &editor));
            }
            EditorMode::PickingThing => pick_thing(menu, &mut commands, &mut editor),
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
                    menu.focus_on(editor.place_of_tool());
                }
            }
            EditorMode::Menu | EditorMode::ConfirmingExit => menu.list(0.0, |menu| {
                palette(menu, &mut commands, &mut editor, &mut edited.draft);
                if file_buttons(menu, &mut commands, &mut editor, &edited) {
                    save(&mut edited, &folder, &mut commands);
                }
            }),
        }
    });
}

/// It is lower than a heading, since the panel is narrow and a name may be long.
fn name_banner(menu: &mut Menu, edited: &EditedLevel) {
    let name = menu.brush.words.own_level(&edited.draft.level().name);
    let area = menu.strip(NAME_HEIGHT * menu.squeeze.max(0.8));
    menu.brush.banner(area, name, Align2::CENTER_CENTER);
}

fn status_note(menu: &mut Menu, note: String, is_warning: bool) {
    // A note is painted in the muted colour, and a warning borrows its place.
    let muted = menu.brush.look.muted;
    if is_warning {
        menu.brush.look.muted = menu.brush.look.danger;
    }
    menu.note(note, STATUS_HEIGHT);
    menu.brush.look.muted = muted;
}

fn ask_to_save(
    menu: &mut Menu,
    commands: &mut Commands,
    editor: &mut EditorState,
    edited: &mut EditedLevel,
    folder: &DataDir,
) {
    let words = menu.brush.words;
    name_banner(menu, edited);
    let gold_height = menu.gold_height();
    let above = menu.strip(menu.room() - menu.height_of(3) - gold_height - 20.0);
    let level = edited.draft.level();
    let world = JourneyWorld::of_level(level);
    menu.brush
        .maze(above.shrink(10.0), &level.maze, level.boss.as_ref(), world);
    menu.centred(words.get("save-question"), 24.0, menu.brush.look.text);
    menu.space(menu.room() - menu.height_of(2) - gold_height - 10.0);
    let wants_to_save = menu.gold_button(menu.label("save", "save"), String::new(), gold_height)
        || menu.pressed(Action::Yes);
    let wants_to_discard = menu.button(menu.label("bin", "discard"));
    if wants_to_discard || (wants_to_save && save(edited, folder, commands)) {
        commands.trigger(CloseEditor);
    }
    if menu.button(menu.label("pencil", "keep-editing")) || menu.pressed(Action::Back) {
        editor.set_mode(EditorMode::Menu, commands);
        menu.focus_on(editor.place_of_tool());
    }
}

/// Returns whether the level is on disk. The player is told of any problem.
fn save(edited: &mut EditedLevel, folder: &DataDir, commands: &mut Commands) -> bool {
    match edited.save(folder) {
        Ok(None) => true,
        Ok(Some(problem)) => {
            commands.write_message(problem);
            true
        }
        Err(error) => {
            commands.write_message(StorageProblem::File(error));
            false
        }
    }
}

/// Returns whether Save was chosen.
fn file_buttons(
    menu: &mut Menu,
    commands: &mut Commands,
    editor: &mut EditorState,
    edited: &EditedLevel,
) -> bool {
    menu.space(menu.room() - menu.height_of(4) + menu.row_height - menu.gold_height());
    if menu.button(menu.label("sliders", "level-details")) {
        editor.set_mode(EditorMode::Details, commands);
        menu.focus_on(0);
    }
    let has_error = matches!(
        edited.draft.warnings().first(),
        Some(LevelWarning::Error(_) | LevelWarning::Unplayable(_))
    );
    let height = menu.gold_height();
    let wants_to_try = if has_error {
        menu.columns(1, height);
        menu.button(Button::new(menu.label("play", "test-level")).disabled_if(true))
    } else {
        menu.gold_button(menu.brush.words.get("test-level"), String::new(), height)
    };
    if wants_to_try && let Some(game) = GameChoice::of_level(edited.draft.level(), 1) {
        commands.trigger(StartGame::new(game, SessionKind::Trial));
    }
    let state = menu.brush.words.get(if edited.is_on_disk() {
        "saved"
    } else {
        "not-saved"
    });
    let saves = menu.button(Button::new(menu.label("save", "save")).aside(state));
    if menu.back() {
        if edited.has_unsaved_work() {
            editor.set_mode(EditorMode::ConfirmingExit, commands);
            menu.focus_on(0);
        } else {
            commands.trigger(CloseEditor);
        }
    }
    saves
}
