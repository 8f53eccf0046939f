//! Where the snakes lie before the first step.

use super::{Battle, InvalidRules, Rules, Twist};
use crate::game::cell::{Cell, Direction, Size, straight_snake};

/// A snake as it lies before the first step.
#[derive(Clone)]
pub(crate) struct Start {
    /// The head comes first.
    pub(crate) cells: Vec<Cell>,
    pub(crate) heading: Direction,
    /// The segments that it will gain as it sets off.
    pub(crate) pending: usize,
}

impl Start {
    /// A snake of one cell, which grows to `length` as it sets off.
    fn unrolling(cell: Cell, heading: Direction, length: usize) -> Self {
        Self {
            cells: vec![cell],
            heading,
            pending: length - 1,
        }
    }
}

impl Rules {
    /// A start for each seat. Only a battle's and a party's depend on the seed.
    pub(crate) fn starts(&self, seed: u64) -> Vec<Start> {
        if let Some(battle) = self.battle {
            let starts = battle.starts(self.size, seed).into_iter();
            starts
                .map(|(cell, heading)| Start::unrolling(cell, heading, Battle::START_LENGTH))
                .collect()
        } else if let Some(level) = &self.level {
            let starts = level.maze.starts().take(level.snakes);
            let unrolling = |(cell, heading)| Start::unrolling(cell, heading, level.start_length);
            self.deal(starts.map(unrolling).collect(), seed)
        } else {
            vec![Start {
                cells: self.lone_snake(),
                heading: self.heading,
                pending: 0,
            }]
        }
    }

    fn lone_snake(&self) -> Vec<Cell> {
        if self.twists.contains(&Twist::Mirror)
            && let Some(cells) = self.snake_clear_of_its_twin()
        {
            return cells;
        }
        self.snake.clone()
    }

    /// Lays the snake straight on a floor of `size`, heading right from the centre.
    /// With no `length` it keeps its own, shortened to fit.
    pub(crate) fn centred(self, size: Size, length: Option<usize>) -> Result<Self, InvalidRules> {
        if !Self::allows(size) {
            return Err(InvalidRules::Size(size));
        }
        let head = Cell::new(size.width / 2, size.height / 2);
        let longest = head.x as usize + 1;
        let length = length.unwrap_or(self.snake.len().min(longest));
        if !(1..=longest).contains(&length) {
            return Err(InvalidRules::StartLength { length, longest });
        }
        Ok(Self {
            size,
            snake: straight_snake(head, length),
            heading: Direction::Right,
            ..self
        })
    }
}
