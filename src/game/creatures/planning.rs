//! How each gait chooses a creature's next move.

use std::{cmp::Reverse, collections::VecDeque};

use bevy::platform::collections::HashSet;

use super::scene::{Lying, Scene};
use crate::game::{
    board::{Creature, Doing, Happening},
    cell::{Cell, Direction},
    rules::{Attack, Gait, Species},
};

/// The most cells that a chaser searches for a way, which bounds its time on the largest board.
const MOST_CELLS_SEARCHED: usize = 150;
/// A marcher looks this many cells each way before it turns.
const MARCHER_SEES: usize = 16;
/// A creature that makes for a body sees one this many rows or columns away.
const SEES_BODY_WITHIN: i32 = 3;
/// A flier does not stay on the ground with this many segments near. A snake that only comes to bite has fewer.
pub(super) const FRIGHTENING_SEGMENTS: usize = 6;
/// A burrower comes up within this many rows and columns of a head, and this many steps away or more.
const SURFACES_WITHIN: i32 = 4;
const SURFACES_BEYOND: u32 = 3;

/// Announces what the creature on `cell` will do next. Returns what happened, if anything did.
pub(super) fn plan(
    cell: Cell,
    creature: &mut Creature,
    species: &Species,
    scene: &Scene,
) -> Option<Happening> {
    let steps = if species.is_dangerous() {
        scene.fair(species.steps_per_move)
    } else {
        species.steps_per_move
    };
    if species.attack == Some(Attack::Snip)
        && !creature.is_away()
        && let Some(way) = way_to_snip(cell, creature, scene)
    {
        creature.facing = way;
        creature.begin(Doing::Snipping, steps);
        return Some(Happening::WoundUp);
    }
    let way = match species.gait {
        Gait::Still => None,
        Gait::March => march(cell, creature, scene),
        Gait::Amble | Gait::Flee { .. } | Gait::Charge { .. } => {
            shy_away(cell, scene).or_else(|| amble(cell, creature, scene))
        }
        Gait::Chase => chase(cell, scene),
        Gait::Sidle => sidle(cell, creature, scene),
        Gait::Burrow { under_for, .. } => return burrow(cell, creature, under_for, scene),
        Gait::Fly { .. } if (scene.foods)().is_empty() => amble(cell, creature, scene),
        Gait::Fly { .. } => {
            creature.begin(Doing::Flying, species.steps_per_move);
            return Some(Happening::Left);
        }
    };
    let doing = match way {
        None => Doing::Resting,
        Some(way) if way == creature.facing || may_turn_at_once(cell, species, scene) => {
            creature.facing = way;
            Doing::Stepping(way)
        }
        Some(way) => Doing::Turning(way),
    };
    creature.begin(doing, steps);
    None
}

/// A turn swings a guarded side round, so a head that is near must be told of it first.
fn may_turn_at_once(cell: Cell, species: &Species, scene: &Scene) -> bool {
    species.guards.is_empty()
        || species.guards_all_round()
        || scene.distance_to_heads(cell) > scene.least_warning.into()
}

/// It does not swing its claws round while a head is close, since the head may be turning to bite.
fn way_to_snip(cell: Cell, creature: &Creature, scene: &Scene) -> Option<Direction> {
    let may_turn = scene.distance_to_heads(cell) > 2;
    let facing = creature.facing;
    let ways = [facing, facing.right(), facing.left(), facing.opposite()];
    ways.into_iter().find(|&way| {
        let beside = scene.rules.neighbour(cell, way);
        (way == facing || may_turn) && scene.at(beside) == Lying::Segment && !scene.is_head(beside)
    })
}

