//! The cards: each is a gift with a price, and both last for the rest of the run.

use serde::Serialize;
use strum::VariantArray;

use super::Expedition;
use crate::game::{RandomStream, Twist};

/// The twists that are prices, the gentlest first. The order is part of every expedition's replay.
const PRICES: [Twist; 13] = {
    use Twist::*;
    [
        Flip, Poison, Arrows, Runaway, Builder, Shed, Mines, Hunter, Order, Keys, Shell, Crates,
        Fog,
    ]
};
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

    pub(super) fn twist(self) -> Option<Twist> {
        match self {
            Self::Twist(twist) => Some(twist),
            Self::Perk(_) => None,
        }
    }

    /// The twist without which it would do nothing.
    fn needs(self) -> Option<Twist> {
        match self {
            Self::Perk(Perk::Snack) => Some(Twist::Bonus),
            Self::Perk(Perk::Rhythm) => Some(Twist::Combo),
            _ => None,
        }
    }
}

impl Card {
    /// How high its price is, from 0 up.
    pub(crate) fn price_rank(self) -> Option<usize> {
        PRICES.iter().position(|&price| price == self.price)
    }
}

impl Expedition {
    /// Three cards, with no gift or price that the run has already or cannot mix with.
    pub(super) fn deal(&self) -> [Card; 3] {
        let (mut random, held) = (self.random("cards"), self.twists());
        let fits = |twist: Twist| {
            held.iter()
                .all(|&it| it != twist && it.clash_with(twist).is_none())
        };
        let is_new = |&gift: &Gift| self.cards.iter().all(|card| card.gift != gift);
        let mut gifts: Vec<_> = Gift::all().filter(is_new).collect();
        gifts.retain(|gift| {
            gift.twist().is_none_or(fits) && gift.needs().is_none_or(|it| held.contains(&it))
        });
        let mut prices: Vec<_> = PRICES.into_iter().filter(|&price| fits(price)).collect();
        [(); 3].map(|()| {
            let price = draw(&mut prices, &mut random, |_| true);
            let mixes = |gift: &Gift| gift.twist().is_none_or(|it| it.clash_with(price).is_none());
            Card {
                gift: draw(&mut gifts, &mut random, mixes),
                price,
            }
        })
    }
}

/// Takes one that `suits` out of the `pile`. Even the last deal has three prices left, and more gifts.
fn draw<T>(pile: &mut Vec<T>, random: &mut RandomStream, suits: impl Fn(&T) -> bool) -> T {
    let places: Vec<_> = (0..pile.len())
        .filter(|&place| suits(&pile[place]))
        .collect();
    pile.remove(places[random.below(places.len())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rank;

    #[test]
    fn whatever_is_taken_the_next_deal_is_three_new_cards_that_can_be_played() {
        for seed in 0..500 {
            let mut expedition = Expedition::new(Rank::FIRST, seed);
            while expedition.stage < Expedition::STAGES {
                let cards = expedition.deal();
                for (index, card) in cards.iter().enumerate() {
                    let mut others = cards[..index].iter().chain(&expedition.cards);
                    assert!(others.all(|it| it.gift != card.gift && it.price != card.price));
                }
                expedition.cards.push(cards[seed as usize % 3]);
                expedition.stage += 1;
            }
            assert!(expedition.stage_rules().twists.len() >= 9);
        }
    }
}
