//! The campaign and the party arenas, from `assets`.

use std::{iter, sync::LazyLock};

use serde::Deserialize;

use super::Level;
use crate::game::{Maze, Rules};

macro_rules! level_files {
    ($folder:literal: $($number:literal)*) => {
        [$(include_str!(concat!("../../assets/", $folder, "/", $number, ".txt"))),*]
            .map(|text| text.parse::<Level>().expect("the tests load every built-in level"))
    };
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
        let levels = level_files!("levels":
            "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12"
            "13" "14" "15" "16" "17" "18" "19" "20" "21" "22" "23" "24");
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
    static ARENAS: LazyLock<[Level; 4]> =
        LazyLock::new(|| level_files!("arenas": "01" "02" "03" "04"));
    &*ARENAS
}

/// The id of the translated name of a built-in grid.
pub(crate) fn built_in_name(maze: &Maze) -> Option<String> {
    let level = campaign()
        .iter()
        .position(|stage| stage.level.maze == *maze)
        .map(|index| ("level", index));
    let arena = || {
        arenas()
            .iter()
            .position(|arena| arena.maze == *maze)
            .map(|index| ("arena", index))
    };
    level
        .or_else(arena)
        .map(|(kind, index)| format!("{kind}-{:02}", index + 1))
}
