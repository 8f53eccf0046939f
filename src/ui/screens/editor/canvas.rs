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
    levels::{Doubt, Draft, Tool},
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

fn undo_by_shortcut(
    mut presses: ResMut<Presses>,
    held: Res<ButtonInput<KeyCode>>,
    mut workshop: ResMut<Workshop>,
) {
    let modifiers = [
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ];
    if held.any_pressed(modifiers) || held.any_just_released(modifiers) {
        presses.retain(|press| {
            match press.control {
                Control::Key(key) if key.character == Some('z') => workshop.draft.undo(),
                Control::Key(key) if key.character == Some('y') => workshop.draft.redo(),
                _ => return true,
            }
            false
        });
    }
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

/// The left button paints with the tool, and the right one erases.
fn obey_mouse(
    mut overlay: Overlay,
    mut desk: ResMut<Desk>,
    mut workshop: ResMut<Workshop>,
    mut stroke_end: Local<Option<Vec2>>,
) {
    let layout = *overlay.layout;
    let pointer = overlay
        .brush(Order::Background)
        .painter
        .ctx()
        .input(|input| input.pointer.clone());
    let draft = &mut workshop.draft;
    let Some((floor, at)) = layout
        .floor
        .zip(pointer.latest_pos())
        .filter(|_| desk.task != Task::Leaving)
    else {
        return;
    };
    let at = (Vec2::new(at.x, at.y) - floor.min) / layout.cell;
    let cell_at = |at: Vec2, draft: &Draft| {
        Some(Cell::new(at.x.floor() as i32, at.y.floor() as i32))
            .filter(|&cell| draft.level().grid.size().contains(cell))
    };
    let is_used = |button| pointer.button_down(button) || pointer.button_pressed(button);
    let tool = if is_used(PointerButton::Secondary) {
        Tool::Floor
    } else {
        desk.tool
    };

    if let Some(cell) = cell_at(at, draft).filter(|_| pointer.any_pressed()) {
        draft.begin_edit();
        draft.paint(cell, tool, desk.mirror);
        *stroke_end = drags(tool).then_some(at);
    } else if let Some(from) = stroke_end.filter(|&from| from != at) {
        // A quick drag skips cells between one frame and the next.
        let samples = (from.distance(at) * 2.0).ceil();
        let mut cells: Vec<_> = (1..=samples as u32)
            .filter_map(|sample| cell_at(from.lerp(at, sample as f32 / samples), draft))
            .collect();
        cells.dedup();
        cells
            .into_iter()
            .for_each(|cell| draft.paint(cell, tool, desk.mirror));
        *stroke_end = Some(at);
    }
    stroke_end.take_if(|_| !pointer.any_down());
    if let Some(cell) = cell_at(at, draft).filter(|_| pointer.delta() != egui::Vec2::ZERO) {
        desk.pen = cell;
    }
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
