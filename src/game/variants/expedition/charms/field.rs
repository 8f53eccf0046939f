//! The board as the charms see and change it. Every blow of theirs goes through [`Field::hurt`].

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    loadout::Loadout,
    momentum::Momentum,
    things::{Ailments, Coin, Hazard, Hit},
};
use crate::game::{
    board::{
        BoardCommands, Body, Boss, Creature, CreatureNews, Expedition, Food, Guard, Happening,
        Hearts, LastMove, PendingGrowth, Prowess, Run, Segment, Stride, Verb,
        expedition::PowerSource,
    },
    cell::Cell,
    creatures::{BITE_DAMAGE, SQUEEZE_DAMAGE},
    rules::{
        Rules, Species,
        expedition::{Stat, StopKind, Trigger},
    },
    step::Score,
    variants::expedition::{capped, percent_of},
};

const STEPS_OF_COIN_AT_REST: u8 = 4;
/// A boss calls minions for as long as it lives, so only this many pay a coin and set off charms.
const MOST_MINIONS_PAID: u32 = 60;

#[derive(SystemParam)]
pub(super) struct Field<'w, 's> {
    pub(super) board: BoardCommands<'w, 's>,
    pub(super) snake: Single<'w, 's, Wearer>,
    pub(super) foes: Query<'w, 's, Foe>,
    pub(super) bosses: Query<'w, 's, &'static mut Boss>,
    pub(super) hazards: Query<'w, 's, (Entity, &'static mut Hazard)>,
    pub(super) segments: Query<'w, 's, (&'static Cell, &'static Segment), Without<Creature>>,
    pub(super) foods: Query<'w, 's, (), With<Food>>,
    pub(super) expedition: ResMut<'w, Expedition>,
    pub(super) rules: Res<'w, Rules>,
    pub(super) run: Res<'w, Run>,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Wearer {
    pub(super) entity: Entity,
    pub(super) body: &'static Body,
    pub(super) pending: &'static PendingGrowth,
    pub(super) last_move: &'static LastMove,
    pub(super) loadout: &'static Loadout,
    pub(super) is_guarded: Has<Guard>,
    pub(super) momentum: &'static mut Momentum,
    pub(super) prowess: &'static mut Prowess,
    pub(super) hearts: &'static mut Hearts,
    pub(super) score: &'static mut Score,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Foe {
    pub(super) entity: Entity,
    pub(super) cell: &'static mut Cell,
    pub(super) creature: &'static mut Creature,
    pub(super) species: &'static mut Species,
    pub(super) ailments: &'static mut Ailments,
    pub(super) stride: &'static mut Stride,
}

impl<'s> Field<'_, 's> {
    /// The snake's cells, head first.
    pub(super) fn body(&self) -> impl DoubleEndedIterator<Item = Cell> {
        let segments = self.snake.body.segments().iter();
        segments.filter_map(|&segment| Some(*self.segments.get(segment).ok()?.0))
    }

    pub(super) fn head(&self) -> Cell {
        self.body().next().expect("a body is never empty")
    }

    /// The creature on `cell`. One that is under the floor or in the air is on none.
    pub(super) fn foe_on(&mut self, cell: Cell) -> Option<FoeItem<'_, 's>> {
        self.foes.get_mut(self.board.grid.entity_on(cell)?).ok()
    }

    pub(super) fn has_target_on(&self, cell: Cell) -> bool {
        self.has_foe_on(cell) || (!self.bosses.is_empty() && self.boss_cells().any(|it| it == cell))
    }

    pub(super) fn has_foe_on(&self, cell: Cell) -> bool {
        let entity = self.board.grid.obstacle_on(cell);
        entity.is_some_and(|entity| self.foes.contains(entity))
    }

