//! Everyone in an online party: a card for each snake of the next match, and a row for those who have none.

use bevy_egui::egui::{Rect, WidgetType};

use crate::{
    flow::Participant,
    game::Seat,
    online::{Driver, Member, MemberId, Peer, players},
    seating::{Person, Seating},
    standings::MatchSeat,
    ui::{
        prelude::*,
        screens::modes::lobby::{Card, Change, Plan, Readiness, add_rival_cards},
        widgets::Brush,
    },
};

/// The party as one machine sees it.
pub(super) struct Roster<'a> {
    members: Vec<Member>,
    seats: Vec<MatchSeat<Driver>>,
    seating: Seating,
    you: MemberId,
    /// What each of this machine's people steers with.
    inputs: &'a [Participant],
}

impl<'a> Roster<'a> {
    /// There is none until the host has chosen a match.
    pub(super) fn new(peer: &dyn Peer, you: MemberId, inputs: &'a [Participant]) -> Option<Self> {
        Some(Self {
            members: peer.members().to_vec(),
            seats: peer.next_seats(),
            seating: Seating::of(&peer.match_options()?.level.rules),
            you,
            inputs,
        })
    }

    pub(super) fn own(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.id == self.you)
    }

    fn seat_of(&self, member: &Member, person: usize) -> Option<Seat> {
        let driver = Driver::Person(member.id, person);
        let mut seats = self.seats.iter();
        seats.position(|seat| seat.participant == driver).map(Seat)
    }

    pub(super) fn has_snake(&self, member: &Member) -> bool {
        self.seat_of(member, 0).is_some()
    }

    /// The guests whom the host might wait for.
    pub(super) fn playing_guests(&self) -> impl Iterator<Item = &Member> {
        let is_playing_guest = |it: &&Member| it.id != MemberId::HOST && self.has_snake(it);
        self.members.iter().filter(is_playing_guest)
    }

    pub(super) fn has_rivals(&self) -> bool {
        self.seats
            .iter()
            .any(|seat| seat.participant == Driver::Rival)
    }

    /// Only a host has a `plan`, and can change the rivals.
    pub(super) fn cards(&self, brush: &Brush, plan: Option<&Plan>) -> Vec<Card> {
        let mut cards = Vec::new();
        for member in &self.members {
            for person in 0..member.people.len() {
                let seat = self.seat_of(member, person);
                cards.extend(seat.map(|seat| self.card(brush, member, person, seat)));
            }
        }
        add_rival_cards(
            &mut cards,
            &self.seats,
            &Driver::Rival,
            self.seating,
            plan,
            brush.words,
        );
        cards
    }

    fn card(&self, brush: &Brush, member: &Member, person: usize, seat: Seat) -> Card {
        let words = brush.words;
        let mut card = Card::of_person(&self.seats, seat, self.seating);
        let is_host = member.id == MemberId::HOST;
        if member.id == self.you {
            card.badges.push(words.get("you"));
            card.make_editable(person, seat);
            if let Some(&Participant::Person(input)) = self.inputs.get(person) {
                card.about = brush.input(input);
            }
        } else if !is_host {
            card.ping = Some(words.ping(member.ping_ms));
            if self.you == MemberId::HOST {
                card.changes.push(Change::RemoveGuest(member.id));
            }
        } else if let Some(own) = self.own() {
            // A guest's own ping is how far away the host is.
            card.ping = Some(words.ping(own.ping_ms));
        }
        if is_host {
            card.badges.push(words.get("the-host"));
        } else if member.is_ready {
            card.readiness = Some(Readiness::Ready);
        } else {
            card.readiness = Some(Readiness::NotYet);
        }
        card
    }

    /// A row for each machine at which someone has no snake. Returns the one that the host has chosen to remove.
    pub(super) fn show_watchers(&self, menu: &mut Menu) -> Option<MemberId> {
        let mut removed = None;
        menu.changing("watchers", |menu| {
            for member in &self.members {
                let people = member.people.iter().enumerate();
                let unseated = people.filter(|&(index, _)| self.seat_of(member, index).is_none());
                let unseated = Vec::from_iter(unseated.map(|(_, person)| person.clone()));
                if !unseated.is_empty() && self.watcher_row(menu, member, &unseated) {
                    removed = Some(member.id);
                }
            }
        });
        removed
    }

    /// Returns whether its button was chosen.
    fn watcher_row(&self, menu: &mut Menu, member: &Member, people: &[Person]) -> bool {
        let words = menu.brush.words;
        let mut notes = Vec::new();
        if member.id == self.you {
            notes.push(words.get("you"));
        }
        if member.ping_ms.is_some() {
            notes.push(words.get("watching"));
        }
        notes.push(words.ping(member.ping_ms));
        let note = notes.join(" · ");
        if self.you == MemberId::HOST && member.id != MemberId::HOST {
            let places = menu.places(&[3.6, 1.0], menu.row_height);
            show_people(&menu.brush, places[0], people, note);
            menu.put_next_rows(places[1..].to_vec(), true);
            return menu.button(menu.label("door", "remove"));
        }
        // It takes the focus, so that keys can scroll a long list.
        let row = menu.row(menu.row_height, Sense::hover());
        row.describe(WidgetType::Label, &words.people(people), &note, true);
        show_people(&menu.brush.silent(), row.rect, people, note);
        false
    }
}

/// Says why someone who came to play has no snake.
pub(super) fn crowding(peer: &dyn Peer, words: &Words) -> Option<String> {
    let snakes = peer.match_options()?.level.rules.snakes();
    let is_crowded = players(peer.members()).count() > snakes;
    is_crowded.then(|| words.counted("only-room-for", snakes))
}

/// A row with a small snake for each of `people`, their names, and a `note`.
pub(super) fn show_people(brush: &Brush, area: Rect, people: &[Person], note: String) {
    brush.tray(area, false);
    let mut rest = area.shrink2(vec2(8.0, 2.0));
    let width = (2.0 * rest.height()).min(rest.width() * 0.3 / people.len() as f32);
    for person in people {
        let picture = rest.with_max_x(rest.left() + width);
        brush.seated_snake(picture, person.colour, person.skin);
        brush.snakes_hat(picture, person.hat);
        rest.min.x = picture.right();
    }
    let note = brush.text(note).size(14.0).colour(brush.look.muted);
    let taken = note
        .fit(rest.width() * 0.55)
        .at(rest.right_center(), Align2::RIGHT_CENTER);
    let room = rest.with_max_x(taken.left()).shrink2(vec2(8.0, 0.0));
    let names = brush.text(brush.words.people(people)).size(16.0).bold();
    names
        .fit(room.width())
        .at(room.left_center(), Align2::LEFT_CENTER);
}
