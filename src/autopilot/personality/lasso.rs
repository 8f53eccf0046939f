//! Going round things, always clockwise: a fruit before it is eaten, and a foe that comes near.

use super::{lures::Goal, survey::Survey, traits::Circle, ways::Ways};
use crate::game::{Cell, Direction};

/// The radius of a loop, in cells.
const WIDE: u32 = 2;
const TIGHT: u32 = 1;
/// A ring has this many cells for each cell of its radius.
const CELLS_PER_RADIUS: u32 = 8;
/// A snake that is too long to fit on a ring leaves this many of its cells open, as a way out.
const GAP: u32 = 3;
/// A fruit that has not been eaten this many steps after its lap is given up.
const PATIENCE: u32 = 5;
/// A foe's head is circled while it is no further off than this radius.
const COIL: u32 = 3;

/// The loop that a rival is making round a fruit.
#[derive(Clone, Default)]
pub(super) struct Lasso {
    lap: Option<Lap>,
    /// The step in which it was last on a lap.
    last_looped: u64,
}

#[derive(Clone)]
struct Lap {
    fruit: Cell,
    radius: u32,
    steps: u32,
    steps_spent: u32,
}

impl Lasso {
    /// The way on round whatever is being circled. Ask only once in a step.
    pub(super) fn ways(&mut self, survey: &Survey, goal: Option<Goal>, circle: &Circle) -> Ways {
        let board = survey.board;
        let head = board.head();
        self.lap.take_if(|lap| {
            !board.is_food(lap.fruit)
                || lap.steps_spent > lap.steps + PATIENCE
                || radius_of(head, lap.fruit) > lap.radius + WIDE
        });
        let rest = (circle.rest * survey.hunger()).min(circle.longest_rest);
        let has_rested = board.step() > self.last_looped + u64::from(rest);
        if self.lap.is_none()
            && has_rested
            && let Some(goal) = goal.filter(|goal| goal.is_fruit)
        {
            self.lap = Lap::begun(survey, goal.cell, circle);
        }
        if let Some(lap) = &mut self.lap {
            self.last_looped = board.step();
            let way = lap.way_on(survey);
            return way.map_or_else(|| survey.ways_to(lap.fruit), Ways::only);
        }
        if !has_rested || board.length() < circle.coils_from {
            return Ways::NONE;
        }
        let mut heads = survey.foes().map(|foe| foe.head());
        let near = heads.find(|&it| radius_of(head, it) <= COIL);
        near.and_then(|centre| way_round(head, centre))
            .map_or(Ways::NONE, Ways::only)
    }
}

impl Lap {
    /// A lap round `fruit`, if the head has come to its ring.
    fn begun(survey: &Survey, fruit: Cell, circle: &Circle) -> Option<Self> {
        let board = survey.board;
        let is_clear = |radius: u32| {
            let mut cells = fruit.square(radius as i32);
            cells.all(|cell| board.contacts().grid.is_floor(cell))
        };
        let is_hungry = survey.hunger() >= circle.tight_when_behind;
        let radius = if !is_hungry && is_clear(WIDE) {
            WIDE
        } else {
            TIGHT
        };
        let ring = CELLS_PER_RADIUS * radius;
        let fits = (board.length() as u32) < ring;
        (radius_of(board.head(), fruit) == radius && is_clear(radius)).then_some(Self {
            fruit,
            radius,
            steps: if fits { ring } else { ring - GAP },
            steps_spent: 0,
        })
    }

    /// A lap that is blocked is over, and the fruit can be eaten.
    fn way_on(&mut self, survey: &Survey) -> Option<Direction> {
        let head = survey.board.head();
        self.steps_spent += 1;
        let way = way_round(head, self.fruit)?;
        if !survey.is_passable((way, head.towards(way)), 1) {
            self.steps = 0;
        }
        (self.steps_spent <= self.steps).then_some(way)
    }
}

/// The radius of the square ring round `centre` on which `cell` lies.
fn radius_of(cell: Cell, centre: Cell) -> u32 {
    cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y))
}

/// The clockwise step from `cell` along its ring round `centre`.
fn way_round(cell: Cell, centre: Cell) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| {
        let next = cell.towards(way);
        let turn =
            (cell.x - centre.x) * (next.y - centre.y) - (cell.y - centre.y) * (next.x - centre.x);
        turn > 0 && radius_of(next, centre) == radius_of(cell, centre)
    })
}
