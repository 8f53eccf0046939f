//! The camp's present offer, and whether each of its options is a card, a bead or a button.

use crate::{
    game::{
        Expedition,
        expedition::{Camp, CampOption, CharmId, Choice, Offer, StopKind},
    },
    theme::art,
    ui::{prelude::*, screens::charms::Change},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Card,
    /// The bead with this place, counted from the head.
    Bead(usize),
    LeftButton,
    RightButton,
}

/// The present offer of an expedition that is in camp.
#[derive(Clone, Copy)]
pub(super) struct Offering<'a> {
    pub(super) expedition: &'a Expedition,
    pub(super) camp: &'a Camp,
}

impl<'a> Offering<'a> {
    pub(super) fn of(expedition: &'a Expedition) -> Option<Self> {
        let camp = expedition.camp.as_ref()?;
        Some(Self { expedition, camp })
    }

    pub(super) fn option(self, number: u8) -> Option<CampOption> {
        self.camp.options.get(usize::from(number)).copied()
    }

    pub(super) fn number_of(self, choice: Choice) -> Option<u8> {
        Some(self.options().find(|it| it.1.choice == choice)?.0)
    }

    /// Each option, with its number and its spot.
    pub(super) fn options(self) -> impl Iterator<Item = (u8, CampOption, Spot)> {
        let numbered = (0..).zip(&self.camp.options);
        numbered.map(move |(number, &option)| (number, option, self.spot_of(option.choice)))
    }

    pub(super) fn spot_of(self, choice: Choice) -> Spot {
        match choice {
            Choice::GiveUp(charm) | Choice::Upgrade(charm) => Spot::Bead(self.place_of(charm)),
            Choice::Reroll => Spot::LeftButton,
            Choice::Heal { .. } if self.is_shop() => Spot::LeftButton,
            Choice::Leave if self.is_shop() => Spot::RightButton,
            Choice::Skip { .. } | Choice::Back => Spot::RightButton,
            Choice::Go(_)
            | Choice::Take(_)
            | Choice::Heal { .. }
            | Choice::Polish
            | Choice::NewHeart
            | Choice::Shed { .. }
            | Choice::Leave
            | Choice::Dare
            | Choice::Decline => Spot::Card,
        }
    }

    /// The place of a charm's bead. One that is not worn would take the first that is empty.
    pub(super) fn place_of(self, charm: CharmId) -> usize {
        let worn = &self.expedition.worn;
        let place = worn.iter().position(|it| it.charm == charm);
        place.unwrap_or(worn.len())
    }

    pub(super) fn is_shop(self) -> bool {
        matches!(self.camp.offer, Offer::Shop { .. })
    }

    pub(super) fn can_afford(self, option: CampOption) -> bool {
        option.price <= self.expedition.coins
    }

    pub(super) fn numbers_of_cards(self) -> Vec<u8> {
        let cards = self.options().filter(|&(.., spot)| spot == Spot::Card);
        cards.map(|(number, ..)| number).collect()
    }

    pub(super) fn first_on_a_bead(self) -> Option<u8> {
        let mut options = self.options();
        Some(options.find(|(.., spot)| matches!(spot, Spot::Bead(_)))?.0)
    }

    pub(super) fn first_to_mark(self) -> Option<u8> {
        let card = self.numbers_of_cards().first().copied();
        card.or(self.first_on_a_bead())
    }

    /// After the cards that are options come those that only show what a bead's option would do.
    pub(super) fn count_of_cards(self) -> usize {
        let cards = self.numbers_of_cards().len();
        match self.camp.offer {
            Offer::Swap { .. } => 2,
            Offer::Shop { .. } if cards == 0 || self.first_on_a_bead().is_some() => cards + 1,
            _ => cards,
        }
    }

    /// What the map and the families' plates show of an option, for a screen reader.
    pub(super) fn consequences(self, number: u8, words: &Words) -> String {
        match self.option(number).map(|it| it.choice) {
            Some(Choice::Go(place)) => self.onward_stops(place, words),
            Some(choice) => {
                let change = self.change(choice);
                let family = change.gains.map(|it| words.variant("family", it));
                let bonus = change.completes(self.expedition);
                let parts = family
                    .into_iter()
                    .chain(bonus.map(|it| words.about_bonus(it)));
                Vec::from_iter(parts).join(": ")
            }
            None => String::new(),
        }
    }

    fn onward_stops(self, place: usize, words: &Words) -> String {
        let route = &self.expedition.route;
        let Some(row) = route.rows.get(route.taken.len() + 1) else {
            return String::new();
        };
        let stops = row[route.next_row()[place].leads_to.clone()].iter();
        let names = Vec::from_iter(stops.map(|it| stop_name(it.kind, self.expedition, words)));
        words.named("camp-leads-to", names.join(", "))
    }

    pub(super) fn is_swap(self) -> bool {
        matches!(self.camp.offer, Offer::Swap { .. })
    }

    /// What `choice` would do to the families.
    pub(super) fn change(self, choice: Choice) -> Change {
        let family = |charm| Some(self.expedition.kit.charm(charm).family);
        match (choice, &self.camp.offer) {
            (Choice::Take(charm), _) if self.expedition.level_of(charm) == 0 => Change {
                gains: family(charm),
                loses: None,
            },
            (Choice::GiveUp(old), &Offer::Swap { charm, .. }) => Change {
                gains: family(charm),
                loses: family(old),
            },
            _ => Change::default(),
        }
    }

    pub(super) fn heading(self, words: &Words) -> String {
        words.get(match self.camp.offer {
            Offer::Fork => "camp-fork",
            Offer::Charms { .. } => "camp-charms",
            Offer::Shop { .. } => "stop-shop",
            Offer::Rest => "stop-rest",
            Offer::Odd(_) => "camp-odd",
            Offer::Swap { .. } => "camp-swap",
        })
    }

    /// The message on the gold button.
    pub(super) fn verb(self) -> &'static str {
        match self.camp.offer {
            Offer::Fork | Offer::Odd(_) => "camp-go",
            Offer::Charms { .. } | Offer::Rest => "camp-take",
            Offer::Shop { .. } => "camp-buy",
            Offer::Swap { .. } => "camp-exchange",
        }
    }
}

fn boss_of(expedition: &Expedition) -> &str {
    &expedition.kit.lands[expedition.world].boss
}

pub(super) fn stop_picture(kind: StopKind, expedition: &Expedition) -> String {
    let name = match kind {
        StopKind::Boss => {
            // There is no camp at a boss until it has been beaten.
            let beaten = format!("bosses/{}/beaten", boss_of(expedition));
            if expedition.route.is_at(StopKind::Boss) && art::exists(&beaten) {
                return beaten;
            }
            return art::boss_portrait(boss_of(expedition));
        }
        StopKind::Fight => "fight",
        StopKind::Hard => "hard-fight",
        StopKind::Odd => "odd",
        StopKind::Shop => "shop",
        StopKind::Rest => "rest",
    };
    format!("camp/stop-{name}")
}

pub(super) fn stop_name(kind: StopKind, expedition: &Expedition, words: &Words) -> String {
    if kind == StopKind::Boss
        && let Some(name) = words.find(&format!("boss-{}", boss_of(expedition)))
    {
        return name;
    }
    words.variant("stop", kind)
}
