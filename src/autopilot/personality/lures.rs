//! Where a rival wants to go: to a fruit if one is near enough, and else after what lures its character.

use super::{
    survey::{Other, Survey},
    traits::{Appetite, Habits, LureKind, Skill},
};
use crate::game::{Cell, PartyKind};

/// A fruit that another snake will get to first counts as this many steps further off.
const LOST_RACE: u32 = 30;
/// A lane is cut between these many cells ahead of a head.
const NEAREST_CUT: u32 = 2;
const FURTHEST_CUT: u32 = 9;
/// A head is hunted where it will be in up to this many steps.
const LONGEST_LEAD: u32 = 4;
/// A head that would win a meeting counts as this many steps further off.
const TOO_BIG: u32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) cell: Cell,
    pub(super) weight: i32,
    pub(super) is_fruit: bool,
}

pub(super) fn choose(survey: &Survey, habits: &Habits, skill: &Skill) -> Option<Goal> {
    let appetite = &habits.fruit;
    let within = (appetite.within + survey.hunger()).min(appetite.hungry_within);
    let percent = match survey.board.rules().party_kind() {
        Some(PartyKind::FruitRace) => skill.appetite * appetite.in_a_race / 100,
        _ => skill.appetite,
    };
    let fruit = best_fruit(survey, habits, skill);
    let is_tempted = fruit.is_some_and(|(_, steps)| 100 * steps <= within * percent);
    if !is_tempted && let Some(goal) = lure(survey, habits) {
        return Some(goal);
    }
    let unreached = || survey.board.nearest_aim();
    Some(Goal {
        cell: fruit.map(|(cell, _)| cell).or_else(unreached)?,
        weight: appetite.weight,
        is_fruit: true,
    })
}

/// The fruit that the rival likes best, and how far off it seems.
fn best_fruit(survey: &Survey, habits: &Habits, skill: &Skill) -> Option<(Cell, u32)> {
    let Appetite { thrill, hope, .. } = habits.fruit;
    let raced_for: Vec<_> = survey
        .foes()
        .filter_map(|it| fruit_of(survey, it))
        .collect();
    let seem = |(cell, mut steps): (Cell, u32)| {
        if skill.judges_races && survey.their_steps_to(cell).saturating_add(hope) < steps {
            steps += LOST_RACE;
        }
        if !raced_for.contains(&cell) {
            steps += thrill;
        }
        (cell, steps)
    };
    let fruits = survey.fruits().map(seem);
    fruits.min_by_key(|&(cell, steps)| (steps, cell))
}

/// The fruit that `other` seems to be making for.
fn fruit_of(survey: &Survey, other: &Other) -> Option<Cell> {
    let fruits = survey.board.food().iter().copied();
    fruits.min_by_key(|fruit| fruit.distance(other.head()))
}

fn lure(survey: &Survey, habits: &Habits) -> Option<Goal> {
    let lure = habits.lure.as_ref()?;
    let cell = match lure.kind {
        LureKind::Tail => leaders_tail(survey),
        LureKind::Lane => lane_to_cut(survey),
        LureKind::Path => path_to_block(survey),
        LureKind::Head => head_to_hunt(survey),
    }?;
    (cell.distance(survey.board.head()) <= lure.within).then_some(Goal {
        cell,
        weight: lure.weight,
        is_fruit: false,
    })
}

/// Where the leader's tail will be by the time that the rival can be there.
fn leaders_tail(survey: &Survey) -> Option<Cell> {
    let head = survey.board.head();
    // Each segment counts for two steps, so that it does not cross the board whenever the lead changes.
    let fame = |other: &&Other| {
        let distance = other.cells.last().map_or(0, |tail| tail.distance(head));
        (2 * other.standing as i32 - distance as i32, other.head())
    };
    let leader = survey.others.iter().max_by_key(fame)?;
    let mut from_tail = leader.cells.iter().rev().zip(2..);
    let met = from_tail.find(|&(cell, gone_in)| cell.distance(head) <= gone_in);
    Some(met.map_or(leader.head(), |(&cell, _)| cell))
}

/// The open cells straight ahead of `foe`, each with its steps to there.
fn lane(survey: &Survey, foe: &Other) -> impl Iterator<Item = (Cell, u32)> {
    let ahead = survey.board.rules().cells_ahead(foe.head(), foe.heading);
    ahead
        .zip(1..=FURTHEST_CUT)
        .take_while(|&(cell, _)| !survey.board.contact(cell).is_solid())
}

/// The nearest cell of a foe's lane that the rival gets to first. Once in a lane, it sails on across.
fn lane_to_cut(survey: &Survey) -> Option<Cell> {
    let board = survey.board;
    let head = board.head();
    let neck = board.rules().neighbour(head, board.last_move().opposite());
    let is_crossing = |foe: &Other| {
        let mut ahead = board.rules().cells_ahead(foe.head(), foe.heading);
        let is_across = [foe.heading.left(), foe.heading.right()].contains(&board.last_move());
        is_across && (0..FURTHEST_CUT).any(|_| [Some(head), Some(neck)].contains(&ahead.next()))
    };
    if survey.foes().any(is_crossing) {
        return Some(board.rules().neighbour(head, board.last_move()));
    }
    let cells = survey.foes().flat_map(|foe| lane(survey, foe));
    let cuts = cells.filter_map(|(cell, their_steps)| {
        let steps = survey.steps_to(cell)?;
        let lateness = (steps + 1).saturating_sub(their_steps);
        (their_steps >= NEAREST_CUT).then_some((lateness, steps + their_steps, cell))
    });
    cuts.min().map(|(.., cell)| cell)
}

/// The cell two thirds of the way from the nearest foe to its fruit.
fn path_to_block(survey: &Survey) -> Option<Cell> {
    let head = survey.board.head();
    let between = |foe: &Other| {
        let fruit = fruit_of(survey, foe)?;
        let from = foe.head();
        Some(Cell::new(
            (from.x + 2 * fruit.x) / 3,
            (from.y + 2 * fruit.y) / 3,
        ))
    };
    let cells = survey.foes().filter_map(between);
    cells.min_by_key(|&cell| (cell.distance(head), cell))
}

/// Where the most tempting head will be by the time that the rival can be there.
fn head_to_hunt(survey: &Survey) -> Option<Cell> {
    let head = survey.board.head();
    let prey = survey.foes().min_by_key(|foe| {
        let is_too_big = foe.cells.len() >= survey.board.length();
        let seems = foe.head().distance(head) + if is_too_big { TOO_BIG } else { 0 };
        (seems, foe.head())
    })?;
    let lead = (prey.head().distance(head) / 2).clamp(1, LONGEST_LEAD);
    let ahead = lane(survey, prey).take(lead as usize).last();
    Some(ahead.map_or(prey.head(), |(cell, _)| cell))
}
