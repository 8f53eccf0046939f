//! What the editor shows over the board: starts, tunnels, the boss, warnings and the pen.

use bevy_egui::egui::{Order, StrokeKind};

use super::state::{EditorMode, EditorState};
use crate::{
    flow::EditedLevel,
    game::{Cell, Maze, Seat, Tile},
    graphics::Layout,
    levels::{Level, LevelWarning, line},
    theme::art,
    ui::{
        prelude::*,
        screen_reader::announce,
        widgets::{Brush, to_egui},
    },
};

/// Marking more would only slow a huge draft down.
const MOST_MARKS: usize = 400;

fn announce_pen(brush: &Brush, editor: &EditorState, tile: Tile) {
    let words = brush.words;
    let tile = match (editor.thing(tile), tile) {
        (Some(thing), _) => thing.name(words),
        (None, Tile::Wall) => words.get("tool-wall"),
        (None, Tile::Start(_)) => words.get("tool-start"),
        (None, Tile::Tunnel(_)) => words.get("tool-tunnel"),
        (None, _) => words.get("floor"),
    };
    let pen = editor.pen;
    let column = (pen.x + 1).into();
    let row = (pen.y + 1).into();
    let place = [("column", column), ("row", row), ("tile", tile.into())];
    announce(
        brush.painter.ctx(),
        "pen",
        &brush.words.with("pen-position", place),
    );
}

pub(super) fn paint(mut overlay: Overlay, editor: Res<EditorState>, edited: Res<EditedLevel>) {
    let layout = *overlay.layout;
    let Some(floor) = layout.floor else { return };
    let brush = overlay.brush(Order::Background);
    let maze = &edited.draft.level().maze;
    if editor.has_pen() && maze.size().contains(editor.pen) {
        announce_pen(&brush, &editor, maze.tile(editor.pen));
    }
    mark_starts_and_tunnels(&brush, &layout, floor, maze);
    mark_boss(&brush, &layout, floor, edited.draft.level());
    for cell in editor
        .line_start
        .iter()
        .flat_map(|&start| line(start, editor.pen))
    {
        brush.painter.rect_filled(
            square(&layout, floor, cell).shrink(layout.cell * 0.15),
            2.0,
            brush.theme.board.wall,
        );
    }
    ring_warnings(&brush, &layout, floor, edited.draft.warnings());
    let is_pointed_at = brush
        .painter
        .ctx()
        .pointer_latest_pos()
        .is_some_and(|at| to_egui(floor).contains(at));
    if maze.size().contains(editor.pen) && (is_pointed_at || editor.has_pen()) {
        paint_pen(&brush, square(&layout, floor, editor.pen), editor.mode);
    }
}

fn mark_starts_and_tunnels(brush: &Brush, layout: &Layout, floor: Rect, maze: &Maze) {
    let mut starts = 0;
    for (cell, tile) in maze.tiles() {
        let middle = square(layout, floor, cell).center();
        match tile {
            Tile::Start(heading) => {
                // The first start is the player's, and the others have their seats' colours.
                brush.start_mark(middle, heading, layout.cell.max(8.0), starts % Seat::MOST);
                starts += 1;
            }
            Tile::Tunnel(digit) if layout.cell >= 9.0 => {
                brush.tunnel_digit(middle, digit, layout.cell)
            }
            _ => {}
        }
    }
}

/// Its portrait covers the cells that it starts on.
fn mark_boss(brush: &Brush, layout: &Layout, floor: Rect, level: &Level) {
    let picture = art::boss_portrait(level.boss.as_ref().map_or("", |it| &it.name));
    for corner in level.maze.boss_marks().take(MOST_MARKS) {
        let mut area = square(layout, floor, corner);
        for cell in level.boss.iter().flat_map(|it| it.shape.cells_at(corner)) {
            area |= square(layout, floor, cell);
        }
        brush.picture(area, &picture, 0.0);
    }
}

fn ring_warnings(brush: &Brush, layout: &Layout, floor: Rect, warnings: &[LevelWarning]) {
    for warning in warnings.iter().take(MOST_MARKS) {
        let Some(cell) = warning.cell() else { continue };
        let square = square(layout, floor, cell);
        // The board itself marks floor that is sealed off.
        if !matches!(warning, LevelWarning::SealedOff(_)) {
            brush.painter.circle_stroke(
                square.center(),
                (layout.cell * 0.7).max(5.0),
                (2.0, brush.look.danger),
            );
        }
    }
}

/// The pen has a thicker frame while it is down.
fn paint_pen(brush: &Brush, pen: egui::Rect, mode: EditorMode) {
    let width = if mode == EditorMode::Painting {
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

fn square(layout: &Layout, floor: Rect, cell: Cell) -> egui::Rect {
    let corner = floor.min + Vec2::new(cell.x as f32, cell.y as f32) * layout.cell;
    egui::Rect::from_min_size(
        egui::pos2(corner.x, corner.y),
        vec2(layout.cell, layout.cell),
    )
}
