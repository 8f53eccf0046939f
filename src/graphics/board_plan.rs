//! All of a board that seldom changes: its size, its edges and its walls.

use bevy::prelude::*;

use crate::game::{Cell, Edges, Maze, Rules, Size, Tile};

// The room round the floor, in cells.
const MARGIN_FOR_WALLS: f32 = 0.72;
const MARGIN_FOR_OPEN_EDGES: f32 = 0.3;

/// As a resource, this is the board that is shown.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct BoardPlan {
    pub(crate) size: Size,
    pub(super) edges: Edges,
    pub(super) maze: Option<Maze>,
    /// The rings of cells that the closing walls have filled.
    pub(crate) closed_rings: i32,
    /// Whether the picture includes the creatures, lanterns and food, as it must with no run on the board.
    pub(super) shows_things: bool,
}

impl BoardPlan {
    pub(crate) fn of(rules: &Rules) -> Self {
        Self {
            size: rules.size,
            edges: rules.edges,
            maze: rules.maze().cloned(),
            closed_rings: 0,
            shows_things: false,
        }
    }

    pub(crate) fn of_maze(maze: &Maze) -> Self {
        Self {
            size: maze.size(),
            edges: Edges::Wrap,
            maze: Some(maze.clone()),
            closed_rings: 0,
            shows_things: true,
        }
    }

    pub(crate) fn cells(&self) -> Vec2 {
        Vec2::new(self.size.width as f32, self.size.height as f32)
    }

    /// The room that it needs round its floor, in cells: for a ring of walls, or to mark open edges.
    pub(crate) fn margin(&self) -> f32 {
        match self.edges {
            Edges::Walls => MARGIN_FOR_WALLS,
            Edges::Wrap => MARGIN_FOR_OPEN_EDGES,
        }
    }

    /// Whether the level has a wall in `cell`. The ring round a board with no level does not count.
    pub(crate) fn has_wall(&self, cell: Cell) -> bool {
        let Some(maze) = &self.maze else { return false };
        self.size.contains(cell)
            && (maze.tile(cell) == Tile::Wall || self.size.ring(cell) < self.closed_rings)
    }

    /// What the level has in `cell` at its start, if there is a level.
    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.maze.as_ref().map(|maze| maze.tile(cell))
    }

    pub(super) fn walls(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.has_wall(cell))
    }

    /// The floor that no snake can reach. A level that has no start yet has none.
    pub(super) fn unreachable_floor(&self) -> Vec<Cell> {
        let Some(maze) = &self.maze else {
            return Vec::new();
        };
        if maze.starts().next().is_none() {
            return Vec::new();
        }
        let is_reached = maze.reach(usize::MAX);
        let floor = self.size.cells().filter(|&cell| maze.tile(cell).is_floor());
        floor
            .filter(|&cell| !is_reached[self.size.index(cell)])
            .collect()
    }
}
