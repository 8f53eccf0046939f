//! A charge: the creature sees a head, paws the ground, and rushes down a lane that it has shown.

use super::scene::{Lying, Scene};
use crate::game::{
    board::{Creature, Doing, Happening},
    cell::{Cell, Direction},
    rules::{Gait, Rules, Species},
};

/// A charge is this many times as fast as a snake.
pub(crate) const CELLS_PER_STEP: usize = 2;
/// A charger does not swing round to face a head that is nearer than this, which would have no time to turn.
const LEAST_DISTANCE_TO_TURN: usize = 3;
/// A lane ends here at the latest, since a row of ice can wrap round for ever.
const LONGEST_LANE: usize = 64;

/// Begins to wind up, if a head is in plain sight along a row or a column.
pub(super) fn notice_head(
    cell: Cell,
    creature: &mut Creature,
    species: &Species,
    scene: &Scene,
) -> Option<Happening> {
    let Gait::Charge {
        sight,
        wind_up,
        reach,
        ..
    } = species.gait
    else {
        return None;
    };
    let way = Direction::ALL.into_iter().find(|&way| {
        distance_to_head(cell, way, sight, scene)
            .is_some_and(|distance| way == creature.facing || distance >= LEAST_DISTANCE_TO_TURN)
    })?;
    // A snake that has crept up on an open side has earned its bite.
    let too_late = usize::from(scene.least_warning) - 1;
    if scene.is_about_to_be_bitten(cell, creature, species, too_late) {
        return None;
    }
    creature.facing = way;
    let lane = lane_length(cell, way, reach, scene);
    creature.begin(Doing::WindingUp { lane }, scene.fair(wind_up));
    Some(Happening::WoundUp)
}

fn distance_to_head(cell: Cell, way: Direction, sight: u8, scene: &Scene) -> Option<usize> {
    let line = scene.rules.cells_ahead(cell, way).take(sight.into());
    let (index, first_met) = line
        .enumerate()
        .find(|&(_, it)| stops_charge(scene.at(it)))?;
    scene.is_head(first_met).then_some(index + 1)
}

fn stops_charge(lying: Lying) -> bool {
    matches!(lying, Lying::Segment | Lying::Obstacle | Lying::Wall)
}

/// Only a wall ends a lane early, since anything else may have gone by the time of the charge.
/// The wall's own cell counts, so that the charger runs into it.
fn lane_length(cell: Cell, way: Direction, reach: u8, scene: &Scene) -> u8 {
    let mut length = 0;
    let mut reach_left = reach;
    for next in scene.rules.cells_ahead(cell, way).take(LONGEST_LANE) {
        length += 1;
        // A charger cannot stop on ice.
        let is_ice = scene.rules.is_ice(next);
        if !is_ice {
            reach_left -= 1;
        }
        if reach_left == 0 || scene.at(next) == Lying::Wall {
            break;
        }
    }
    length
}

/// The cells down which the creature on `cell` is charging, or is about to. The last may be a wall.
pub(crate) fn lane_cells(cell: Cell, creature: &Creature, rules: &Rules) -> Vec<Cell> {
    match creature.doing {
        Doing::WindingUp { lane } | Doing::Charging { lane } => {
            let line = rules.cells_ahead(cell, creature.facing);
            line.take(lane.into()).collect()
        }
        _ => Vec::new(),
    }
}

/// One step of a charge.
pub(super) struct Dash {
    /// The cells that it runs over.
    pub(super) passed: Vec<Cell>,
    end: Cell,
    is_blocked: bool,
}

/// A charger leaps over food, so it ends on the last free cell that it passes.
pub(super) fn dash(cell: Cell, way: Direction, lane: u8, scene: &Scene) -> Dash {
    let mut dash = Dash {
        passed: Vec::new(),
        end: cell,
        is_blocked: false,
    };
    for next in scene.rules.cells_ahead(cell, way).take(lane.into()) {
        let has_landed = dash.passed.last() == Some(&dash.end);
        if has_landed && dash.passed.len() >= CELLS_PER_STEP {
            break;
        }
        if stops_charge(scene.at(next)) {
            dash.is_blocked = true;
            break;
        }
        dash.passed.push(next);
        if scene.is_free(next) {
            dash.end = next;
        }
    }
    dash
}

/// Plays one step of a charge. Returns where the creature ends up, and what happened.
pub(super) fn charge(
    cell: Cell,
    lane: u8,
    creature: &mut Creature,
    species: &Species,
    scene: &Scene,
) -> (Cell, Option<Happening>) {
    let is_setting_off = matches!(creature.doing, Doing::WindingUp { .. });
    let dash = dash(cell, creature.facing, lane, scene);
    let lane = lane - dash.passed.len() as u8;
    if dash.is_blocked
        && let Gait::Charge { daze, .. } = species.gait
    {
        creature.begin(Doing::Dazed, daze);
        return (dash.end, Some(Happening::Blocked));
    }
    if lane == 0 {
        // A creature that only pants does not notice heads, so a miss gives the snake its turn.
        creature.begin(Doing::Panting, species.steps_per_move);
    } else {
        creature.begin(Doing::Charging { lane }, 1);
    }
    (dash.end, is_setting_off.then_some(Happening::Charged))
}
