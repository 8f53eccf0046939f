//! A number that stands for a whole board, so that two machines can tell whether theirs agree.

use bevy::prelude::*;
use flate2::Crc;

use crate::game::{Cell, Contact, Score, SnakeData, party::Rider};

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
    for rider in world.query::<&Rider>().iter(world) {
        sum = sum.wrapping_add(crc(&[rider.wait.into(), rider.pinched.into()]));
    }
    crc(&[before.into(), sum.into()])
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
