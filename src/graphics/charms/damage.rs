//! On an expedition, the damage of each blow floats up as a small number, in place of points.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;

use crate::{
    flow::{Arrived, Screen},
    game::{
        Cell, Creature, Direction, Wound,
        expedition::{CharmFired, CharmStruck},
    },
    graphics::{
        centre,
        effects::points::{FloatingPoints, PointsKind},
        tools::moments::{Cues, Fleeting},
    },
    moment::Moment,
};

const MOST_NUMBERS: usize = 5;
/// A blow this near to a number is added to that, since two would lie on each other.
const JOINS_WITHIN: f32 = 1.3;
/// A number starts at the creature's shoulder.
const SHOULDER: Vec2 = Vec2::new(0.15, -0.2);
const DRIFT: Vec2 = Vec2::new(0.0, -1.3);

pub(super) fn float_damage(
    mut commands: Commands,
    mut fired: Cues<Arrived<CharmFired>>,
    mut struck: Cues<Arrived<CharmStruck>>,
    mut wounds: Cues<Arrived<Wound>>,
    mut floating: Query<&mut FloatingPoints>,
    creatures: Query<(&Cell, &Creature)>,
    screen: Res<State<Screen>>,
) {
    let hits = fired.read().flat_map(|it| &it.hits);
    let hits = hits.chain(struck.read().flat_map(|it| &it.hits));
    let wounds = wounds.read().map(|it| (it.cell, it.damage));
    let sums = largest_first(hits.map(|it| (it.cell, it.damage)).chain(wounds));
    if *screen == Screen::Title {
        return;
    }
    let room = MOST_NUMBERS.saturating_sub(floating.count());
    let mut new: Vec<FloatingPoints> = Vec::new();
    for (cell, damage) in sums {
        // The mark of a creature's next move is in front of it, and must stay in view.
        let faces_up = |(&at, it): (&Cell, &Creature)| at == cell && it.facing == Direction::Up;
        let side = if creatures.iter().any(faces_up) {
            -1.0
        } else {
            1.0
        };
        let place = centre(cell) + SHOULDER * side;
        let is_near = |it: &FloatingPoints| {
            it.kind == PointsKind::Damage && it.place.distance(place) < JOINS_WITHIN
        };
        if let Some(mut earlier) = floating.iter_mut().find(|it| is_near(it)) {
            earlier.points -= damage;
        } else if let Some(other) = new.iter_mut().find(|it| is_near(it)) {
            other.points -= damage;
        } else if new.len() < room {
            new.push(FloatingPoints {
                kind: PointsKind::Damage,
                place,
                drift: DRIFT * side,
                points: -damage,
            });
        }
    }
    for number in new {
        commands.spawn((number, Moment::lasting(FloatingPoints::SECONDS), Fleeting));
    }
}

/// The sum of the damage on each cell.
fn largest_first(blows: impl Iterator<Item = (Cell, u8)>) -> Vec<(Cell, i64)> {
    let mut sums = BTreeMap::new();
    for (cell, damage) in blows.filter(|&(_, damage)| damage > 0) {
        *sums.entry(cell).or_default() += i64::from(damage);
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|&(_, sum)| Reverse(sum));
    sums
}
