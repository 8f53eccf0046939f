//! The messages for rules that cannot be played. They are here because `game` knows no language.

use std::{error::Error, fmt, ops::RangeInclusive};

use super::cause::Cause;
use crate::game::{
    Battle, InvalidRules, LevelRules, MazeError, Rank, Rules, RulesError, Seat, Twist,
};

impl Cause {
    /// Why two twists that clash make no sense together.
    pub(crate) fn of_clash(twist: Twist, other: Twist) -> Self {
        let earlier = twist.min(other).name();
        let later = twist.max(other).name();
        Self::new(format!("clash-{earlier}-{later}"))
    }

    /// Why a twist is for one snake only.
    pub(crate) fn of_solo_only(twist: Twist) -> Self {
        Self::new(format!("unfit-{}", twist.name()))
    }
}

/// A message that names the lowest and the highest value that is allowed.
fn with_limits(id: &'static str, limits: RangeInclusive<impl fmt::Display>) -> Cause {
    Cause::new(id)
        .with("low", limits.start())
        .with("high", limits.end())
}

impl From<MazeError> for Cause {
    fn from(error: MazeError) -> Self {
        match error {
            MazeError::Symbol(_, symbol) => {
                Self::new("cause-symbol").with("symbol", format!("{symbol:?}"))
            }
            MazeError::Size(size) => Self::new("cause-grid-size").with("size", size),
            MazeError::NoStart => Self::new("cause-no-start"),
            MazeError::LoneTunnel(_, digit) => Self::new("cause-lone-portal").with("digit", digit),
            MazeError::ExtraTunnel(_, digit) => {
                Self::new("cause-extra-portal").with("digit", digit)
            }
            MazeError::OutOfReach(_) => Self::new("cause-out-of-reach"),
            MazeError::WalledIn(_) => Self::new("cause-walled-in"),
        }
    }
}

impl From<InvalidRules> for Cause {
    fn from(error: InvalidRules) -> Self {
        match error {
            InvalidRules::Size(size) => {
                with_limits("cause-board-size", Rules::SIDES).with("size", size)
            }
            InvalidRules::Foods(foods) => {
                with_limits("cause-foods", Rules::FOODS).with("value", foods)
            }
            InvalidRules::StartLength { length, longest } => {
                with_limits("cause-start-length", 1..=longest).with("value", length)
            }
            InvalidRules::Snake => Self::new("cause-broken-snake"),
            InvalidRules::Pace => with_limits("cause-pace", Rules::STEP_MS),
            InvalidRules::Points(points) => {
                with_limits("cause-points", Rules::POINTS).with("value", points)
            }
            InvalidRules::Clash { twist, other } => Self::new("cause-twist-clash")
                .with("twist", twist.name())
                .with("other", other.name())
                .because(Self::of_clash(twist, other)),
            InvalidRules::SoloOnly(twist) => Self::new("cause-solo-only")
                .with("twist", twist.name())
                .because(Self::of_solo_only(twist)),
            InvalidRules::Maze(error) => error.into(),
            InvalidRules::Snakes { snakes, starts } => Self::new("cause-too-many-snakes")
                .with("value", snakes)
                .with("high", starts),
            InvalidRules::Level => Self::new("cause-not-the-level"),
            InvalidRules::NoRivals => Self::new("cause-no-rivals"),
            InvalidRules::NothingToClear => Self::new("cause-nothing-to-clear"),
            InvalidRules::TooManyCreatures => {
                Self::new("cause-too-many-creatures").with("high", LevelRules::MOST_CREATURES)
            }
            InvalidRules::BossMark => Self::new("cause-boss-mark"),
            InvalidRules::Puzzle => Self::new("cause-puzzle-keys"),
            InvalidRules::MirrorWithHearts => Self::new("cause-mirror-hearts"),
            InvalidRules::NoMirrorImage => Self::new("cause-no-mirror-image"),
            InvalidRules::Expedition => {
                with_limits("cause-expedition", Rank::FIRST.0..=Rank::LAST.0)
            }
            InvalidRules::Kit => Self::new("cause-expedition-kit"),
            InvalidRules::BattleSize(size) => {
                with_limits("cause-battle-size", Battle::SIDES).with("size", size)
            }
            InvalidRules::Party => Cause::new("cause-party"),
            InvalidRules::Battle => with_limits("cause-battle", 1..=Seat::MOST),
        }
    }
}

impl From<RulesError> for Cause {
    fn from(error: RulesError) -> Self {
        error.0.into()
    }
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Cause::from(*self).fmt(f)
    }
}

impl fmt::Display for InvalidRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Cause::from(*self).fmt(f)
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for InvalidRules {}

impl Error for RulesError {}
