//! Puts a level's creatures, lanterns and placed food on the board.

use bevy::prelude::*;

use super::turns::Blame;
use crate::game::{
    board::{BoardCommands, Contact, Creature, Food, Item, Lantern, Occupant, SetUp, ToClear},
    cell::{Cell, Direction},
    extras::Extras,
    rules::{Gait, Maze, Outcome, Rules, Species, Tile},
};

pub(crate) const LANTERN: Item = Item {
    contact: Contact::Solid(Outcome::Lantern),
    picture: "lantern",
    sound: None,
};
pub(super) const LIT_LANTERN: Item = Item {
    picture: "lantern-lit",
    ..LANTERN
};

/// Creatures first stir over this many steps, so that they do not all move as one.
const STAGGER: u16 = 3;

pub(super) fn build(extras: &mut Extras) {
    extras.add_set_up_in(SetUp::BeforeFood, place_things);
}

fn place_things(mut board: BoardCommands, rules: Res<Rules>) {
    let Some(maze) = rules.maze() else {
        return;
    };
    let mut number = 0;
    for (cell, tile) in maze.tiles() {
        // The twin of the twist `mirror` may start here.
        if board.grid.get(cell).is_some() {
            continue;
        }
        match tile {
            Tile::Food => _ = board.spawn(cell, Occupant::Food, (Food, ToClear)),
            Tile::Lantern => board.spawn_item(cell, LANTERN, (Lantern { is_lit: false }, ToClear)),
            Tile::Creature(mark) => {
                let Some(species) = rules.species(mark) else {
                    continue;
                };
                let creature = first_state(number, cell, species, maze);
                let species = species.clone();
                let entity = spawn_creature(&mut board, cell, creature, species, Outcome::Creature);
                board.commands.entity(entity).insert(ToClear);
                number += 1;
            }
            _ => {}
        }
        // In a boss's fight, the goal waits for the boss alone.
        if rules.boss().is_some()
            && tile.is_to_clear()
            && let Some(placed) = board.grid.entity_on(cell)
        {
            board.commands.entity(placed).remove::<ToClear>();
        }
    }
}

/// How a level's creature begins. `number` counts the creatures before it, in reading order.
pub(crate) fn first_state(number: u16, cell: Cell, species: &Species, maze: &Maze) -> Creature {
    // It faces right, as a reader of the level would expect, unless a wall is in the way.
    let ways = [Direction::Right, Direction::Down, Direction::Left];
    let facing = ways
        .into_iter()
        .find(|&way| maze.tile(maze.neighbour(cell, way)).is_floor())
        .unwrap_or(Direction::Up);
    let wait = match species.gait {
        Gait::Burrow { up_for, .. } => up_for,
        _ => 1,
    };
    Creature::new(number, species, facing, wait + (number % STAGGER) as u8)
}

/// `blame` is the outcome for a snake that it stops.
pub(crate) fn spawn_creature(
    board: &mut BoardCommands,
    cell: Cell,
    creature: Creature,
    species: Species,
    blame: Outcome,
) -> Entity {
    let name = Name::new(species.name.clone());
    let parts = (name, creature, species, Contact::Solid(blame), Blame(blame));
    board.spawn(cell, Occupant::Obstacle, parts)
}
