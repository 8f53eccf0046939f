//! Checks the part of the rules that comes from a level.

use std::ops::RangeInclusive;

use super::{
    Goal, InvalidRules, LevelRules, MazeError, Rules, Seat, Species, Tile, Twist,
    level::longest_start,
};
use crate::game::cell::{Cell, Edges};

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
        let has_no_hearts = self.hearts.is_none();
        if has_goal && has_no_twists && is_alone && has_no_hearts && self.seed.is_some() {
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
