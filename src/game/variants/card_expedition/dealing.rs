//! Deals the cards that follow a stage.

use super::CardExpedition;
use crate::game::{
    random::RandomStream,
    rules::{Card, Gift, Twist},
};

impl CardExpedition {
    /// Three cards, with no gift or price that the run has already or cannot mix with.
    pub(super) fn deal(&self) -> [Card; 3] {
        let mut random = self.random("cards");
        let mut gifts: Vec<_> = Gift::all().filter(|&gift| self.may_offer(gift)).collect();
        let mut prices = Card::PRICES.to_vec();
        prices.retain(|&price| self.has_room_for(price));
        std::array::from_fn(|_| {
            let price = draw(&mut prices, &mut random, |_| true);
            let mixes = |gift: &Gift| gift.twist().is_none_or(|it| !it.clashes_with(price));
            let gift = draw(&mut gifts, &mut random, mixes);
            Card { gift, price }
        })
    }

    /// Whether `gift` is new to the run, and would do something in it.
    fn may_offer(&self, gift: Gift) -> bool {
        self.cards.iter().all(|card| card.gift != gift)
            && gift.twist().is_none_or(|twist| self.has_room_for(twist))
            && gift
                .needs()
                .is_none_or(|twist| self.twists().contains(&twist))
    }

    /// Whether `twist` is new to the run, and mixes with all that the run has.
    fn has_room_for(&self, twist: Twist) -> bool {
        let mixes = |held: Twist| held != twist && !held.clashes_with(twist);
        self.twists().into_iter().all(mixes)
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
            let mut expedition = CardExpedition::new(Rank::FIRST, seed);
            while expedition.stage < CardExpedition::STAGES {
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
