//! Hunting, for every pilot: which creature or lantern to go for, and when to eat instead.
//!
//! `quarry` reads what the screen shows of one, `trial` imagines the snake's steps, and `search`
//! finds steps that bite, bait, block or coil it. `docs/code/autopilot.md` explains the method.

mod quarry;
mod search;
mod trial;

use self::{
    quarry::{Name, Quarry},
    trial::Trial,
};
use super::{camp::is_tempted_by_food, terrain::Terrain};
use crate::game::{BoardView, Cell, Direction};

/// After this many steps of hunting with no gain, the pilot breaks off to eat, since length makes loops easier.
const PATIENCE: u32 = 80;
/// Such a break ends with a meal, or after this many steps.
const LONGEST_BREAK: u32 = 40;
/// A search that finds nothing is the slowest kind, so the next one waits for this many steps.
const REST_AFTER_FAILURE: u64 = 2;
/// Unless the goal is to clear the board, only what is this near is worth leaving the food for.
const TEMPTING_WITHIN: u32 = 5;
/// More snakes than this round one egg are in each other's way.
const MOST_RESCUERS: usize = 2;

/// One pilot's hunting. On a board with nothing to hunt it does nothing.
#[derive(Clone, Default)]
pub(super) struct Hunt {
    plan: Option<Plan>,
    /// The step that was last planned for.
    step: u64,
    /// No search starts before this step.
    rests_until: u64,
    /// The searches that have failed in a row. Each makes the next try a quarry that is further off.
    failures: usize,
    /// The snake's length and the number of things to hunt, and the steps since either changed.
    tally: (usize, usize),
    steps_without_gain: u32,
}

#[derive(Clone)]
struct Plan {
    quarry: Name,
    /// Each step and the cell that it leads to, the coming one first.
    steps: Vec<(Direction, Cell)>,
}

/// The room that a careful pilot wants after a hunt, which is enough to turn round in.
pub(super) fn ample_room(board: &BoardView) -> usize {
    2 * board.length() + 8
}

/// What a pilot does not hunt, so that others can.
#[derive(Clone, Copy)]
pub(super) enum Spared {
    Nothing,
    Boss,
    /// The boss and every creature.
    AllFoes,
}

impl Spared {
    fn covers(self, quarry: &Quarry) -> bool {
        match self {
            Self::Nothing => false,
            Self::Boss => quarry.is_boss(),
            Self::AllFoes => quarry.is_boss() || matches!(quarry.name, Name::Creature(_)),
        }
    }
}

/// An egg comes first for the snakes that are nearest to it, and the others leave them room.
/// Says whether there is such an egg.
fn keep_to_the_eggs(quarries: &mut Vec<Quarry>, board: &BoardView) -> bool {
    let is_egg = |quarry: &Quarry| matches!(quarry.name, Name::Egg(_));
    quarries.retain(|it| !is_egg(it) || is_among_nearest(it.cell, board));
    let has_egg = quarries.iter().any(is_egg);
    if has_egg {
        quarries.retain(is_egg);
    }
    has_egg
}

fn is_among_nearest(egg: Cell, board: &BoardView) -> bool {
    let own = board.head().distance(egg);
    let snakes = board.snakes();
    let living = snakes.iter().filter(|it| !it.has_crashed);
    let nearer = living.filter(|it| board.segment(it, 0).distance(egg) < own);
    nearer.count() < MOST_RESCUERS
}

/// An open boss comes before all else, and then the lanterns that bring it down. No minion is worth a chase.
fn keep_to_the_fight(quarries: &mut Vec<Quarry>, board: &BoardView) {
    let is_lantern = |quarry: &Quarry| matches!(quarry.name, Name::Lantern(_));
    if quarries.iter().any(Quarry::is_boss) {
        quarries.retain(Quarry::is_boss);
    } else if quarries.iter().any(is_lantern) {
        quarries.retain(is_lantern);
    } else {
        quarries.retain(|it| it.cell.distance(board.head()) <= TEMPTING_WITHIN);
    }
}

