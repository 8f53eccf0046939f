//! The camp's offers.

use super::{super::charms::Loadout, names, rules_with};
use crate::game::{
    Expedition, Rank, Twist,
    expedition::{CharmId, Choice, Offer, Stat},
};

fn in_camp(charms: &str, coins: u32) -> Expedition {
    let rules = rules_with(Rank::FIRST, |kit| kit.breed.charms = names(charms));
    let mut expedition = Expedition::new(Rank::FIRST, rules.kit().expect("a kit").clone(), 1);
    expedition.make_camp();
    expedition.coins = coins;
    expedition
}

impl Expedition {
    fn offered(&self) -> Offer {
        self.camp.clone().expect("a camp").offer
    }

    fn id(&self, name: &str) -> CharmId {
        self.kit.charm_named(name).expect(name)
    }

    /// Says whether it could be paid for.
    fn pick(&mut self, choice: Choice) -> bool {
        let options = self.camp.clone().expect("a camp").options;
        let number = options
            .iter()
            .position(|it| it.choice == choice)
            .expect("on offer") as u8;
        self.choose(number) == number
    }
}

#[test]
fn a_reroll_costs_coins_and_a_skip_pays_them() {
    let mut expedition = in_camp("", 0);
    let prices = expedition.kit.terms.prices;
    expedition.coins = prices.reroll.into();
    let Offer::Charms { cards: old, .. } = expedition.offered() else {
        panic!("a fight is followed by charms");
    };
    assert!(expedition.pick(Choice::Reroll));
    let Offer::Charms { cards, .. } = expedition.offered() else {
        panic!("a reroll deals again");
    };
    assert!(cards.len() == 3 && cards.iter().all(|card| !old.contains(card)));

    let mut too_poor = expedition.clone();
    assert!(!too_poor.pick(Choice::Reroll));
    assert_eq!(too_poor.level_of(cards[0]), 1);

    let coins = prices.skip.into();
    expedition.pick(Choice::Skip { coins });
    assert_eq!(
        (expedition.coins, expedition.offered()),
        (coins, Offer::Fork)
    );
}

#[test]
fn a_seventh_charm_is_paid_for_only_once_another_is_given_up() {
    let mut expedition = in_camp("spit sabre whip frost pips curl", 1000);
    let [spit, whip, lasso] = ["spit", "whip", "lasso"].map(|name| expedition.id(name));
    let shop = Offer::Shop {
        cards: vec![spit, lasso],
    };
    expedition.offer(shop.clone());
    expedition.pick(Choice::Take(lasso));
    expedition.pick(Choice::Back);
    assert_eq!((expedition.coins, expedition.offered()), (1000, shop));

    for choice in [
        Choice::Take(lasso),
        Choice::GiveUp(whip),
        Choice::Take(spit),
        Choice::Upgrade(spit),
    ] {
        let before = expedition.coins;
        expedition.pick(choice);
        assert_eq!(expedition.coins < before, choice != Choice::Take(lasso));
    }
    assert_eq!(
        [spit, whip, lasso].map(|it| expedition.level_of(it)),
        [3, 0, 1]
    );
    assert!((0..50).all(|_| !expedition.deal(&[]).contains(&spit)));
}

#[test]
fn a_rest_heals_or_sheds_and_the_next_board_keeps_that() {
    let mut expedition = in_camp("", 0);
    expedition.hearts.left = 1;
    expedition.length = 28;
    expedition.offer(Offer::Rest);
    let mut healed = expedition.clone();
    healed.choose(0);
    assert!(healed.hearts.left > 1 && healed.length == 28);
    expedition.choose(1);
    assert_eq!(expedition.stage_rules().starts(0)[0].pending + 1, 18);
}

#[test]
fn an_odd_places_twist_lasts_one_stage_and_brings_a_better_prize() {
    let picks = [Choice::Dare, Choice::Decline].map(|choice| {
        let mut expedition = in_camp("", 0);
        expedition.offer(Offer::Odd(Twist::Fog));
        expedition.pick(choice);
        let has_fog = |it: &Expedition| it.stage_rules().twists.contains(&Twist::Fog);
        assert_eq!(has_fog(&expedition), choice == Choice::Dare);
        expedition.make_camp();
        while expedition.camp.is_some() {
            expedition.choose(0);
        }
        assert!(!has_fog(&expedition));
        expedition.worn.iter().map(|worn| worn.level).sum::<u8>()
    });
    assert_eq!(picks, [2, 1]);
}

#[test]
fn a_shop_sells_polish_at_a_rising_price_once_no_charm_can_rise() {
    let mut expedition = in_camp("spit spit", 1000);
    let price_of_polish = |expedition: &Expedition| {
        let options = expedition.camp.clone().expect("a camp").options;
        let polish = options.into_iter().find(|it| it.choice == Choice::Polish);
        polish.map(|it| it.price)
    };
    expedition.offer(Offer::Shop { cards: Vec::new() });
    assert_eq!(price_of_polish(&expedition), None);
    expedition.pick(Choice::Upgrade(expedition.id("spit")));
    assert_eq!(price_of_polish(&expedition), Some(60));
    expedition.pick(Choice::Polish);
    assert_eq!(price_of_polish(&expedition), Some(120));
    assert_eq!(Loadout::of(&expedition).total(Stat::Might), 15);
}
