//! The part of the rules that comes from a level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    BossRules, Goal, InvalidRules, Maze, MazeError, Rules, Seat, Species, Strength, Tile, Twist,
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

impl LevelRules {
    /// With more, a step on a large board would be too slow.
    pub(crate) const MOST_CREATURES: usize = 200;
    pub(crate) const HEARTS: RangeInclusive<u8> = 1..=9;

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
        self.validate_creatures(rules)?;
        if let Some(boss) = &self.boss {
            boss.validate(&self.maze)?;
        }
        if rules.is_puzzle() {
            self.validate_puzzle(rules)?;
        }
        if self.goal == Some(Goal::Clear) && Goal::Clear.amount(rules) == 0 {
            return Err(InvalidRules::NothingToClear);
        }
        if self.goal == Some(Goal::Clear)
            && let Some(cell) = self.first_out_of_reach(rules)
        {
            return Err(MazeError::OutOfReach(cell).into());
        }
        if !self.agrees_with(rules) || !Self::HEARTS.contains(&rules.hearts()) {
            return Err(InvalidRules::Level);
        }
        Ok(())
    }

    fn validate_creatures(&self, rules: &Rules) -> Result<(), InvalidRules> {
        for (cell, mark) in self.maze.creatures() {
            if rules.species(mark).is_none() {
                return Err(MazeError::Symbol(cell, mark).into());
            }
        }
        if self.maze.creatures().count() > Self::MOST_CREATURES {
            return Err(InvalidRules::TooManyCreatures);
        }
        let is_used = |species: &Species| self.maze.has(Tile::Creature(species.mark));
        // There are no more marks than this, so a longer cast is refused before it is looked at.
        let is_short = self.cast.len() <= ('a'..='z').count();
        if !is_short || !self.cast.iter().all(|it| it.is_valid() && is_used(it)) {
            return Err(InvalidRules::Level);
        }
        Ok(())
    }

    /// The first thing to clear that is sealed off, and cannot fly or dig its way out.
    fn first_out_of_reach(&self, rules: &Rules) -> Option<Cell> {
        let is_reached = self.maze.reach(self.snakes);
        let stays_put = |tile| match tile {
            Tile::Food | Tile::Lantern => true,
            Tile::Boss => self.boss.is_some(),
            Tile::Creature(mark) => rules.species(mark).is_some_and(Species::keeps_to_floor),
            _ => false,
        };
        self.maze
            .tiles()
            .find(|&(cell, tile)| stays_put(tile) && !is_reached[rules.size.index(cell)])
            .map(|(cell, _)| cell)
    }

    /// A puzzle has one snake, a goal that moves can reach, and nothing left to chance.
    fn validate_puzzle(&self, rules: &Rules) -> Result<(), InvalidRules> {
        let has_goal = matches!(
            self.goal,
            Some(Goal::Clear | Goal::Foods(_) | Goal::Length(_))
        );
        let has_no_twists = rules.twists.iter().all(|&twist| twist == Twist::Coil);
        let is_alone = self.snakes == 1 && self.boss.is_none();
        if has_goal && has_no_twists && is_alone && self.seed.is_some() {
            Ok(())
        } else {
            Err(InvalidRules::Puzzle)
        }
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
