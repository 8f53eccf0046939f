//! The effects that harm creatures: at once, or by something that they leave behind.

use super::{
    field::Field,
    impact::Impact,
    loadout::Armed,
    things::{Ailment, Bolt, Hazard},
};
use crate::game::{
    board::{Doing, Occupant, Stride, Strike},
    cell::{Cell, Direction},
    creatures::SQUEEZE_DAMAGE,
    rules::expedition::{PowerEffect, Shape, Stat},
    variants::expedition::capped,
};

/// With more, the floor could not be read.
const MOST_HAZARDS: usize = 40;
const MOST_BOLTS_AT_ONCE: u8 = 8;
/// A chilled creature takes this many times as long over each move.
const CHILLED_PACE: u8 = 2;
/// Poison does not last on a boss, which takes this many doses at once instead.
const DOSES_FOR_A_BOSS: u8 = 2;

impl Field<'_, '_> {
    pub(super) fn strike(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        let cells = self.area(power, origins);
        let mut targets = self.targets_among(&cells);
        let middle = middle_of(origins);
        if power.effect == PowerEffect::Pull {
            // The nearest move first, and make room for the rest.
            targets.sort_by_key(|cell| cell.distance(middle));
        }
        let mut impact = Impact {
            cells,
            ..Impact::default()
        };
        for cell in targets {
            let damage = self.damage_of(power, cell);
            impact.hits.extend(self.hurt(cell, damage, power.source));
            impact.other += usize::from(self.afflict(cell, power));
            if power.effect == PowerEffect::Pull {
                self.pull(cell, middle, power.amount);
            }
        }
        impact
    }

    fn damage_of(&mut self, power: &Armed, cell: Cell) -> u8 {
        let added = self.snake.loadout.total(Stat::Squeeze);
        match power.effect {
            PowerEffect::Squeeze => {
                capped(u32::from(SQUEEZE_DAMAGE) + added + u32::from(power.damage))
            }
            PowerEffect::Clear if self.has_small_foe_on(cell) => u8::MAX,
            PowerEffect::Poison if !self.has_foe_on(cell) => {
                power.amount.saturating_mul(DOSES_FOR_A_BOSS)
            }
            _ => power.damage,
        }
    }

    /// A creature is small if one bite kills it outside an expedition.
    fn has_small_foe_on(&mut self, cell: Cell) -> bool {
        let kit = self.expedition.kit.clone();
        let species = self
            .foe_on(cell)
            .and_then(|it| kit.species_named(&it.species.name));
        species.is_some_and(|species| species.health == 1)
    }

    /// Does all but the damage to the creature on `cell`, if it has lived. Says whether there was anything to do.
    fn afflict(&mut self, cell: Cell, power: &Armed) -> bool {
        let Some(mut foe) = self.foe_on(cell) else {
            return false;
        };
        let ailment = Ailment {
            source: power.source,
            steps_left: power.lasts.max(1),
            damage: power.amount,
        };
        match power.effect {
            PowerEffect::Poison => foe.ailments.poison = Some(ailment),
            PowerEffect::Chill => {
                if foe.ailments.chill.replace(ailment).is_some() {
                    return false;
                }
                foe.ailments.own_pace = foe.species.steps_per_move;
                foe.species.steps_per_move = foe.ailments.own_pace * CHILLED_PACE;
            }
            PowerEffect::Crack if !foe.species.guards.is_empty() => {
                foe.species.guards.clear();
                foe.ailments.is_cracked = true;
            }
            PowerEffect::Daze | PowerEffect::Pull => {
                foe.creature.begin(Doing::Dazed, ailment.steps_left);
                let entity = foe.entity;
                self.board.commands.entity(entity).try_remove::<Strike>();
            }
            _ => return false,
        }
        true
    }

    /// Draws the creature on `start` towards `middle`, but never to a cell beside the head.
    fn pull(&mut self, start: Cell, middle: Cell, cells: u8) {
        let head = self.head();
        let mut end = start;
        for _ in 0..cells {
            let suits = |&next: &Cell| {
                next.distance(middle) < end.distance(middle)
                    && next.distance(head) > 1
                    && self.board.grid.is_free(next)
            };
            match Direction::ALL
                .map(|way| end.towards(way))
                .into_iter()
                .find(suits)
            {
                Some(next) => end = next,
                None => break,
            }
        }
        let step = self.run.steps;
        if end != start
            && let Some(mut foe) = self.foe_on(start)
        {
            *foe.cell = end;
            let from = Some(start);
            *foe.stride = Stride { from, step };
            let occupant = Occupant::Obstacle(foe.entity);
            self.board.grid.vacate(start);
            self.board.grid.occupy(end, occupant);
        }
    }

    /// No two bolts are shot at the same creature. The impact's cells are where they start.
    pub(super) fn shoot(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        let mut aimed_at = Vec::new();
        let mut starts = Vec::new();
        for (cell, way) in self.lanes(power.shape, origins) {
            if starts.len() == usize::from(power.amount.min(MOST_BOLTS_AT_ONCE)) {
                break;
            }
            let target = self
                .line(cell, way, power.reach)
                .find(|&it| self.has_target_on(it));
            if let Some(target) = target
                && !aimed_at.contains(&target)
            {
                aimed_at.push(target);
                starts.push(cell);
                self.board.commands.spawn(Bolt {
                    source: power.source,
                    cell,
                    from: cell,
                    way,
                    cells_left: power.reach,
                    damage: power.damage,
                    counts_as: power.counts_as,
                    number: self.snake.momentum.next_number(),
                });
            }
        }
        Impact::on(starts)
    }

    /// They are scattered over the free cells of the shape. On a spot, one may lie under the body.
    pub(super) fn leave_hazards(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        let taken = Vec::from_iter(self.hazards.iter().map(|(_, hazard)| hazard.cell));
        let mut cells = self.area(power, origins);
        cells.retain(|&cell| power.shape == Shape::Spot || !self.board.grid.is_segment(cell));
        cells.retain(|cell| !taken.contains(cell));
        let room = MOST_HAZARDS.saturating_sub(taken.len());
        let cells = self.scatter(cells, room.min(power.amount.into()));
        for &cell in &cells {
            self.board.commands.spawn(Hazard {
                source: power.source,
                effect: power.effect,
                cell,
                steps_left: power.lasts.max(1),
                lifetime: power.lasts.max(1),
                reach: power.reach,
                damage: power.damage,
                number: self.snake.momentum.next_number(),
            });
        }
        Impact::on(cells)
    }

    /// Up to `count` of `cells`, by chance.
    pub(super) fn scatter(&mut self, mut cells: Vec<Cell>, count: usize) -> Vec<Cell> {
        let random = &mut self.snake.momentum.random;
        (0..count).map_while(|_| random.draw(&mut cells)).collect()
    }
}

fn middle_of(cells: &[Cell]) -> Cell {
    let mean = |part: fn(&Cell) -> i32| cells.iter().map(part).sum::<i32>() / cells.len() as i32;
    Cell::new(mean(|cell| cell.x), mean(|cell| cell.y))
}
