//! What a boss is to the charms. They can hurt it only while it is open or reeling, and no ailment
//! takes hold of it. A bite or a coil that lands on it sets off the charms of every family.

use bevy::prelude::*;

use super::{
    field::Field,
    noticing::STEPS_FED,
    things::{Ailments, Hit},
};
use crate::game::{
    board::{Boss, BossNews, Creature, Deed, Height, Verb, expedition::PowerSource},
    cell::{Cell, Direction},
    rules::expedition::Trigger,
    variants::expedition::capped,
};

/// An exposed boss that lies beside the body is touched this often.
const STEPS_PER_TOUCH: u64 = 4;

impl Field<'_, '_> {
    /// The cells on which a boss can be hurt now.
    pub(super) fn boss_cells(&self) -> impl Iterator<Item = Cell> {
        let is_exposed = |boss: &&Boss| boss.is_exposed() && boss.height != Height::Air;
        let exposed = self.bosses.iter().filter(is_exposed);
        exposed.flat_map(|boss| boss.cells.iter().copied().chain(boss.sting))
    }

    /// Those of `cells` on which something can be hurt. A boss counts once, however many it covers.
    pub(super) fn targets_among(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut targets = cells.to_vec();
        targets.retain(|&cell| self.has_foe_on(cell));
        let on_boss = self
            .boss_cells()
            .find(|it| cells.contains(it) && !targets.contains(it));
        targets.extend(on_boss);
        targets
    }

    /// A boss seldom lets a snake choose its verb, so a hit counts as all that a build may need.
    fn answer_hit_on_boss(&mut self, verb: Verb, cell: Cell) {
        for trigger in [Trigger::Bite, Trigger::Block, Trigger::Touch, Trigger::Meal] {
            self.raise(trigger, cell);
        }
        self.snake.momentum.fed_until = self.run.steps + STEPS_FED;
        // A real loop raises its own occasion.
        if verb != Verb::Coil {
            self.raise(Trigger::Coil, cell);
        }
    }

    /// As [`Field::deal`] does for a creature.
    pub(super) fn deal_to_boss(&mut self, cell: Cell, shares: &[(PowerSource, u8)]) -> Option<Hit> {
        let mut boss = self.bosses.iter_mut().next()?;
        let offered = shares.iter().map(|&(_, share)| u32::from(share)).sum();
        let damage = capped(boss.hurt_if_exposed(offered));
        let mut left = damage;
        for &(source, share) in shares {
            self.expedition.record.add_damage(source, share.min(left));
            left = left.saturating_sub(share);
        }
        (damage > 0).then_some(Hit {
            cell,
            damage,
            is_fatal: false,
        })
    }
}

pub(super) fn adopt_minions(
    mut commands: Commands,
    minions: Query<Entity, (With<Creature>, Without<Ailments>)>,
) {
    for minion in &minions {
        commands.entity(minion).insert(Ailments::default());
    }
}

pub(super) fn notice_boss(mut field: Field, mut news: MessageReader<BossNews>) {
    for &BossNews(deed) in news.read() {
        match deed {
            Deed::Hurt {
                verb: Some(verb),
                cell,
                damage,
            } => {
                let source = if verb == Verb::Coil {
                    PowerSource::Coil
                } else {
                    PowerSource::Bite
                };
                field.expedition.record.of_mut(source).fired += 1;
                field.expedition.record.add_damage(source, capped(damage));
                field.answer_hit_on_boss(verb, cell);
            }
            Deed::Blocked { .. } => {
                let first_cell = field.boss_cells().next();
                if let Some(cell) = first_cell {
                    field.raise(Trigger::Block, cell);
                }
            }
            _ => {}
        }
    }
    let grid = &field.board.grid;
    let is_touched = |cell: &Cell| {
        Direction::ALL
            .into_iter()
            .any(|way| grid.is_segment(cell.towards(way)))
    };
    let touched = field.boss_cells().find(is_touched);
    if let Some(cell) = touched
        && field.run.steps.is_multiple_of(STEPS_PER_TOUCH)
    {
        field.raise(Trigger::Touch, cell);
    }
}
