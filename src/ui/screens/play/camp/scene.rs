//! Paints the camp, at rest or during its [`Turn`].

use bevy_egui::egui::{Pos2, Rect};

use super::{
    super::dealing::{Dealing, Dealt, paint_ring},
    map::paint_map,
    offer::{Spot, Table},
    places::Places,
    snake::{self, paint_snake},
    turn::{FLY, LAND, Turn},
};
use crate::{
    game::expedition::{Charm, Choice, Offer},
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screen_reader::announce,
        screens::{
            charms::{Change, paint_bonuses, square},
            staging::Postcard,
        },
        widgets::{Brush, Mood, Pose},
    },
};

/// The cards that were not taken drop away.
const DROP: Beat = Beat::lasting(0.25).eased(EaseFunction::QuadraticIn);
const SHRINK: Beat = FLY.eased(EaseFunction::QuadraticIn);
const BUTTONS_POP: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
/// At rest, each card leans this many degrees further than its neighbour.
const FAN_DEGREES: f32 = 2.5;
/// A card arcs this high on its way to the snake.
const ARC: f32 = 70.0;

pub(super) struct Scene<'a> {
    pub(super) table: Table<'a>,
    pub(super) places: Places,
    pub(super) moment: Moment,
    /// The option that has the focus.
    pub(super) focused: Option<u8>,
    /// The option whose outcome is shown, which is a card's or a bead's.
    pub(super) marked: Option<u8>,
    pub(super) ringed_card: Option<usize>,
    /// How far each card has risen under the focus.
    pub(super) lifts: Vec<f32>,
    area: Rect,
    turn: Option<&'a Turn>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(table: Table<'a>, area: Rect, turn: Option<(&'a Turn, &Moment)>) -> Self {
        Self {
            table,
            places: Places::new(area, table.camp.offer == Offer::Fork),
            moment: turn.map_or_else(Moment::past, |(_, moment)| moment.clone()),
            focused: None,
            marked: None,
            ringed_card: None,
            lifts: Vec::new(),
            area,
            turn: turn.map(|(turn, _)| turn),
        }
    }

    pub(super) fn point_at(&mut self, number: u8) {
        self.focused = Some(number);
        let spot = self
            .table
            .option(number)
            .map(|it| self.table.spot_of(it.choice));
        if matches!(spot, Some(Spot::Card | Spot::Bead(_))) {
            self.marked = Some(number);
        }
        let cards = self.table.numbers_of_cards();
        self.ringed_card = cards.iter().position(|&it| it == number);
    }

    pub(super) fn buttons(&self) -> [Rect; 3] {
        let mut options = self.table.options();
        self.places
            .buttons(options.any(|(.., spot)| spot == Spot::RightButton))
    }

    pub(super) fn entrance_of_buttons(&self) -> Beat {
        let dealing = self.turn.and_then(|turn| turn.dealing);
        BUTTONS_POP.delayed(dealing.map_or(0.0, Dealing::end) - BUTTONS_POP.end())
    }

    fn marked_choice(&self) -> Option<Choice> {
        Some(self.table.option(self.marked?)?.choice)
    }

    pub(super) fn paint_backdrop(&self, brush: &Brush, window: Rect) {
        if brush.theme.is_plain() {
            brush.painter.rect_filled(window, 0.0, brush.look.ground);
        } else {
            brush.picture(window, "camp/night", 0.0);
        }
    }

    pub(super) fn paint(&self, brush: &Brush) {
        if let Some((before, number)) = self.turn.and_then(|turn| turn.taken.as_ref())
            && self.moment.fade(LAND) < 1.0
            && let Some(table) = Table::of(before)
        {
            let mut before = Scene::new(table, self.area, None);
            before.point_at(*number);
            before.moment = self.moment.clone();
            return before.paint_taking(brush, self.table);
        }
        let is_at_rest = self.moment.has_begun(self.entrance_of_buttons());
        let choice = if is_at_rest {
            self.marked_choice()
        } else {
            None
        };
        self.paint_surroundings(brush, self.table, choice, Mood::Happy);
        self.paint_cards(brush);
        if is_at_rest {
            self.paint_marked_bead(brush);
        }
        if let Some(postcard) = self.turn.and_then(|turn| turn.postcard)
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
    fn paint_surroundings(&self, brush: &Brush, state: Table, choice: Option<Choice>, mood: Mood) {
        let places = &self.places;
        let heading = self.table.heading(brush.words);
        announce(brush.painter.ctx(), "camp", &heading);
        let heading = brush.headline(heading, (places.heading.height() * 0.7).round());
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
            paint_map(brush, area, self.table.expedition, choice);
        }
        paint_snake(brush, places, state.expedition, mood);
        let change = choice.map_or_else(Change::default, |it| self.table.change(it));
        paint_bonuses(brush, places.bonuses, state.expedition, change);
    }

    fn paint_cards(&self, brush: &Brush) {
        let faces = self.table.faces(brush, self.marked);
        let cards = faces.len();
        let (dealing, moment) = match self.turn.and_then(|turn| turn.dealing) {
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
            && self.table.is_swap()
            && moment.is_over()
        {
            let side = (old.height() * 0.17).round();
            let middle = old.union(new).lerp_inside(vec2(0.5, 0.25));
            brush.painter.circle(
                middle,
                side * 0.62,
                brush.look.panel,
                (2.5, brush.look.text),
            );
            brush.picture(square(middle, side), "icons/redo", 0.0);
            brush.say(format!(
                "{}: {}",
                faces[1].name,
                faces[1].spoken(brush.words)
            ));
        }
    }

    /// The index of the card that shows the marked option.
    fn marked_card(&self) -> Option<usize> {
        let marked = self.marked?;
        let cards = self.table.numbers_of_cards();
        Some(
            cards
                .iter()
                .position(|&it| it == marked)
                .unwrap_or(cards.len()),
        )
    }

    /// The place of the bead that the marked option is for.
    fn marked_bead(&self) -> Option<usize> {
        let (Choice::Take(charm) | Choice::Upgrade(charm) | Choice::GiveUp(charm)) =
            self.marked_choice()?
        else {
            return None;
        };
        let place = self.table.place_of(charm);
        (place < Charm::PLACES).then_some(place)
    }

    fn paint_marked_bead(&self, brush: &Brush) {
        if let Some(place) = self.marked_bead() {
            let has_focus = self.focused == self.marked && self.ringed_card.is_none();
            snake::mark_bead(brush, self.places.bead(place), has_focus);
        }
    }

    /// The marked card flies to the snake, which is as it is `now` once the card has landed.
    fn paint_taking(&self, brush: &Brush, now: Table) {
        let moment = &self.moment;
        let has_landed = moment.has_begun(LAND);
        if has_landed {
            self.paint_surroundings(brush, now, None, Mood::Cheering);
        } else {
            self.paint_surroundings(brush, self.table, self.marked_choice(), Mood::Happy);
        }
        let target = match self.marked_bead() {
            Some(place) => self.places.bead(place),
            None => snake::hearts_place(&self.places),
        };
        let faces = self.table.faces(brush, self.marked);
        let places = self.places.cards(faces.len());
        let taken = if self.table.is_swap() {
            Some(1)
        } else {
            self.marked_card()
        };
        for (index, (face, &place)) in faces.iter().zip(&places).enumerate() {
            if taken == Some(index) {
                continue;
            }
            if now.is_shop() && self.table.is_shop() {
                face.paint(brush, place);
            } else if moment.fade(DROP) < 1.0 {
                let scale = 1.0 - moment.movement(DROP);
                let pose = Pose::default().scaled(scale, place.center_bottom());
                brush.as_one_piece(pose, |brush| face.paint(brush, place));
            }
        }
        if has_landed {
            paint_landing(brush, target.center(), target.height(), moment);
        } else if let Some(index) = taken {
            let from = places[index];
            let flown = moment.movement(FLY);
            let arc = vec2(0.0, -4.0 * ARC * flown * (1.0 - flown));
            let scale = 1.0.lerp(target.height() / from.height(), moment.movement(SHRINK));
            let pose = Pose::default()
                .scaled(scale, from.center())
                .turned(20.0 * flown, from.center())
                .moved((target.center() - from.center()) * flown + arc);
            brush.as_one_piece(pose, |brush| faces[index].paint(brush, from));
        }
    }
}

/// A ring and sparkles spread from where a card has landed.
fn paint_landing(brush: &Brush, middle: Pos2, side: f32, moment: &Moment) {
    const SPARKLES: u8 = 7;
    let left = 1.0 - moment.fade(LAND);
    let reach = side * 0.5.lerp(1.2, moment.movement(LAND));
    let ring = (side * 0.16 * left, brush.look.accent);
    brush.painter.circle_stroke(middle, reach * 0.8, ring);
    if brush.theme.is_plain() {
        return;
    }
    for sparkle in 0..SPARKLES {
        let angle = std::f32::consts::TAU * f32::from(sparkle) / f32::from(SPARKLES);
        let at = middle + egui::Vec2::angled(angle) * reach;
        let brush = brush.posed(Pose::default().scaled(left, at));
        brush.picture(square(at, (side * 0.6).round()), "results/sparkle", 0.0);
    }
}
