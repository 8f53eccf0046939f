//! The grid in the editor: drawing on it with keys, a gamepad or the mouse.

use bevy_egui::egui::{Order, PointerButton};

use super::{EditorMode, EditorState, marks};
use crate::{
    controls::{Control, Press},
    flow::EditedLevel,
    game::{Cell, Edges, Tile},
    levels::{Draft, Mirror, Tool, line},
    player::bindings::Context,
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Panel::Editor).and_then(resource_exists::<EditedLevel>);
    app.add_systems(
        PreUpdate,
        (undo_by_shortcut, handle_presses)
            .chain()
            .in_set(UiSet::Screens)
            .run_if(is_open()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_with_mouse, marks::paint)
            .chain()
            .in_set(UiLayer::Marks)
            .run_if(is_open()),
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
    while matches!(editor.mode, EditorMode::MovingPen | EditorMode::Painting)
        && let Some(press) = presses.pop_front()
    {
        let size = draft.level().maze.size();
        editor.pen = Cell::new(
            editor.pen.x.min(size.width - 1),
            editor.pen.y.min(size.height - 1),
        );
        match press
            .action(&settings, Context::Menu)
            .or(press.action(&settings, Context::Play))
        {
            Some(Action::Back) => editor.set_mode(EditorMode::Menu, &mut commands),
            Some(Action::Confirm | Action::Pause) if editor.tool == Tool::Fill => {
                draft.begin_edit();
                draft.fill(editor.pen, editor.mirror);
            }
            Some(Action::Confirm | Action::Pause) if editor.tool == Tool::Line => {
                match editor.line_start {
                    Some(_) => finish_line(&mut editor, draft),
                    None => editor.line_start = Some(editor.pen),
                }
            }
            Some(Action::Confirm) => {
                // With no second button to erase with, a wall on a wall takes it away.
                let erases =
                    editor.tool == Tool::Wall && draft.level().maze.tile(editor.pen) == Tile::Wall;
                draft.begin_edit();
                let tool = if erases { Tool::Floor } else { editor.tool };
                draft.paint(editor.pen, tool, editor.mirror);
            }
            Some(Action::Pause) if editor.mode == EditorMode::Painting => {
                editor.mode = EditorMode::MovingPen
            }
            Some(Action::Pause) => {
                editor.mode = EditorMode::Painting;
                draft.begin_edit();
                draft.paint(editor.pen, editor.tool, editor.mirror);
            }
            Some(action) if let Some(change) = action.speed_change() => {
                let count = Tool::VARIANTS.len() as i32;
                let next = (editor.tool as i32 + change as i32).rem_euclid(count);
                editor.tool = Tool::VARIANTS[next as usize];
                (editor.mode, editor.line_start) = (EditorMode::MovingPen, None);
            }
            Some(Action::Hint) => draft.undo(),
            Some(Action::Autopilot) => draft.redo(),
            action => {
                let Some(way) = action.and_then(Action::direction) else {
                    continue;
                };
                editor.pen = size.neighbour(editor.pen, way, Edges::Wrap);
                if editor.mode == EditorMode::Painting && drags(editor.tool) {
                    draft.paint(editor.pen, editor.tool, editor.mirror);
                }
            }
        }
    }
}

/// The line goes to the pen.
fn finish_line(editor: &mut EditorState, draft: &mut Draft) {
    if let Some(start) = editor.line_start.take() {
        let size = draft.level().maze.size();
        let mut cells = line(start, editor.pen);
        cells.retain(|&cell| size.contains(cell));
        draft.begin_edit();
        draft.paint_stroke(&cells, Tool::Wall, editor.mirror);
    }
}

/// Starts and tunnels are placed one at a time.
fn drags(tool: Tool) -> bool {
    matches!(tool, Tool::Wall | Tool::Floor)
}

/// A drag that is painting.
struct Stroke {
    tool: Tool,
    /// Where it has reached, in cells.
    end: Vec2,
    /// The cells that it has crossed in this frame. A mouse may move many times in one.
    crossed: Vec<Cell>,
}

impl Stroke {
    fn paint(&mut self, draft: &mut Draft, mirror: Mirror) {
        if !self.crossed.is_empty() {
            draft.paint_stroke(&std::mem::take(&mut self.crossed), self.tool, mirror);
        }
    }
}

/// The left button paints with the tool, and the right one erases. The events are taken in order,
/// since a quick hand can press, move and let go within one frame.
fn draw_with_mouse(
    mut overlay: Overlay,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut stroke: Local<Option<Stroke>>,
) {
    let layout = *overlay.layout;
    let Some(floor) = layout
        .floor
        .filter(|_| editor.mode != EditorMode::ConfirmingExit)
    else {
        *stroke = None;
        return;
    };
    let egui = overlay.brush(Order::Background).painter.ctx().clone();
    let (events, is_held) = egui.input(|input| (input.events.clone(), input.pointer.any_down()));
    let draft = &mut edited.draft;
    let size = draft.level().maze.size();
    let in_cells = |at: egui::Pos2| (Vec2::new(at.x, at.y) - floor.min) / layout.cell;
    let cell_at = |at: Vec2| {
        Some(Cell::new(at.x.floor() as i32, at.y.floor() as i32))
            .filter(|&cell| size.contains(cell))
    };
    for event in events {
        match event {
            egui::Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => {
                if let Some(mut finished) = stroke.take() {
                    finished.paint(draft, editor.mirror);
                }
                if !pressed {
                    finish_line(&mut editor, draft);
                }
                let end = in_cells(pos);
                let Some(cell) = cell_at(end).filter(|_| pressed) else {
                    continue;
                };
                let tool = match button {
                    PointerButton::Secondary => Tool::Floor,
                    _ => editor.tool,
                };
                if tool == Tool::Line {
                    (editor.line_start, editor.pen) = (Some(cell), cell);
                    continue;
                }
                draft.begin_edit();
                match tool {
                    Tool::Fill => draft.fill(cell, editor.mirror),
                    _ => draft.paint(cell, tool, editor.mirror),
                }
                *stroke = drags(tool).then_some(Stroke {
                    tool,
                    end,
                    crossed: Vec::new(),
                });
            }
            egui::Event::PointerMoved(pos) => {
                let to = in_cells(pos);
                editor.pen = cell_at(to).unwrap_or(editor.pen);
                if let Some(Stroke { end, crossed, .. }) = &mut *stroke {
                    let from = std::mem::replace(end, to);
                    let samples = (from.distance(to) * 2.0).ceil();
                    crossed.extend(
                        (1..=samples as u32)
                            .filter_map(|sample| cell_at(from.lerp(to, sample as f32 / samples))),
                    );
                }
            }
            _ => {}
        }
    }
    if let Some(stroke) = &mut *stroke {
        stroke.paint(draft, editor.mirror);
    }
    stroke.take_if(|_| !is_held);
}

/// The keys for drawing. Returns the key that was clicked.
pub(super) fn show_keys(menu: &mut Menu, editor: &EditorState) -> Option<Press> {
    menu.strip(6.0);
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
