//! The line down the middle of a snake, at a moment between two steps.
//!
//! A place on it is counted in cells from the middle of the head's cell, towards the tail.
//! A step happens first and is drawn afterwards: the head glides *into* the cell that the game has
//! it in, and reaches the middle just as the next step, and the next turn, is taken.

use std::{f32::consts::FRAC_PI_2, ops::Range};

use bevy::prelude::*;

use crate::{
    game::{Cell, Direction, Rules},
    graphics::{centre, unit},
};

/// A corner that the head or the tail is on is this sharp. It rounds off as they move away.
const SHARPEST_RADIUS: f32 = 0.01;

/// A staircase is drawn as a diagonal within this many cells of the head.
const STRAIGHTENED_CELLS: f32 = 120.0;
/// A cubic curve is nearly a cell's quarter circle when its tangents are this long.
const ARC_TANGENT: f32 = 0.828;

/// The length of the shortest body, from the middle of the head.
pub(super) const STUB: f32 = 1.35;
/// The width of a body's outline, in cells.
pub(super) const BORDER: f32 = 0.07;

pub(super) struct BodyPath {
    /// Each cell and the way it was entered, head first, then the cell that the tail is leaving.
    cells: Vec<(Cell, Direction)>,
    pub(super) head: f32,
    pub(super) tail: f32,
    /// For each cell, whether the body leaves a gap there. It is empty if there is none.
    gaps: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) place: f32,
    pub(super) position: Vec2,
    /// A unit vector towards the head.
    pub(super) forward: Vec2,
}

pub(super) enum Stretch {
    /// Points to be joined by straight lines.
    Polyline(Vec<Point>),
    /// The two ends of a quarter circle that fills a cell.
    Bend([Point; 2]),
}

impl BodyPath {
    /// `lag` is how much of the latest step is still to be drawn, from 1 down to 0.
    pub(super) fn new(mut cells: Vec<(Cell, Direction)>, vacated: Option<Cell>, lag: f32) -> Self {
        let last = cells.len() - 1;
        let mut tail = last as f32;
        if let Some(cell) = vacated {
            let (_, entered) = cells[last];
            cells.push((cell, entered));
            tail += lag;
        }
        Self {
            cells,
            head: lag.min(tail),
            tail,
            gaps: Vec::new(),
        }
    }

    /// Narrows the body in each cell where it passes under or over itself.
    pub(super) fn pinch_at(&mut self, is_gap: impl Fn(Cell) -> bool) {
        if self.cells.iter().any(|&(cell, _)| is_gap(cell)) {
            self.gaps = self.cells.iter().map(|&(cell, _)| is_gap(cell)).collect();
        }
    }

    /// How far the body narrows to a gap at `place`, from 0 to 1. The neck keeps its width.
    pub(super) fn pinch(&self, place: f32) -> f32 {
        if self.gaps.is_empty() {
            return 0.0;
        }
        let ahead = place.floor();
        let behind = place.ceil();
        let (gap, beside_gap) = match [ahead, behind].map(|it| self.has_gap(it)) {
            [true, true] => return self.past_neck(place),
            [true, false] => (ahead, behind),
            [false, true] => (behind, ahead),
            [false, false] => return 0.0,
        };
        // The narrowing reaches into the next cell, unless that is a bend, whose inner side would get a spike.
        let is_bend = (beside_gap as usize) < self.cells.len()
            && self.corner_radius(beside_gap as usize).is_some();
        let [narrow, wide] = if is_bend { [0.1, 0.5] } else { [0.25, 0.8] };
        let from_gap = f32::inverse_lerp(narrow, wide, (place - gap).abs());
        let narrowing = 1.0 - EaseFunction::SmoothStep.sample_clamped(from_gap);
        narrowing * self.past_neck(place)
    }

    /// This is 0 at the neck, and 1 a little way behind it.
    fn past_neck(&self, place: f32) -> f32 {
        (2.0 * (place - self.head - 0.4)).clamp(0.0, 1.0)
    }