/// At an obstacle it takes the longest way that it sees. So it crosses a room, and does not lap the walls.
fn march(cell: Cell, creature: &Creature, scene: &Scene) -> Option<Direction> {
    let facing = creature.facing;
    if scene.is_free(scene.rules.neighbour(cell, facing)) {
        return Some(facing);
    }
    let room = |way| {
        let line = scene.rules.cells_ahead(cell, way).take(MARCHER_SEES);
        line.take_while(|&it| scene.is_free(it)).count()
    };
    let ways = [facing.right(), facing.left(), facing.opposite()];
    ways.into_iter()
        .filter(|&way| room(way) > 0)
        .min_by_key(|&way| Reverse(room(way)))
}

/// The way with the fewest segments near, if that is fewer than here. So a loop seldom closes on it by accident.
fn shy_away(cell: Cell, scene: &Scene) -> Option<Direction> {
    let here = scene.segments_near(cell);
    if here == 0 {
        return None;
    }
    let ways = scene.free_ways(cell);
    let counted = ways.map(|way| (scene.segments_near(scene.rules.neighbour(cell, way)), way));
    let (there, way) = counted.min()?;
    (there < here).then_some(way)
}

/// Standing still is as likely as each way that is free.
fn amble(cell: Cell, creature: &mut Creature, scene: &Scene) -> Option<Direction> {
    let choices = scene.free_ways(cell).count() + 1;
    let choice = scene.chance(cell, creature).below(choices);
    scene.free_ways(cell).nth(choice)
}

/// The first step of the shortest way to the free cell that is nearest to a head.
fn chase(from: Cell, scene: &Scene) -> Option<Direction> {
    let rules = scene.rules;
    let mut seen = HashSet::with_capacity(MOST_CELLS_SEARCHED);
    // Each cell comes with the first step of the way to it.
    let mut frontier = VecDeque::from(Direction::ALL.map(|way| (rules.neighbour(from, way), way)));
    let mut best: Option<(u32, Direction)> = None;
    while seen.len() < MOST_CELLS_SEARCHED
        && let Some((cell, first_step)) = frontier.pop_front()
    {
        if !scene.is_free(cell) || !seen.insert(cell) {
            continue;
        }
        let distance = scene.distance_to_heads(cell);
        if best.is_none_or(|(least, _)| distance < least) {
            best = Some((distance, first_step));
        }
        // No free cell can be nearer to a head than this one.
        if distance == 1 {
            break;
        }
        frontier.extend(rules.neighbours(cell).map(|next| (next, first_step)));
    }
    best.map(|(_, first_step)| first_step)
}

fn sidle(cell: Cell, creature: &mut Creature, scene: &Scene) -> Option<Direction> {
    let is_body = |&near: &Cell| scene.at(near) == Lying::Segment && !scene.is_head(near);
    let bodies = cell.square(SEES_BODY_WITHIN).filter(is_body);
    let prey = bodies
        .min_by_key(|near| near.distance(cell))
        .or_else(|| scene.nearest_head(cell))?;
    let distance_after = |way| scene.rules.neighbour(cell, way).distance(prey);
    let best = scene.free_ways(cell).min_by_key(|&way| distance_after(way));
    match best {
        Some(way) if distance_after(way) < cell.distance(prey) => Some(way),
        _ => amble(cell, creature, scene),
    }
}

fn burrow(cell: Cell, creature: &mut Creature, under_for: u8, scene: &Scene) -> Option<Happening> {
    let middle = scene.nearest_head(cell).unwrap_or(cell);
    let suits =
        |&exit: &Cell| scene.is_free(exit) && scene.distance_to_heads(exit) >= SURFACES_BEYOND;
    let exits: Vec<Cell> = middle.square(SURFACES_WITHIN).filter(suits).collect();
    let Some(&exit) = scene.chance(cell, creature).pick(&exits) else {
        // With no room to come up anywhere else, it stays where it is, or tries the same cell again.
        let doing = if creature.is_away() {
            creature.doing
        } else {
            Doing::Resting
        };
        creature.begin(doing, scene.fair(under_for));
        return None;
    };
    let was_up = !creature.is_away();
    creature.begin(Doing::Tunnelling(exit), scene.fair(under_for));
    was_up.then_some(Happening::Left)
}

