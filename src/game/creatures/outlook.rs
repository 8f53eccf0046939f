//! What a player who cannot see the board must be told: what lies each way, and what is left to clear.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::charging::lane_cells;
use crate::game::{
    board::{BoardView, Boss, Contact, Creature, Doing, Food, Lantern, ToClear},
    cell::{Cell, Direction},
    rules::{Outcome, Tile},
};

/// Something in a head's way that is neither plain floor nor a plain wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sight {
    /// A cell that is about to be struck, or is in the lane of a charge.
    Threat,
    /// A creature's guarded side.
    Guarded,
    /// A side of a creature that can be bitten.
    Open,
    Pit,
    Ice,
    Quicksand,
}

/// What lies in a straight line from a head, as far as the first thing that is solid.
pub(crate) struct Outlook {
    /// The cells on which the head could still turn away. Ice that leads into a crash does not count.
    pub(crate) room: usize,
    /// The nearest of each kind, with the number of cells before it. The nearest of all comes first.
    pub(crate) sights: Vec<(Sight, usize)>,
}

impl Outlook {
    pub(crate) fn of(view: &BoardView, way: Direction) -> Self {
        let rules = view.rules();
        let line = || rules.cells_ahead(view.head(), way);
        let open: Vec<Cell> = line().take(view.room(way)).collect();
        let threatened = threatened_cells(view);
        let first = |is_it: &dyn Fn(Cell) -> bool| open.iter().position(|&cell| is_it(cell));
        let end = line().nth(open.len());
        let at_end = |outcomes: &[Outcome]| {
            let is_it = matches!(view.contact(end?), Contact::Solid(it) if outcomes.contains(&it));
            is_it.then_some(open.len())
        };
        let found = [
            (Sight::Threat, first(&|cell| threatened.contains(&cell))),
            (Sight::Open, first(&|cell| view.can_bite(cell, way))),
            (Sight::Ice, first(&|cell| view.is_ice(cell))),
            (
                Sight::Quicksand,
                first(&|cell| rules.tile(cell) == Tile::Quicksand),
            ),
            (Sight::Pit, at_end(&[Outcome::Pit])),
            (
                Sight::Guarded,
                at_end(&[Outcome::Creature, Outcome::Hunter, Outcome::Boss]),
            ),
        ];
        let found = found.into_iter();
        let mut sights = Vec::from_iter(found.filter_map(|(sight, cells)| Some((sight, cells?))));
        sights.sort_by_key(|&(_, cells)| cells);
        let slide = open.iter().rev().take_while(|&&cell| view.is_ice(cell));
        Self {
            room: open.len() - slide.count(),
            sights,
        }
    }
}

fn threatened_cells(view: &BoardView) -> Vec<Cell> {
    let mut cells = Vec::new();
    for strike in view.strikes() {
        cells.extend(&strike.cells);
    }
    if let Some(boss) = view.boss() {
        cells.extend(&boss.marked);
    }
    for creature in view.creatures() {
        cells.extend(lane_cells(*creature.cell, creature.state, view.rules()));
    }
    cells
}

/// Where the creature on `cell` is to be met. One that is under the floor is met where it comes up.
pub(crate) fn whereabouts(cell: Cell, creature: &Creature) -> Cell {
    match creature.doing {
        Doing::Tunnelling(exit) => exit,
        _ => cell,
    }
}

/// What the goal `clear` still waits for.
#[derive(SystemParam)]
pub(crate) struct LeftToClear<'w, 's> {
    creatures: Query<'w, 's, (&'static Cell, &'static Creature), With<ToClear>>,
    lanterns: Query<'w, 's, (&'static Cell, &'static Lantern, Has<ToClear>)>,
    bosses: Query<'w, 's, &'static Boss, With<ToClear>>,
    foods: Query<'w, 's, (), (With<Food>, With<ToClear>)>,
}

impl LeftToClear<'_, '_> {
    pub(crate) fn creatures(&self) -> impl Iterator<Item = Cell> {
        let creatures = self.creatures.iter();
        creatures.map(|(&cell, creature)| whereabouts(cell, creature))
    }

    /// The unlit lanterns count too while a boss can be brought down by them.
    pub(crate) fn lanterns(&self) -> impl Iterator<Item = Cell> {
        let are_wanted = self.bosses.iter().any(|it| it.lanterns_wanted > 0);
        let lanterns = self.lanterns.iter();
        lanterns
            .filter(move |&(_, lantern, is_to_clear)| {
                is_to_clear || (are_wanted && !lantern.is_lit)
            })
            .map(|(&cell, ..)| cell)
    }

    /// Where to go for a boss: to its soft cells if it has any, or else to it, unless lanterns come first.
    pub(crate) fn boss(&self) -> impl Iterator<Item = Cell> {
        let bosses = self.bosses.iter().filter(|it| it.lanterns_wanted == 0);
        let cells = bosses.flat_map(|it| {
            if it.soft.is_empty() {
                &it.cells
            } else {
                &it.soft
            }
        });
        cells.copied()
    }

    pub(crate) fn food_count(&self) -> usize {
        self.foods.count()
    }
}
