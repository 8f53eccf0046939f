//! Who is in a party: its machines, the people at each, and who steers which snake.

use serde::{Deserialize, Serialize};

use crate::{game::Seat, player::settings::PartySetUp, seating::Person};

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
    /// A guest has said that it is ready for the next match.
    pub(crate) is_ready: bool,
    /// The round trip to the host. A member who has dropped out has none.
    pub(crate) ping_ms: Option<u32>,
}

impl Member {
    pub(super) fn is_present(&self) -> bool {
        self.ping_ms.is_some()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_present() && !self.is_watching
    }
}

/// Everyone who is here to play, in the order of joining.
pub(crate) fn players(members: &[Member]) -> impl Iterator<Item = (Driver, &Person)> {
    let playing = members.iter().filter(|member| member.is_playing());
    playing.flat_map(|member| {
        let people = member.people.iter().enumerate();
        people.map(|(index, person)| (Driver::Person(member.id, index), person))
    })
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
