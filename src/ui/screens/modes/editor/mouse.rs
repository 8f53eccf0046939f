//! Drawing on the editor's grid with the mouse.

use bevy_egui::egui::{Event, Order, PointerButton};

use super::state::{EditorMode, EditorState, drags};
use crate::{
    flow::EditedLevel,
    game::{Cell, Size},
    levels::{Draft, Mirror, Tool},
    ui::prelude::*,
};

/// A drag that is painting.
pub(super) struct Stroke {
    tool: Tool,
    /// Where it has reached, in cells.
    end: Vec2,
    /// The cells that it has crossed in this frame. A mouse may move many times in one.
    crossed: Vec<Cell>,
}

impl Stroke {
    /// Notes each cell on the way, by looking twice for each cell's width.
    fn extend_to(&mut self, to: Vec2, size: Size) {
        let samples = (self.end.distance(to) * 2.0).ceil();
        for sample in 1..=samples as u32 {
            let point = self.end.lerp(to, sample as f32 / samples);
            self.crossed.extend(cell_at(point, size));
        }
        self.end = to;
    }

    fn paint(&mut self, draft: &mut Draft, mirror: Mirror) {
        if !self.crossed.is_empty() {
            draft.paint_stroke(&std::mem::take(&mut self.crossed), self.tool, mirror);
        }
    }
}

/// The left button paints with the tool, and the right one erases. The events are taken in order,
/// since a quick hand can press, move and let go within one frame.
pub(super) fn draw_with_mouse(
    mut overlay: Overlay,
    mut editor: ResMut<EditorState>,
    mut edited: ResMut<EditedLevel>,
    mut stroke: Local<Option<Stroke>>,
) {
    let layout = *overlay.layout;
    let floor = match layout.floor {
        Some(floor) if editor.mode != EditorMode::ConfirmingExit => floor,
        _ => {
            *stroke = None;
            return;
        }
    };
    let egui = overlay.brush(Order::Background).painter.ctx().clone();
    let draft = &mut edited.draft;
    let size = draft.level().maze.size();
    let in_cells = |at: egui::Pos2| (Vec2::new(at.x, at.y) - floor.min) / layout.cell;
    for event in egui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => {
                if let Some(mut finished) = stroke.take() {
                    finished.paint(draft, editor.mirror);
                }
                if pressed {
                    *stroke = press(&mut editor, draft, button, in_cells(pos));
                } else {
                    editor.finish_line(draft);
                }
            }
            Event::PointerMoved(pos) => {
                editor.pen = cell_at(in_cells(pos), size).unwrap_or(editor.pen);
                if let Some(stroke) = &mut *stroke {
                    stroke.extend_to(in_cells(pos), size);
                }
            }
            _ => {}
        }
    }
    if let Some(stroke) = &mut *stroke {
        stroke.paint(draft, editor.mirror);
    }
    if !egui.input(|input| input.pointer.any_down()) {
        *stroke = None;
    }
}

/// Uses the tool at a point, which is measured in cells. Returns the stroke that this begins, if it does.
fn press(
    editor: &mut EditorState,
    draft: &mut Draft,
    button: PointerButton,
    at: Vec2,
) -> Option<Stroke> {
    let cell = cell_at(at, draft.level().maze.size())?;
    let tool = match button {
        PointerButton::Secondary => Tool::Floor,
        _ => editor.tool,
    };
    if tool == Tool::Line {
        editor.line_start = Some(cell);
        editor.pen = cell;
        return None;
    }
    draft.begin_edit();
    match tool {
        Tool::Fill => draft.fill(cell, editor.mirror),
        _ => draft.paint(cell, tool, editor.mirror),
    }
    drags(tool).then(|| Stroke {
        tool,
        end: at,
        crossed: Vec::new(),
    })
}

fn cell_at(point: Vec2, size: Size) -> Option<Cell> {
    let cell = Cell::new(point.x.floor() as i32, point.y.floor() as i32);
    size.contains(cell).then_some(cell)
}
