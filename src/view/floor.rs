//! The tiles, walls and portals, which are drawn again only when they change.

use bevy::prelude::*;

use super::{
    Draw, Layout,
    canvas::Canvas,
    centre,
    layers::{Easel, Layer},
    unit,
};
use crate::{
    flow::Screen,
    game::{Cell, Direction, Edges, Grid, Occupant, Rules, Tile, Wall},
    theme::{Theme, WallStyle},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_exists_and_changed::<Rules>)
        .or_eager(state_changed::<Screen>)
        .or_eager(walls_changed);
    app.add_systems(Update, paint_floor.run_if(has_changed).in_set(Draw::Paint));
}

/// Within a run, walls are only ever added, or taken back by seeking.
fn walls_changed(walls: Query<(), With<Wall>>, mut count: Local<usize>) -> bool {
    std::mem::replace(&mut *count, walls.count()) != walls.count()
}

pub(super) fn floor_rect(rules: &Rules) -> Rect {
    Rect::new(0.0, 0.0, rules.size.width as f32, rules.size.height as f32)
}

fn square(cell: Cell, side: f32) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::splat(side))
}

fn paint_floor(
    mut easel: Easel,
    rules: Res<Rules>,
    grid: Res<Grid>,
    theme: Res<Theme>,
    walls: Query<&Cell, With<Wall>>,
) {
    let thickness = easel.layout.wall / easel.layout.cell;
    let floor = floor_rect(&rules);
    let [even, odd] = theme.board.tiles;
    let wall = theme.board.wall.0;
    let roundness = if theme.menus.corner_radius > 0.0 {
        1.0
    } else {
        0.0
    };
    easel.paint(Layer::Floor, |canvas| {
        let is_hollow = theme.board.wall_style == WallStyle::Hollow && canvas.pixel < 0.2;
        match rules.edges {
            Edges::Wrap => paint_open_edges(canvas, &rules, &grid, thickness, wall),
            // It reaches under the tiles, which gives the floor square corners.
            Edges::Walls if !is_hollow => canvas.frame(
                floor.inflate(-thickness / 2.0),
                thickness * 1.5,
                thickness * 0.4 * roundness,
                wall,
            ),
            Edges::Walls => {}
        }
        canvas.tile(floor, even.0);
        // Tiles of a pixel or two would only shimmer.
        if canvas.pixel < 0.25 {
            for cell in rules
                .size
                .cells()
                .filter(|&cell| (cell.x + cell.y) % 2 == 1 && grid.is_floor(cell))
            {
                canvas.tile(square(cell, 1.0), odd.0);
            }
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
                    canvas.disc(centre(cell), 0.45, even.0);
                    canvas.ring(centre(cell), 0.44, 0.12, theme.board.portal.0);
                }
                // Floor that no snake can reach.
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
    canvas.rounded(square(cell, 1.0 - canvas.pixel), radius, colour);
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

/// A dashed line, so that an open edge differs from a wall in shape and not only in colour.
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
