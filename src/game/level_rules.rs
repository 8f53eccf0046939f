//! The part of the rules that comes from a level.

use serde::{Deserialize, Serialize};

use super::{Edges, Goal, InvalidRules, Maze, Rules, Seat, Strength};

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
        let (start, heading) = maze.starts().next().ok_or(super::MazeError::NoStart)?;
        let own_length = self
            .level
            .as_ref()
            .map_or(self.snake.len(), |level| level.start_length);
        let start_length = length.unwrap_or(own_length.min(longest_start(&maze, snakes)).max(1));
        let size = maze.size();
        let level = Some(LevelRules {
            maze,
            goal,
            seed,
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
        match (&self.level, self.battle) {
            (Some(level), _) => level.snakes,
            (_, Some(battle)) => battle.snakes,
            _ => 1,
        }
    }

    pub(crate) fn has_several_snakes(&self) -> bool {
        self.snakes() > 1
    }

    /// Whether it is a round of a match, or a battle. A level with rivals to outlast is one player's game.
    pub(crate) fn is_party(&self) -> bool {
        self.battle.is_some() || self.has_several_snakes() && self.rivals().is_none()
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
        self.level.as_ref().and_then(|level| level.goal)
    }

    pub(crate) fn maze(&self) -> Option<&Maze> {
        self.level.as_ref().map(|level| &level.maze)
    }
}

impl LevelRules {
    pub(super) fn validate(&self, rules: &Rules) -> Result<(), InvalidRules> {
        self.maze.errors().next().map_or(Ok(()), Err)?;
        let (snakes, length) = (self.snakes, self.start_length);
        let starts = self.maze.starts().count().min(Seat::MOST);
        if !(1..=starts).contains(&self.snakes) {
            return Err(InvalidRules::Snakes { snakes, starts });
        }
        if rules.rivals().is_some() && snakes < 2 {
            return Err(InvalidRules::NoRivals);
        }
        let longest = longest_start(&self.maze, self.snakes);
        if !(1..=longest).contains(&self.start_length) {
            return Err(InvalidRules::StartLength { length, longest });
        }
        let start = self.maze.starts().next();
        let agrees = (rules.size, rules.edges) == (self.maze.size(), Edges::Wrap)
            && start.is_some_and(|(cell, way)| rules.snake == [cell] && rules.heading == way)
            && self.goal.is_none_or(|goal| goal.amount(rules) > 0);
        agrees.then_some(()).ok_or(InvalidRules::Level)
    }
}

/// The snakes must leave a cell for food.
fn longest_start(maze: &Maze, snakes: usize) -> usize {
    let floor = maze.reach(snakes).iter().filter(|&&is| is).count();
    floor.saturating_sub(1) / snakes.max(1)
}
