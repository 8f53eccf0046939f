//! Levels: their text format, the built-in ones, and drawing new ones.

mod built_in;
mod draft;
mod format;
mod warnings;

pub(crate) use self::{
    built_in::built_in_name,
    draft::{Draft, Mirror, Tool, line},
    warnings::LevelWarning,
};
pub use self::{
    built_in::{Stage, arenas, campaign},
    format::LevelError,
};
use crate::game::{Maze, Mode, Rules, RulesError};

/// A level. It parses from the text of a level file, and displays as that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The name is only ever shown. It never becomes part of a path.
    pub(crate) name: String,
    pub(crate) goal: Option<u32>,
    pub(crate) maze: Maze,
    /// These are kept so that saving a level typed by hand loses none of its author's words.
    pub(crate) comments: Vec<String>,
}

impl Level {
    pub(crate) const LONGEST_NAME: usize = 60;

    /// The rules that the window plays a level by: Arcade's, without its twist.
    /// With several snakes there is a food for each, and no goal and no speed keys.
    ///
    /// # Errors
    /// If the level has an error, or fewer starts than `snakes`.
    pub fn rules(&self, snakes: usize) -> Result<Rules, RulesError> {
        let mut rules = Mode::Arcade.rules();
        rules.twists.clear();
        if snakes > 1 {
            rules.foods = snakes;
            (rules.pace.fastest_ms, rules.pace.slowest_ms) =
                (rules.pace.start_ms, rules.pace.start_ms);
        }
        Ok(rules.on_maze(
            self.maze.clone(),
            self.goal.filter(|_| snakes == 1),
            snakes,
            None,
        )?)
    }
}
