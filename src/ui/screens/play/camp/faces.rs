//! What is on the card of each of the camp's options.

use super::offer::{Offering, Spot, stop_name, stop_picture};
use crate::{
    game::expedition::{CampOption, Choice, Offer, StopKind},
    text::language::Words,
    theme::ThemeColour,
    ui::{
        screens::charms::{Face, Picture},
        widgets::Brush,
    },
};

// The frames of the cards that are not charms.
const GREEN: u32 = 0x7ccb5e;
const RED: u32 = 0xf2695c;
const VIOLET: u32 = 0xb08cff;
const GOLD: u32 = 0xffc94a;
const BLUE: u32 = 0x7cc4f5;

impl Offering<'_> {
    /// The cards that are options.
    pub(super) fn faces(self, brush: &Brush) -> Vec<Face> {
        let cards = self.options().filter(|&(.., spot)| spot == Spot::Card);
        Vec::from_iter(cards.map(|(_, option, _)| self.face(brush, option)))
    }

    /// The cards after those, which show what the `marked` bead's option would do.
    pub(super) fn faces_for_bead(self, brush: &Brush, marked: Option<u8>) -> Vec<Face> {
        if self.numbers_of_cards().len() == self.count_of_cards() {
            return Vec::new();
        }
        let marked = marked.and_then(|number| self.option(number));
        let on_bead = marked.filter(|it| matches!(self.spot_of(it.choice), Spot::Bead(_)));
        if let Offer::Swap { charm, price, .. } = self.camp.offer {
            let choice = Choice::Take(charm);
            let old = on_bead.or(self.option(0));
            let both = old.into_iter().chain([CampOption { choice, price }]);
            return both.map(|option| self.face(brush, option)).collect();
        }
        vec![on_bead.map_or_else(|| self.upgrade_card(brush), |it| self.face(brush, it))]
    }

    /// The shop's last card, while no bead is marked.
    pub(super) fn upgrade_card(self, brush: &Brush) -> Face {
        match self.first_on_a_bead().and_then(|it| self.option(it)) {
            Some(option) => Face {
                price: option.price,
                is_locked: !self.can_afford(option),
                ..scene_card(brush, "upgrade", GOLD, "camp-upgrade", 0)
            },
            None => scene_card(brush, "shop", GOLD, "camp-sold-out", 0),
        }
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
            Choice::Go(place) => self.stop_card(brush, place),
            Choice::Polish => self.polish_card(brush),
            Choice::Heal { hearts } => scene_card(brush, "heal", GREEN, "camp-mend", hearts.into()),
            Choice::NewHeart => scene_card(brush, "heal", GREEN, "camp-new-heart", 0),
            Choice::Shed { segments } => self.shed_card(brush, segments),
            Choice::Dare => self.dare_card(brush),
            Choice::Decline => plain_card(brush, "stop-fight", "camp-decline"),
            // Only a rest shows one of these as a card.
            Choice::Leave | Choice::Skip { .. } | Choice::Reroll | Choice::Back => {
                plain_card(brush, "tent", "camp-leave")
            }
        };
        if self.change(option.choice).completes(expedition).is_some() && !self.is_swap() {
            face.note = words.get("charm-brings-bonus");
        }
        if matches!(option.choice, Choice::Take(charm) if !expedition.has_room_for(charm))
            && !self.is_swap()
        {
            face.note = words.get("camp-needs-swap");
        }
        face.price = option.price;
        face.is_locked = !self.can_afford(option);
        face
    }

    fn stop_card(self, brush: &Brush, place: usize) -> Face {
        let words = brush.words;
        let stop = &self.expedition.route.next_row()[place];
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
            ThemeColour::from_rgb(colour),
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
        if stop.kind == StopKind::Shop {
            self.tell_of_prices(&mut face, place, words);
        }
        face
    }

    /// A shop takes the place of another stop, so its card warns if nothing there could be bought.
    fn tell_of_prices(self, face: &mut Face, place: usize, words: &Words) {
        match self.expedition.lowest_price_at(place) {
            Some(price) if price <= self.expedition.coins => {
                face.note = words.counted("camp-cheapest", price);
            }
            Some(price) => {
                face.about = words.counted("about-shop-too-dear", price);
                face.note = words.get("camp-too-dear");
            }
            None => face.about = words.get("about-camp-sold-out"),
        }
    }

    fn polish_card(self, brush: &Brush) -> Face {
        let expedition = self.expedition;
        let now = expedition.might_of(expedition.polishes);
        let next = expedition.might_of(expedition.polishes + 1);
        let mut face = scene_card(brush, "upgrade", GOLD, "camp-polish", next.into());
        if now > 0 {
            let both = ("count", format!("{now}→{next}").into());
            face.about = brush.words.with("about-camp-polish", [both]);
        }
        face
    }

    fn shed_card(self, brush: &Brush, segments: usize) -> Face {
        let length = self.expedition.length;
        let lengths = format!("{length}→{}", length - segments);
        Face {
            note: brush.words.named("camp-length", lengths),
            ..scene_card(brush, "shed", BLUE, "camp-slim", segments)
        }
    }

    fn dare_card(self, brush: &Brush) -> Face {
        let words = brush.words;
        let Offer::Odd(twist) = self.camp.offer else {
            return plain_card(brush, "stop-fight", "camp-decline");
        };
        let picture = Picture::Scene(format!("tiles/twist-{}", twist.name()));
        let name = words.variant("twist", twist);
        let about = words.variant("about-twist", twist);
        Face {
            emblem: Some(stop_picture(StopKind::Odd, self.expedition)),
            note: words.counted("camp-prize", self.expedition.kit.terms.prizes.odd.picks),
            ..Face::new(picture, ThemeColour::from_rgb(VIOLET), name, about)
        }
    }
}

/// A card with the picture `camp/SCENE`, and the messages `id` and `about-ID`.
fn scene_card(brush: &Brush, scene: &str, colour: u32, id: &str, count: usize) -> Face {
    let picture = Picture::Scene(format!("camp/{scene}"));
    let about = brush.words.counted(&format!("about-{id}"), count);
    Face::new(
        picture,
        ThemeColour::from_rgb(colour),
        brush.words.get(id),
        about,
    )
}

fn plain_card(brush: &Brush, figure: &str, id: &str) -> Face {
    Face {
        picture: Picture::Figure(format!("camp/{figure}")),
        ..scene_card(brush, figure, GREEN, id, 0)
    }
}
