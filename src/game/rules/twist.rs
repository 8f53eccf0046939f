//! The names of the twists, and which of them go together. What each does is in `game/twists`.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// A change to the rules. Twists take their turns in this order.
// The variants' comments are the text of `--help`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ValueEnum,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[value(rename_all = "lower")]
#[non_exhaustive]
pub enum Twist {
    /// After every fifth food a critter appears, worth more the sooner it is caught
    Bonus,
    /// Food comes in pairs, and eating one brings the head out at the other
    Portal,
    /// Every second food leaves a wall
    Builder,
    /// A bad fruit comes with each food, and costs length and points
    Poison,
    /// The food runs away
    Runaway,
    /// Head and tail swap at each meal
    Flip,
    /// Only a light round the head shows the board; eating feeds it
    Fog,
    /// Each meal leaves the old skin as an obstacle that fades
    Shed,
    /// A blocked snake waits instead of dying
    Zen,
    /// Sixty seconds, and one more for each food
    Blitz,
    /// Numbered foods, to be eaten in order
    Order,
    /// Food is locked until its key is picked up
    Keys,
    /// Food is caged until a crate is pushed onto its mark
    Crates,
    /// Food can be bitten from one side only
    Shell,
    /// Meals plant mines, which go off a few steps after a head passes near
    Mines,
    /// Turns leave arrows that steer whoever crosses them
    Arrows,
    /// A second snake mirrors you, and both must live
    Mirror,
    /// Every other segment is a gap that a head may cross
    Weave,
    /// Meals leave bridges, where a head may cross a snake
    Bridges,
    /// A slow fox chases your head, and your body fences it
    Hunter,
    /// Food drifts towards you
    Magnet,
    /// Quick meals build a multiplier
    Combo,
    /// Biting yourself cuts the tail off, and its points
    Shears,
    /// Pick up a helmet to survive one crash
    Helmet,
    /// Close a loop round a food to ripen it to double points
    Coil,
}

impl Twist {
    /// Every twist.
    pub fn all() -> &'static [Self] {
        Self::value_variants()
    }

    /// The name on the command line and in files. It also names the twist's messages and its random stream.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Whether these two make no sense together. The message `clash-EARLIER-LATER` says why.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        use Twist::*;
        // Each pair is in the order of the list above.
        matches!(
            (self.min(other), self.max(other)),
            (Portal, Flip | Order | Keys | Crates | Shell | Mirror)
                | (Builder, Mirror)
                | (Runaway, Magnet)
                | (Flip, Shed | Mirror)
                | (Arrows, Mirror)
                | (Mirror, Helmet)
        )
    }

    /// Whether this twist cannot be played with several snakes. The message `unfit-NAME` says why.
    pub(crate) fn is_solo_only(self) -> bool {
        matches!(self, Self::Fog | Self::Zen | Self::Blitz | Self::Mirror)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_twist_has_the_same_name_in_files_and_on_the_command_line() {
        for &twist in Twist::all() {
            assert_eq!(serde_json::json!(twist), twist.name());
            assert_eq!(Twist::from_str(twist.name(), false), Ok(twist));
        }
    }
}
