//! Turns what has happened in a step into occasions for the charms.

use bevy::prelude::*;

use super::{
    field::Field,
    things::{CharmFired, CharmStruck},
};
use crate::game::{
    board::{
        CrashGuarded, CreatureNews, Happening, HeartLost, Looped, Verb, Wound,
        expedition::PowerSource,
    },
    cell::Direction,
    rules::expedition::{Origin, PowerEffect, Shape, Stat, Trigger},
    step::{Ate, PlannedMove},
};

/// A head that runs along its own body closes a loop in every step, so one counts only this often.
const STEPS_BETWEEN_LOOPS: u64 = 5;
const STEPS_BETWEEN_TOUCHES: u64 = 4;
const STEPS_BETWEEN_BLOCKS: u64 = 6;
/// This many steps follow a meal.
pub(super) const STEPS_FED: u64 = 8;
const TURNS_IN_A_CURL: i8 = 3;

pub(super) fn notice_verbs(
    mut field: Field,
    mut wounds: MessageReader<Wound>,
    mut loops: MessageReader<Looped>,
) {
    for wound in wounds.read() {
        notice_wound(wound, &mut field);
    }
    let step = field.run.steps;
    let momentum = &mut field.snake.momentum;
    for Looped(floor) in loops.read() {
        if step >= momentum.next_loop {
            momentum.next_loop = step + STEPS_BETWEEN_LOOPS;
            momentum.raise(Trigger::Coil, floor.clone(), None);
        }
    }
}

fn notice_wound(wound: &Wound, field: &mut Field) {
    let (verb, stat, effect) = match wound.verb {
        Verb::Coil => (PowerSource::Coil, Stat::Squeeze, PowerEffect::Squeeze),
        Verb::Bite | Verb::Charm => (PowerSource::Bite, Stat::Bite, PowerEffect::Hit),
    };
    let record = &mut field.expedition.record;
    record.of_mut(verb).fired += 1;
    record.add_damage(verb, wound.damage - wound.added);
    credit_booster(wound, stat, effect, field);

    // A creature that has lived may have been knocked back.
    let survivor = field.foes.get(wound.creature).ok();
    let cell = survivor.as_ref().map_or(wound.cell, |foe| *foe.cell);
    let chill = survivor.and_then(|foe| foe.ailments.chill);
    if verb == PowerSource::Bite {
        field.raise(Trigger::Bite, cell);
    }
    if wound.is_fatal {
        field.count_kill(cell, verb);
    } else if let Some(chill) = chill
        && let Some(hit) = field.deal(cell, &[(chill.source, chill.damage)])
    {
        field.board.commands.write_message(CharmStruck {
            source: chill.source,
            effect: PowerEffect::Chill,
            from: cell,
            hits: vec![hit],
        });
    }
}

/// What was added to a verb is put down to the source that adds the most.
fn credit_booster(wound: &Wound, stat: Stat, effect: PowerEffect, field: &mut Field) {
    let most = |&(_, amount): &(PowerSource, u32)| amount;
    let strongest = field.snake.loadout.boosts(stat).max_by_key(most);
    if wound.added > 0
        && let Some((source, _)) = strongest.or_else(|| field.might().max_by_key(most))
    {
        field.expedition.record.add_damage(source, wound.added);
        field.expedition.record.of_mut(source).fired += 1;
        field.board.commands.write_message(CharmFired {
            source,
            effect,
            shape: Shape::Spot,
            on: if stat == Stat::Squeeze {
                Trigger::Coil
            } else {
                Trigger::Bite
            },
            origin: Origin::Trigger,
            origins: vec![wound.cell],
            reach: 0,
            way: field.snake.last_move.0,
            cells: vec![wound.cell],
            hits: Vec::new(),
        });
    }
}

pub(super) fn notice_moves(
    mut field: Field,
    planned: Single<&PlannedMove>,
    mut meals: MessageReader<Ate>,
    mut losses: MessageReader<HeartLost>,
    mut guarded: MessageReader<CrashGuarded>,
) {
    let head = field.head();
    let step = field.run.steps;
    let momentum = &mut field.snake.momentum;
    momentum.rage.take_if(|rage| rage.last_step < step);
    let has_eaten = meals.read().count() > 0;
    if has_eaten {
        momentum.fed_until = step + STEPS_FED;
    }
    let is_fed = step <= momentum.fed_until;
    let has_moved = planned.target.is_some();
    let has_crashed = losses.read().count() + guarded.read().count() > 0;
    let triggers = [
        (Trigger::Start, step == field.run.board_began + 1),
        (Trigger::Hurt, has_crashed),
        (Trigger::Meal, has_eaten),
        (Trigger::Fed, is_fed),
        (
            Trigger::Cross,
            has_moved && field.board.grid.is_crossed(head),
        ),
        (Trigger::Step, true),
    ];
    for (trigger, has_happened) in triggers {
        if has_happened {
            field.raise(trigger, head);
        }
    }
    if has_moved {
        notice_turn(&mut field);
    }
}

fn notice_turn(field: &mut Field) {
    let head = field.head();
    let way = field.snake.last_move.0;
    let momentum = &mut field.snake.momentum;
    momentum.turns = match momentum.last_way.replace(way) {
        Some(last) if way == last.right() => momentum.turns.max(0) + 1,
        Some(last) if way == last.left() => momentum.turns.min(0) - 1,
        _ => return,
    };
    if momentum.turns.abs() == TURNS_IN_A_CURL {
        momentum.turns = 0;
        field.raise(Trigger::Curl, head);
    }
    field.raise(Trigger::Turn, head);
}

/// A creature is blocked if its charge is stopped, or if it faces the body or has just walked up to it.
pub(super) fn notice_touches(mut field: Field, mut news: MessageReader<CreatureNews>) {
    let stopped = news.read().filter(|it| it.happening == Happening::Blocked);
    let stopped = Vec::from_iter(stopped.map(|it| it.creature));
    let step = field.run.steps;
    let grid = &field.board.grid;
    let mut occasions = Vec::new();
    for mut foe in field.foes.iter_mut().filter(|it| !it.creature.is_away()) {
        let cell = *foe.cell;
        let has_body = |way| grid.is_segment(cell.towards(way));
        let has_walked_up = |way: Direction| {
            foe.stride.step == step && foe.stride.from == Some(cell.towards(way.opposite()))
        };
        let is_touching = Direction::ALL.into_iter().any(has_body);
        let is_up_against =
            |way| has_body(way) && (way == foe.creature.facing || has_walked_up(way));
        let is_held_up = is_touching && Direction::ALL.into_iter().any(is_up_against);
        if stopped.contains(&foe.entity) || (is_held_up && step >= foe.ailments.next_block) {
            foe.ailments.next_block = step + STEPS_BETWEEN_BLOCKS;
            occasions.push((cell, Trigger::Block));
        }
        if is_touching && step >= foe.ailments.next_touch {
            foe.ailments.next_touch = step + STEPS_BETWEEN_TOUCHES;
            occasions.push((cell, Trigger::Touch));
        }
    }
    occasions.sort_by_key(|&(cell, _)| cell);
    for (cell, trigger) in occasions {
        field.raise(trigger, cell);
    }
}
