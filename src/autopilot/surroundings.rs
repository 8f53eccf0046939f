//! Shows the planner the board's entities, through [`Sight`].

use bevy::{
    ecs::{query::QueryItem, system::SystemParam},
    prelude::*,
};

use super::sight::Sight;
use crate::game::{
    Body, Cell, Direction, Edges, Food, Grid, Heading, Occupant, Rules, Size, TailRule, TurnQueue,
    Unrolling,
    twists::{Critter, Shedding, Twin},
};

/// What the autopilot needs to know of its own snake.
pub(super) type Snake = (
    &'static Body,
    &'static Heading,
    &'static TurnQueue,
    &'static Unrolling,
    Option<&'static Shedding>,
);

#[derive(SystemParam)]
pub(super) struct Surroundings<'w, 's> {
    rules: Res<'w, Rules>,
    grid: Res<'w, Grid>,
    cells: Query<'w, 's, &'static Cell>,
    food: Query<'w, 's, &'static Cell, With<Food>>,
    critters: Query<'w, 's, (), With<Critter>>,
    twins: Query<'w, 's, (), With<Twin>>,
}

impl Surroundings<'_, '_> {
    pub(super) fn seen_by<'a>(
        &'a self,
        (body, &heading, turns, unrolling, shedding): QueryItem<'a, '_, Snake>,
    ) -> impl Sight + 'a {
        SnakeSight {
            rules: &self.rules,
            grid: &self.grid,
            cells: self.cells.as_readonly(),
            critters: self.critters.as_readonly(),
            meals_surprise: shedding.is_some() || !self.twins.is_empty(),
            // A tail that leaves skin frees no cell, just as if the snake were growing.
            owed_growth: unrolling.0 + shedding.map_or(0, |shedding| shedding.0),
            body,
            heading: turns.last_moved(heading),
            food: self.food.iter().copied().collect(),
        }
    }
}

struct SnakeSight<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    cells: Query<'a, 'a, &'static Cell>,
    critters: Query<'a, 'a, (), With<Critter>>,
    /// Eating does something that the sure method does not allow for.
    meals_surprise: bool,
    owed_growth: usize,
    body: &'a Body,
    heading: Heading,
    food: Vec<Cell>,
}

impl Sight for SnakeSight<'_> {
    fn size(&self) -> Size {
        self.rules.size
    }

    fn edges(&self) -> Edges {
        self.rules.edges
    }

    fn tail_rule(&self) -> TailRule {
        self.rules.tail
    }

    fn heading(&self) -> Direction {
        self.heading.0
    }

    fn length(&self) -> usize {
        self.body.length()
    }

    fn segment(&self, index: usize) -> Cell {
        *self
            .cells
            .get(self.body.segments()[index])
            .expect("every segment has a cell")
    }

    fn owed_growth(&self) -> usize {
        self.owed_growth
    }

    fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.rules.neighbour(cell, direction)
    }

    fn food(&self) -> &[Cell] {
        &self.food
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        match self.grid.get(cell) {
            None => !self.grid.is_free(cell),
            Some(Occupant::Food(_)) => false,
            Some(Occupant::Item(item)) => !self.critters.contains(item),
            Some(_) => true,
        }
    }

    fn is_plain(&self) -> bool {
        let harmless = self.grid.free_cells().len() + self.food.len() + self.critters.count();
        harmless + self.length() == self.size().area()
            && self.owed_growth == 0
            && !self.meals_surprise
    }
}
