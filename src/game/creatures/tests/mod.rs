//! The creatures' rules, played by the real systems on small levels.

mod cast;
mod ground;
mod properties;
mod verbs;

use bevy::prelude::*;

use crate::{
    game::{Body, Cell, Creature, Doing, Outcome, Run},
    levels::Level,
    replay::{Pilot, Simulation},
};

/// A level that is played by a script.
struct Room(Simulation);

impl Room {
    /// `keys` and `grid` have commas and slashes where a file has the ends of lines.
    fn new(keys: &str, grid: &str, script: &str) -> Self {
        let rows: Vec<_> = grid.split('/').map(str::trim).collect();
        let text = format!("{}\n{}", keys.replace(',', "\n"), rows.join("\n"));
        let level: Level = text.parse().expect("a level");
        let script = Pilot::Script(script.parse().expect("a script"));
        let rules = level.rules(1).expect("playable");
        Self(Simulation::new(rules, 1, [script]).expect("playable"))
    }

    fn played(keys: &str, grid: &str, script: &str) -> Self {
        let mut room = Self::new(keys, grid, script);
        room.0.finish();
        room
    }

    fn step_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        while !is_done(self) {
            assert!(self.0.step(), "it ended as {:?}", self.0.summary());
        }
    }

    fn outcome(&mut self) -> Option<Outcome> {
        self.0.world_mut().resource::<Run>().outcome
    }

    fn steps(&mut self) -> u64 {
        self.0.summary().steps
    }

    fn length(&mut self) -> usize {
        self.0.summary().length
    }

    fn points(&mut self) -> u64 {
        self.0.summary().score
    }

    fn head(&mut self) -> Cell {
        let world = self.0.world_mut();
        let head = world.query::<&Body>().single(world).expect("one").head();
        *world.get(head).expect("a cell")
    }

    fn cells_with<C: Component>(&mut self) -> Vec<Cell> {
        let world = self.0.world_mut();
        let mut cells = world.query_filtered::<&Cell, With<C>>();
        let mut cells: Vec<_> = cells.iter(world).copied().collect();
        cells.sort();
        cells
    }

    /// The level's only creature, while it lives.
    fn creature(&mut self) -> Option<(Cell, Creature)> {
        let world = self.0.world_mut();
        let mut creatures = world.query::<(&Cell, &Creature)>();
        let (&cell, &creature) = creatures.iter(world).next()?;
        Some((cell, creature))
    }

    fn doing(&mut self) -> Option<Doing> {
        self.creature().map(|(_, creature)| creature.doing)
    }
}
