//! The hazards of a Battlesnake game, which close in from the sides.

use bevy::prelude::*;

use crate::game::{
    board::OnBoard,
    cell::{Cell, Size},
    random::RandomStream,
    rules::Rules,
};

/// The part of the floor that is no hazard.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[require(Name::new("Safe area"), OnBoard)]
pub(crate) struct SafeArea {
    /// The columns or rows of hazard on the left, the right, the top and the bottom.
    margins: [i32; 4],
    size: Size,
    random: RandomStream,
}

impl SafeArea {
    /// The whole floor.
    pub(crate) fn new(size: Size, seed: u64) -> Self {
        Self {
            margins: [0; 4],
            size,
            random: RandomStream::new(seed, "hazards"),
        }
    }

    /// Gives up one row or column, on a random side.
    pub(crate) fn shrink(&mut self) {
        let side = self.random.below(self.margins.len());
        self.margins[side] += 1;
    }

    pub(crate) fn is_hazard(&self, cell: Cell) -> bool {
        let [left, right, top, bottom] = self.margins;
        let is_inside = (left..self.size.width - right).contains(&cell.x)
            && (top..self.size.height - bottom).contains(&cell.y);
        self.size.contains(cell) && !is_inside
    }

    /// The health that it costs to enter `cell` with no food on it, beyond the usual 1.
    pub(crate) fn damage(&self, cell: Cell, rules: &Rules) -> i32 {
        match rules.battle {
            Some(battle) if self.is_hazard(cell) => battle.hazard_damage.into(),
            _ => 0,
        }
    }
}
