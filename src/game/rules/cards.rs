//! A card expedition's cards: each is a gift with a price, and both last for the rest of the run.

use serde::Serialize;
use strum::VariantArray;

use super::Twist;

/// The twists that are gifts.
const KIND_TWISTS: [Twist; 7] = {
    use Twist::*;
    [Bonus, Weave, Bridges, Magnet, Combo, Shears, Helmet]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Card {
    pub(crate) gift: Gift,
    pub(crate) price: Twist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Gift {
    Twist(Twist),
    Perk(Perk),
}

/// A gift that is too small to be a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Perk {
    Heart,
    Snail,
    Feast,
    Diet,
    Shortcut,
    Gates,
    Gardener,
    Gold,
    Flawless,
    Snack,
    Rhythm,
}

impl Gift {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let perks = Perk::VARIANTS.iter().copied().map(Self::Perk);
        KIND_TWISTS.into_iter().map(Self::Twist).chain(perks)
    }

    /// The name of its tile and its message, such as `twist-magnet` or `perk-snail`.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Twist(twist) => format!("twist-{}", twist.name()),
            Self::Perk(perk) => format!("perk-{}", <&str>::from(perk)),
        }
    }

    pub(crate) fn twist(self) -> Option<Twist> {
        match self {
            Self::Twist(twist) => Some(twist),
            Self::Perk(_) => None,
        }
    }

    /// The twist without which it would do nothing.
    pub(crate) fn needs(self) -> Option<Twist> {
        match self {
            Self::Perk(Perk::Snack) => Some(Twist::Bonus),
            Self::Perk(Perk::Rhythm) => Some(Twist::Combo),
            _ => None,
        }
    }
}

impl Card {
    /// The twists that are prices, the gentlest first. The order is part of every card expedition's replay.
    pub(crate) const PRICES: [Twist; 13] = {
        use Twist::*;
        [
            Flip, Poison, Arrows, Runaway, Builder, Shed, Mines, Hunter, Order, Keys, Shell,
            Crates, Fog,
        ]
    };

    /// How high the card's price is, from 0 up.
    pub(crate) fn price_rank(self) -> Option<usize> {
        Self::PRICES.iter().position(|&price| price == self.price)
    }
}
