//! A world's boss, with the board that it is fought on.

use serde::{Deserialize, Serialize};

use crate::game::rules::{BossRules, LevelPlan, Maze, Mode};

/// With a larger board, a step could be too slow.
const MOST_CELLS: usize = 1000;
/// The board must have room for a snake of this length, which is more than any can reach.
const ROOM_NEEDED: usize = 140;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lair {
    pub(crate) boss: BossRules,
    pub(crate) grid: Maze,
}

impl Lair {
    /// The fight, with this percent of the boss's usual health, or as near as a boss may have.
    pub(crate) fn plan(&self, health_percent: u32) -> LevelPlan {
        let (least, most) = BossRules::HEALTH_PERCENTS.into_inner();
        LevelPlan {
            boss: Some(BossRules {
                health_percent: health_percent.clamp(least, most),
                ..self.boss.clone()
            }),
            ..self.grid.clone().into()
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let level = || {
            Mode::Arcade
                .rules()
                .on_level(self.plan(100), 1, Some(ROOM_NEEDED))
        };
        self.grid.size().area() <= MOST_CELLS && level().is_ok()
    }
}
