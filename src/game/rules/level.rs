//! The part of the rules that comes from a level.

use serde::{Deserialize, Serialize};

use super::{
    BossRules, Goal, InvalidRules, Maze, MazeError, Rules, Species, Strength, Tile, Twist,
};
use crate::game::cell::{Cell, Edges};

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
    /// The species that the grid has marks for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cast: Vec<Species>,
    #[serde(default, skip_serializing_if = "Tempo::is_steady")]
    pub(crate) tempo: Tempo,
    /// The crashes that end the run, if that takes more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) hearts: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) boss: Option<Box<BossRules>>,
}

/// What makes the steps come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tempo {
    /// The clock does.
    #[default]
    Steady,
    /// The player's moves do, which makes the level a puzzle.
    Turns,
}

impl Tempo {
    fn is_steady(&self) -> bool {
        *self == Self::Steady
    }
}

/// What a level brings to the rules that it is played by.
pub(crate) struct LevelPlan {
    pub(crate) maze: Maze,
    pub(crate) goal: Option<Goal>,
    pub(crate) seed: Option<u64>,
    pub(crate) cast: Vec<Species>,
    pub(crate) tempo: Tempo,
    pub(crate) hearts: Option<u8>,
    pub(crate) boss: Option<BossRules>,
}

impl From<Maze> for LevelPlan {
    fn from(maze: Maze) -> Self {
        Self {
            maze,
            goal: None,
            seed: None,
            cast: Vec::new(),
            tempo: Tempo::Steady,
            hearts: None,
            boss: None,
        }
    }
}

impl Rules {
    /// Moves these rules onto a level. With no `length` the snakes keep theirs, shortened to fit.
    pub(crate) fn on_level(
        self,
        plan: LevelPlan,
        snakes: usize,
        length: Option<usize>,
    ) -> Result<Self, InvalidRules> {
        let LevelPlan {
            maze,
            goal,
            seed,
            cast,
            tempo,
            hearts,
            boss,
        } = plan;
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
                cast,
                tempo,
                hearts,
                boss: boss.map(Box::new),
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

    /// How many crashes it takes to end the run.
    pub(crate) fn hearts(&self) -> u8 {
        let hearts = self.level.as_ref().and_then(|level| level.hearts);
        hearts.unwrap_or(1)
    }

    pub(crate) fn maze(&self) -> Option<&Maze> {
        self.level.as_ref().map(|level| &level.maze)
    }

    /// What the level has on `cell`. Any other board is all floor.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        match self.maze() {
            Some(maze) if self.size.contains(cell) => maze.tile(cell),
            _ => Tile::Floor,
        }
    }

    /// Whether the level itself has ice on `cell`. The grid also knows the ice that a boss has left.
    pub(crate) fn is_ice(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Ice
    }

    /// Whether the board has, or may come to have, any ice or quicksand.
    pub(crate) fn has_special_ground(&self) -> bool {
        self.maze().is_some_and(Maze::has_special_ground)
            || self.boss().is_some_and(BossRules::leaves_ice)
    }

    pub(crate) fn cast(&self) -> &[Species] {
        self.level.as_ref().map_or(&[], |level| &level.cast)
    }

    pub(crate) fn species(&self, mark: char) -> Option<&Species> {
        self.cast().iter().find(|species| species.mark == mark)
    }

    /// How many creatures, lanterns and placed foods the board starts with.
    pub(crate) fn things_to_clear(&self) -> usize {
        self.maze().map_or(0, Maze::things_to_clear)
    }

    /// Whether a snake can bite and coil.
    pub(crate) fn has_verbs(&self) -> bool {
        !self.cast().is_empty()
            || self.boss().is_some()
            || self.maze().is_some_and(Maze::has_lanterns)
            || self.twists.contains(&Twist::Coil)
    }

    /// Whether one player may meet creatures, lanterns or ice in this run.
    pub(crate) fn may_have_verbs(&self) -> bool {
        (self.has_verbs() || self.maze().is_some() || self.is_expedition()) && !self.is_party()
    }

    /// Whether a feat or an achievement may ask what player one has done.
    pub(crate) fn keeps_tally(&self) -> bool {
        self.goal().is_some() || self.may_have_verbs()
    }

    /// Whether the player must beat the creatures, and not only get past them.
    pub(crate) fn must_clear(&self) -> bool {
        self.goal() == Some(Goal::Clear) || self.expedition.is_some()
    }

    /// Whether nothing moves until the player does.
    pub(crate) fn is_puzzle(&self) -> bool {
        self.level
            .as_ref()
            .is_some_and(|level| level.tempo == Tempo::Turns)
    }
}

/// The longest that the snakes may be at the start, since they must leave a cell for food.
pub(super) fn longest_start(maze: &Maze, snakes: usize) -> usize {
    maze.floor_in_reach(snakes).saturating_sub(1) / snakes.max(1)
}
