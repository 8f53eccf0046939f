//! What goes on after a power has fired: bolts, hazards, poison, chills and coins.

use bevy::prelude::*;

use super::{
    areas::{is_within, round},
    field::Field,
    things::{Ailment, Bolt, CharmStruck, Coin, CoinCollected, Hazard, Hit},
};
use crate::game::{board::expedition::PowerSource, cell::Cell, rules::expedition::PowerEffect};

const BOLT_CELLS_PER_STEP: u8 = 3;
const COIN_CELLS_PER_STEP: i32 = 2;
const STEPS_PER_BURN: u64 = 3;
const STEPS_PER_DOSE: u64 = 5;
/// With each dose, poison spreads to the creatures this near.
const POISON_SPREADS: u8 = 2;

pub(super) fn fly_bolts(mut field: Field, mut bolts: Query<(Entity, &mut Bolt)>) {
    let mut bolts = Vec::from_iter(&mut bolts);
    bolts.sort_by_key(|(_, bolt)| bolt.number);
    for (entity, mut bolt) in bolts {
        let reach = bolt.cells_left.min(BOLT_CELLS_PER_STEP);
        let passed = Vec::from_iter(field.line(bolt.cell, bolt.way, reach));
        let Some(&end) = passed.last() else {
            field.board.commands.entity(entity).despawn();
            continue;
        };
        bolt.from = bolt.cell;
        bolt.cell = end;
        bolt.cells_left -= reach;
        for cell in field.targets_among(&passed) {
            if let Some(hit) = field.hurt(cell, bolt.damage, bolt.source) {
                field.report(bolt.source, PowerEffect::Bolt, bolt.from, vec![hit]);
                if let Some(trigger) = bolt.counts_as {
                    let momentum = &mut field.snake.momentum;
                    momentum.raise(trigger, vec![cell], Some(bolt.source));
                }
            }
        }
    }
}

pub(super) fn tend_hazards(mut field: Field) {
    let mut hazards = Vec::new();
    for (entity, mut hazard) in &mut field.hazards {
        hazard.steps_left -= 1;
        hazards.push((entity, *hazard));
    }
    if hazards.is_empty() {
        return;
    }
    hazards.sort_by_key(|(_, hazard)| hazard.number);
    let targets = field.targets();
    let is_burning = field.run.steps.is_multiple_of(STEPS_PER_BURN);
    // However many embers are beside a creature, it burns only once.
    let mut burnt = Vec::new();
    for (entity, hazard) in hazards {
        let mut beside = targets.clone();
        beside.retain(|&cell| is_within(cell, hazard.cell, 1) && field.has_target_on(cell));
        let mut is_spent = hazard.steps_left == 0;
        match hazard.effect {
            PowerEffect::Embers if is_burning => {
                beside.retain(|cell| !burnt.contains(cell));
                field.harm(&hazard, &beside);
                burnt.append(&mut beside);
            }
            PowerEffect::Thorns if !beside.is_empty() => {
                field.harm(&hazard, &beside[..1]);
                is_spent = true;
            }
            PowerEffect::Skin if !beside.is_empty() => is_spent = true,
            _ => {}
        }
        if is_spent {
            field.board.commands.entity(entity).despawn();
            field.burst(&hazard);
        }
    }
}

impl Field<'_, '_> {
    fn harm(&mut self, hazard: &Hazard, cells: &[Cell]) {
        let hits = self.hits_of(hazard, cells);
        if !hits.is_empty() {
            self.report(hazard.source, hazard.effect, hazard.cell, hits);
        }
    }

    /// Only a skin and a sprout go with a burst.
    fn burst(&mut self, hazard: &Hazard) {
        if matches!(hazard.effect, PowerEffect::Skin | PowerEffect::Sprout) {
            let hits = self.hits_of(hazard, &Vec::from_iter(round(hazard.cell, hazard.reach)));
            self.report(hazard.source, hazard.effect, hazard.cell, hits);
        }
        if hazard.effect == PowerEffect::Sprout {
            self.scatter_foods(vec![hazard.cell], 1);
        }
    }

    fn hits_of(&mut self, hazard: &Hazard, cells: &[Cell]) -> Vec<Hit> {
        let targets = self.targets_among(cells);
        let hurt = |cell| self.hurt(cell, hazard.damage, hazard.source);
        targets.into_iter().filter_map(hurt).collect()
    }

    fn report(&mut self, source: PowerSource, effect: PowerEffect, from: Cell, hits: Vec<Hit>) {
        self.board.commands.write_message(CharmStruck {
            source,
            effect,
            from,
            hits,
        });
    }
}

pub(super) fn tend_ailments(mut field: Field) {
    let is_dose_due = field.run.steps.is_multiple_of(STEPS_PER_DOSE);
    let mut doses = Vec::new();
    for mut foe in &mut field.foes {
        if wears_off(&mut foe.ailments.chill) {
            foe.species.steps_per_move = foe.ailments.own_pace;
        }
        wears_off(&mut foe.ailments.poison);
        if let Some(poison) = foe.ailments.poison
            && is_dose_due
            && !foe.creature.is_away()
        {
            doses.push((*foe.cell, poison));
        }
    }
    doses.sort_by_key(|&(cell, _)| cell);
    for (cell, poison) in doses {
        if let Some(hit) = field.hurt(cell, poison.damage, poison.source) {
            field.report(poison.source, PowerEffect::Poison, cell, vec![hit]);
        }
        for mut foe in &mut field.foes {
            if is_within(*foe.cell, cell, POISON_SPREADS) {
                foe.ailments.poison.get_or_insert(poison);
            }
        }
    }
}

/// Counts a step of an ailment, and says whether that was its last.
fn wears_off(ailment: &mut Option<Ailment>) -> bool {
    let ended = ailment.take_if(|it| {
        it.steps_left -= 1;
        it.steps_left == 0
    });
    ended.is_some()
}

pub(super) fn gather_coins(mut field: Field, mut coins: Query<(Entity, &mut Coin)>) {
    let head = field.head();
    let nearer =
        |from: i32, to: i32| to.clamp(from - COIN_CELLS_PER_STEP, from + COIN_CELLS_PER_STEP);
    for (entity, mut coin) in &mut coins {
        if coin.rests_for > 0 {
            coin.rests_for -= 1;
            continue;
        }
        coin.from = coin.cell;
        coin.cell = Cell::new(nearer(coin.from.x, head.x), nearer(coin.from.y, head.y));
        if coin.cell == head {
            field.expedition.earn(1);
            field.board.commands.entity(entity).despawn();
            field.board.commands.write_message(CoinCollected);
        }
    }
}
