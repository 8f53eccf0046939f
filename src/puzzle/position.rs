//! All that moves can change in a puzzle.

use std::collections::VecDeque;

use crate::game::{Cell, Creature, Direction};

/// A puzzle between two moves. It has no score and no step number, since neither changes what can happen next.
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// Each segment's cell and the way that it was entered, head first.
    pub(super) body: VecDeque<(Cell, Direction)>,
    /// The segments that the snake will gain as it unrolls.
    pub(super) pending: usize,
    /// These are counted only if the goal asks for them.
    pub(super) meals: usize,
    /// For each of the layout's foods, whether it is still there.
    pub(super) has_food: Vec<bool>,
    /// The same for each lantern, until it is lit.
    pub(super) is_unlit: Vec<bool>,
    /// The living ones, in the order of their turns.
    pub(super) creatures: Vec<(Cell, Creature)>,
    /// Each with the steps until it fills, the oldest first.
    pub(super) pits: Vec<(Cell, u32)>,
}

impl Position {
    /// The snake's cells, head first.
    pub fn snake(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().map(|&(cell, _)| cell)
    }

    pub(super) fn head(&self) -> Cell {
        self.body[0].0
    }

    pub(super) fn tail(&self) -> Cell {
        self.body[self.body.len() - 1].0
    }

    pub(super) fn last_move(&self) -> Direction {
        self.body[0].1
    }

    /// The moves that lead from the tail to the head.
    pub(super) fn shape(&self) -> impl Iterator<Item = Direction> {
        self.body.iter().rev().skip(1).map(|&(_, way)| way)
    }

    pub(super) fn foods_left(&self) -> usize {
        self.has_food.iter().filter(|&&has_food| has_food).count()
    }

    /// Unlike a derived `clone_from`, this uses the memory that the lists have already.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.body.clone_from(&other.body);
        self.pending = other.pending;
        self.meals = other.meals;
        self.has_food.clone_from(&other.has_food);
        self.is_unlit.clone_from(&other.is_unlit);
        self.creatures.clone_from(&other.creatures);
        self.pits.clone_from(&other.pits);
    }
}
