//! Deals a level's starts to the seats, so that no seat keeps a better one from round to round.

use super::PartyKind;
use crate::game::{
    cell::{Cell, Direction},
    random::RandomStream,
    rules::{Maze, Rules, Start, Tile},
};

impl Rules {
    /// Puts `starts` in the order of the seats. In a contest, each seat has the same chance of a good one.
    pub(in crate::game::rules) fn deal(&self, mut starts: Vec<Start>, seed: u64) -> Vec<Start> {
        let is_contest = matches!(
            self.party_kind(),
            Some(PartyKind::LastSnake | PartyKind::FruitRace)
        );
        if !is_contest {
            return starts;
        }
        let mut random = RandomStream::new(seed, "starts");
        let halves_are_alike = self.maze().is_some_and(|it| is_mirrored(it, &starts));
        if !halves_are_alike && !self.has_teams() {
            return std::iter::from_fn(|| random.draw(&mut starts)).collect();
        }
        // The even seats take the left half, where the keys WASD are, unless that would be unfair.
        starts.sort_by_key(|start| start.cells[0].x);
        if !halves_are_alike && random.below(2) == 1 {
            starts.reverse();
        }
        let seats = starts.len();
        let odd = starts.split_off(seats.div_ceil(2));
        let mut halves = [starts, odd];
        (0..seats)
            .filter_map(|seat| random.draw(&mut halves[seat % 2]))
            .collect()
    }
}

/// Whether the right half of the level, with the `starts` that are in use, mirrors the left.
fn is_mirrored(maze: &Maze, starts: &[Start]) -> bool {
    let image = |cell: Cell| Cell::new(maze.size().width - 1 - cell.x, cell.y);
    let has_twin = |start: &Start| {
        let cell = start.cells[0];
        image(cell) != cell && starts.iter().any(|it| it.cells[0] == image(cell))
    };
    let tile_image = |tile| match tile {
        Tile::Start(way @ (Direction::Left | Direction::Right)) => Tile::Start(way.opposite()),
        _ => tile,
    };
    let mut tiles = maze.tiles();
    starts.iter().all(has_twin)
        && tiles.all(|(cell, tile)| maze.tile(image(cell)) == tile_image(tile))
}
