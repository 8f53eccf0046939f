//! The grid in the editor: drawing on it with keys, a gamepad or the mouse.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Order, PointerButton, StrokeKind, vec2},
};

use super::{Desk, TOOLS, Task};
use crate::{
    controls::{Action, Context, Control, Press, Presses, TakePresses},
    flow::{Screen, Workshop},
    game::{Cell, Edges, Tile},
    levels::{Doubt, Draft, Mirror, Tool},
    settings::Settings,
    ui::{
        Show,
        widgets::{Menu, Overlay, to_egui},
    },
    view::Layout,
};

/// Marking more would only slow a huge draft down.
const MOST_MARKS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Editor).and_then(resource_exists::<Workshop>);
    app.add_systems(
        PreUpdate,
        (undo_by_shortcut, obey_presses)
            .chain()
            .in_set(TakePresses)
            .run_if(is_open()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (obey_mouse, paint)
            .chain()
            .in_set(Show::OverBoard)
            .run_if(is_open()),
    );
}

fn undo_by_shortcut(mut presses: ResMut<Presses>, mut workshop: ResMut<Workshop>) {
    presses.retain(|press| {
        match press.control {
            Control::Shortcut('z') => workshop.draft.undo(),
            Control::Shortcut('y') => workshop.draft.redo(),
            _ => return true,
        }
        false
    });
}

fn obey_presses(
    mut commands: Commands,
    mut presses: ResMut<Presses>,
    mut desk: ResMut<Desk>,
    mut workshop: ResMut<Workshop>,
    settings: Res<Settings>,
) {
    let draft = &mut workshop.draft;
    while matches!(desk.task, Task::Pointing | Task::Trailing)
        && let Some(press) = presses.pop_front()
    {
        let size = draft.level().grid.size();
        desk.pen = Cell::new(
            desk.pen.x.min(size.width - 1),
            desk.pen.y.min(size.height - 1),
        );
        match press
            .action(&settings, Context::Menu)
            .or(press.action(&settings, Context::Play))
        {
            Some(Action::Back) => desk.turn_to(Task::Choosing, &mut commands),
            Some(Action::Confirm) => {
                // With no second button to erase with, a wall on a wall takes it away.
                let erases =
                    desk.tool == Tool::Wall && draft.level().grid.tile(desk.pen) == Tile::Wall;
                draft.begin_edit();
                draft.paint(
                    desk.pen,
                    if erases { Tool::Floor } else { desk.tool },
                    desk.mirror,
                );
            }
            Some(Action::Pause) if desk.task == Task::Trailing => desk.task = Task::Pointing,
            Some(Action::Pause) => {
                desk.task = Task::Trailing;
                draft.begin_edit();
                draft.paint(desk.pen, desk.tool, desk.mirror);
            }
            Some(way @ (Action::Faster | Action::Slower)) => {
                let now = TOOLS
                    .iter()
                    .position(|&tool| tool == desk.tool)
                    .unwrap_or(0);
                desk.tool = TOOLS[(now
                    + if way == Action::Faster {
                        1
                    } else {
                        TOOLS.len() - 1
                    })
                    % TOOLS.len()];
                desk.task = Task::Pointing;
            }
            Some(Action::Hint) => draft.undo(),
            Some(Action::Autopilot) => draft.redo(),
            action => {
                let Some(way) = action.and_then(Action::direction) else {
                    continue;
                };
                desk.pen = size.neighbour(desk.pen, way, Edges::Wrap);
                if desk.task == Task::Trailing && drags(desk.tool) {
                    draft.paint(desk.pen, desk.tool, desk.mirror);
                }
            }
        }
    }
}

