//! Drawing on the editor's grid with keys or a gamepad.

use super::state::{EditorMode, EditorState, drags};
use crate::{
    controls::{Control, Press},
    flow::EditedLevel,
    game::{Cell, Direction, Edges, Tile},
    levels::{Draft, Tool},
    player::bindings::Context,
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (undo_by_shortcut, handle_presses)
            .chain()
            .in_set(UiSet::Screens)
            .run_if(in_state(Panel::Editor).and_then(resource_exists::<EditedLevel>)),
    );
}

fn undo_by_shortcut(mut presses: ResMut<PressQueue>, mut edited: ResMut<EditedLevel>) {
    presses.retain(|press| {
        match press.control {
            Control::Shortcut('z') => edited.draft.undo(),
            Control::Shortcut('y') => edited.draft.redo(),
            _ => return true,
        }
        false
    });
}

fn handle_presses(
    mut commands: Commands,
    mut presses: ResMut<PressQueue>,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    settings: Res<Settings>,
) {
    let draft = &mut edited.draft;
    while editor.has_pen()
        && let Some(press) = presses.pop_front()
    {
        // The level may have shrunk under the pen.
        let size = draft.level().maze.size();
        editor.pen = Cell::new(
            editor.pen.x.min(size.width - 1),
            editor.pen.y.min(size.height - 1),
        );
        let in_menu = press.action(&settings, Context::Menu);
        match in_menu.or(press.action(&settings, Context::Play)) {
            Some(Action::Back) => editor.set_mode(EditorMode::Menu, &mut commands),
            Some(Action::Confirm) => use_tool(&mut editor, draft),
            Some(Action::Pause) => lift_or_lower_pen(&mut editor, draft),
            Some(Action::Undo | Action::Hint) => draft.undo(),
            Some(Action::Redo | Action::Autopilot) => draft.redo(),
            Some(action) if let Some(change) = action.speed_change() => {
                change_tool(&mut editor, change as i32)
            }
            Some(action) if let Some(way) = action.direction() => move_pen(&mut editor, draft, way),
            _ => {}
        }
    }
}

fn use_tool(editor: &mut EditorState, draft: &mut Draft) {
    match editor.tool {
        Tool::Line if editor.line_start.is_some() => editor.finish_line(draft),
        Tool::Line => editor.line_start = Some(editor.pen),
        Tool::Fill => {
            draft.begin_edit();
            draft.fill(editor.pen, editor.mirror);
        }
        tool => {
            // With no second button to erase with, a wall on a wall takes it away, and a thing on its like.
            let old = draft.level().maze.tile(editor.pen);
            let erases = (tool == Tool::Wall && old == Tile::Wall) || tool == Tool::Place(old);
            draft.begin_edit();
            draft.paint(
                editor.pen,
                if erases { Tool::Floor } else { tool },
                editor.mirror,
            );
        }
    }
}

fn lift_or_lower_pen(editor: &mut EditorState, draft: &mut Draft) {
    if matches!(editor.tool, Tool::Fill | Tool::Line) {
        use_tool(editor, draft);
    } else if editor.mode == EditorMode::Painting {
        editor.mode = EditorMode::MovingPen;
    } else {
        editor.mode = EditorMode::Painting;
        draft.begin_edit();
        draft.paint(editor.pen, editor.tool, editor.mirror);
    }
}

/// With a thing in hand, this goes through the things.
fn change_tool(editor: &mut EditorState, places: i32) {
    let things = editor.things.iter().map(|thing| Tool::Place(thing.tile));
    let tools = match editor.tool {
        Tool::Place(_) => things.collect(),
        _ => Tool::PLAIN.to_vec(),
    };
    let now = tools.iter().position(|&it| it == editor.tool).unwrap_or(0);
    editor.tool = tools[(now as i32 + places).rem_euclid(tools.len() as i32) as usize];
    editor.mode = EditorMode::MovingPen;
    editor.line_start = None;
}

fn move_pen(editor: &mut EditorState, draft: &mut Draft, way: Direction) {
    editor.pen = draft
        .level()
        .maze
        .size()
        .neighbour(editor.pen, way, Edges::Wrap);
    if editor.mode == EditorMode::Painting && drags(editor.tool) {
        draft.paint(editor.pen, editor.tool, editor.mirror);
    }
}

/// The keys for drawing. Returns the key that was clicked.
pub(super) fn show_keys(menu: &mut Menu, editor: &EditorState) -> Option<Press> {
    menu.space(6.0);
    let is_down = editor.mode == EditorMode::Painting;
    menu.key_lines(
        &[
            ("pen-done", &[Action::Back]),
            ("pen-paint", &[Action::Confirm]),
            (
                if is_down { "pen-up" } else { "pen-down" },
                &[Action::Pause],
            ),
            ("tool", &[Action::Slower, Action::Faster]),
            ("undo-redo", &[Action::Hint, Action::Autopilot]),
            ("pen-move", &Action::STEERING),
        ],
        0.0,
    )
}