    /// Whether the width changes for a gap anywhere in the cell with this middle.
    pub(super) fn is_near_gap(&self, middle: f32) -> bool {
        !self.gaps.is_empty() && [-1.0, 0.0, 1.0].iter().any(|it| self.has_gap(middle + it))
    }

    fn has_gap(&self, middle: f32) -> bool {
        self.gaps.get(middle as usize) == Some(&true)
    }

    /// A very short snake is drawn with a tail of this `length`, so that it is more than a head.
    pub(super) fn keep_a_stub(&mut self, length: f32) {
        if self.tail - self.head < length {
            self.tail = self.head + length;
            while (self.cells.len() as f32) < self.tail + 0.5 {
                let (last, entered) = self.cells[self.cells.len() - 1];
                self.cells.push((last.towards(entered.opposite()), entered));
            }
        }
    }

    /// The length is never quite 0, so that it can be divided by.
    pub(super) fn length(&self) -> f32 {
        (self.tail - self.head).max(0.01)
    }

    pub(super) fn at(&self, place: f32) -> Point {
        let index = (place.round() as usize).min(self.cells.len() - 1);
        self.in_cell(index, place - index as f32)
    }

    /// The way the head points. It swings round during the first part of a turning step.
    pub(super) fn facing(&self) -> Vec2 {
        let now = unit(self.cells[0].1);
        let before = self.cells.get(1).map_or(now, |&(_, entered)| unit(entered));
        let swing = EaseFunction::QuadraticOut.sample_clamped((1.0 - self.head) / 0.5);
        before.lerp(now, swing).normalize_or(now)
    }

