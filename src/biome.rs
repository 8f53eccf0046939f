//! The four worlds. The type is not called `World`, because that is Bevy's name for something else.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    game::{Maze, Mode, Rules, Twist},
    levels::{arenas, campaign},
};

/// A world. As a resource, it is the one that the run on the board is in.
#[derive(
    Resource,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Biome {
    #[default]
    Meadow,
    Dunes,
    Frost,
    Night,
}

impl Biome {
    /// The name of its folder in `assets/art/worlds`, and of its music.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Where a game is at home. A custom game's world follows its twists, and so stays as it is resized.
    pub(crate) fn of(rules: &Rules) -> Self {
        match (rules.maze(), Mode::with_rules(rules)) {
            (Some(maze), _) => Self::of_level(maze),
            (_, Some(Mode::Rush)) => Self::Dunes,
            (_, Some(Mode::Relaxed)) => Self::Frost,
            (_, Some(Mode::Wrap)) => Self::Night,
            (_, Some(_)) => Self::Meadow,
            _ if rules.twists.contains(&Twist::Fog) => Self::Night,
            _ => Self::nth(rules.twists.iter().map(|&twist| twist as usize).sum()),
        }
    }

    /// The campaign goes through the worlds six levels at a time, and each arena has its own.
    pub(crate) fn of_level(maze: &Maze) -> Self {
        const HEDGE_MAZE: usize = 20;
        let level = campaign().iter().position(|it| it.level.maze == *maze);
        let level = level
            .filter(|&index| index != HEDGE_MAZE)
            .map(|index| index / 6);
        let arena = || arenas().iter().position(|arena| arena.maze == *maze);
        level.or_else(arena).map_or(Self::Meadow, Self::nth)
    }

    fn nth(index: usize) -> Self {
        let all = <Self as strum::VariantArray>::VARIANTS;
        all[index % all.len()]
    }
}
