//! The Journey's levels and the party's, from `assets`.

use std::sync::{LazyLock, PoisonError, RwLock};

use bevy::prelude::Result;

use super::{JourneyLevel, Level, PathKind, StarLimits, journey::read_journey};
use crate::{
    assets,
    game::{Maze, Mode, Rules, Twist},
    levels::JourneyWorld,
};

/// The lock is there so that the dev tools can put edited levels in their place.
static BUILT_IN: LazyLock<RwLock<BuiltIn>> =
    LazyLock::new(|| RwLock::new(BuiltIn::read().expect("the tests load every built-in level")));

#[derive(Clone, Copy)]
struct BuiltIn {
    journey: &'static [JourneyLevel],
    arenas: &'static [Level],
    together: &'static [Level],
}

impl BuiltIn {
    fn read() -> Result<Self> {
        Ok(Self {
            journey: read_journey()?.leak(),
            arenas: levels_in("arenas")?.leak(),
            together: levels_in("party/together")?.leak(),
        })
    }

    fn get() -> Self {
        *BUILT_IN.read().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The old levels come back if `accept` fails with the new ones in their place.
#[cfg(feature = "dev_tools")]
pub(crate) fn reload(accept: impl FnOnce() -> Result) -> Result {
    let put = |levels| *BUILT_IN.write().unwrap_or_else(PoisonError::into_inner) = levels;
    let old = BuiltIn::get();
    put(BuiltIn::read()?);
    accept().inspect_err(|_| put(old))
}

/// The levels in a folder, in the order of their names.
fn levels_in(folder: &str) -> Result<Vec<Level>> {
    let read = |path: &String| Ok(Level::parse_draft(assets::text(path)?)?);
    assets::paths_in(folder, ".txt").iter().map(read).collect()
}

impl JourneyLevel {
    /// The place in the Journey of the level that has these rules, whichever phase of its boss they start in.
    pub(crate) fn find(rules: &Rules) -> Option<usize> {
        let index = journey_index(rules.maze()?)?;
        let found = &journey_levels()[index];
        (found.rules.is_same_game(rules) || found.had_random_food(rules)).then_some(index)
    }

    /// Whether these are its rules in the first release, which had no seeds.
    pub(super) fn had_random_food(&self, rules: &Rules) -> bool {
        if self.released.and_then(|it| it.random_food_limits).is_none() {
            return false;
        }
        let mut unseeded = self.rules.clone();
        if let Some(level) = &mut unseeded.level {
            level.seed = None;
        }
        unseeded == *rules
    }

    /// What earned its stars under `rules`, before there were feats.
    pub(crate) fn released_limits(&self, rules: &Rules) -> Option<StarLimits> {
        let released = self.released?;
        if self.rules == *rules {
            Some(released.star_limits)
        } else {
            released.random_food_limits
        }
    }

    /// The place in the Journey of the level that has these rules and this name. A run may have no name.
    pub(crate) fn named(rules: &Rules, name: Option<&str>) -> Option<usize> {
        let index = Self::find(rules)?;
        goes_by(&journey_levels()[index].level, name).then_some(index)
    }
}

/// The Journey's levels: those of the main path in order, and then those of each side path.
pub fn journey_levels() -> &'static [JourneyLevel] {
    BuiltIn::get().journey
}

/// The levels that lead from the first to the ending.
pub fn main_path() -> &'static [JourneyLevel] {
    let all = journey_levels();
    &all[..all.partition_point(|it| it.path == PathKind::Main)]
}

/// The boards for party matches, each with six starts.
pub fn arenas() -> &'static [Level] {
    BuiltIn::get().arenas
}

/// The boards of Together, one for each world.
pub(crate) fn together_boards() -> &'static [Level] {
    BuiltIn::get().together
}

fn together_board(maze: &Maze) -> Option<&'static Level> {
    together_boards().iter().find(|level| level.maze == *maze)
}

fn journey_index(maze: &Maze) -> Option<usize> {
    journey_levels()
        .iter()
        .position(|it| it.level.maze == *maze)
}

fn party_index(maze: &Maze) -> Option<usize> {
    arenas().iter().position(|level| level.maze == *maze)
}

/// Whether `level` has this name. A run that has none may be of any level.
fn goes_by(level: &Level, name: Option<&str>) -> bool {
    name.is_none_or(|name| name == level.name)
}

/// The id of the translated name of the built-in level that has this grid and this name.
pub(crate) fn built_in_name(maze: &Maze, name: Option<&str>) -> Option<String> {
    if let Some(index) = journey_index(maze) {
        let found = &journey_levels()[index];
        return goes_by(&found.level, name).then(|| format!("level-{:02}", found.id));
    }
    if let Some(board) = together_board(maze) {
        let world = JourneyWorld::of_level(board);
        return goes_by(board, name).then(|| format!("world-{}", world.name()));
    }
    let index = party_index(maze)?;
    goes_by(&arenas()[index], name).then(|| format!("arena-{:02}", index + 1))
}

impl Level {
    pub(crate) fn is_built_in(&self) -> bool {
        let journey = journey_levels().iter().map(|it| &it.level);
        let mut same_grid = journey.chain(arenas()).filter(|it| it.maze == self.maze);
        same_grid.any(|it| it.is_same_as(self))
    }
}

impl JourneyWorld {
    /// The world that a game is set in. A custom game's world follows its twists, and so stays as it is resized.
    pub(crate) fn of(rules: &Rules) -> Self {
        if let Some(maze) = rules.maze() {
            return Self::of_maze(maze);
        }
        match Mode::with_rules(rules) {
            Some(Mode::Rush) => Self::Dunes,
            Some(Mode::Relaxed) => Self::Frost,
            Some(Mode::Wrap) => Self::Night,
            Some(_) => Self::Meadow,
            None if rules.twists.contains(&Twist::Fog) => Self::Night,
            None => Self::nth(rules.twists.iter().map(|&twist| twist as usize).sum()),
        }
    }

    fn of_maze(maze: &Maze) -> Self {
        journey_index(maze)
            .and_then(|index| journey_levels()[index].level.world)
            .or_else(|| party_index(maze).map(Self::nth))
            .or_else(|| together_board(maze)?.world)
            .unwrap_or_default()
    }

    pub(crate) fn of_level(level: &Level) -> Self {
        match level.world {
            Some(world) => world,
            None if level.is_built_in() => Self::of_maze(&level.maze),
            None => Self::default(),
        }
    }
}
