//! Lays out a card for each seat, with the buttons that change it.

use bevy_egui::egui::Rect;

use super::{
    card_face::{CARD_HEIGHT, CardPlaces, paint_card, paint_empty_card, paint_ping},
    cards::{Card, Change},
    editing::TypedName,
    greetings::Hops,
};
use crate::{
    game::PartyKind,
    theme::art,
    ui::{
        prelude::*,
        widgets::{Brush, split},
    },
};

/// With less width than this for each, the cards go on two lines.
const NARROWEST_CARD: f32 = 118.0;
/// The room over a line of cards for their marks, and under it for a button's name.
const ROOM_ABOVE: f32 = 12.0;
const ROOM_BELOW: f32 = 7.0;
const BUTTON_GAP: f32 = 6.0;
const WIDEST_BUTTON: f32 = 52.0;

/// What can be done with the seats that nobody has.
pub(in crate::ui) struct Vacancies {
    pub(in crate::ui) buttons: Vec<Change>,
    /// The icon and the message for a seat that has no button.
    pub(in crate::ui) invitation: Option<(&'static str, &'static str)>,
}

pub(in crate::ui) struct CardLine<'a> {
    pub(in crate::ui) way: PartyKind,
    pub(in crate::ui) cards: &'a [Card],
    pub(in crate::ui) vacancies: Vacancies,
    pub(in crate::ui) hops: Hops,
    pub(in crate::ui) typed: Option<TypedName<'a>>,
}

/// What the buttons have come to so far.
#[derive(Default)]
struct Buttons {
    chosen: Option<Change>,
    /// The card of the one that has the focus, and the message that names it.
    focused: Option<(Rect, &'static str)>,
}

impl CardLine<'_> {
    /// Returns what was asked for.
    pub(in crate::ui) fn show(mut self, menu: &mut Menu) -> Option<Change> {
        let seats = *self.way.snakes().end();
        let fits_one_line = menu.ui.max_rect().width() >= NARROWEST_CARD * seats as f32;
        let columns = if fits_one_line {
            seats
        } else {
            seats.div_ceil(2)
        };
        let mut buttons = Buttons::default();
        for first in (0..seats).step_by(columns) {
            menu.space(ROOM_ABOVE);
            let places = menu.places(&vec![1.0; columns], CARD_HEIGHT);
            menu.space(ROOM_BELOW);
            let cards = self.cards.iter().skip(first);
            let taken = Vec::from_iter(cards.zip(places.iter().copied().map(CardPlaces::new)));
            for (card, places) in &taken {
                let typed = self.typed.as_ref().and_then(|it| it.on(card));
                paint_card(menu, places, card, self.hops.height_of(card), typed);
            }
            menu.changing(("corners", first), |menu| buttons.in_corners(menu, &taken));
            menu.changing(("feet", first), |menu| buttons.at_feet(menu, &taken));
            let is_last_line = first + columns >= seats;
            menu.changing(("vacancies", first), |menu| {
                let added = self.fill_vacancies(menu, &places[taken.len()..], is_last_line);
                buttons.chosen = buttons.chosen.or(added);
            });
        }
        if let Some((card, id)) = buttons.focused {
            name_button(&menu.brush.silent(), card, id);
        }
        buttons.chosen
    }

    /// Each button has a card's place. The last place holds all that are left.
    fn fill_vacancies(
        &mut self,
        menu: &mut Menu,
        places: &[Rect],
        is_last_line: bool,
    ) -> Option<Change> {
        let Vacancies {
            buttons,
            invitation,
        } = &mut self.vacancies;
        let mut chosen = None;
        for (index, &place) in places.iter().enumerate() {
            let is_shared = is_last_line && index + 1 == places.len() && buttons.len() > 1;
            if is_shared {
                let (upper, lower) = place.split_top_bottom_at_fraction(0.5);
                let halves = [
                    upper.with_max_y(upper.bottom() - 5.0),
                    lower.with_min_y(lower.top() + 5.0),
                ];
                for (half, starts_line) in halves.into_iter().zip([index == 0, true]) {
                    chosen = chosen.or(add_button(menu, half, buttons.remove(0), starts_line));
                }
            } else if !buttons.is_empty() {
                chosen = chosen.or(add_button(menu, place, buttons.remove(0), index == 0));
            } else if let Some((icon, message)) = invitation {
                paint_empty_card(&menu.brush, place, icon, message);
            } else {
                menu.brush.outline(place, 2.0, menu.brush.look.button);
            }
        }
        chosen
    }
}