    /// The whole snake from head to tail, in as few points as will do. Where `is_uneven` says that
    /// the width is changing, and at the corners near each end, a cell gets `steps` of them.
    pub(super) fn stretches(&self, steps: u8, is_uneven: impl Fn(f32) -> bool) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        let mut was_straight = false;
        for index in 0..self.cells.len() {
            let middle = index as f32;
            let from = (self.head - middle).max(-0.5);
            let to = (self.tail - middle).min(0.5);
            if from > to {
                continue;
            }
            let first = self.in_cell(index, from);
            let last = self.in_cell(index, to);
            let radius = self.corner_radius(index);
            let is_uneven = is_uneven(middle);
            let slants = self.slants(index);
            if radius == Some(0.5) && !is_uneven && slants == [0.0; 2] {
                stretches.push(Stretch::Bend([first, last]));
                continue;
            }

            let is_straight = radius.is_none() && !is_uneven;
            let inner = if is_straight || (slants == [1.0; 2] && !is_uneven) {
                Vec::new()
            } else {
                self.points_inside(index, from..to, radius.unwrap_or(0.5), steps)
            };
            match stretches.last_mut() {
                Some(Stretch::Polyline(polyline)) if !self.jumps_before(index) => {
                    // A straight line needs only its two ends.
                    if was_straight && is_straight {
                        polyline.pop();
                    }
                    polyline.extend(inner);
                    polyline.push(last);
                }
                _ => stretches.push(Stretch::Polyline([&[first][..], &inner, &[last]].concat())),
            }
            was_straight = is_straight;
        }
        stretches
    }

    /// Points evenly spread over `reach` each side of a cell's middle. Those outside `shown` are left out.
    fn points_inside(&self, index: usize, shown: Range<f32>, reach: f32, steps: u8) -> Vec<Point> {
        (0..=steps)
            .map(|step| reach * (2.0 * f32::from(step) / f32::from(steps) - 1.0))
            .filter(|&offset| shown.start < offset && offset < shown.end)
            .map(|offset| self.in_cell(index, offset))
            .collect()
    }

    /// Where the snake goes into a portal, and where it comes out.
    pub(super) fn portal_mouths(&self, rules: &Rules) -> impl Iterator<Item = Point> {
        (1..self.cells.len())
            .filter(|&index| (self.head..=self.tail).contains(&(index as f32 - 0.5)))
            .filter(move |&index| {
                let (ahead, entered) = self.cells[index - 1];
                rules
                    .size
                    .neighbour(self.cells[index].0, entered, rules.edges)
                    != ahead
            })
            .flat_map(|index| [self.in_cell(index - 1, 0.5), self.in_cell(index, -0.5)])
    }

    /// Whether a wrapping edge, a tunnel or a portal lies between this cell and the one nearer the head.
    fn jumps_before(&self, index: usize) -> bool {
        let (ahead, entered) = self.cells[index - 1];
        self.cells[index].0.towards(entered) != ahead
    }

    /// The ways in which the snake enters a cell and leaves it.
    fn ways(&self, index: usize) -> (Direction, Direction) {
        (self.cells[index].1, self.cells[index.saturating_sub(1)].1)
    }

    /// The radius is `None` in a cell that the snake goes straight through.
    fn corner_radius(&self, index: usize) -> Option<f32> {
        let (way_in, way_out) = self.ways(index);
        let from_the_ends = (index as f32 - self.head).min(self.tail - index as f32);
        (way_in != way_out).then(|| from_the_ends.clamp(SHARPEST_RADIUS, 0.5))
    }

    /// How far the body runs diagonally where it leaves a cell and where it comes in, from 0 to 1.
    fn slants(&self, index: usize) -> [f32; 2] {
        [self.slant_before(index), self.slant_before(index + 1)]
    }

    /// Between two corners that turn opposite ways the body cuts across, or it would crumple.
    fn slant_before(&self, index: usize) -> f32 {
        if index < 2 || index >= self.cells.len() {
            return 0.0;
        }
        let (way_in, between) = self.ways(index);
        let (_, way_out) = self.ways(index - 1);
        if way_in != way_out || way_in == between || self.jumps_before(index) {
            return 0.0;
        }
        // It begins once both corners are fully round.
        let from_head = index as f32 - 1.5 - self.head;
        let from_tail = self.tail - index as f32 - 0.5;
        let room = from_head.min(from_tail).min(STRAIGHTENED_CELLS - from_head);
        (2.0 * room).clamp(0.0, 1.0)
    }

    /// `offset` runs from -0.5, where the snake leaves the cell, to 0.5, where it comes in.
    fn in_cell(&self, index: usize, offset: f32) -> Point {
        let (way_in, way_out) = self.ways(index);
        let [way_in, way_out] = [way_in, way_out].map(unit);
        let middle = centre(self.cells[index].0);
        let slants = self.slants(index);
        let (position, forward) = match self
            .corner_radius(index)
            .filter(|&radius| offset.abs() < radius)
        {
            _ if slants != [0.0; 2] => {
                let (from_middle, forward) = on_stair([way_out, way_in], slants, offset + 0.5);
                (middle + from_middle, forward)
            }
            Some(radius) => {
                let (sin, cos) = ((offset / radius + 1.0) / 2.0 * FRAC_PI_2).sin_cos();
                let pivot = middle + (way_out - way_in) * radius;
                (
                    pivot + (way_in * cos - way_out * sin) * radius,
                    way_out * cos + way_in * sin,
                )
            }
            None => {
                let forward = if offset < 0.0 { way_out } else { way_in };
                (middle - forward * offset, forward)
            }
        };
        Point {
            place: index as f32 + offset,
            position,
            forward,
        }
    }
}

/// The point that is `share` of the way back through a corner of a staircase, and the way forward there.
fn on_stair([way_out, way_in]: [Vec2; 2], slants: [f32; 2], share: f32) -> (Vec2, Vec2) {
    let diagonal = way_out.midpoint(way_in);
    let handle = |way: Vec2, slant: f32| (way * ARC_TANGENT).lerp(diagonal, slant) / 3.0;
    let [exit, entry] = [way_out / 2.0, -way_in / 2.0];
    let near_exit = exit - handle(way_out, slants[0]);
    let near_entry = entry + handle(way_in, slants[1]);
    let between = near_exit.lerp(near_entry, share);
    let ahead = exit.lerp(near_exit, share).lerp(between, share);
    let behind = between.lerp(near_entry.lerp(entry, share), share);
    (ahead.lerp(behind, share), (ahead - behind).normalize())
}

#[cfg(test)]
mod tests;
