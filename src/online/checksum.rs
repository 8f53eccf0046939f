//! A number that stands for a whole board, so that two machines can tell whether theirs agree.

use bevy::prelude::*;
use flate2::Crc;

use crate::game::{
    Boss, Cell, Contact, Egg, Resting, Score, Seat, SnakeData, Waves,
    party::{
        Bubble, Rider, Team,
        fruit_race::{Frozen, Returning, Robbed, Worn},
    },
};

/// Covers everything on a cell, each snake's ends, length, heading and score, and the checksum `before`.
pub(super) fn checksum(world: &mut World, before: u32) -> u32 {
    // A sum is the same in whatever order a query finds the entities.
    let mut sum: u32 = 0;
    for (cell, contact) in world.query::<(&Cell, &Contact)>().iter(world) {
        let thing = crc(&[cell.x.into(), cell.y.into(), contact_number(contact)]);
        sum = sum.wrapping_add(thing);
    }
    for (snake, score) in world.query::<(SnakeData, &Score)>().iter(world) {
        sum = sum.wrapping_add(crc(&[
            snake.seat.0 as i64,
            cell_number(world, snake.body.head()),
            cell_number(world, snake.body.tail()),
            (snake.body.length() + snake.pending.0) as i64,
            snake.heading.0 as i64,
            snake.has_crashed.into(),
            score.points as i64,
        ]));
    }
    sum = sum.wrapping_add(sum_of_timers(world));
    sum = sum.wrapping_add(sum_of_race(world));
    sum = sum.wrapping_add(sum_of_fight(world));
    for rider in world.query::<&Rider>().iter(world) {
        sum = sum.wrapping_add(crc(&[rider.wait.into(), rider.pinched.into()]));
    }
    crc(&[before.into(), sum.into()])
}

/// How long each snake stays in its bubble, or stands still.
fn sum_of_timers(world: &mut World) -> u32 {
    let mut sum: u32 = 0;
    let mut snakes = world.query::<(&Seat, AnyOf<(&Bubble, &Resting, &Frozen)>)>();
    for (seat, (bubble, resting, frozen)) in snakes.iter(world) {
        sum = sum.wrapping_add(crc(&[
            seat.0 as i64,
            bubble.map_or(-1, |it| it.steps_left.into()),
            resting.map_or(-1, |it| it.0.into()),
            frozen.map_or(-1, |it| it.until as i64),
        ]));
    }
    sum
}

/// What a Fruit race keeps on each snake: its charm, its way back, and how long it is safe from thieves.
fn sum_of_race(world: &mut World) -> u32 {
    let mut sum: u32 = 0;
    let mut snakes = world.query::<(&Seat, AnyOf<(&Worn, &Returning, &Robbed)>)>();
    for (seat, (worn, returning, robbed)) in snakes.iter(world) {
        sum = sum.wrapping_add(crc(&[
            seat.0 as i64,
            worn.map_or(-1, |it| it.charm as i64),
            worn.map_or(-1, |it| it.until as i64),
            returning.map_or(-1, |it| it.due as i64),
            robbed.map_or(-1, |it| it.until as i64),
        ]));
    }
    sum
}

/// What a round of Together counts, and no cell shows.
fn sum_of_fight(world: &mut World) -> u32 {
    let mut sum: u32 = 0;
    for team in world.query::<&Team>().iter(world) {
        sum = sum.wrapping_add(crc(&[team.hearts.into()]));
    }
    for egg in world.query::<&Egg>().iter(world) {
        sum = sum.wrapping_add(crc(&[egg.seat.0 as i64, egg.steps_left.into()]));
    }
    for waves in world.query::<&Waves>().iter(world) {
        sum = sum.wrapping_add(crc(&[waves.left() as i64, waves.steps_to_next.into()]));
    }
    for boss in world.query::<&Boss>().iter(world) {
        sum = sum.wrapping_add(crc(&[boss.phase as i64, boss.health.into()]));
    }
    sum
}

fn contact_number(contact: &Contact) -> i64 {
    match contact {
        Contact::Clear => 0,
        Contact::Edible => 1,
        Contact::Harmful => 2,
        Contact::Solid(cause) => 3 + *cause as i64,
    }
}

/// Packs the place of a segment into one number, with the column in the upper bits.
fn cell_number(world: &World, segment: Entity) -> i64 {
    const ROW_BITS: u32 = 16;
    match world.get::<Cell>(segment) {
        Some(cell) => ((cell.x << ROW_BITS) ^ cell.y).into(),
        None => 0,
    }
}

fn crc(numbers: &[i64]) -> u32 {
    let mut crc = Crc::new();
    for number in numbers {
        crc.update(&number.to_le_bytes());
    }
    crc.sum()
}
