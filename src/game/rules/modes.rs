//! The named sets of rules.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Pace, PaceDriver, Rules, TailRule, Twist};
use crate::game::cell::{Cell, Direction, Edges, Size, straight_snake};

/// A name for one value of [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// 27x25 with walls; play faster and food is worth more
    #[default]
    Classic,
    /// 28x25 at a slower pace, with a solid tail
    Relaxed,
    /// 64x48, quick, with edges that wrap round
    Wrap,
    /// 18x18, slow, with a solid tail
    Garden,
    /// 28x28; every food speeds the snake up
    Rush,
    /// 17x15 and lively, with a bonus critter after every fifth food
    Arcade,
}

impl Mode {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        <Self as clap::ValueEnum>::value_variants().iter().copied()
    }

    /// The rules that this mode names.
    pub fn rules(self) -> Rules {
        let classic = Rules {
            size: Size::new(27, 25),
            edges: Edges::Walls,
            snake: straight_snake(Cell::new(15, 4), 5),
            heading: Direction::Right,
            pace: keyed_pace(200, 30, 50..=350),
            points: 10,
            tail: TailRule::Free,
            foods: 1,
            twists: [].into(),
            level: None,
            expedition: None,
            card_expedition: None,
            battle: None,
            party: None,
        };
        match self {
            Self::Classic => classic,
            Self::Relaxed => Rules {
                size: Size::new(28, 25),
                pace: keyed_pace(300, 50, 100..=600),
                points: 6,
                tail: TailRule::Solid,
                ..classic
            },
            Self::Wrap => Rules {
                size: Size::new(64, 48),
                edges: Edges::Wrap,
                snake: straight_snake(Cell::new(3, 2), 3),
                pace: keyed_pace(90, 15, 45..=180),
                ..classic
            },
            Self::Garden => Rules {
                size: Size::new(18, 18),
                snake: [[1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [3, 4]]
                    .map(Cell::from)
                    .into(),
                heading: Direction::Up,
                pace: keyed_pace(500, 50, 100..=600),
                tail: TailRule::Solid,
                ..classic
            },
            Self::Rush => Rules {
                size: Size::new(28, 28),
                snake: straight_snake(Cell::new(14, 14), 3),
                pace: Pace {
                    driver: PaceDriver::Meals,
                    ..keyed_pace(200, 4, 60..=200)
                },
                ..classic
            },
            Self::Arcade => Rules {
                size: Size::new(17, 15),
                snake: straight_snake(Cell::new(4, 7), 4),
                pace: keyed_pace(135, 15, 75..=195),
                twists: [Twist::Bonus].into(),
                ..classic
            },
        }
    }

    /// The mode that has exactly these rules, if there is one.
    pub(crate) fn with_rules(rules: &Rules) -> Option<Self> {
        Self::all().find(|mode| mode.rules() == *rules)
    }

    /// The name on the command line and in files.
    pub(crate) fn name(self) -> &'static str {
        serde_variant::to_variant_name(&self).unwrap_or_default()
    }
}

/// A pace that the speed keys change, within `range_ms`.
fn keyed_pace(start_ms: u32, notch_ms: u32, range_ms: RangeInclusive<u32>) -> Pace {
    Pace {
        start_ms,
        notch_ms,
        fastest_ms: *range_ms.start(),
        slowest_ms: *range_ms.end(),
        driver: PaceDriver::Keys,
    }
}
