//! A snake opens its mouth for food, and for a creature's open side, so a bite that is right looks right.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{Cell, Creature, Direction, Grid, Rules, Species};

#[derive(SystemParam)]
pub(super) struct Appetite<'w, 's> {
    creatures: Query<'w, 's, (&'static Creature, &'static Species)>,
    rules: Res<'w, Rules>,
    grid: Res<'w, Grid>,
}

impl Appetite<'_, '_> {
    /// How wide the mouth opens, from 0 to 1, for a bite that is one or two steps away.
    pub(super) fn mouth_opening(&self, head: Cell, heading: Direction, lag: f32) -> f32 {
        let ahead = self.rules.neighbour(head, heading);
        let has_bite_beside = |cell| heading.ways_on().any(|way| self.can_bite(cell, way));
        let steps_to_bite = if has_bite_beside(head) {
            1.0
        } else if has_bite_beside(ahead) {
            2.0
        } else {
            return 0.0;
        };
        ((3.0 - steps_to_bite - lag) / 1.5).min(1.0)
    }

    fn can_bite(&self, from: Cell, way: Direction) -> bool {
        let cell = self.rules.neighbour(from, way);
        let creature = self
            .grid
            .entity_on(cell)
            .and_then(|it| self.creatures.get(it).ok());
        self.grid.is_food(cell) || creature.is_some_and(|(it, species)| it.is_open_to(way, species))
    }
}
