//! The large figure of a solo run's result.

use crate::{game::Goal, text::language::Words};

/// The number that the run is judged by.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    Points(u64),
    Moves(u64),
    Steps(u64),
    /// The percentage of its health that a boss had left.
    BossHealth(u32),
    /// How far a run got that fell short.
    Goal {
        goal: Goal,
        reached: u32,
        needed: u32,
    },
}

impl Measure {
    /// Whether it counts up. Fewer steps are better, so they would seem to get worse.
    pub(super) fn counts_up(self) -> bool {
        matches!(self, Self::Points(1..) | Self::Goal { reached: 1.., .. })
    }

    /// The figure when `share` of it has been counted.
    pub(super) fn text(self, share: f32, words: &Words) -> String {
        let counted = |whole: u64| (whole as f64 * f64::from(share)).round() as u64;
        match self {
            Self::Points(points) => words.counted("points-won", counted(points)),
            Self::Goal {
                reached, needed, ..
            } => format!("{} / {needed}", counted(reached.into())),
            Self::BossHealth(percent) => words.counted("boss-health-left", percent),
            Self::Moves(moves) => words.counted("moves", moves),
            Self::Steps(steps) => words.counted("hud-steps", steps),
        }
    }
}
