//! Levels: their text format, the built-in ones, and drawing new ones.

mod bosses;
mod built_in;
mod cast;
mod catalogue;
mod draft;
mod expedition;
mod feats;
mod format;
mod journey;
mod party;
mod paths;
mod shapes;
mod stars;
mod warnings;
mod worlds;

use std::{collections::BTreeSet, ops::RangeInclusive};

#[cfg(any(test, feature = "dev_tools"))]
pub(crate) use self::cast::read_species;
#[cfg(test)]
pub(crate) use self::expedition::all_charms;
pub(crate) use self::{
    bosses::{all_bosses, boss_names, read_boss},
    built_in::built_in_name,
    cast::all_species,
    catalogue::catalogue,
    draft::{Draft, Tool},
    expedition::{all_breeds, is_our_expedition, new_expedition},
    feats::{Feat, Feats, Limit},
    journey::PathKind,
    party::PartyPlan,
    shapes::{Mirror, line},
    stars::StarLimits,
    warnings::LevelWarning,
    worlds::JourneyWorld,
};
#[cfg(feature = "dev_tools")]
pub(crate) use self::{built_in::reload, catalogue::reload_catalogue};
pub use self::{
    built_in::{arenas, journey_levels, main_path},
    expedition::whole_expedition,
    format::LevelError,
    journey::JourneyLevel,
};
use crate::game::{
    BossRules, Goal, InvalidRules, LevelPlan, Maze, Mode, Rules, RulesError, Seat, Species, Tempo,
    Tile, Twist,
};

/// A level. It parses from the text of a level file, and displays as that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The name is only ever shown. It never becomes part of a path.
    pub(crate) name: String,
    pub(crate) goal: Option<Goal>,
    pub(crate) world: Option<JourneyWorld>,
    pub(crate) twists: BTreeSet<Twist>,
    pub(crate) seed: Option<u64>,
    /// The snake's length at the start, in place of the mode's.
    pub(crate) length: Option<usize>,
    pub(crate) tempo: Tempo,
    /// The milliseconds of a step at the start, in place of the mode's.
    pub(crate) step_ms: Option<u32>,
    /// The crashes that end the run, in place of one.
    pub(crate) hearts: Option<u8>,
    pub(crate) boss: Option<BossRules>,
    /// A line for the player, before the first step. It may be empty.
    pub(crate) hint: String,
    pub(crate) maze: Maze,
    /// These are kept so that saving a level typed by hand loses none of its author's words.
    pub(crate) comments: Vec<String>,
}

impl Level {
    pub(crate) const LONGEST_NAME: usize = 60;
    pub(crate) const LONGEST_HINT: usize = 100;
    /// This is the range of Arcade's speed keys.
    pub(crate) const STEP_MS: RangeInclusive<u32> = 75..=195;

    /// The rules that the window plays a level by: Arcade's, with the level's twists for its own.
    /// With several snakes it is a party's round: a food for each, and no goal, twists, seed or speed keys.
    ///
    /// # Errors
    /// If the level has an error, or fewer starts than `snakes`.
    pub fn rules(&self, snakes: usize) -> Result<Rules, RulesError> {
        if snakes != 1 {
            return Ok(self.shared_by(snakes)?);
        }
        let mut rules = Mode::Arcade.rules();
        rules.twists.clear();
        Ok(self.alone(rules, None)?)
    }

    /// The rules that every way to play a party starts from.
    fn shared_by(&self, snakes: usize) -> Result<Rules, InvalidRules> {
        let mut rules = Mode::Arcade.rules();
        rules.twists.clear();
        rules.foods = snakes.max(1);
        rules.pace = rules.pace.fixed_at(rules.pace.start_ms);
        let plan = LevelPlan {
            cast: self.cast(),
            ..self.maze.clone().into()
        };
        rules.on_level(plan, snakes, None)
    }

    /// The species that it has marks for.
    pub(crate) fn cast(&self) -> Vec<Species> {
        cast::cast_of(&self.maze)
    }

    /// The level without its comments, which are the author's own notes, and no part of what is played or sent.
    pub(crate) fn without_comments(&self) -> Self {
        Self {
            comments: Vec::new(),
            ..self.clone()
        }
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.without_comments() == other.without_comments()
    }

    /// Moves `rules` onto this level for one player, with all that the level adds to them.
    pub(crate) fn alone(
        &self,
        mut rules: Rules,
        length: Option<usize>,
    ) -> Result<Rules, InvalidRules> {
        let snakes = match self.goal {
            Some(Goal::Outlast(_)) => self.maze.starts().count().clamp(1, Seat::MOST),
            _ => 1,
        };
        rules.foods = rules.foods.max(snakes);
        rules.twists.extend(&self.twists);
        let mut plan = LevelPlan {
            maze: self.maze.clone(),
            goal: self.goal,
            seed: self.seed,
            cast: self.cast(),
            tempo: self.tempo,
            hearts: self.hearts,
            boss: self.boss.clone(),
        };
        if self.boss.is_some() {
            plan.goal.get_or_insert(Goal::Clear);
            plan.hearts.get_or_insert(BossRules::HEARTS);
            rules.foods = rules.foods.max(BossRules::FOODS);
        } else if self.maze.has(Tile::Boss) {
            return Err(InvalidRules::BossMark);
        }
        if let Some(step_ms) = self.step_ms {
            rules.pace = rules.pace.starting_at(step_ms);
        }
        if self.tempo == Tempo::Turns {
            // A puzzle is the same for everyone, whichever mode it is played in.
            plan.goal.get_or_insert(Goal::Clear);
            plan.seed.get_or_insert(0);
            rules = Mode::Arcade.rules();
            rules.twists = self.twists.clone();
            rules.pace = rules.pace.fixed_at(rules.pace.start_ms);
        }
        rules.on_level(plan, snakes, length.or(self.length))
    }
}
