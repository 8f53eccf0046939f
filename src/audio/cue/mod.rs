//! Sound cues, for playing without sight. After each step, ticks tell what is in the way, and then notes where the food and the nearest thing to clear are.

use std::cmp::Ordering;

use bevy::prelude::Result;

use super::{
    sound_file::read_sound,
    synth::Tune,
    voice::{Note, Voice},
};
use crate::game::{
    Arrival, BoardView, Cell, Direction,
    creatures::{LeftToClear, Outlook, Sight},
};

const TICK_SECONDS: f32 = 0.06;
const FOOD_SECONDS: f32 = 0.14;
/// Each of the two notes for a thing to clear is this long, and an octave below the food's.
const TARGET_SECONDS: f32 = 0.08;
const LEVEL: f32 = 0.2;
/// What lies ahead is heard from this many cells away.
const WARNING_CELLS: usize = 3;
/// Food that is this many columns away is heard in one ear only.
const FULL_PAN_CELLS: i32 = 8;

// The food's pitch tells its row.
const FOOD_ABOVE: u8 = 79;
const FOOD_LEVEL: u8 = 72;
const FOOD_BELOW: u8 = 65;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The food is this many cells to the right, and down.
    Food(i32, i32),
    /// There are only this many free cells that way.
    Danger(Direction, usize),
    /// This lies that way, beyond this many cells.
    Sight(Sight, Direction, usize),
    /// The nearest creature, unlit lantern or part of a boss is this many cells to the right, and down.
    Target(i32, i32),
    /// The nearest creature that is about to arrive will do so there.
    Arrival(i32, i32),
}

impl Cue {
    /// What a player needs to hear before the next step.
    pub(super) fn all_for(view: &BoardView) -> Vec<Self> {
        let mut cues = Vec::new();
        let ahead = view.last_move();
        for way in ahead.ways_on() {
            let Outlook { room, sights } = Outlook::of(view, way);
            let warning_cells = if way == ahead { WARNING_CELLS } else { 1 };
            if room < warning_cells {
                cues.push(Self::Danger(way, room));
            }
            for (sight, cells) in sights {
                if cells < warning_cells {
                    cues.push(Self::Sight(sight, way, cells));
                }
            }
        }
        if let Some(food) = view.nearest_aim() {
            let head = view.head();
            cues.push(Self::Food(food.x - head.x, food.y - head.y));
        }
        cues
    }

    /// A placed food must be cleared too, but it has its note already.
    pub(super) fn for_target(head: Cell, left: &LeftToClear) -> Option<Self> {
        let cells = left.creatures().chain(left.lanterns()).chain(left.boss());
        let nearest = cells.min_by_key(|&cell| (cell.distance(head), cell))?;
        Some(Self::Target(nearest.x - head.x, nearest.y - head.y))
    }

    pub(super) fn for_arrival<'a>(
        head: Cell,
        arrivals: impl Iterator<Item = &'a Arrival>,
    ) -> Option<Self> {
        let cells = arrivals.map(|arrival| arrival.cell);
        let nearest = cells.min_by_key(|&cell| (cell.distance(head), cell))?;
        Some(Self::Arrival(nearest.x - head.x, nearest.y - head.y))
    }

    pub(super) fn tune(self) -> Result<Tune> {
        Ok(match self {
            Self::Danger(way, room) => danger_tick(way, room),
            Self::Sight(sight, way, cells) => sight_sound(sight, way, cells)?,
            Self::Food(right, down) => Tune::from_iter([food_note(right, down)]).panned(pan(right)),
            Self::Target(right, down) => target_notes(right, down).panned(pan(right)),
            Self::Arrival(right, down) => arrival_note(right, down).panned(pan(right)),
        })
    }
}

/// A sight has its side, and is higher or lower, as a tick is.
fn sight_sound(sight: Sight, way: Direction, cells: usize) -> Result<Tune> {
    let semitones = match way {
        Direction::Up => 12,
        Direction::Down => -12,
        Direction::Left => -2,
        Direction::Right => 2,
    };
    let (_, pan) = tick_pitch_and_pan(way);
    let name = serde_variant::to_variant_name(&sight)?;
    let tune = read_sound(&format!("cues/{name}"))?.transposed(semitones);
    Ok(tune.scaled(0.6_f32.powi(cells as i32)).panned(pan))
}

/// The tick is half as loud for each free cell.
fn danger_tick(way: Direction, room: usize) -> Tune {
    let (pitch, pan) = tick_pitch_and_pan(way);
    let tick = Note {
        voice: Voice::Bell,
        pitch,
        slide: 0,
        start: 0.0,
        length: TICK_SECONDS,
        level: LEVEL * 0.5_f32.powi(room as i32),
        layer: 0,
    };
    Tune::from_iter([tick]).panned(pan)
}

/// Each way has its own pitch as well as its side, so that one ear can tell them apart.
fn tick_pitch_and_pan(way: Direction) -> (u8, f32) {
    match way {
        Direction::Up => (96, 0.0),
        Direction::Down => (55, 0.0),
        Direction::Left => (77, -1.0),
        Direction::Right => (81, 1.0),
    }
}

fn food_note(right: i32, down: i32) -> Note {
    Note {
        voice: match right.cmp(&0) {
            Ordering::Less => Voice::Pluck,
            Ordering::Equal => Voice::Mallet,
            Ordering::Greater => Voice::Bell,
        },
        pitch: match down.cmp(&0) {
            Ordering::Less => FOOD_ABOVE,
            Ordering::Equal => FOOD_LEVEL,
            Ordering::Greater => FOOD_BELOW,
        },
        slide: 0,
        start: TICK_SECONDS,
        length: FOOD_SECONDS,
        level: LEVEL,
        layer: 0,
    }
}

/// These follow the food's note, and tell the way as it does.
fn target_notes(right: i32, down: i32) -> Tune {
    let notes = [0.0, TARGET_SECONDS].map(|delay| Note {
        start: TICK_SECONDS + FOOD_SECONDS + delay,
        length: TARGET_SECONDS,
        ..food_note(right, down)
    });
    Tune::from_iter(notes).transposed(-12)
}

/// It comes last, and tells the way as the others do, but swoops up.
fn arrival_note(right: i32, down: i32) -> Tune {
    let note = Note {
        start: TICK_SECONDS + FOOD_SECONDS + 2.0 * TARGET_SECONDS,
        slide: 5,
        ..food_note(right, down)
    };
    Tune::from_iter([note]).transposed(-12)
}

/// Even one column to the side is plainly on that side.
fn pan(right: i32) -> f32 {
    let side = right.signum() as f32;
    let distance = right.clamp(-FULL_PAN_CELLS, FULL_PAN_CELLS) as f32 / FULL_PAN_CELLS as f32;
    0.6 * side + 0.4 * distance
}

#[cfg(test)]
mod tests;
