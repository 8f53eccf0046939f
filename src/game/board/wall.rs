//! The walls.

use bevy::prelude::*;

use super::{BoardCommands, Contact, Occupant, SetUp, SetUpBoard, SnapshotApp};
use crate::game::{
    cell::{Cell, Edges, Size},
    rules::{Outcome, Rules, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpBoard, build_walls.in_set(SetUp::Walls));
    app.snapshot_component::<Wall>();
}

/// A cell that kills the snake that enters it.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Wall"), Contact::Solid(Outcome::Wall))]
pub struct Wall;

fn build_walls(mut board: BoardCommands, rules: Res<Rules>) {
    if let Some(maze) = rules.maze() {
        for (cell, tile) in maze.tiles() {
            if tile == Tile::Wall {
                board.spawn(cell, Occupant::Wall, Wall);
            }
        }
    }
    if rules.edges == Edges::Walls {
        for cell in ring_round(rules.size) {
            board.spawn(cell, Occupant::Wall, Wall);
        }
    }
}

/// The cells that lie just outside the floor.
fn ring_round(floor: Size) -> impl Iterator<Item = Cell> {
    Size::new(floor.width + 2, floor.height + 2)
        .cells()
        .map(|cell| Cell::new(cell.x - 1, cell.y - 1))
        .filter(move |&cell| !floor.contains(cell))
}
