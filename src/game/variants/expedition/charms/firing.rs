//! Fires the powers that answer each occasion.

use super::{field::Field, impact::Impact, loadout::Armed, momentum::Occasion, things::CharmFired};
use crate::game::{
    board::expedition::PowerSource,
    cell::Cell,
    rules::expedition::{PowerEffect, Trigger},
};

/// Powers can set each other off without end. So in one step, each is tried this often at most,
const MOST_TRIES_EACH: u8 = 4;
/// and all together this often.
const MOST_TRIES: u32 = 48;

pub(super) fn fire_charms(mut field: Field) {
    let powers = &field.snake.loadout.powers;
    let mut volley = Volley {
        powers,
        tries: vec![0; powers.len()],
        tries_in_all: 0,
    };
    while let Some(occasion) = field.snake.momentum.occasions.pop_front() {
        for (index, power) in powers.iter().enumerate() {
            if power.on == occasion.trigger && occasion.raised_by != Some(power.source) {
                volley.answer(index, &occasion, &mut field);
            }
        }
    }
}

/// The firing of one step.
struct Volley<'a> {
    powers: &'a [Armed],
    tries: Vec<u8>,
    tries_in_all: u32,
}

impl Volley<'_> {
    /// Charges a power, and fires it if it is due. One that finds nothing to do stays due.
    fn answer(&mut self, index: usize, occasion: &Occasion, field: &mut Field) {
        let power = &self.powers[index];
        let key = (power.source, power.place);
        // What waits for several stages would otherwise do nothing when it is new.
        let first_charge = if power.on == Trigger::Start {
            power.every
        } else {
            0
        };
        let charge = field.expedition.charges.entry(key).or_insert(first_charge);
        *charge = charge.saturating_add(1);
        if *charge >= power.every && self.fire(index, &occasion.cells, field) {
            field.expedition.charges.insert(key, 0);
        }
    }

    /// Says whether it fired.
    fn fire(&mut self, index: usize, cells: &[Cell], field: &mut Field) -> bool {
        if self.tries[index] == MOST_TRIES_EACH || self.tries_in_all == MOST_TRIES {
            return false;
        }
        self.tries[index] += 1;
        self.tries_in_all += 1;
        let power = &self.powers[index];
        let origins = field.origins(power, cells);
        let impact = match power.effect {
            PowerEffect::FireAll => {
                // Once in a step is enough, or the first kill would always clear the board.
                self.tries[index] = MOST_TRIES_EACH;
                self.fire_all(cells, field)
            }
            _ => field.carry_out(power, &origins),
        };
        // A blow that answers the player is seen even if it misses.
        let is_seen_anyway = is_blow(power.effect) && power.on != Trigger::Step;
        if impact.is_nothing() && (!is_seen_anyway || impact.cells.is_empty()) {
            return false;
        }
        field.announce(power, origins, impact);
        true
    }

    fn fire_all(&mut self, cells: &[Cell], field: &mut Field) -> Impact {
        let mut fired = 0;
        for (index, power) in self.powers.iter().enumerate() {
            let can_harm = is_blow(power.effect) || power.damage > 0;
            if matches!(power.source, PowerSource::Charm(_)) && can_harm {
                fired += usize::from(self.fire(index, cells, field));
            }
        }
        Impact {
            cells: cells.to_vec(),
            hits: Vec::new(),
            other: fired,
        }
    }
}

/// Whether `effect` acts at once on each creature in its shape.
fn is_blow(effect: PowerEffect) -> bool {
    use PowerEffect::*;
    matches!(
        effect,
        Hit | Squeeze | Clear | Poison | Chill | Daze | Crack | Pull
    )
}

impl Field<'_, '_> {
    fn carry_out(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        use PowerEffect::*;
        match power.effect {
            Hit | Squeeze | Clear | Poison | Chill | Daze | Crack | Pull => {
                self.strike(power, origins)
            }
            Bolt => self.shoot(power, origins),
            Thorns | Embers | Skin | Sprout => self.leave_hazards(power, origins),
            Food => self.drop_foods(power, origins),
            Attract => self.attract_foods(power, origins),
            Coins => self.drop_coins(power, origins),
            Heal => self.heal(),
            Guard => self.guard(),
            Rage => self.enrage(power),
            FireAll => Impact::default(),
        }
    }

    /// Counts an impact, tells the screen of it, and lets other charms answer it.
    fn announce(&mut self, power: &Armed, origins: Vec<Cell>, impact: Impact) {
        let record = &mut self.expedition.record;
        record.of_mut(power.source).fired += 1;
        record.add_others(power.source, power.effect, impact.other as u64);
        let momentum = &mut self.snake.momentum;
        if power.effect == PowerEffect::Squeeze {
            momentum.raise(Trigger::Coil, impact.cells.clone(), Some(power.source));
        }
        if let Some(trigger) = power.counts_as {
            for hit in &impact.hits {
                momentum.raise(trigger, vec![hit.cell], Some(power.source));
            }
        }
        self.board.commands.write_message(CharmFired {
            source: power.source,
            effect: power.effect,
            shape: power.shape,
            on: power.on,
            origin: power.from,
            origins,
            reach: power.reach,
            way: self.snake.last_move.0,
            cells: impact.cells,
            hits: impact.hits,
        });
    }
}
