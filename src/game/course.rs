//! The part of the rules that comes from a level.

use serde::{Deserialize, Serialize};

use super::{Edges, Invalid, Maze, Rules, Seat};

/// A level as the rules hold it. Its name is left out, since rules are told apart by content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Course {
    pub(crate) grid: Maze,
    /// The number of foods that wins.
    pub(crate) goal: Option<u32>,
    /// Each snake starts as one cell, and unrolls to this.
    pub(crate) start_length: usize,
    pub(crate) snakes: usize,
}

impl Rules {
    /// Moves these rules onto a level. With no `length` the snakes keep theirs, shortened to fit.
    pub(crate) fn on_maze(
        self,
        grid: Maze,
        goal: Option<u32>,
        snakes: usize,
        length: Option<usize>,
    ) -> Result<Self, Invalid> {
        let (start, heading) = grid.starts().next().ok_or(super::Flaw::NoStart)?;
        let own_length = self
            .level
            .as_ref()
            .map_or(self.snake.len(), |course| course.start_length);
        let start_length = length.unwrap_or(own_length.min(longest_start(&grid, snakes)).max(1));
        let size = grid.size();
        let level = Some(Course {
            grid,
            goal,
            start_length,
            snakes,
        });
        let rules = Self {
            size,
            edges: Edges::Wrap,
            snake: vec![start],
            heading,
            level,
            ..self
        };
        rules.validate().map(|()| rules)
    }

    /// How many snakes play.
    pub fn snakes(&self) -> usize {
        self.level.as_ref().map_or(1, |course| course.snakes)
    }

    pub(crate) fn is_party(&self) -> bool {
        self.snakes() > 1
    }

    pub(crate) fn goal(&self) -> Option<u32> {
        self.level.as_ref().and_then(|course| course.goal)
    }

    pub(crate) fn maze(&self) -> Option<&Maze> {
        self.level.as_ref().map(|course| &course.grid)
    }
}

impl Course {
    pub(super) fn validate(&self, rules: &Rules) -> Result<(), Invalid> {
        self.grid.flaws().next().map_or(Ok(()), Err)?;
        let starts = self.grid.starts().count().min(Seat::MOST);
        if !(1..=starts).contains(&self.snakes) {
            return Err(Invalid::Snakes {
                snakes: self.snakes,
                starts,
            });
        }
        let longest = longest_start(&self.grid, self.snakes);
        if !(1..=longest).contains(&self.start_length) {
            return Err(Invalid::StartLength {
                length: self.start_length,
                longest,
            });
        }
        let start = self
            .grid
            .starts()
            .next()
            .map(|(cell, heading)| (vec![cell], heading));
        let agrees = (rules.size, rules.edges) == (self.grid.size(), Edges::Wrap)
            && start == Some((rules.snake.clone(), rules.heading))
            && self.goal != Some(0);
        agrees.then_some(()).ok_or(Invalid::Level)
    }
}

/// The snakes must leave a cell for food.
fn longest_start(grid: &Maze, snakes: usize) -> usize {
    let floor = grid
        .reach(snakes)
        .into_iter()
        .filter(|&is_reached| is_reached)
        .count();
    floor.saturating_sub(1) / snakes.max(1)
}
