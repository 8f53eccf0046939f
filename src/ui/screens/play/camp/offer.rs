//! What each of the camp's options looks like: a card, a bead or a button.

use crate::{
    game::{
        Expedition,
        expedition::{Camp, CampOption, CharmId, Choice, Offer, Stop, StopKind},
    },
    ui::{
        prelude::*,
        screens::charms::{Change, Face, Picture, paint_colour},
        widgets::Brush,
    },
};

// The frames of the cards that are not charms.
const GREEN: u32 = 0x7ccb5e;
const RED: u32 = 0xf2695c;
const VIOLET: u32 = 0xb08cff;
const GOLD: u32 = 0xffc94a;
const BLUE: u32 = 0x7cc4f5;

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
pub(super) struct Table<'a> {
    pub(super) expedition: &'a Expedition,
    pub(super) camp: &'a Camp,
}

impl<'a> Table<'a> {
    pub(super) fn of(expedition: &'a Expedition) -> Option<Self> {
        let camp = expedition.camp.as_ref()?;
        Some(Self { expedition, camp })
    }

    pub(super) fn option(self, number: u8) -> Option<CampOption> {
        self.camp.options.get(usize::from(number)).copied()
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
            _ => Spot::Card,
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

    pub(super) fn faces(self, brush: &Brush, marked: Option<u8>) -> Vec<Face> {
        let cards = self.options().filter(|&(.., spot)| spot == Spot::Card);
        let mut faces = Vec::from_iter(cards.map(|(_, option, _)| self.face(brush, option)));
        if faces.len() == self.count_of_cards() {
            return faces;
        }
        let marked = marked.and_then(|number| self.option(number));
        let on_bead = marked.filter(|it| matches!(self.spot_of(it.choice), Spot::Bead(_)));
        let first = self
            .first_on_a_bead()
            .and_then(|number| self.option(number));
        if let Offer::Swap { charm, price, .. } = self.camp.offer {
            faces.extend(on_bead.or(first).map(|option| self.face(brush, option)));
            let choice = Choice::Take(charm);
            faces.push(self.face(brush, CampOption { choice, price }));
            return faces;
        }
        faces.push(match (on_bead, first) {
            (Some(option), _) => self.face(brush, option),
            (None, Some(option)) => Face {
                price: option.price,
                is_locked: !self.can_afford(option),
                ..scene_card(brush, "upgrade", GOLD, "camp-upgrade", 0)
            },
            (None, None) => scene_card(brush, "shop", GOLD, "camp-sold-out", 0),
        });
        faces
    }

    pub(super) fn face(self, brush: &Brush, option: CampOption) -> Face {
        let expedition = self.expedition;
        let words = brush.words;
        let mut face = match option.choice {
            Choice::Take(charm) | Choice::Upgrade(charm) => Face::of_next_level(
                brush,
                expedition.kit.charm(charm),
                expedition.level_of(charm),
            ),
            Choice::GiveUp(charm) => Face {
                note: words.get("camp-goes"),
                ..Face::of_charm(
                    brush,
                    expedition.kit.charm(charm),
                    expedition.level_of(charm),
                )
            },
            Choice::Go(place) => self.stop_card(brush, &expedition.route.next_row()[place]),
            Choice::Heal { hearts } => scene_card(brush, "heal", GREEN, "camp-mend", hearts.into()),
            Choice::NewHeart => scene_card(brush, "heal", GREEN, "camp-new-heart", 0),
            Choice::Shed { segments } => scene_card(brush, "shed", BLUE, "camp-slim", segments),
            Choice::Dare => self.dare_card(brush),
            Choice::Decline => plain_card(brush, "stop-fight", "camp-decline"),
            _ => plain_card(brush, "tent", "camp-leave"),
        };
        if self.change(option.choice).completes(expedition).is_some() && !self.is_swap() {
            face.note = words.get("charm-brings-bonus");
        }
        face.price = option.price;
        face.is_locked = !self.can_afford(option);
        face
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

    fn stop_card(self, brush: &Brush, stop: &Stop) -> Face {
        let words = brush.words;
        let emblem = stop_picture(stop.kind, self.expedition);
        let (scene, colour) = match stop.kind {
            StopKind::Fight => (None, GREEN),
            StopKind::Hard | StopKind::Boss => (None, RED),
            StopKind::Odd => (Some("odd"), VIOLET),
            StopKind::Shop => (Some("shop"), GOLD),
            StopKind::Rest => (Some("heal"), BLUE),
        };
        let name = stop_name(stop.kind, self.expedition, words);
        let about = words.variant("about-stop", stop.kind);
        let mut face = Face::new(
            Picture::Figure(emblem.clone()),
            paint_colour(colour),
            name,
            about,
        );
        if let Some(scene) = scene {
            face.picture = Picture::Scene(format!("camp/{scene}"));
            face.emblem = Some(emblem);
        }
        face.note = stop
            .twist
            .map_or_else(String::new, |it| words.variant("twist", it));
        face
    }

    fn dare_card(self, brush: &Brush) -> Face {
        let words = brush.words;
        let mut face = scene_card(brush, "odd", VIOLET, "camp-leave", 0);
        if let Offer::Odd(twist) = self.camp.offer {
            face.picture = Picture::Scene(format!("tiles/twist-{}", twist.name()));
            face.emblem = Some(stop_picture(StopKind::Odd, self.expedition));
            face.name = words.variant("twist", twist);
            face.about = words.variant("about-twist", twist);
            face.note = words.counted("camp-prize", self.expedition.kit.terms.prizes.odd.picks);
        }
        face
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

/// A card with the picture `camp/SCENE`, and the messages `id` and `about-ID`.
fn scene_card(brush: &Brush, scene: &str, colour: u32, id: &str, count: usize) -> Face {
    let picture = Picture::Scene(format!("camp/{scene}"));
    let about = brush.words.counted(&format!("about-{id}"), count);
    Face::new(picture, paint_colour(colour), brush.words.get(id), about)
}

fn plain_card(brush: &Brush, figure: &str, id: &str) -> Face {
    Face {
        picture: Picture::Figure(format!("camp/{figure}")),
        ..scene_card(brush, figure, GREEN, id, 0)
    }
}

fn boss_of(expedition: &Expedition) -> &str {
    &expedition.kit.lands[expedition.world].boss
}

pub(super) fn stop_picture(kind: StopKind, expedition: &Expedition) -> String {
    let name = match kind {
        StopKind::Boss => {
            // There is no camp at a boss until it has been beaten.
            let is_beaten = expedition.route.is_at(StopKind::Boss);
            let pose = if is_beaten { "beaten" } else { "portrait" };
            return format!("bosses/{}/{pose}", boss_of(expedition));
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
