//! Says how good a position is for snake 0, mostly by the cells that it can reach before any other.

use super::model::{CellIndex, ENDLESS, MOST_SNAKES, Model};

/// A look stops after this many cells, which bounds its time on the largest level.
pub(super) const MOST_CELLS: usize = 1000;

/// Food that is further off than this, or out of reach, counts as this far.
const FAR_FOOD: i32 = 20;
/// A snake that would reach food with less health than this is hungry.
const HUNGRY: i32 = 20;

// These say what things are worth, in tenths of a cell.
/// A cell of territory, and how much less it is worth as a hazard.
const CELL: i32 = 10;
const HAZARD: i32 = 7;
/// Being rid of a rival.
const RIVAL: i32 = 600;
/// Having less room than length, and no tail to follow.
const SHUT_IN: i32 = 300;
/// A food in a snake's own territory, and each step to the nearest one.
const FOOD: i32 = 10;
const STEP_TO_FOOD: i32 = 4;
/// Being the longest, and so winning a meeting of heads.
const LONGER: i32 = 30;
/// Each segment of a lead. The first few are worth more, since they keep it safe.
const LEAD: i32 = 10;
const USEFUL_LEAD: i32 = 40;
const USEFUL_SEGMENTS: i32 = 4;

/// What one snake gets to first.
#[derive(Clone, Copy)]
struct Share {
    cells: i32,
    /// Those of the cells that are hazards.
    hazards: i32,
    foods: i32,
    steps_to_food: i32,
    /// Whether it reaches a cell that a body has left, and so can follow that body.
    has_way_out: bool,
}

/// The working memory of the flood fill, kept from one position to the next.
pub(super) struct Territory {
    /// For each cell, the number of the last fill that reached it.
    reached: Vec<u32>,
    fills: u32,
    /// Each cell that has been reached, with the snake that reached it and its steps.
    queue: Vec<(CellIndex, u8, i32)>,
}

impl Territory {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            reached: vec![0; model.tiles.len()],
            fills: 0,
            queue: Vec::new(),
        }
    }

    /// How good the position is for snake 0.
    pub(super) fn rate(&mut self, model: &Model) -> i32 {
        let shares = self.share_out(model);
        let worth = |nth: usize| {
            let snake = &model.snakes[nth];
            let share = shares[nth];
            let length = snake.full_length().min(MOST_CELLS as i32);
            let is_shut_in = !share.has_way_out && share.cells < length;
            let reserve = snake.health - share.steps_to_food.min(FAR_FOOD);
            let hunger = (HUNGRY - reserve).max(0);
            let for_being_shut_in = if is_shut_in { SHUT_IN } else { 0 };
            CELL * share.cells - HAZARD * share.hazards - for_being_shut_in - hunger * hunger
        };
        let rivals = (1..model.snakes.len()).filter(|&nth| model.snakes[nth].is_alive);
        let Some(longest) = rivals
            .clone()
            .max_by_key(|&nth| model.snakes[nth].full_length())
        else {
            return worth(0);
        };
        let lead = model.snakes[0].full_length() - model.snakes[longest].full_length();
        let appetite = |nth: usize| {
            FOOD * shares[nth].foods - STEP_TO_FOOD * shares[nth].steps_to_food.min(FAR_FOOD)
        };
        let count = rivals.clone().count() as i32;
        let for_room = worth(0) - rivals.map(worth).sum::<i32>() / count;
        let for_length =
            USEFUL_LEAD * lead.min(USEFUL_SEGMENTS) + LEAD * lead + LONGER * lead.signum();
        let for_food = appetite(0) - appetite(longest);
        for_room + for_length + for_food - RIVAL * count
    }

    /// Floods the board from every head at once. Of two that arrive together, the longer gets the cell.
    fn share_out(&mut self, model: &Model) -> [Share; MOST_SNAKES] {
        let mut shares = [Share {
            cells: 0,
            hazards: 0,
            foods: 0,
            steps_to_food: ENDLESS,
            has_way_out: false,
        }; MOST_SNAKES];
        let mut delays = [0; MOST_SNAKES];
        self.fills += 1;
        self.queue.clear();
        for (nth, snake) in model.snakes.iter().enumerate().rev() {
            delays[nth] = snake.delay();
            if snake.is_alive {
                self.queue.push((snake.head, nth as u8, 0));
            }
        }
        self.queue
            .sort_by_key(|&(_, nth, _)| -model.clash_length(&model.snakes[usize::from(nth)]));
        let mut next = 0;
        while next < MOST_CELLS
            && let Some(&(from, nth, steps_before)) = self.queue.get(next)
        {
            let share = &mut shares[usize::from(nth)];
            let steps = steps_before + 1;
            next += 1;
            for to in model.tiles[from as usize].exits {
                if self.reached[to as usize] == self.fills {
                    continue;
                }
                let tile = &model.tiles[to as usize];
                let wait = tile.visit + delays[usize::from(tile.visitor)];
                if wait > steps || tile.open_for < model.steps + steps {
                    continue;
                }
                self.reached[to as usize] = self.fills;
                self.queue.push((to, nth, steps));
                share.cells += 1;
                if tile.damage > 0 {
                    share.hazards += 1;
                }
                share.has_way_out |= wait > 0;
                if tile.has_food {
                    share.foods += 1;
                    share.steps_to_food = share.steps_to_food.min(steps);
                }
            }
        }
        shares
    }
}
