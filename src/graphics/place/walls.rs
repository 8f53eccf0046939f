//! The walls inside a place: hedges, pools with their rims, and lone blocks.

use bevy::prelude::*;

use super::{
    collage::Collage,
    recipe::WallPieces,
    site::Plot,
    terrain::{CORNERS, Land, square},
};
use crate::{
    game::Cell,
    graphics::{
        board::{pixmap_shapes::fill_rect, stamps::LEAST_DETAIL},
        centre,
    },
    theme::{Theme, art::Pixmap},
};

/// The ways from a cell to the neighbours that it shares a joint with.
const JOINTS: [[i32; 2]; 3] = [[1, 0], [0, 1], [1, 1]];

pub(super) fn add<'a>(collage: &mut Collage<'a>, pieces: &'a WallPieces, plot: &Plot) {
    if plot.cell < LEAST_DETAIL {
        return;
    }
    // A piece that is a little too large leaves no seam.
    let size = plot.cell.ceil();
    let hedges = middles(plot, Land::Hedge);
    let joints = joints(plot, Land::Hedge);
    let mut undersides = [hedges.as_slice(), &joints].concat();
    undersides.sort_by(|one, other| one.y.total_cmp(&other.y));
    for at in undersides {
        collage.add(&pieces.under, at, size);
    }
    for at in joints {
        collage.add(&pieces.joint, at, size);
    }
    for at in hedges {
        collage.add_any(&pieces.top, at, size);
    }
    add_pools(collage, pieces, plot, size);
    for at in middles(plot, Land::Block) {
        collage.add("block", at, size);
    }
}

/// In cells too small for pieces, a wall is a plain square.
pub(super) fn fill_if_tiny(picture: &mut Pixmap, plot: &Plot, theme: &Theme) {
    if plot.cell >= LEAST_DETAIL {
        return;
    }
    for cell in plot.plan.size.cells() {
        if !matches!(plot.land_now(cell), Land::Floor | Land::Wild) {
            fill_rect(picture, plot.square(cell), theme.board.wall);
        }
    }
}

fn add_pools<'a>(collage: &mut Collage<'a>, pieces: &'a WallPieces, plot: &Plot, size: f32) {
    for at in [joints(plot, Land::Pool), middles(plot, Land::Pool)].concat() {
        collage.add(&pieces.pool, at, size);
    }
    let mut rim = Vec::new();
    for cell in cells(plot, Land::Pool) {
        if (cell.x + cell.y) % 2 == 0 && is_all(plot, Land::Pool, cell, [1, 1]) {
            collage.add_any(&pieces.afloat, plot.square(cell).max, size);
        }
        for corner in CORNERS {
            if !is_all(plot, Land::Pool, cell, corner) {
                rim.push(plot.locate(centre(cell) + IVec2::from(corner).as_vec2() / 4.0));
            }
        }
    }
    rim.sort_by(|one, other| one.y.total_cmp(&other.y));
    for at in rim {
        collage.add_any(&pieces.rim, at, size);
    }
}

fn cells(plot: &Plot, land: Land) -> Vec<Cell> {
    let all = plot.plan.size.cells();
    all.filter(|&cell| plot.land_now(cell) == land).collect()
}

fn middles(plot: &Plot, land: Land) -> Vec<Vec2> {
    let cells = cells(plot, land).into_iter();
    cells.map(|cell| plot.locate(centre(cell))).collect()
}

/// The points between two cells of this `land`, or between four, from the top down.
fn joints(plot: &Plot, land: Land) -> Vec<Vec2> {
    let mut joints = Vec::new();
    for cell in cells(plot, land) {
        for way in JOINTS {
            if is_all(plot, land, cell, way) {
                joints.push(plot.locate(centre(cell) + IVec2::from(way).as_vec2() / 2.0));
            }
        }
    }
    joints.sort_by(|one, other| one.y.total_cmp(&other.y));
    joints
}

fn is_all(plot: &Plot, land: Land, cell: Cell, reach: [i32; 2]) -> bool {
    let cells = square(cell, reach);
    cells.iter().all(|&it| plot.land_now(it) == land)
}
