//! Which cells the editor's tools reach.

use serde::Serialize;
use strum::VariantArray;

use crate::game::{Cell, Direction, Maze, Size, Tile};

/// Where else each stroke is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

/// The cells of a straight line, with both its ends.
pub(crate) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1) as i32;
    // Adding half a step before the division rounds to the nearest cell.
    let between = |from: i32, to: i32, step: i32| {
        from + (2 * (to - from) * step + steps).div_euclid(2 * steps)
    };
    (0..=steps)
        .map(|step| Cell::new(between(from.x, to.x, step), between(from.y, to.y, step)))
        .collect()
}

pub(super) fn is_on_edge(cell: Cell, size: Size) -> bool {
    cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1
}

/// A cell and a heading with their reflections, each cell once.
pub(super) fn images(
    at: Cell,
    heading: Direction,
    size: Size,
    mirror: Mirror,
) -> Vec<(Cell, Direction)> {
    let is_sideways = matches!(heading, Direction::Left | Direction::Right);
    let reflect = |heading: Direction, flips| if flips { heading.opposite() } else { heading };
    let mut images = vec![(at, heading)];
    if matches!(mirror, Mirror::LeftRight | Mirror::Both) && 2 * at.x != size.width - 1 {
        let beside = Cell::new(size.width - 1 - at.x, at.y);
        images.push((beside, reflect(heading, is_sideways)));
    }
    if matches!(mirror, Mirror::TopBottom | Mirror::Both) && 2 * at.y != size.height - 1 {
        let below = |(cell, heading): (Cell, _)| {
            let y = size.height - 1 - cell.y;
            (Cell { y, ..cell }, reflect(heading, !is_sideways))
        };
        images.extend(images.clone().into_iter().map(below));
    }
    images
}

/// The end that finishes a tunnel, or else one that begins a new tunnel.
pub(super) fn next_tunnel(maze: &Maze) -> Option<Tile> {
    // The digits come in the order of a keyboard.
    let with_ends = |count| {
        (1..10)
            .chain([0])
            .find(|&digit| maze.tunnel_ends(digit).len() == count)
    };
    with_ends(1).or_else(|| with_ends(0)).map(Tile::Tunnel)
}

/// The cells that have the same tile as `at`, and are joined to it by their sides.
pub(super) fn patch_at(at: Cell, maze: &Maze) -> Vec<Cell> {
    let size = maze.size();
    let mut is_found = vec![false; size.area()];
    let mut patch = Vec::new();
    let mut frontier = vec![at];
    while let Some(cell) = frontier.pop() {
        if size.contains(cell) && maze.tile(cell) == maze.tile(at) && !is_found[size.index(cell)] {
            is_found[size.index(cell)] = true;
            patch.push(cell);
            frontier.extend(Direction::ALL.map(|way| cell.towards(way)));
        }
    }
    patch
}

/// `maze` at another size. The last row and column move with the edge, so that a walled level stays walled.
pub(super) fn resized(maze: &Maze, size: Size) -> Maze {
    let old = maze.size();
    Maze::from_fn(size, |cell| {
        let (x, is_new_column) = source_line(cell.x, size.width, old.width);
        let (y, is_new_row) = source_line(cell.y, size.height, old.height);
        match maze.tile(Cell::new(x, y)) {
            Tile::Wall if is_on_edge(cell, size) => Tile::Wall,
            _ if is_new_column || is_new_row => Tile::Floor,
            kept => kept,
        }
    })
}

/// The old row or column that the one at `place` is copied from, and whether that one is newly added.
fn source_line(place: i32, new_side: i32, old_side: i32) -> (i32, bool) {
    let last_inner = old_side - 2;
    if place == new_side - 1 {
        (old_side - 1, false)
    } else {
        (place.min(last_inner), place > last_inner)
    }
}