impl Hunt {
    /// The way to go in the coming step, or `None` if the pilot should look for food as usual.
    /// A plan must leave the snake `room` cells to go on in. Asking twice in a step changes nothing.
    pub(super) fn way(&mut self, board: &BoardView, room: usize) -> Option<Direction> {
        self.way_sparing(board, room, Spared::Nothing)
    }

    /// The same, for a pilot that leaves some quarries to others.
    pub(super) fn way_sparing(
        &mut self,
        board: &BoardView,
        room: usize,
        spared: Spared,
    ) -> Option<Direction> {
        if !board.rules().has_verbs() {
            // An expedition's last board may have had them.
            self.plan = None;
            return None;
        }
        if self.step != board.step() {
            self.step = board.step();
            self.plan = self.next_plan(board, room, spared);
        }
        let &(way, _) = self.plan.as_ref()?.steps.first()?;
        Some(way)
    }

    /// The cells that the snake means to visit, if it is hunting.
    pub(super) fn path(&self) -> Option<Vec<Cell>> {
        let steps = &self.plan.as_ref()?.steps;
        Some(steps.iter().map(|&(_, cell)| cell).collect())
    }

    fn next_plan(&mut self, board: &BoardView, room: usize, spared: Spared) -> Option<Plan> {
        let mut quarries = Quarry::all(board);
        quarries.retain(|it| !spared.covers(it));
        let is_rescuing = keep_to_the_eggs(&mut quarries, board);
        if board.boss().is_some() && !is_rescuing {
            keep_to_the_fight(&mut quarries, board);
        }
        // A boss leaves time enough to eat, and an egg cannot wait.
        let may_eat = board.boss().is_none() && !is_rescuing;
        if quarries.is_empty()
            || (may_eat && (self.takes_a_break(board) || is_tempted_by_food(board)))
        {
            return None;
        }
        let terrain = Terrain::of(board);
        if let Some(old) = &self.plan
            && let Some(quarry) = quarries.iter().find(|it| it.name == old.quarry)
            && let Some(steps) = search::check(&Trial::new(&terrain, quarry), &old.steps[1..], room)
        {
            let quarry = quarry.name;
            return Some(Plan { quarry, steps });
        }
        if board.step() < self.rests_until {
            return None;
        }
        let distance = |quarry: &Quarry| quarry.cell.distance(board.head());
        let must_clear = board.rules().must_clear();
        quarries.retain(|it| must_clear || distance(it) <= TEMPTING_WITHIN);
        quarries.retain(|it| !search::guides(board, it).is_empty());
        quarries.sort_by_key(|it| (!it.is_fleeting(), distance(it), it.cell));
        let quarry = quarries.get(self.failures.checked_rem(quarries.len())?)?;
        let Some(steps) = search::find(&Trial::new(&terrain, quarry), room) else {
            self.failures += 1;
            self.rests_until = board.step() + REST_AFTER_FAILURE;
            return None;
        };
        self.failures = 0;
        let quarry = quarry.name;
        Some(Plan { quarry, steps })
    }

    /// Counts a step, and says whether it is one for eating.
    fn takes_a_break(&mut self, board: &BoardView) -> bool {
        let to_hunt = board.creatures().len() + board.unlit_lanterns().count();
        let tally = (board.length(), to_hunt);
        let (old_length, old_to_hunt) = self.tally;
        // The fox of the twist `hunter` always comes back, so a kill is a gain only where it clears the board.
        let must_clear = board.rules().must_clear();
        if board.length() > old_length || (must_clear && to_hunt < old_to_hunt) {
            self.steps_without_gain = 0;
        }
        self.tally = tally;
        self.steps_without_gain += 1;
        self.steps_without_gain % (PATIENCE + LONGEST_BREAK) >= PATIENCE && !board.food().is_empty()
    }
}