    /// The cells of all that can be hurt: the creatures in reading order, and then a boss.
    pub(super) fn targets(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.foes.iter().map(|foe| *foe.cell));
        cells.extend(self.boss_cells());
        cells.sort_unstable();
        cells.dedup();
        self.targets_among(&cells)
    }

    /// Each source that adds to all damage, with its percent.
    pub(super) fn might(&self) -> impl Iterator<Item = (PowerSource, u32)> {
        let loadout = self.snake.loadout;
        let length = (self.snake.body.length() + self.snake.pending.0) as u32;
        let bulk = loadout.boosts(Stat::Bulk);
        let rage = self.snake.momentum.rage;
        loadout
            .boosts(Stat::Might)
            .chain(bulk.map(move |(source, percent)| (source, percent * length)))
            .chain(rage.map(|rage| (rage.source, rage.percent)))
    }

    pub(super) fn prowess(&self) -> Prowess {
        let loadout = self.snake.loadout;
        let percent = 100 + self.might().map(|(_, percent)| percent).sum::<u32>();
        let added_to = |plain: u8, stat| {
            capped(percent_of(u32::from(plain) + loadout.total(stat), percent)) - plain
        };
        Prowess {
            bite: added_to(BITE_DAMAGE, Stat::Bite),
            squeeze: added_to(SQUEEZE_DAMAGE, Stat::Squeeze),
            wider_loops: capped(loadout.total(Stat::Loop)),
            snipped_to: match loadout.total(Stat::Hide) {
                0 => self.expedition.kit.breed.length.into(),
                _ => usize::MAX,
            },
        }
    }

    /// Deals `damage` from `source` to whatever is on `cell`, with all that might and a chill add to it.
    pub(super) fn hurt(&mut self, cell: Cell, damage: u8, source: PowerSource) -> Option<Hit> {
        if damage == 0 || !self.has_target_on(cell) {
            return None;
        }
        let mut shares = vec![(source, damage)];
        for (booster, percent) in self.might() {
            shares.push((booster, capped(percent_of(damage, percent))));
        }
        if !self.has_foe_on(cell) {
            return self.deal_to_boss(cell, &shares);
        }
        let chill = self.foe_on(cell).and_then(|foe| foe.ailments.chill);
        shares.extend(chill.map(|chill| (chill.source, chill.damage)));
        self.deal(cell, &shares)
    }

    /// Deals each share of one blow, and credits its source with it. The first is credited with a kill.
    pub(super) fn deal(&mut self, cell: Cell, shares: &[(PowerSource, u8)]) -> Option<Hit> {
        let mut foe = self.foes.get_mut(self.board.grid.entity_on(cell)?).ok()?;
        let before = foe.creature.health;
        for &(source, share) in shares {
            let dealt = share.min(foe.creature.health);
            foe.creature.health -= dealt;
            self.expedition.record.add_damage(source, dealt);
        }
        let hit = Hit {
            cell,
            damage: before - foe.creature.health,
            is_fatal: foe.creature.health == 0,
        };
        self.board.commands.write_message(CreatureNews {
            creature: foe.entity,
            species: foe.species.name.clone(),
            cell,
            happening: if hit.is_fatal {
                Happening::Died(Verb::Charm)
            } else {
                Happening::Hurt(Verb::Charm)
            },
        });
        if hit.is_fatal {
            // Scoring is over for this step. The points are those of a kill by a bite.
            self.snake.score.points += u64::from(foe.species.health) * u64::from(self.rules.points);
            self.board.despawn(foe.entity, cell);
            self.count_kill(cell, shares.first()?.0);
        }
        Some(hit)
    }

    pub(super) fn count_kill(&mut self, cell: Cell, source: PowerSource) {
        self.expedition.record.kills += 1;
        self.expedition.record.of_mut(source).kills += 1;
        if self.expedition.route.is_at(StopKind::Boss) {
            if self.snake.momentum.minions_paid == MOST_MINIONS_PAID {
                return;
            }
            self.snake.momentum.minions_paid += 1;
        }
        self.drop_coin(cell);
        self.raise(Trigger::Kill, cell);
    }

    pub(super) fn drop_coin(&mut self, cell: Cell) {
        self.board.commands.spawn(Coin {
            cell,
            from: cell,
            rests_for: STEPS_OF_COIN_AT_REST,
        });
    }

    /// Queues an occasion on one cell, which every power may answer.
    pub(super) fn raise(&mut self, trigger: Trigger, cell: Cell) {
        if self.snake.loadout.answers(trigger) {
            self.snake.momentum.raise(trigger, vec![cell], None);
        }
    }
}