fn add_button(menu: &mut Menu, place: Rect, change: Change, starts_line: bool) -> Option<Change> {
    const LARGEST_ICON: f32 = 64.0;
    let (picture, id) = change.picture_and_name();
    let label = menu.brush.words.get(id);
    menu.put_next_rows(vec![place], starts_line);
    let (row, [ink, _]) = menu.blank_button(&Button::new(label.clone()));
    let brush = menu.brush.silent();
    let name = brush.text(label).size(13.5).bold().colour(ink);
    let lines = name
        .fit(place.width() * 1.5)
        .wrapped_centred(place.width() - 8.0);
    let top = row.rect.center_bottom() - vec2(0.0, lines.size().y + 4.0);
    let side = (place.height() - lines.size().y - 14.0)
        .min(LARGEST_ICON)
        .floor();
    lines.at(top);
    let middle = pos2(top.x, (row.rect.top() + top.y) / 2.0 + 1.0);
    brush.picture(square(middle, side), picture, 0.0);
    menu.choose_if(row.is_chosen()).then_some(change)
}

impl Buttons {
    fn in_corners(&mut self, menu: &mut Menu, cards: &[(&Card, CardPlaces)]) {
        let first = menu.next_widget();
        for (card, places) in cards {
            let switch = card
                .changes
                .iter()
                .find(|it| matches!(it, Change::SwitchTeam(_)));
            let leave = card
                .changes
                .iter()
                .find(|it| matches!(it, Change::Leave(_)));
            for (change, place) in [(switch, places.left_mark), (leave, places.right_mark)] {
                if let Some(&change) = change {
                    menu.put_next_rows(vec![place], menu.next_widget() == first);
                    self.add(menu, card, places, change);
                }
            }
        }
    }

    fn at_feet(&mut self, menu: &mut Menu, cards: &[(&Card, CardPlaces)]) {
        let first = menu.next_widget();
        for (card, places) in cards {
            let is_at_foot = |it: &&Change| !matches!(it, Change::SwitchTeam(_) | Change::Leave(_));
            let changes = Vec::from_iter(card.changes.iter().filter(is_at_foot));
            let count = changes.len() as f32;
            let foot = places.foot;
            let width = foot
                .width()
                .min(count * (WIDEST_BUTTON + BUTTON_GAP) - BUTTON_GAP);
            let mut line = Rect::from_center_size(foot.center(), vec2(width, foot.height()));
            if let Some(ping) = &card.ping {
                let (left, right) =
                    foot.split_left_right_at_x(foot.right() - count * foot.height());
                paint_ping(&menu.brush, left, ping);
                line = right;
            }
            let shares = vec![1.0; changes.len()];
            menu.put_next_rows(
                split(line, &shares, BUTTON_GAP),
                menu.next_widget() == first,
            );
            for &change in changes {
                self.add(menu, card, places, change);
            }
        }
    }

    fn add(&mut self, menu: &mut Menu, card: &Card, places: &CardPlaces, change: Change) {
        let (mut picture, id) = change.picture_and_name();
        if menu.focus_is_next() {
            self.focused = Some((places.whole, id));
        }
        if let (Change::SwitchTeam(_), Some(team)) = (change, card.team) {
            picture = art::team_badge(team.side());
        }
        let label = Label::with_picture(picture.into(), menu.brush.words.get(id));
        if menu
            .icon_button(Button::new(label).aside(&card.name), false)
            .is_some()
        {
            self.chosen = Some(change);
        }
    }
}

/// A card's buttons have room only for pictures, so the focused one is named across its foot.
fn name_button(brush: &Brush, card: Rect, id: &str) {
    let name = brush.text(brush.words.get(id)).size(14.0).bold();
    let name = name
        .colour(brush.theme.menus.panel)
        .fit(card.width() - 16.0);
    let size = vec2(name.width() + 16.0, 20.0);
    let plate = Align2::CENTER_TOP.anchor_size(card.center_bottom() - vec2(0.0, 5.0), size);
    brush.plate(plate, brush.theme.menus.text);
    name.at(plate.center(), Align2::CENTER_CENTER);
}