/// Runs from a head that is `within` reach. Returns where it ends up, or `None` if no head is so near.
pub(super) fn bolt(
    cell: Cell,
    creature: &mut Creature,
    species: &Species,
    within: u8,
    scene: &Scene,
) -> Option<Cell> {
    let distance = scene.distance_to_heads(cell);
    // A creature that can do harm must announce each move, so it cannot bolt.
    if distance > within.into() || species.is_dangerous() {
        return None;
    }
    creature.begin(Doing::Resting, species.steps_per_move);
    // Beside a head it is scared stiff, which is how a corner pays off.
    if distance == 1 {
        return Some(cell);
    }
    let safety = |way| scene.distance_to_heads(scene.rules.neighbour(cell, way));
    let safest = scene
        .free_ways(cell)
        .max_by_key(|&way| (safety(way), way == creature.facing));
    match safest {
        Some(way) if safety(way) > distance => {
            // Turning at an obstacle costs it a step, or it could be chased round a room for ever.
            let is_blocked = !scene.is_free(scene.rules.neighbour(cell, creature.facing));
            creature.facing = way;
            Some(if is_blocked {
                cell
            } else {
                scene.rules.neighbour(cell, way)
            })
        }
        _ => Some(cell),
    }
}

/// Flies one cell towards the nearest food, or lands beside it. Returns where it ends up, and what happened.
pub(super) fn fly(
    cell: Cell,
    creature: &mut Creature,
    species: &Species,
    scene: &Scene,
) -> (Cell, Option<Happening>) {
    let foods = (scene.foods)();
    let perches = foods.iter().flat_map(|&food| {
        let ways = scene.free_ways(food);
        ways.map(move |way| (scene.rules.neighbour(food, way), way.opposite()))
    });
    // It lands nowhere near a head, since a creature that turns up there could not be avoided or aimed at.
    // Nor does it land where it would take fright at once.
    let is_quiet = |perch: Cell| {
        scene.distance_to_heads(perch) > 1 && scene.segments_near(perch) < FRIGHTENING_SEGMENTS
    };
    let nearest = perches
        .filter(|&(perch, _)| is_quiet(perch))
        .min_by_key(|&(perch, _)| perch.distance(cell));
    creature.begin(Doing::Flying, species.steps_per_move);
    match (nearest, species.gait) {
        (Some((perch, facing)), Gait::Fly { pecks_for }) if perch == cell => {
            creature.facing = facing;
            creature.begin(Doing::Pecking, pecks_for);
            (cell, Some(Happening::Arrived))
        }
        (Some((perch, _)), _) => (glide(cell, perch, creature), Some(Happening::Moved)),
        (None, _) if scene.is_free(cell) && is_quiet(cell) => {
            creature.begin(Doing::Resting, species.steps_per_move);
            (cell, Some(Happening::Arrived))
        }
        (None, _) => {
            // There is nothing to eat and no room below, so it drifts until there is.
            let size = scene.rules.size;
            let anywhere = size.cell(scene.chance(cell, creature).below(size.area()));
            (glide(cell, anywhere, creature), Some(Happening::Moved))
        }
    }
}

/// The next cell on the straightest line to `target`, over whatever lies there.
fn glide(cell: Cell, target: Cell, creature: &mut Creature) -> Cell {
    let gap = |way| match way {
        Direction::Left | Direction::Right => cell.x.abs_diff(target.x),
        Direction::Up | Direction::Down => cell.y.abs_diff(target.y),
    };
    let ways = Direction::ALL.into_iter();
    let best = ways
        .filter(|&way| cell.towards(way).distance(target) < cell.distance(target))
        .min_by_key(|&way| Reverse(gap(way)));
    match best {
        Some(way) => {
            creature.facing = way;
            cell.towards(way)
        }
        None => cell,
    }
}
