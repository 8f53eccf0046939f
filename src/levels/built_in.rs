//! The campaign and the party arenas, from `assets`.

use std::{iter, sync::LazyLock};

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use super::Level;
use crate::game::{Maze, Rules};

/// The levels in a folder, in the order of their names.
fn levels_in(folder: &Dir) -> Vec<Level> {
    let texts = folder.files().filter_map(File::contents_utf8);
    let levels: Result<_, _> = texts.map(str::parse).collect();
    levels.expect("the tests load every built-in level")
}

/// A level of the campaign.
#[derive(Debug)]
#[non_exhaustive]
pub struct Stage {
    /// The level itself.
    pub level: Level,
    /// What it is played by.
    pub rules: Rules,
    /// The steps that the autopilot typically takes to finish it.
    pub par: u64,
}

impl Stage {
    /// The most steps that earn three stars, and two. Any finish earns one.
    pub(crate) fn star_limits(&self) -> [u64; 2] {
        [self.par * 5 / 4, self.par * 7 / 4]
    }

    /// `steps` is `None` if the level was not finished.
    pub(crate) fn stars(&self, steps: Option<u64>) -> usize {
        steps.map_or(0, |steps| {
            1 + self
                .star_limits()
                .into_iter()
                .filter(|&limit| steps <= limit)
                .count()
        })
    }

    /// The place in the campaign of the stage that has exactly these rules.
    pub(crate) fn index_of(rules: &Rules) -> Option<usize> {
        rules
            .maze()
            .and_then(|_| campaign().iter().position(|stage| stage.rules == *rules))
    }
}

/// The campaign, in order.
pub fn campaign() -> &'static [Stage] {
    #[derive(Deserialize)]
    struct Pars {
        pars: Vec<u64>,
    }
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let levels = levels_in(&include_dir!("$CARGO_MANIFEST_DIR/assets/levels"));
        let Pars { pars } = toml::from_str(include_str!("../../assets/pars.toml"))
            .expect("the tests load the pars");
        let stage = |(level, par): (Level, u64)| {
            Some(Stage {
                rules: level.rules(1).ok()?,
                level,
                par,
            })
        };
        // A new level has a par of 0 until the tests have said what it should be.
        let pars = pars.into_iter().chain(iter::repeat(0));
        levels.into_iter().zip(pars).filter_map(stage).collect()
    });
    &STAGES
}

/// The boards for party matches, each with six starts.
pub fn arenas() -> &'static [Level] {
    static ARENAS: LazyLock<Vec<Level>> =
        LazyLock::new(|| levels_in(&include_dir!("$CARGO_MANIFEST_DIR/assets/arenas")));
    &ARENAS
}

/// The id of the translated name of a built-in grid.
pub(crate) fn built_in_name(maze: &Maze) -> Option<String> {
    let level = campaign().iter().position(|it| it.level.maze == *maze);
    let arena = arenas().iter().position(|arena| arena.maze == *maze);
    let (kind, index) = level
        .map(|at| ("level", at))
        .or(arena.map(|at| ("arena", at)))?;
    Some(format!("{kind}-{:02}", index + 1))
}
