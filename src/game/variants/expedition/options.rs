//! The options that each of the camp's offers has, and their prices.

use super::percent_of;
use crate::game::{
    board::{
        Expedition,
        expedition::{Camp, CampOption, Choice, Offer},
    },
    rules::expedition::{Charm, CharmId},
};

impl Expedition {
    pub(super) fn offer(&mut self, offer: Offer) {
        let options = match &offer {
            Offer::Fork => self.route.ways_on().map(Choice::Go).map(free).collect(),
            Offer::Charms { cards, rerolls } => self.options_of_deal(cards, *rerolls),
            Offer::Shop { cards } => self.options_of_shop(cards),
            Offer::Rest => self.options_of_rest(),
            Offer::Odd(_) => vec![free(Choice::Dare), free(Choice::Decline)],
            Offer::Swap { .. } => {
                let worn = self.worn.iter().map(|worn| Choice::GiveUp(worn.charm));
                worn.chain([Choice::Back]).map(free).collect()
            }
        };
        self.camp = Some(Camp { offer, options });
    }

    /// Each reroll of a deal costs more than the last.
    fn options_of_deal(&self, cards: &[CharmId], rerolls: u32) -> Vec<CampOption> {
        let prices = self.kit.terms.prices;
        let mut options = Vec::from_iter(cards.iter().map(|&it| free(Choice::Take(it))));
        let coins = prices.skip.into();
        options.push(free(Choice::Skip { coins }));
        let price = u32::from(prices.reroll).saturating_mul(rerolls + 1);
        options.push(self.priced(Choice::Reroll, price));
        options
    }

    fn options_of_shop(&self, cards: &[CharmId]) -> Vec<CampOption> {
        let terms = &self.kit.terms;
        let mut options = vec![free(Choice::Leave)];
        for &charm in cards {
            if self.level_of(charm) < Charm::TOP_LEVEL {
                let price = terms.prices.charm.of(self.kit.charm(charm).rarity);
                options.push(self.priced(Choice::Take(charm), price));
            }
        }
        if self.hearts.left < self.hearts.most {
            options.push(self.priced(Choice::Heal { hearts: 1 }, terms.prices.heart));
        }
        for worn in self.worn.iter().filter(|it| it.level < Charm::TOP_LEVEL) {
            options.push(self.priced(Choice::Upgrade(worn.charm), terms.prices.upgrade));
        }
        options.extend(self.option_of_polish());
        options
    }

    /// It takes the place of the levels once there are none left to buy, for as long as it adds something.
    fn option_of_polish(&self) -> Option<CampOption> {
        let polish = self.kit.terms.polish?;
        let next = self.polishes.checked_add(1)?;
        let lowest_level = self.worn.iter().map(|it| it.level).min()?;
        let adds = self.might_of(next) > self.might_of(self.polishes);
        let price = u32::from(polish.price) * u32::from(next);
        (lowest_level == Charm::TOP_LEVEL && adds).then(|| self.priced(Choice::Polish, price))
    }

    /// Shedding takes off half of what the snake has grown.
    fn options_of_rest(&self) -> Vec<CampOption> {
        let lost = self.hearts.most - self.hearts.left;
        let heal = if lost > 0 {
            let hearts = lost.min(self.kit.hardship.rest_hearts);
            Choice::Heal { hearts }
        } else if self.hearts.most < self.kit.terms.most_hearts {
            Choice::NewHeart
        } else {
            Choice::Leave
        };
        let grown = self.length.saturating_sub(self.kit.breed.length.into());
        let segments = grown.div_ceil(2);
        let mut options = vec![free(heal)];
        if segments > 0 {
            options.push(free(Choice::Shed { segments }));
        }
        options
    }

    fn priced(&self, choice: Choice, price: impl Into<u32>) -> CampOption {
        let price = percent_of(price, self.kit.hardship.prices);
        CampOption { choice, price }
    }
}

fn free(choice: Choice) -> CampOption {
    CampOption { choice, price: 0 }
}
