//! Paints the camp, at rest or during its [`Changeover`].

use bevy_egui::egui::Rect;

use super::{
    super::dealing::{Dealing, Dealt, paint_ring},
    changeover::{Changeover, LAND},
    map::paint_map,
    offer::{Offering, Spot},
    places::Places,
    snake::{self, paint_snake},
};
use crate::{
    game::expedition::{Charm, Choice, Offer},
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screen_reader::announce,
        screens::{
            charms::{Change, Face, paint_bonuses},
            staging::Postcard,
        },
        widgets::{Brush, Mood, Pose},
    },
};

const BUTTONS_POP: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
/// At rest, each card leans this many degrees further than its neighbour.
const FAN_DEGREES: f32 = 2.5;

pub(super) struct Scene<'a> {
    pub(super) offering: Offering<'a>,
    /// The cards that are options.
    pub(super) faces: Vec<Face>,
    pub(super) places: Places,
    pub(super) moment: Moment,
    /// The option that has the focus.
    pub(super) focused: Option<u8>,
    /// The option whose outcome is shown, which is a card's or a bead's.
    pub(super) marked: Option<u8>,
    pub(super) ringed_card: Option<usize>,
    /// How far each card has risen under the focus.
    pub(super) lifts: Vec<f32>,
    pub(super) area: Rect,
    changeover: Option<&'a Changeover>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        brush: &Brush,
        offering: Offering<'a>,
        area: Rect,
        changeover: Option<(&'a Changeover, &Moment)>,
    ) -> Self {
        Self {
            offering,
            faces: offering.faces(brush),
            places: Places::new(area, offering.camp.offer == Offer::Fork),
            moment: changeover.map_or_else(Moment::past, |(_, moment)| moment.clone()),
            focused: None,
            marked: None,
            ringed_card: None,
            lifts: Vec::new(),
            area,
            changeover: changeover.map(|(changeover, _)| changeover),
        }
    }

    pub(super) fn point_at(&mut self, number: u8) {
        self.focused = Some(number);
        let spot = self
            .offering
            .option(number)
            .map(|it| self.offering.spot_of(it.choice));
        if matches!(spot, Some(Spot::Card | Spot::Bead(_))) {
            self.marked = Some(number);
        }
        let cards = self.offering.numbers_of_cards();
        self.ringed_card = cards.iter().position(|&it| it == number);
    }

    pub(super) fn buttons(&self) -> [Rect; 3] {
        let mut options = self.offering.options();
        self.places
            .buttons(options.any(|(.., spot)| spot == Spot::RightButton))
    }

    pub(super) fn entrance_of_buttons(&self) -> Beat {
        let dealing = self.changeover.and_then(|changeover| changeover.dealing);
        BUTTONS_POP.delayed(dealing.map_or(0.0, Dealing::end) - BUTTONS_POP.end())
    }

    pub(super) fn marked_choice(&self) -> Option<Choice> {
        Some(self.offering.option(self.marked?)?.choice)
    }

    pub(super) fn paint_backdrop(&self, brush: &Brush, window: Rect) {
        if brush.theme.is_plain() {
            brush.painter.rect_filled(window, 0.0, brush.look.ground);
        } else {
            brush.picture(window, "camp/night", 0.0);
        }
    }

    pub(super) fn paint(&self, brush: &Brush) {
        if let Some((before, number)) = self
            .changeover
            .and_then(|changeover| changeover.taken.as_ref())
            && self.moment.fade(LAND) < 1.0
            && let Some(offering) = Offering::of(before)
        {
            let mut before = Scene::new(brush, offering, self.area, None);
            before.point_at(*number);
            before.moment = self.moment.clone();
            return before.paint_taking(brush, self.offering);
        }
        let is_at_rest = self.moment.has_begun(self.entrance_of_buttons());
        let choice = if is_at_rest {
            self.marked_choice()
        } else {
            None
        };
        self.paint_surroundings(brush, self.offering, choice, Mood::Happy);
        self.paint_cards(brush);
        if is_at_rest {
            self.paint_marked_bead(brush);
            self.paint_tips(brush);
        }
        if let Some(postcard) = self.changeover.and_then(|changeover| changeover.postcard)
            && self.moment.fade(Postcard::LEAVE) < 1.0
        {
            let room = self
                .places
                .map
                .map_or(self.places.table, |it| it.union(self.places.table));
            postcard.paint(brush, room, &self.moment);
        }
    }

    /// All but the cards. The snake, its bonuses and its coins are as they are at `state`.
    pub(super) fn paint_surroundings(
        &self,
        brush: &Brush,
        state: Offering,
        choice: Option<Choice>,
        mood: Mood,
    ) {
        let places = &self.places;
        let heading = self.offering.heading(brush.words);
        announce(brush.painter.ctx(), "camp", &heading);
        let heading = brush
            .silent()
            .headline(heading, (places.heading.height() * 0.7).round());
        heading
            .or_plain(brush.look.text)
            .jaunty()
            .fit(places.heading.width())
            .at(places.heading.center(), Align2::CENTER_CENTER);

        let coins = state.expedition.coins;
        brush.say(brush.words.counted("coins", coins));
        let purse = brush.slab(places.coins, brush.look.panel).shrink(6.0);
        let coin = brush.icon(purse.left_center(), purse.height().round(), "coin");
        let amount = brush.silent().text(coins.to_string());
        let room = purse.with_min_x(coin.right());
        let amount = amount.size(places.coins.height() * 0.54).heavy();
        amount
            .fit(room.width())
            .at(room.center(), Align2::CENTER_CENTER);

        if let Some(area) = places.map {
            paint_map(brush, area, self.offering.expedition, choice);
        }
        paint_snake(brush, places, state.expedition, mood);
        let change = choice.map_or_else(Change::default, |it| self.offering.change(it));
        paint_bonuses(brush, places.bonuses, state.expedition, change);
    }

    fn paint_cards(&self, brush: &Brush) {
        let for_bead = self.offering.faces_for_bead(brush, self.marked);
        let faces = Vec::from_iter(self.faces.iter().chain(&for_bead));
        let cards = faces.len();
        let (dealing, moment) = match self.changeover.and_then(|changeover| changeover.dealing) {
            Some(dealing) => (dealing, self.moment.clone()),
            None => (Dealing { cards, start: 0.0 }, Moment::past()),
        };
        let places = self.places.cards(cards);
        let marked = self.marked_card();
        for (index, (face, &place)) in faces.iter().zip(&places).enumerate() {
            let is_ringed = self.ringed_card == Some(index);
            let lift = match self.lifts.get(index) {
                Some(&lift) if is_ringed || marked != Some(index) => lift,
                _ => f32::from(marked == Some(index)),
            };
            let mut lean = Pose::default();
            if !brush.theme.is_plain() && !self.places.is_low() {
                let from_middle = index as f32 - (cards as f32 - 1.0) / 2.0;
                lean = lean.turned(from_middle * FAN_DEGREES * (1.0 - lift), place.center());
            }
            let lift = if self.places.is_low() { 0.0 } else { lift };
            let dealt = Dealt { index, place, lift };
            dealing.paint(brush, self.places.table, dealt, &moment, |brush| {
                brush.as_one_piece(lean, |brush| {
                    if is_ringed {
                        paint_ring(brush, place);
                    }
                    if marked == Some(index) {
                        brush.outline(place.expand(5.0), 3.0, brush.look.accent);
                    }
                    face.paint(brush, place);
                });
            });
        }
        if let [old, new] = places[..]
            && self.offering.is_swap()
            && moment.is_over()
        {
            paint_swap_arrow(brush, old.union(new));
            let new = faces[1];
            brush.say(format!("{}: {}", new.name, new.spoken(brush.words)));
        }
    }

    /// What the gold button would take.
    pub(super) fn marked_name(&self, words: &Words) -> String {
        let kit = &self.offering.expedition.kit;
        match self.marked_choice() {
            Some(Choice::GiveUp(charm)) => {
                words.named("camp-give-up", words.charm(kit.charm(charm)))
            }
            Some(Choice::Upgrade(charm)) => {
                words.named("camp-raise", words.charm(kit.charm(charm)))
            }
            _ => {
                let face = self.marked_card().and_then(|index| self.faces.get(index));
                face.map_or_else(String::new, |it| it.name.clone())
            }
        }
    }

    /// The index of the card that shows the marked option.
    pub(super) fn marked_card(&self) -> Option<usize> {
        let marked = self.marked?;
        let cards = self.offering.numbers_of_cards();
        Some(
            cards
                .iter()
                .position(|&it| it == marked)
                .unwrap_or(cards.len()),
        )
    }

    /// The place of the bead that the marked option is for.
    pub(super) fn marked_bead(&self) -> Option<usize> {
        let (Choice::Take(charm) | Choice::Upgrade(charm) | Choice::GiveUp(charm)) =
            self.marked_choice()?
        else {
            return None;
        };
        let place = self.offering.place_of(charm);
        (place < Charm::PLACES).then_some(place)
    }

    fn paint_marked_bead(&self, brush: &Brush) {
        if let Some(place) = self.marked_bead() {
            let has_focus = self.focused == self.marked && self.ringed_card.is_none();
            snake::mark_bead(brush, self.places.bead(place), has_focus);
        }
    }
}

/// It leads from the charm that goes to the one that comes, whose `cards` lie side by side.
fn paint_swap_arrow(brush: &Brush, cards: Rect) {
    let side = (cards.height() * 0.17).round();
    let middle = cards.lerp_inside(vec2(0.5, 0.25));
    let edge = (2.5, brush.look.text);
    brush
        .painter
        .circle(middle, side * 0.62, brush.look.panel, edge);
    brush.picture(square(middle, side), "icons/redo", 0.0);
}
