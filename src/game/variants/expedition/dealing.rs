//! Deals the charms that the camp offers, and puts them on.

use crate::game::{
    board::{Expedition, expedition::Worn},
    rules::expedition::{Charm, CharmId, Rarity},
};

const CARDS: usize = 3;

impl Expedition {
    /// Three charms that could still be taken, or as many as there are. None of them is `left_out`.
    pub(super) fn deal(&mut self, left_out: &[CharmId]) -> Vec<CharmId> {
        let can_rise = |&charm: &CharmId| self.level_of(charm) < Charm::TOP_LEVEL;
        let mut pile = Vec::new();
        for charm in self.kit.charm_ids().filter(can_rise) {
            if !left_out.contains(&charm) {
                pile.push((charm, self.odds_of(charm)));
            }
        }
        let mut cards = Vec::new();
        while cards.len() < CARDS {
            let ticket = self.deck.below(pile.iter().map(|&(_, odds)| odds).sum());
            let mut tickets = 0;
            let Some(place) = pile.iter().position(|&(_, odds)| {
                tickets += odds;
                ticket < tickets
            }) else {
                break;
            };
            cards.push(pile.remove(place).0);
        }
        cards
    }

    /// The deck leans towards what is worn, so that a build can come together.
    fn odds_of(&self, id: CharmId) -> usize {
        let terms = self.kit.terms.deal;
        let charm = self.kit.charm(id);
        let mut odds = usize::from(terms.odds.of(charm.rarity));
        if charm.rarity > Rarity::Common {
            odds *= 1 + usize::from(self.prize.luck);
        }
        if self.level_of(id) > 0 {
            odds += usize::from(terms.worn);
        }
        odds + usize::from(terms.kin) * self.count_of(charm.family)
    }

    /// Puts `charm` on, or raises its level. There must be room for it.
    pub(super) fn wear(&mut self, charm: CharmId) {
        match self.worn.iter_mut().find(|worn| worn.charm == charm) {
            Some(worn) => worn.level = (worn.level + 1).min(Charm::TOP_LEVEL),
            None => self.worn.push(Worn { charm, level: 1 }),
        }
    }
}
