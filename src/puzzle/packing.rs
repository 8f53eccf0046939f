//! Writes a position in a few bytes. Two positions that would play on alike get the same bytes.

use bevy::platform::collections::HashMap;

use super::position::Position;
use crate::game::{Cell, Creature, Direction, Rules};

/// This holds a cell's index or a count of cells, on the largest board.
const CELL_BITS: u32 = 17;
const WAY_BITS: u32 = 2;
/// This holds a count of creatures or pits, or a pit's steps.
const COUNT_BITS: u32 = 8;
const STATE_BITS: u32 = 24;

/// A creature has few states, so each is numbered when it is first seen, and only that number is packed.
#[derive(Default)]
pub(super) struct Packer {
    states: Vec<(Cell, Creature)>,
    numbers: HashMap<(Cell, Creature), usize>,
}

impl Packer {
    /// About how much memory it uses.
    pub(super) fn bytes(&self) -> usize {
        self.states.len() * 4 * size_of::<(Cell, Creature)>()
    }

    /// Puts `position` in `bytes`, in place of what was there.
    pub(super) fn pack(&mut self, position: &Position, rules: &Rules, bytes: &mut Vec<u8>) {
        bytes.clear();
        let mut out = BitWriter { bytes, used: 0 };
        out.write(position.pending, CELL_BITS);
        out.write(position.meals, CELL_BITS);
        out.write(rules.size.index(position.tail()), CELL_BITS);
        // A snake of one cell has no shape to tell its last move by.
        out.write(position.last_move() as usize, WAY_BITS);
        out.write(position.body.len(), CELL_BITS);
        for way in position.shape() {
            out.write(way as usize, WAY_BITS);
        }
        for &flag in position.has_food.iter().chain(&position.is_unlit) {
            out.write(flag.into(), 1);
        }
        out.write(position.creatures.len(), COUNT_BITS);
        for &state in &position.creatures {
            let number = self.numbers.entry(state).or_insert_with(|| {
                self.states.push(state);
                self.states.len() - 1
            });
            out.write(*number, STATE_BITS);
        }
        out.write(position.pits.len(), COUNT_BITS);
        for &(cell, steps_left) in &position.pits {
            out.write(rules.size.index(cell), CELL_BITS);
            out.write(steps_left as usize, COUNT_BITS);
        }
    }

    /// Overwrites `position`, which must be one of the same puzzle.
    pub(super) fn unpack(&self, bytes: &[u8], rules: &Rules, position: &mut Position) {
        let mut input = BitReader { bytes, used: 0 };
        position.pending = input.read(CELL_BITS);
        position.meals = input.read(CELL_BITS);
        let mut cell = rules.size.cell(input.read(CELL_BITS));
        position.body.clear();
        let last_move = Direction::ALL[input.read(WAY_BITS)];
        position.body.push_front((cell, last_move));
        for _ in 1..input.read(CELL_BITS) {
            let way = Direction::ALL[input.read(WAY_BITS)];
            cell = rules.neighbour(cell, way);
            position.body.push_front((cell, way));
        }
        for flag in position.has_food.iter_mut().chain(&mut position.is_unlit) {
            *flag = input.read(1) == 1;
        }
        position.creatures.clear();
        for _ in 0..input.read(COUNT_BITS) {
            position.creatures.push(self.states[input.read(STATE_BITS)]);
        }
        position.pits.clear();
        for _ in 0..input.read(COUNT_BITS) {
            let cell = rules.size.cell(input.read(CELL_BITS));
            position.pits.push((cell, input.read(COUNT_BITS) as u32));
        }
    }
}

struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    /// The bits written so far.
    used: usize,
}

impl BitWriter<'_> {
    fn write(&mut self, value: usize, bits: u32) {
        let mut rest = (value as u64) << (self.used % 8);
        let first = self.used / 8;
        self.used += bits as usize;
        if let Some(begun) = self.bytes.get_mut(first) {
            *begun |= rest as u8;
            rest >>= 8;
        }
        while self.bytes.len() * 8 < self.used {
            self.bytes.push(rest as u8);
            rest >>= 8;
        }
    }
}

struct BitReader<'a> {
    bytes: &'a [u8],
    /// The bits read so far.
    used: usize,
}

impl BitReader<'_> {
    fn read(&mut self, bits: u32) -> usize {
        let first = self.used;
        self.used += bits as usize;
        let bytes = self.bytes[first / 8..self.used.div_ceil(8)].iter();
        let joined = bytes.rfold(0, |joined, &byte| joined << 8 | u64::from(byte));
        (joined >> (first % 8) & ((1 << bits) - 1)) as usize
    }
}
