//! Leads from one of the camp's offers to the next, until the snake sets out for a stage.

use crate::game::{
    board::{
        Expedition,
        expedition::{CampOption, Choice, Offer, Worn},
    },
    rules::{
        Twist,
        expedition::{CharmId, Prize, StopKind},
    },
};

impl Expedition {
    /// Gives the prize of the stage that has just been cleared, and makes the first offer.
    pub(super) fn make_camp(&mut self) {
        let prizes = self.kit.terms.prizes;
        self.prize = if self.route.is_at(StopKind::Boss) {
            prizes.boss
        } else if self.route.is_at(StopKind::Hard) {
            prizes.hard
        } else if self.twist.is_some() {
            prizes.odd
        } else {
            prizes.fight
        };
        self.earn(self.prize.coins.into());
        self.heal(self.prize.hearts);
        self.move_on();
    }

    /// Takes the option numbered `wish`, or the first if that is missing or too dear. Returns the number taken.
    pub(crate) fn choose(&mut self, wish: u8) -> u8 {
        let Some(camp) = self.camp.take() else {
            return 0;
        };
        let number = match camp.options.get(usize::from(wish)) {
            Some(option) if option.price <= self.coins => wish,
            _ => 0,
        };
        let CampOption { choice, price } = camp.options[usize::from(number)];
        if let Choice::Take(charm) = choice
            && !self.has_room_for(charm)
        {
            // It is paid for once another has been given up.
            let from = Box::new(camp.offer);
            self.offer(Offer::Swap { charm, price, from });
        } else {
            self.coins -= price;
            self.carry_out(choice, camp.offer);
        }
        number
    }

    fn carry_out(&mut self, choice: Choice, offer: Offer) {
        match (choice, offer) {
            (Choice::Go(place), _) => self.go_to(place),
            (Choice::Dare, Offer::Odd(twist)) => self.set_out(Some(twist)),
            (Choice::Decline, _) => self.set_out(None),
            (Choice::Reroll, Offer::Charms { cards, rerolls }) => {
                let cards = self.deal(&cards);
                let rerolls = rerolls + 1;
                self.offer(Offer::Charms { cards, rerolls });
            }
            (Choice::Back, Offer::Swap { from, .. }) => self.offer(*from),
            (Choice::GiveUp(old), Offer::Swap { charm, price, from }) => {
                self.coins -= price;
                self.swap(old, charm);
                self.go_on_after(Choice::Take(charm), *from);
            }
            (_, offer) => {
                self.receive(choice);
                self.go_on_after(choice, offer);
            }
        }
    }

    fn receive(&mut self, choice: Choice) {
        match choice {
            Choice::Take(charm) | Choice::Upgrade(charm) => self.wear(charm),
            Choice::Polish => self.polishes += 1,
            Choice::Skip { coins } => self.earn(coins),
            Choice::Heal { hearts } => self.heal(hearts),
            Choice::NewHeart => {
                self.hearts.most += 1;
                self.heal(1);
            }
            Choice::Shed { segments } => self.length -= segments,
            _ => {}
        }
    }

    /// A shop stays open until it is left. Any other offer is over after one choice.
    fn go_on_after(&mut self, choice: Choice, offer: Offer) {
        match offer {
            Offer::Shop { mut cards } if choice != Choice::Leave => {
                cards.retain(|&card| choice != Choice::Take(card));
                self.offer(Offer::Shop { cards });
            }
            _ => self.move_on(),
        }
    }

    /// Offers what is left of the prize, and then the way on.
    fn move_on(&mut self) {
        if self.prize.picks > 0 {
            self.prize.picks -= 1;
            let cards = self.deal(&[]);
            self.offer(Offer::Charms { cards, rerolls: 0 });
            return;
        }
        self.prize = Prize::default();
        if self.route.is_at(StopKind::Boss) {
            self.enter_world(self.world + 1);
        }
        self.offer(Offer::Fork);
    }

    /// The price of the cheapest thing in the shop at this `place` of the next row, if it has any.
    pub(crate) fn lowest_price_at(&self, place: usize) -> Option<u32> {
        let mut visitor = self.clone();
        visitor.go_to(place);
        let options = visitor.camp?.options.into_iter();
        let wares = options.filter(|it| it.choice != Choice::Leave);
        wares.map(|it| it.price).min()
    }

    fn go_to(&mut self, place: usize) {
        let stop = self.route.next_row()[place].clone();
        self.route.taken.push(place);
        match (stop.kind, stop.twist) {
            (StopKind::Shop, _) => {
                let cards = self.deal(&[]);
                self.offer(Offer::Shop { cards });
            }
            (StopKind::Rest, _) => self.offer(Offer::Rest),
            (_, Some(twist)) => self.offer(Offer::Odd(twist)),
            (_, None) => self.set_out(None),
        }
    }

    /// With no new offer, the camp is over.
    fn set_out(&mut self, twist: Option<Twist>) {
        self.twist = twist;
        self.stage += 1;
    }

    fn swap(&mut self, old: CharmId, charm: CharmId) {
        if let Some(worn) = self.worn.iter_mut().find(|worn| worn.charm == old) {
            *worn = Worn { charm, level: 1 };
        }
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    fn heal(&mut self, hearts: u8) {
        self.hearts.left = self
            .hearts
            .left
            .saturating_add(hearts)
            .min(self.hearts.most);
    }
}
