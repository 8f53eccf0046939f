//! The lobby's card for each seat, with the buttons that change it.

use super::seats::Lobby;
use crate::{
    flow::Participant,
    game::Seat,
    player::settings::PartySetUp,
    standings::MatchSeat,
    ui::{
        prelude::*,
        typing::Typing,
        widgets::{Brush, split},
    },
};

/// The height of a card when they are on two lines, and on one.
const CARD_HEIGHT: f32 = 108.0;
const TALL_CARD_HEIGHT: f32 = 136.0;
/// A page of this width has all its cards on one line.
const ONE_LINE_WIDTH: f32 = 720.0;
/// A card has this share of its snake's colour.
const TINT: f32 = 0.3;

/// What was asked for on the seats' cards. Each number is a person's seat.
pub(super) enum SeatChange {
    Rename(usize),
    Recolour(usize),
    Leave(usize),
    AddKeyboardPlayer,
}

pub(super) fn has_one_line_of_cards(menu: &Menu) -> bool {
    menu.ui.max_rect().width() >= ONE_LINE_WIDTH
}

/// A place for each seat's card.
fn card_places(menu: &mut Menu) -> Vec<egui::Rect> {
    if has_one_line_of_cards(menu) {
        menu.space(8.0);
        let cards = menu.places(&[1.0; Seat::MOST], TALL_CARD_HEIGHT);
        menu.space(8.0);
        return cards;
    }
    let mut cards = menu.places(&[1.0; 3], CARD_HEIGHT);
    cards.extend(menu.places(&[1.0; 3], CARD_HEIGHT));
    cards
}

/// A card for each seat. The first empty one is for joining.
pub(super) fn seat_cards(
    menu: &mut Menu,
    lobby: &Lobby,
    seats: &[MatchSeat<Participant>],
    set_up: &PartySetUp,
    typing: Option<&Typing>,
) -> Option<SeatChange> {
    let cards = card_places(menu);
    let mut change = None;
    let mut focused_button = None;
    for (index, (seat, card)) in seats.iter().zip(&cards).enumerate() {
        let brush = &menu.brush;
        let is_person = index < lobby.people.len();
        paint_card(brush, *card, seat.colour);
        let (face, buttons) =
            card.shrink(7.0)
                .split_top_bottom_at_fraction(if is_person { 0.66 } else { 1.0 });
        let (picture, name) = face.split_top_bottom_at_y(face.bottom() - 22.0);
        brush.seated_snake(picture, seat.colour, seat.skin);
        if typing.is_some() && index == lobby.named {
            brush.typed_text(name, &set_up.names[index], typing);
        } else {
            brush.typed_text(name, &brush.participant(seat), None);
        }
        if is_person {
            let starts_line = card.left() == cards[0].left();
            menu.put_next_rows(split(buttons, &[1.0; 3], 6.0), starts_line);
            for (icon, id, wanted) in [
                ("pencil", "rename", SeatChange::Rename(index)),
                ("palette", "colour", SeatChange::Recolour(index)),
                ("door", "leave", SeatChange::Leave(index)),
            ] {
                if menu.focus_is_next() {
                    focused_button = Some((*card, id));
                }
                let button = Button::new(menu.label(icon, id)).aside(&seat.name);
                if menu.icon_button(button, false).is_some() {
                    change = Some(wanted);
                }
            }
        }
    }
    let mut empty = cards[seats.len().min(Seat::MOST)..].iter();
    if lobby.free_keys().is_some() {
        // With every card taken, a person who joins takes a rival's.
        let place = empty
            .next()
            .copied()
            .unwrap_or_else(|| menu.places(&[1.0], 52.0)[0]);
        menu.put_next_rows(vec![place], true);
        let added = menu.icon_button(menu.label("keyboard", "add-keyboard-player"), false);
        if added.is_some() {
            change = Some(SeatChange::AddKeyboardPlayer);
        }
    }
    for card in empty {
        paint_empty_card(menu.brush.clone(), *card);
    }
    if let Some((card, id)) = focused_button {
        name_button(&menu.brush.silent(), card, id);
    }
    change
}

/// A card's buttons have room only for pictures, so the focused one is named across its foot.
fn name_button(brush: &Brush, card: egui::Rect, id: &str) {
    let name = brush.text(brush.words.get(id)).size(14.0).bold();
    let name = name
        .colour(brush.theme.menus.panel)
        .fit(card.width() - 16.0);
    let size = vec2(name.width() + 16.0, 20.0);
    let plate = Align2::CENTER_TOP.anchor_size(card.center_bottom() - vec2(0.0, 3.0), size);
    brush.plate(plate, brush.theme.menus.text);
    name.at(plate.center(), Align2::CENTER_CENTER);
}

pub(super) fn change_seat(
    change: SeatChange,
    seats: &[MatchSeat<Participant>],
    lobby: &mut Lobby,
    set_up: &mut PartySetUp,
    commands: &mut Commands,
) {
    match change {
        SeatChange::Rename(seat) => {
            lobby.named = seat;
            Typing::start(commands);
        }
        SeatChange::Recolour(seat) => {
            // A rival gives its colour up.
            let is_taken = |colour| {
                seats
                    .iter()
                    .any(|it| it.participant.is_person() && it.colour == colour)
            };
            let mut others =
                (1..Seat::MOST).map(|offset| (seats[seat].colour + offset) % Seat::MOST);
            set_up.colours[seat] = others.find(|&colour| !is_taken(colour)).unwrap_or_default();
        }
        SeatChange::Leave(seat) => {
            lobby.people.remove(seat);
        }
        SeatChange::AddKeyboardPlayer => {
            if let Some(keys) = lobby.free_keys() {
                lobby.seat(keys);
            }
        }
    }
}

fn paint_card(brush: &Brush, card: egui::Rect, colour: usize) {
    if brush.theme.is_plain() {
        return brush.plate(card, brush.look.panel);
    }
    let [snake, _] = brush.theme.snake.colours(colour);
    brush.plate(card, brush.theme.menus.panel.mix(snake, TINT));
    brush.outline(card, 2.5, snake.mix(brush.look.text, 0.35));
}

fn paint_empty_card(mut brush: Brush, card: egui::Rect) {
    brush.outline(card, 2.0, brush.look.button);
    let join = brush.words.get("how-to-join");
    let join = brush.text(join).size(13.5).colour(brush.look.muted);
    let lines = join
        .fit(card.width() * 1.5)
        .wrapped_centred(card.width() - 12.0);
    let top = card.center_bottom() - vec2(0.0, lines.size().y + 8.0);
    lines.at(top);
    brush.painter.multiply_opacity(0.55);
    brush.icon(card.center() - vec2(26.0, 12.0), 52.0, "gamepad");
}
