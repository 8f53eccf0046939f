//! What wins a level.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Rules;

/// What player one must do to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// The snake must grow to this length.
    Length(u32),
    /// The snake must stay alive for this many seconds of game time.
    Survive(u32),
    /// A rival takes every other start, and the last snake alive wins.
    Outlast(Strength),
    /// Every creature must be gone, every lantern lit and every placed food eaten. With a boss, only that must be beaten.
    Clear,
    /// The snake must eat this many foods.
    #[serde(untagged)]
    Foods(u32),
}

/// How well a computer rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// Heads for food, and sees only the cell in front of it.
    Easy,
    /// Finds its way to food, keeps out of traps, and usually avoids a head-on clash.
    Normal,
    /// Also fights for room, and goes for the heads of shorter snakes.
    Hard,
    /// Searches many steps ahead, over its own moves and its rivals' replies.
    Expert,
}

impl Strength {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        serde_variant::to_variant_name(&self).unwrap_or_default()
    }
}

impl Goal {
    /// How much is needed: foods, segments, seconds, rivals or things to clear.
    pub(crate) fn amount(self, rules: &Rules) -> u32 {
        match self {
            Self::Foods(amount) | Self::Length(amount) | Self::Survive(amount) => amount,
            Self::Outlast(_) => rules.snakes().saturating_sub(1) as u32,
            Self::Clear if rules.boss().is_some() => 1,
            Self::Clear => rules.things_to_clear() as u32,
        }
    }
}

/// A goal as a level file has it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foods(foods) => write!(f, "{foods}"),
            Self::Clear => write!(f, "clear"),
            Self::Length(length) => write!(f, "length {length}"),
            Self::Survive(seconds) => write!(f, "survive {seconds}"),
            Self::Outlast(strength) => write!(f, "outlast {}", strength.name()),
        }
    }
}

impl FromStr for Goal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let amount = |word: &str| word.parse().ok().filter(|&amount| amount > 0);
        let strength = |word| Strength::ALL.into_iter().find(|it| it.name() == word);
        let text = text.to_lowercase();
        let goal = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["clear"] => Some(Self::Clear),
            [foods] => amount(foods).map(Self::Foods),
            ["length", length] => amount(length).map(Self::Length),
            ["survive", seconds] => amount(seconds).map(Self::Survive),
            ["outlast", rivals] => strength(rivals).map(Self::Outlast),
            _ => None,
        };
        goal.ok_or(())
    }
}
