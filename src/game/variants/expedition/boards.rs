//! Makes each stage's board from the seed.

use std::iter;

use bevy::math::{IRect, IVec2};

use crate::game::{
    cell::{Cell, Direction, Size, gap_between},
    random::RandomStream,
    rules::{Maze, Tile, expedition::Ground},
};

/// This includes the outer wall.
const SIZE: Size = Size::new(23, 17);
const START: Cell = Cell::new(5, 14);
/// Each patch has this many cells of plain floor all round it. So no board has a dead end or a narrow
/// way, and no ice leads straight into a wall.
const CLEARANCE: i32 = 2;
/// A patch that has not fitted in this many places is left out.
const TRIES: usize = 20;

/// A rectangle of one tile in the left half. The right half is its mirror image.
struct Patch {
    area: IRect,
    tile: Tile,
}

pub(super) fn draw(ground: Ground, random: &mut RandomStream) -> Maze {
    let counts = [
        (Tile::Tunnel(1), ground.has_tunnel.into()),
        (Tile::Ice, ground.ice),
        (Tile::Quicksand, ground.quicksand),
        (Tile::Lantern, ground.lanterns),
        (Tile::Wall, ground.walls),
    ];
    let mut patches: Vec<Patch> = Vec::new();
    for (tile, count) in counts {
        for _ in 0..count {
            let fits = |area: &IRect| {
                patches
                    .iter()
                    .all(|other| gap_between(*area, other.area) > CLEARANCE)
            };
            let area = iter::repeat_with(|| any_area(tile, random))
                .take(TRIES)
                .find(fits);
            patches.extend(area.map(|area| Patch { area, tile }));
        }
    }
    Maze::from_fn(SIZE, |cell| {
        let left = IVec2::new(cell.x.min(SIZE.width - 1 - cell.x), cell.y);
        match patches.iter().find(|patch| patch.area.contains(left)) {
            Some(patch) => patch.tile,
            None if SIZE.ring(cell) == 0 => Tile::Wall,
            None if cell == START => Tile::Start(Direction::Right),
            None => Tile::Floor,
        }
    })
}

/// Room for a patch of `tile`, clear of the outer wall and of its own mirror image.
fn any_area(tile: Tile, random: &mut RandomStream) -> IRect {
    let sizes: &[[i32; 2]] = match tile {
        Tile::Wall => &[[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [1, 3]],
        Tile::Ice => &[[3, 2], [2, 3], [3, 3]],
        Tile::Quicksand => &[[2, 2], [3, 2], [2, 3]],
        _ => &[[1, 1]],
    };
    let size = IVec2::from(sizes[random.below(sizes.len())]);
    let first = IVec2::splat(1 + CLEARANCE);
    let last = IVec2::new(SIZE.width / 2, SIZE.height - 2) - CLEARANCE;
    let places = last - first - size + 2;
    let x = random.below(places.x as usize) as i32;
    let y = random.below(places.y as usize) as i32;
    let corner = first + IVec2::new(x, y);
    IRect::from_corners(corner, corner + size - 1)
}
