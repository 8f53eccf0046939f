//! Every position that a search has seen, with the shortest way there that it knows.

use std::{hash::BuildHasher, iter};

use bevy::platform::{collections::HashTable, hash::FixedHasher};

use crate::game::Direction;

/// The positions are numbered in the order in which they were first seen.
#[derive(Default)]
pub(super) struct Visited {
    /// All the packed positions, end to end, so that none needs memory of its own.
    bytes: Vec<u8>,
    /// Where in `bytes` each position ends.
    ends: Vec<u32>,
    arrivals: Vec<Arrival>,
    /// The positions' numbers, by the hash of their bytes.
    index: HashTable<u32>,
}

/// How a position was reached.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) moves: u32,
    /// The position before it, and the move from there. The first position has none.
    pub(super) from: Option<(u32, Direction)>,
}

impl Visited {
    pub(super) fn count(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.len()
    }

    pub(super) fn packed(&self, number: u32) -> &[u8] {
        packed(&self.bytes, &self.ends, number)
    }

    pub(super) fn moves_to(&self, number: u32) -> u32 {
        self.arrivals[number as usize].moves
    }

    /// Notes an arrival. Returns the position's number, unless it has been reached as quickly before.
    pub(super) fn arrive(&mut self, position: &[u8], arrival: Arrival) -> Option<u32> {
        let hash = FixedHasher.hash_one(position);
        if let Some(&number) = self.index.find(hash, |&it| self.packed(it) == position) {
            if self.moves_to(number) <= arrival.moves {
                return None;
            }
            self.arrivals[number as usize] = arrival;
            return Some(number);
        }
        let number = self.count() as u32;
        self.bytes.extend_from_slice(position);
        self.ends.push(self.bytes.len() as u32);
        self.arrivals.push(arrival);
        let rehash = |&it: &u32| FixedHasher.hash_one(packed(&self.bytes, &self.ends, it));
        self.index.insert_unique(hash, number, rehash);
        Some(number)
    }

    /// The moves from the first position to this one.
    pub(super) fn way_to(&self, number: u32) -> Vec<Direction> {
        let from = |number: u32| self.arrivals[number as usize].from;
        let back = iter::successors(from(number), |&(before, _)| from(before));
        let mut moves: Vec<_> = back.map(|(_, way)| way).collect();
        moves.reverse();
        moves
    }
}

fn packed<'a>(bytes: &'a [u8], ends: &[u32], number: u32) -> &'a [u8] {
    let number = number as usize;
    let start = number.checked_sub(1).map_or(0, |before| ends[before]);
    &bytes[start as usize..ends[number] as usize]
}
