//! Who is in a party: its machines, the people at each, and who steers which snake.

use serde::{Deserialize, Serialize};

use crate::{
    game::Seat,
    player::{
        progress::{Hat, Skin},
        settings::PartySetUp,
    },
    text::terminal::is_line,
};

pub(super) const MOST_SPECTATORS: usize = 8;
/// The list has room for a full party, and for the guests who are away but still have a snake.
pub(super) const MOST_MEMBERS: usize = Seat::MOST + MOST_SPECTATORS + Seat::MOST - 1;

/// What one host knows a guest by. Nobody else is shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GuestKey([u8; 16]);

impl GuestKey {
    pub(crate) fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    /// The name is only a label. The host replaces one that is empty or taken.
    pub(crate) name: String,
    pub(crate) colour: usize,
    pub(crate) skin: Skin,
    pub(crate) hat: Hat,
}

impl Person {
    pub(crate) fn is_valid(&self) -> bool {
        is_line(&self.name, PartySetUp::LONGEST_NAME) && self.colour < Seat::MOST
    }
}

/// Whether these could be the people at one machine.
pub(super) fn are_valid(people: &[Person]) -> bool {
    (1..=PartySetUp::MOST_PEOPLE).contains(&people.len()) && people.iter().all(Person::is_valid)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberId(pub(crate) u32);

impl MemberId {
    pub(crate) const HOST: Self = Self(0);
}

/// One machine of a party, as the host lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    pub(crate) people: Vec<Person>,
    pub(crate) is_watching: bool,
    /// The round trip to the host. A member who has dropped out has none.
    pub(crate) ping_ms: Option<u32>,
}

impl Member {
    pub(super) fn is_present(&self) -> bool {
        self.ping_ms.is_some()
    }
}

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Driver {
    /// A member, and which of its people.
    Person(MemberId, usize),
    Rival,
}

impl Driver {
    /// The machine that chooses the snake's moves.
    pub(crate) fn member(self) -> MemberId {
        match self {
            Self::Person(member, _) => member,
            Self::Rival => MemberId::HOST,
        }
    }
}
