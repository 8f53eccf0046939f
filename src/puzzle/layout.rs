//! All that no move changes in a puzzle.

use super::position::Position;
use crate::game::{
    Cell, Creature, Goal, Rules, Species, Tile,
    creatures::{Lying, first_state},
};

pub(super) struct Layout {
    pub(super) rules: Rules,
    pub(super) goal: Goal,
    pub(super) seed: u64,
    /// For each cell, what is there when all that can go has gone.
    pub(super) ground: Vec<Lying>,
    /// A snake of this length covers the floor, which wins whatever the goal is.
    pub(super) floor_cells: usize,
    /// These two are sorted.
    pub(super) foods: Vec<Cell>,
    pub(super) lanterns: Vec<Cell>,
    /// Each creature's species, by its number.
    species: Vec<Species>,
    pub(super) start: Position,
}

impl Layout {
    /// `None` unless `rules` are those of a puzzle that can be played.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        if !rules.is_puzzle() || rules.validate().is_err() {
            return None;
        }
        let maze = rules.maze()?;
        let seed = rules.fixed_seed()?;
        let cells_with = |wanted: Tile| {
            let tiles = maze.tiles().filter(|&(_, tile)| tile == wanted);
            let mut cells: Vec<_> = tiles.map(|(cell, _)| cell).collect();
            cells.sort_unstable();
            cells
        };
        let foods = cells_with(Tile::Food);
        let lanterns = cells_with(Tile::Lantern);

        let mut species = Vec::new();
        let mut creatures = Vec::new();
        for (number, (cell, mark)) in (0..).zip(maze.creatures()) {
            let own = rules.species(mark)?;
            creatures.push((cell, first_state(number, cell, own, maze)));
            species.push(own.clone());
        }

        // As on the real board, sealed-off floor counts as wall, except where something starts on it.
        let lying = |((_, tile), is_reached): ((Cell, Tile), bool)| match tile {
            Tile::Lantern => Lying::Obstacle,
            _ if is_reached || tile.is_to_clear() => Lying::Nothing,
            _ => Lying::Wall,
        };
        let ground: Vec<_> = maze.tiles().zip(maze.reach(1)).map(lying).collect();

        let snake = rules.starts(seed).pop()?;
        Some(Self {
            rules: rules.clone(),
            goal: rules.goal()?,
            seed,
            floor_cells: ground.iter().filter(|&&it| it != Lying::Wall).count(),
            ground,
            start: Position {
                body: [(snake.cells[0], snake.heading)].into(),
                pending: snake.pending,
                meals: 0,
                has_food: vec![true; foods.len()],
                is_unlit: vec![true; lanterns.len()],
                creatures,
                pits: Vec::new(),
            },
            foods,
            lanterns,
            species,
        })
    }

    pub(super) fn species(&self, creature: &Creature) -> &Species {
        &self.species[usize::from(creature.number)]
    }

    pub(super) fn foods_in(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let foods = self.foods.iter().zip(&position.has_food);
        foods.filter_map(|(&cell, &has_food)| has_food.then_some(cell))
    }

    pub(super) fn is_won(&self, position: &Position) -> bool {
        let length = position.body.len();
        let has_no_creature = position.creatures.is_empty();
        let has_reached_goal = match self.goal {
            Goal::Foods(foods) => position.meals >= foods as usize,
            Goal::Length(wanted) => length >= wanted as usize,
            Goal::Clear => {
                has_no_creature && position.foods_left() == 0 && !position.is_unlit.contains(&true)
            }
            // No puzzle has these.
            Goal::Survive(_) | Goal::Outlast(_) => false,
        };
        has_reached_goal || (length == self.floor_cells && has_no_creature)
    }
}
