//! The tiles and the walls, which are drawn again only when they change.

use bevy::prelude::*;

use super::{
    Draw, Layout,
    canvas::Canvas,
    centre,
    layers::{Easel, Layer},
};
use crate::{
    game::{Cell, Edges, Rules, Wall},
    theme::{Theme, WallStyle},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>
        .or_eager(resource_changed::<Theme>)
        .or_eager(resource_exists_and_changed::<Rules>);
    app.add_systems(Update, paint_floor.run_if(has_changed).in_set(Draw::Paint));
}

pub(super) fn floor_rect(rules: &Rules) -> Rect {
    Rect::new(0.0, 0.0, rules.size.width as f32, rules.size.height as f32)
}

fn paint_floor(
    mut easel: Easel,
    rules: Res<Rules>,
    theme: Res<Theme>,
    walls: Query<&Cell, With<Wall>>,
) {
    let thickness = easel.layout.wall / easel.layout.cell;
    let floor = floor_rect(&rules);
    let [even, odd] = theme.board.tiles;
    let wall = theme.board.wall.0;
    easel.paint(Layer::Floor, |canvas| {
        let is_hollow = theme.board.wall_style == WallStyle::Hollow && canvas.pixel < 0.2;
        match rules.edges {
            Edges::Wrap => paint_open_edges(canvas, floor, thickness, wall),
            Edges::Walls if is_hollow => {
                for &cell in &walls {
                    let hole = Rect::from_center_size(centre(cell), Vec2::splat(0.56));
                    canvas.frame(hole, canvas.pixel.max(0.09), 0.05, wall);
                }
            }
            // It reaches under the tiles, which gives the floor square corners.
            Edges::Walls => {
                let radius = if theme.menus.corner_radius > 0.0 {
                    thickness * 0.4
                } else {
                    0.0
                };
                canvas.frame(
                    floor.inflate(-thickness / 2.0),
                    thickness * 1.5,
                    radius,
                    wall,
                );
            }
        }
        canvas.tile(floor, even.0);
        // Tiles of a pixel or two would only shimmer.
        if canvas.pixel < 0.25 {
            for cell in rules.size.cells().filter(|cell| (cell.x + cell.y) % 2 == 1) {
                canvas.tile(Rect::from_center_size(centre(cell), Vec2::ONE), odd.0);
            }
        }
    });
}

/// A dashed line, so that an open edge differs from a wall in shape and not only in colour.
fn paint_open_edges(canvas: &mut Canvas, floor: Rect, thickness: f32, colour: LinearRgba) {
    let Rect { min, max } = floor.inflate(thickness * 0.5);
    let corners = [
        min,
        Vec2::new(max.x, min.y),
        max,
        Vec2::new(min.x, max.y),
        min,
    ];
    for side in corners.windows(2) {
        let dashes = (side[0].distance(side[1]) / (thickness * 2.6))
            .round()
            .max(2.0);
        for dash in 0..dashes as u32 {
            let at = |part: f32| side[0].lerp(side[1], (dash as f32 + part) / dashes);
            canvas.line(at(0.3), at(0.7), thickness * 0.36, colour);
        }
    }
}
