//! Whether a board has room for the second snake of the twist `mirror`, and where.

use std::collections::BTreeSet;

use super::{Maze, Rules};
use crate::game::cell::{Cell, Direction, Size};

/// A snake is moved up by at most this many rows, to be clear of its twin.
const MOST_ROWS_RAISED: i32 = 2;
/// Two heads that are this many rows apart have all the room that they need.
const AMPLE_ROWS_APART: u32 = 3;
/// A level needs a cell for each snake, one for food, and the middle one, which may become wall.
const LEAST_FLOOR: usize = 4;

impl Rules {
    /// Whether the board is the same upside down, and has room for the second snake.
    pub(super) fn has_mirror_image(&self) -> bool {
        let Some(maze) = self.maze() else {
            return self.snake_clear_of_its_twin().is_some();
        };
        let start = self.snake[0];
        start != self.size.opposite(start)
            && maze.floor_in_reach(1) >= LEAST_FLOOR
            && is_same_upside_down(maze)
    }

    /// The snake, moved up just far enough to leave room between it and its twin.
    pub(super) fn snake_clear_of_its_twin(&self) -> Option<Vec<Cell>> {
        let raised = |rows: i32| -> Vec<Cell> {
            let cells = self.snake.iter();
            cells.map(|cell| Cell::new(cell.x, cell.y - rows)).collect()
        };
        let rows_apart = |head: Cell| head.y.abs_diff(self.size.opposite(head).y);
        // Of equals `max_by_key` takes the last, so the smallest move comes last.
        (0..=MOST_ROWS_RAISED)
            .rev()
            .map(raised)
            .filter(|snake| fits_with_twin(snake, self.size))
            .max_by_key(|snake| rows_apart(snake[0]).min(AMPLE_ROWS_APART))
    }
}

/// Whether the two snakes lie on the floor, do not overlap, and leave room for food.
fn fits_with_twin(snake: &[Cell], size: Size) -> bool {
    let taken: BTreeSet<_> = snake.iter().collect();
    let is_clear = |&cell: &Cell| size.contains(cell) && !taken.contains(&size.opposite(cell));
    snake.iter().all(is_clear) && 2 * snake.len() + 1 < size.area()
}

fn is_same_upside_down(maze: &Maze) -> bool {
    let size = maze.size();
    let reach = maze.reach(1);
    let is_floor = |cell| reach[size.index(cell)];
    let leads_alike = |cell, way: Direction| {
        size.opposite(maze.neighbour(cell, way))
            == maze.neighbour(size.opposite(cell), way.opposite())
    };
    size.cells().filter(|&cell| is_floor(cell)).all(|cell| {
        is_floor(size.opposite(cell))
            && Direction::ALL.into_iter().all(|way| leads_alike(cell, way))
    })
}
