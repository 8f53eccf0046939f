//! What one creature does in one step: it waits, or it does what it announced and announces the next thing.

use super::{
    charging::{charge, dash, notice_head},
    planning::{FRIGHTENING_SEGMENTS, bolt, fly, plan},
    scene::{Lying, Scene},
};
use crate::game::{
    board::{Creature, Doing, Happening},
    cell::Cell,
    rules::{Gait, Species},
};

/// A creature holds still for a head that is this near and well aimed, so that such a bite never misses.
const HOLDS_STILL_WITHIN: usize = 2;

/// What a creature did. The caller changes the board to match.
#[derive(Clone, Copy)]
pub(crate) struct Act {
    /// Where it is now. Unless it [is away](Creature::is_away), that cell is its old one or is free.
    pub(crate) cell: Cell,
    pub(crate) happening: Option<Happening>,
}

impl Act {
    pub(super) fn quiet(cell: Cell) -> Self {
        Self {
            cell,
            happening: None,
        }
    }

    pub(super) fn with(cell: Cell, happening: Happening) -> Self {
        Self {
            cell,
            happening: Some(happening),
        }
    }
}

/// Plays one step of the creature on `cell`, after the snakes have moved.
pub(crate) fn act(cell: Cell, creature: &mut Creature, species: &Species, scene: &Scene) -> Act {
    if species.gait == Gait::Still && creature.doing == Doing::Resting {
        return Act::quiet(cell);
    }
    if holds_still(cell, creature, species, scene) {
        return Act::quiet(cell);
    }
    if let Some(flight) = take_fright(cell, creature, species, scene) {
        return flight;
    }
    if let Some(reaction) = react(cell, creature, species, scene) {
        return reaction;
    }
    if creature.wait > 1 && !is_put_off_its_food(cell, creature, scene) {
        creature.wait -= 1;
        return Act::quiet(cell);
    }
    finish(cell, creature, species, scene)
}

/// An attack that has been announced is never put off, since its mark says when it falls.
fn holds_still(cell: Cell, creature: &Creature, species: &Species, scene: &Scene) -> bool {
    let can_wait = match creature.doing {
        Doing::Resting | Doing::Turning(_) | Doing::Panting | Doing::Dazed | Doing::Pecking => true,
        Doing::Stepping(_) => !species.pounces(),
        _ => false,
    };
    can_wait && scene.is_about_to_be_bitten(cell, creature, species, HOLDS_STILL_WITHIN)
}

/// A creature stops pecking once its food has gone.
fn is_put_off_its_food(cell: Cell, creature: &Creature, scene: &Scene) -> bool {
    creature.doing == Doing::Pecking
        && scene.at(scene.rules.neighbour(cell, creature.facing)) != Lying::Food
}

/// A flier on the ground takes off as a body closes in round it.
fn take_fright(
    cell: Cell,
    creature: &mut Creature,
    species: &Species,
    scene: &Scene,
) -> Option<Act> {
    let is_flier = matches!(species.gait, Gait::Fly { .. });
    let can_leave = matches!(creature.doing, Doing::Pecking | Doing::Resting);
    if !is_flier || !can_leave || scene.segments_near(cell) < FRIGHTENING_SEGMENTS {
        return None;
    }
    creature.begin(Doing::Flying, species.steps_per_move);
    Some(Act::with(cell, Happening::Left))
}

/// Some creatures drop what they are doing when a head comes into sight.
fn react(cell: Cell, creature: &mut Creature, species: &Species, scene: &Scene) -> Option<Act> {
    if !matches!(
        creature.doing,
        Doing::Resting | Doing::Turning(_) | Doing::Stepping(_)
    ) {
        return None;
    }
    let happening = match species.gait {
        Gait::Flee { within } => {
            let to = bolt(cell, creature, species, within, scene)?;
            return Some(moved_or_not(cell, to));
        }
        Gait::Charge { .. } => notice_head(cell, creature, species, scene)?,
        _ => return None,
    };
    Some(Act::with(cell, happening))
}

fn moved_or_not(from: Cell, to: Cell) -> Act {
    if from == to {
        Act::quiet(from)
    } else {
        Act::with(to, Happening::Moved)
    }
}

/// Does what the creature has been waiting to do.
fn finish(cell: Cell, creature: &mut Creature, species: &Species, scene: &Scene) -> Act {
    let ahead = scene.rules.neighbour(cell, creature.facing);
    let done = match creature.doing {
        Doing::WindingUp { lane } | Doing::Charging { lane } => {
            let (to, happening) = charge(cell, lane, creature, species, scene);
            return Act {
                cell: to,
                happening,
            };
        }
        Doing::Flying => {
            let (to, happening) = fly(cell, creature, species, scene);
            return Act {
                cell: to,
                happening,
            };
        }
        Doing::Turning(way) => {
            creature.facing = way;
            creature.begin(Doing::Stepping(way), creature.duration);
            return Act::quiet(cell);
        }
        Doing::Stepping(way) => {
            let to = scene.rules.neighbour(cell, way);
            // A body or anything else in the way blocks it, and it turns away.
            if scene.is_free(to) {
                Act::with(to, Happening::Moved)
            } else {
                Act::quiet(cell)
            }
        }
        Doing::Tunnelling(exit) if scene.is_free(exit) => {
            creature.begin(Doing::Resting, rest_after_arriving(species));
            return Act::with(exit, Happening::Arrived);
        }
        Doing::Tunnelling(exit) => Act::quiet(exit),
        Doing::Snipping if scene.at(ahead) == Lying::Segment && !scene.is_head(ahead) => {
            // It rests after a cut, so that the snake has time to get away.
            creature.begin(Doing::Resting, scene.fair(species.steps_per_move));
            return Act::with(cell, Happening::Snipped(ahead));
        }
        Doing::Pecking if scene.at(ahead) == Lying::Food => {
            creature.begin(Doing::Resting, species.steps_per_move);
            return Act::with(cell, Happening::Stole(ahead));
        }
        Doing::Resting | Doing::Panting | Doing::Dazed | Doing::Snipping | Doing::Pecking => {
            Act::quiet(cell)
        }
    };
    // The scene still has the creature on its old cell, which is free once it has stepped off.
    let has_stepped = done.cell != cell && !creature.is_away();
    let lying_on = |other: Cell| match other {
        _ if has_stepped && other == cell => Lying::Nothing,
        _ if has_stepped && other == done.cell => Lying::Obstacle,
        _ => scene.at(other),
    };
    let scene = Scene {
        lying_on: &lying_on,
        ..*scene
    };
    Act {
        cell: done.cell,
        happening: plan(done.cell, creature, species, &scene).or(done.happening),
    }
}

fn rest_after_arriving(species: &Species) -> u8 {
    match species.gait {
        Gait::Burrow { up_for, .. } => up_for,
        _ => species.steps_per_move,
    }
}

/// The cells on which a head will crash in `creature.wait` steps, when the creature's attack falls.
pub(crate) fn threat(
    cell: Cell,
    creature: &Creature,
    species: &Species,
    scene: &Scene,
) -> Vec<Cell> {
    let pounces = species.pounces();
    match creature.doing {
        Doing::Stepping(way) if pounces => vec![scene.rules.neighbour(cell, way)],
        Doing::Tunnelling(exit) if pounces => vec![exit],
        Doing::WindingUp { lane } | Doing::Charging { lane } => {
            dash(cell, creature.facing, lane, scene).passed
        }
        _ => Vec::new(),
    }
}
