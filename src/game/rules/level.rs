//! The part of the rules that comes from a level.

use serde::{Deserialize, Serialize};

use super::{Goal, InvalidRules, Maze, MazeError, Rules, Seat, Strength};
use crate::game::cell::Edges;

/// A level as the rules hold it. Its name is left out, since rules are told apart by content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    #[serde(rename = "grid")]
    pub(crate) maze: Maze,
    pub(crate) goal: Option<Goal>,
    /// With this, every run has the same seed, and the same food whichever way the snake goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    /// Each snake starts as one cell, and grows to this length.
    pub(crate) start_length: usize,
    pub(crate) snakes: usize,
}

impl Rules {
    /// Moves these rules onto a level. With no `length` the snakes keep theirs, shortened to fit.
    pub(crate) fn on_maze(
        self,
        maze: Maze,
        goal: Option<Goal>,
        seed: Option<u64>,
        snakes: usize,
        length: Option<usize>,
    ) -> Result<Self, InvalidRules> {
        let (start, heading) = maze.starts().next().ok_or(MazeError::NoStart)?;
        let own_length = match &self.level {
            Some(level) => level.start_length,
            None => self.snake.len(),
        };
        let fitted_length = own_length.min(longest_start(&maze, snakes)).max(1);
        let rules = Self {
            size: maze.size(),
            edges: Edges::Wrap,
            snake: vec![start],
            heading,
            level: Some(LevelRules {
                maze,
                goal,
                seed,
                start_length: length.unwrap_or(fitted_length),
                snakes,
            }),
            ..self
        };
        rules.validate()?;
        Ok(rules)
    }

    /// The strength of the rivals that the level itself brings.
    pub(crate) fn rivals(&self) -> Option<Strength> {
        match self.goal()? {
            Goal::Outlast(strength) => Some(strength),
            _ => None,
        }
    }

    pub(crate) fn fixed_seed(&self) -> Option<u64> {
        self.level.as_ref()?.seed
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        self.level.as_ref()?.goal
    }

    pub(crate) fn maze(&self) -> Option<&Maze> {
        self.level.as_ref().map(|level| &level.maze)
    }
}

impl LevelRules {
    pub(super) fn validate(&self, rules: &Rules) -> Result<(), InvalidRules> {
        if let Some(error) = self.maze.errors().next() {
            return Err(error.into());
        }
        let snakes = self.snakes;
        let starts = self.maze.starts().count().min(Seat::MOST);
        if !(1..=starts).contains(&snakes) {
            return Err(InvalidRules::Snakes { snakes, starts });
        }
        if rules.rivals().is_some() && snakes < 2 {
            return Err(InvalidRules::NoRivals);
        }
        let length = self.start_length;
        let longest = longest_start(&self.maze, snakes);
        if !(1..=longest).contains(&length) {
            return Err(InvalidRules::StartLength { length, longest });
        }
        if !self.agrees_with(rules) {
            return Err(InvalidRules::Level);
        }
        Ok(())
    }

    /// Whether the size, edges and snake of `rules` are this level's, and its goal asks for something.
    fn agrees_with(&self, rules: &Rules) -> bool {
        let start = self.maze.starts().next();
        rules.size == self.maze.size()
            && rules.edges == Edges::Wrap
            && start.is_some_and(|(cell, way)| rules.snake == [cell] && rules.heading == way)
            && self.goal.is_none_or(|goal| goal.amount(rules) > 0)
    }
}

/// The longest that the snakes may be at the start, since they must leave a cell for food.
fn longest_start(maze: &Maze, snakes: usize) -> usize {
    maze.floor_in_reach(snakes).saturating_sub(1) / snakes.max(1)
}