/// Starts and portals are placed one at a time.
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
fn obey_mouse(
    mut overlay: Overlay,
    mut desk: ResMut<Desk>,
    mut workshop: ResMut<Workshop>,
    mut stroke: Local<Option<Stroke>>,
) {
    let layout = *overlay.layout;
    let Some(floor) = layout.floor.filter(|_| desk.task != Task::Leaving) else {
        *stroke = None;
        return;
    };
    let egui = overlay.brush(Order::Background).painter.ctx().clone();
    let (events, is_held) = egui.input(|input| (input.events.clone(), input.pointer.any_down()));
    let draft = &mut workshop.draft;
    let size = draft.level().grid.size();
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
                    finished.paint(draft, desk.mirror);
                }
                let end = in_cells(pos);
                let Some(cell) = cell_at(end).filter(|_| pressed) else {
                    continue;
                };
                let tool = match button {
                    PointerButton::Secondary => Tool::Floor,
                    _ => desk.tool,
                };
                draft.begin_edit();
                draft.paint(cell, tool, desk.mirror);
                *stroke = drags(tool).then_some(Stroke {
                    tool,
                    end,
                    crossed: Vec::new(),
                });
            }
            egui::Event::PointerMoved(pos) => {
                let to = in_cells(pos);
                desk.pen = cell_at(to).unwrap_or(desk.pen);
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
        stroke.paint(draft, desk.mirror);
    }
    stroke.take_if(|_| !is_held);
}

fn paint(mut overlay: Overlay, desk: Res<Desk>, workshop: Res<Workshop>) {
    let layout = *overlay.layout;
    let Some(floor) = layout.floor else { return };
    let brush = overlay.brush(Order::Background);
    let grid = &workshop.draft.level().grid;
    brush.maze(to_egui(floor), grid);
    for doubt in workshop.draft.doubts().iter().take(MOST_MARKS) {
        let Some(cell) = doubt.cell() else { continue };
        let square = square(&layout, floor, cell);
        if matches!(doubt, Doubt::SealedOff(_)) {
            brush
                .painter
                .circle_filled(square.center(), layout.cell * 0.1, brush.look.muted);
        } else {
            brush.painter.circle_stroke(
                square.center(),
                (layout.cell * 0.7).max(5.0),
                (2.0, brush.look.danger),
            );
        }
    }
    let is_pointed_at = brush
        .painter
        .ctx()
        .pointer_latest_pos()
        .is_some_and(|at| to_egui(floor).contains(at));
    if grid.size().contains(desk.pen)
        && (is_pointed_at || matches!(desk.task, Task::Pointing | Task::Trailing))
    {
        let pen = square(&layout, floor, desk.pen);
        let width = if desk.task == Task::Trailing {
            5.0
        } else {
            2.0
        };
        brush.painter.rect_stroke(
            pen,
            2.0,
            (width + 2.0, brush.look.ground),
            StrokeKind::Outside,
        );
        brush.painter.rect_stroke(
            pen.expand(1.0),
            2.0,
            (width, brush.look.text),
            StrokeKind::Outside,
        );
    }
}

fn square(layout: &Layout, floor: Rect, cell: Cell) -> egui::Rect {
    let corner = floor.min + Vec2::new(cell.x as f32, cell.y as f32) * layout.cell;
    egui::Rect::from_min_size(
        egui::pos2(corner.x, corner.y),
        vec2(layout.cell, layout.cell),
    )
}

/// The panel while drawing by keys. Returns the key that was clicked.
pub(super) fn show_keys(menu: &mut Menu, desk: &Desk) -> Option<Press> {
    let words = menu.brush.words;
    let strip = menu.strip(48.0 * menu.squeeze);
    let tool = menu
        .brush
        .text(words.tool(desk.tool))
        .size(30.0 * menu.squeeze)
        .bold()
        .colour(menu.brush.look.accent);
    tool.at(strip.left_center(), Align2::LEFT_CENTER);
    menu.keys_card(vec![
        ("pen-done", &[Action::Back]),
        ("pen-paint", &[Action::Confirm]),
        (
            if desk.task == Task::Trailing {
                "pen-up"
            } else {
                "pen-down"
            },
            &[Action::Pause],
        ),
        ("tool", &[Action::Slower, Action::Faster]),
        ("undo-redo", &[Action::Hint, Action::Autopilot]),
        ("pen-move", &Action::STEERING),
    ])
}
