//! The walls and portals, which are drawn again only when they change.

use bevy::prelude::*;

use super::{
    DrawSet,
    canvas::Canvas,
    centre,
    floor::floor_rect,
    layers::{Layer, LayerPainter, is_board_changed},
    unit,
};
use crate::{
    game::{Cell, Direction, Edges, Grid, Occupant, Rules, Tile, Wall},
    theme::{Theme, WallStyle},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = is_board_changed.or_eager(walls_changed);
    app.add_systems(
        Update,
        paint_walls.run_if(has_changed).in_set(DrawSet::Paint),
    );
}

/// Within a run, walls are only ever added, or taken back by seeking.
fn walls_changed(walls: Query<(), With<Wall>>, mut count: Local<usize>) -> bool {
    std::mem::replace(&mut *count, walls.count()) != walls.count()
}

fn square(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::splat(side))
}

fn paint_walls(
    mut painter: LayerPainter,
    rules: Res<Rules>,
    grid: Res<Grid>,
    theme: Res<Theme>,
    walls: Query<&Cell, With<Wall>>,
) {
    let thickness = painter.layout.wall / painter.layout.cell;
    let floor = floor_rect(&rules);
    let wall = theme.board.wall.0;
    let roundness = if theme.menus.corner_radius > 0.0 {
        1.0
    } else {
        0.0
    };
    painter.paint(Layer::Walls, |canvas| {
        let is_hollow = theme.board.wall_style == WallStyle::Hollow && canvas.pixel < 0.2;
        match rules.edges {
            Edges::Wrap => paint_open_edges(canvas, &rules, &grid, thickness, wall),
            Edges::Walls if is_hollow => {}
            Edges::Walls => canvas.frame(floor, thickness, thickness / 2.0, wall),
        }
        for &cell in &walls {
            if is_hollow {
                canvas.frame(square(cell, 0.56), canvas.pixel.max(0.09), 0.05, wall);
            } else if rules.size.contains(cell) {
                paint_block(canvas, cell, &rules, &grid, 0.28 * roundness, wall);
            }
        }
        for (cell, tile) in rules.maze().into_iter().flat_map(|maze| maze.tiles()) {
            match tile {
                Tile::Portal(_) => {
                    canvas.glow(
                        centre(cell),
                        1.1,
                        theme.board.portal.with_alpha(0.5 * roundness),
                    );
                    canvas.disc(centre(cell), 0.45, theme.board.tiles[0].0);
                    canvas.ring(centre(cell), 0.44, 0.12, theme.board.portal.0);
                }
                // A dot marks floor that no snake can reach.
                Tile::Floor | Tile::Start(_) if !grid.is_floor(cell) => {
                    canvas.tile(square(cell, 0.2), wall)
                }
                _ => {}
            }
        }
    });
}

/// Only corners that stand free are rounded, so that neighbours join into one shape.
fn paint_block(
    canvas: &mut Canvas,
    cell: Cell,
    rules: &Rules,
    grid: &Grid,
    radius: f32,
    colour: LinearRgba,
) {
    if radius == 0.0 || !canvas.shows_detail() {
        return canvas.tile(square(cell, 1.0), colour);
    }
    canvas.rounded(square(cell, 1.0), radius, colour);
    for way in Direction::ALL {
        let next = cell.towards(way);
        if rules.size.contains(next) && matches!(grid.get(next), Some(Occupant::Wall(_))) {
            let half = Rect::from_center_size(
                centre(cell) + unit(way) * 0.25,
                1.0 - unit(way).abs() * 0.5,
            );
            canvas.tile(half, colour);
        }
    }
}

/// An open edge is a dashed line, so that it differs from a wall in shape and not only in colour.
fn paint_open_edges(
    canvas: &mut Canvas,
    rules: &Rules,
    grid: &Grid,
    thickness: f32,
    colour: LinearRgba,
) {
    let cells_per_dash = (thickness * 2.0).ceil() as i32;
    for way in Direction::ALL {
        let along = unit(way).perp().abs();
        let is_open = |&cell: &Cell| !rules.size.contains(cell.towards(way)) && grid.is_floor(cell);
        for cell in
            rules.size.cells().filter(is_open).filter(|&cell| {
                centre(cell).dot(along) as i32 % cells_per_dash == cells_per_dash / 2
            })
        {
            let middle = centre(cell) + unit(way) * (0.5 + thickness / 2.0);
            let half = along * 0.2 * cells_per_dash as f32;
            canvas.line(middle - half, middle + half, thickness * 0.36, colour);
        }
    }
}
