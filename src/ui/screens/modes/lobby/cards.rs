//! What a snake's card holds, on the couch and online alike.

use super::plan::Plan;
#[cfg(feature = "online")]
use crate::online::MemberId;
use crate::{
    autopilot::Character,
    game::{PartyKind, Seat},
    player::progress::{Hat, Skin},
    seating::{Seating, Team},
    standings::MatchSeat,
    ui::prelude::*,
};

/// What a button on a card does. A person's number counts those at this machine, and a rival's the rivals.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Change {
    Rename(usize),
    Recolour(usize),
    NextHat(usize),
    SwitchTeam(usize),
    Leave(usize),
    AddKeyboardPlayer,
    AddRival,
    AddAlly,
    SwapRival(usize),
    RemoveRival(usize),
    #[cfg(feature = "online")]
    RemoveGuest(MemberId),
}

impl Change {
    /// The button that gives a free seat to the computer, if there is such a seat.
    pub(in crate::ui) fn adding_rival(way: PartyKind, plan: &Plan) -> Option<Self> {
        let change = match way {
            PartyKind::Together => Self::AddAlly,
            PartyKind::LastSnake | PartyKind::FruitRace => Self::AddRival,
        };
        plan.has_free_seat().then_some(change)
    }

    /// Its button's file in `assets/art`, and its message.
    pub(super) fn picture_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Rename(_) => ("icons/pencil", "rename"),
            Self::Recolour(_) => ("icons/palette", "colour"),
            Self::NextHat(_) => ("hats/party", "hat"),
            Self::SwitchTeam(_) => ("icons/teams", "change-team"),
            Self::Leave(_) => ("icons/door", "leave"),
            Self::AddKeyboardPlayer => ("icons/keyboard", "add-keyboard-player"),
            Self::AddRival => ("icons/robot", "add-rival"),
            Self::AddAlly => ("icons/robot", "add-ally"),
            Self::SwapRival(_) => ("icons/restart", "swap-rival"),
            Self::RemoveRival(_) => ("icons/door", "remove-rival"),
            #[cfg(feature = "online")]
            Self::RemoveGuest(_) => ("icons/door", "remove"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Readiness {
    Ready,
    NotYet,
}

/// What tells one snake from another.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) struct Looks {
    pub(super) colour: usize,
    pub(super) skin: Skin,
    pub(super) hat: Hat,
    pub(super) is_rival: bool,
}

pub(in crate::ui) struct Card {
    pub(super) looks: Looks,
    pub(in crate::ui) name: String,
    /// Short words on dark plates, such as "you".
    pub(in crate::ui) badges: Vec<String>,
    /// The small line under the name.
    pub(in crate::ui) about: String,
    pub(in crate::ui) ping: Option<String>,
    pub(in crate::ui) readiness: Option<Readiness>,
    pub(super) team: Option<Team>,
    pub(in crate::ui) changes: Vec<Change>,
}

impl Card {
    /// The card of the person who has one of `seats`.
    pub(in crate::ui) fn of_person<P>(
        seats: &[MatchSeat<P>],
        seat: Seat,
        seating: Seating,
    ) -> Self {
        let MatchSeat {
            name,
            colour,
            skin,
            hat,
            ..
        } = &seats[seat.0];
        Self {
            looks: Looks {
                colour: *colour,
                skin: *skin,
                hat: *hat,
                is_rival: false,
            },
            name: name.clone(),
            badges: Vec::new(),
            about: String::new(),
            ping: None,
            readiness: None,
            team: seating.team_of(seat),
            changes: Vec::new(),
        }
    }

    /// Lets this machine's `person` change the snake. Whoever has the first seat stays there, as Sun's captain.
    pub(in crate::ui) fn make_editable(&mut self, person: usize, seat: Seat) {
        self.changes = vec![
            Change::Rename(person),
            Change::Recolour(person),
            Change::NextHat(person),
        ];
        if self.team.is_some() && seat != Seat(0) {
            self.changes.push(Change::SwitchTeam(person));
        }
    }
}

/// Adds a card for each of `seats` that is the `rival`'s. They have buttons where there is a `plan` to change.
pub(in crate::ui) fn add_rival_cards<P: PartialEq>(
    cards: &mut Vec<Card>,
    seats: &[MatchSeat<P>],
    rival: &P,
    seating: Seating,
    plan: Option<&Plan>,
    words: &Words,
) {
    let rivals = (0..seats.len()).filter(|&seat| seats[seat].participant == *rival);
    for (number, seat) in rivals.enumerate() {
        let mut card = Card::of_person(seats, Seat(seat), seating);
        let colour = card.looks.colour;
        card.looks.is_rival = true;
        card.name = words.rival(colour);
        card.about = words.get(&format!(
            "rival-{}-plays",
            Character::of_colour(colour).id()
        ));
        if let Some(plan) = plan {
            // With six snakes, everyone is here already.
            if seats.len() < Seat::MOST {
                card.changes.push(Change::SwapRival(number));
            }
            if plan.fewer_rivals().is_some() {
                card.changes.push(Change::RemoveRival(number));
            }
        }
        cards.push(card);
    }
}
