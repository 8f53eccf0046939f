//! Where a battle's snakes start.

use std::cmp::Reverse;

use super::{Battle, StartColours};
use crate::game::{
    cell::{Cell, Direction, Size},
    random::RandomStream,
};

impl Battle {
    /// Each seat's cell, and the way that it faces, which is towards the centre.
    pub(super) fn starts(self, size: Size, seed: u64) -> Vec<(Cell, Direction)> {
        let mut cells = draw_cells(self.snakes, size, seed);
        if self.start_colours == StartColours::Same {
            move_to_one_colour(&mut cells, size);
        }
        cells
            .into_iter()
            .map(|cell| (cell, way_towards(cell, Self::centre(size))))
            .collect()
    }
}

/// The first four snakes are all near corners or all near the middles of the sides, so none is favoured.
fn draw_cells(snakes: usize, size: Size, seed: u64) -> Vec<Cell> {
    let mut random = RandomStream::new(seed, "starts");
    let centre = Battle::centre(size);
    let right = size.width - 2;
    let bottom = size.height - 2;
    let corners = vec![[1, 1], [right, 1], [1, bottom], [right, bottom]];
    let sides = vec![
        [centre.x, 1],
        [1, centre.y],
        [right, centre.y],
        [centre.x, bottom],
    ];
    let mut groups = [corners, sides];
    groups.swap(0, random.below(2));
    let mut cells = Vec::new();
    for mut group in groups {
        while cells.len() < snakes && !group.is_empty() {
            cells.push(group.remove(random.below(group.len())).into());
        }
    }
    cells
}

fn way_towards(from: Cell, to: Cell) -> Direction {
    Direction::ALL
        .into_iter()
        .min_by_key(|&way| from.towards(way).distance(to))
        .unwrap_or(Direction::Up)
}

/// Moves each start that is not on the first one's colour to the nearest free cell that is.
/// Of those it takes one that is a cell in from the edge, like the others, and as far from them as it can be.
fn move_to_one_colour(starts: &mut [Cell], size: Size) {
    let first = starts[0];
    let has_colour = |cell: Cell| cell.distance(first).is_multiple_of(2);
    for seat in 0..starts.len() {
        let drawn = starts[seat];
        if has_colour(drawn) {
            continue;
        }
        let room = |cell: Cell| {
            let others = starts.iter().filter(|&&other| other != drawn);
            others.map(|&other| cell.distance(other)).min()
        };
        let nearest = size
            .cells()
            .filter(|&cell| {
                has_colour(cell) && cell != Battle::centre(size) && !starts.contains(&cell)
            })
            .min_by_key(|&cell| {
                (
                    cell.distance(drawn),
                    size.ring(cell) != 1,
                    Reverse(room(cell)),
                )
            });
        starts[seat] = nearest.unwrap_or(drawn);
    }
}
