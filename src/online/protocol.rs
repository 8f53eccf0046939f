//! The messages between a host and its guests. They come from strangers, so each has a check.

use serde::{Deserialize, Serialize};

pub(crate) use super::reason::Reason;
pub(super) use super::reason::require;
use crate::{
    game::{Direction, Rules, Seat, Strength},
    levels::JourneyWorld,
    player::{progress::Skin, settings::PartySetUp},
    standings::{MatchLength, MatchSeat, Standings},
    text::terminal::is_line,
};

pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The most bytes of one message. The host's has room for the largest level.
pub(super) const LIMIT_TO_HOST: usize = 2_000;
pub(super) const LIMIT_TO_GUEST: usize = 400_000;
pub(super) const MOST_SPECTATORS: usize = 8;
/// A full party, and the guests who are away but still have a snake.
pub(super) const MOST_MEMBERS: usize = Seat::MOST + MOST_SPECTATORS + Seat::MOST - 1;
/// The walls of the largest level have closed in well before this step.
pub(super) const LONGEST_ROUND: usize = 5_000;
const LONGEST_LEVEL_NAME: usize = 100;

/// `Hello`'s `version` and `Goodbye`'s `Version` must keep their form in every release.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    Hello(Hello),
    Goodbye(Reason),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// The first of these tells a guest that it has been let in.
    Members {
        you: MemberId,
        members: Vec<Member>,
    },
    MatchOptions(Box<MatchOptions>),
    Round(Box<RoundStart>),
    /// Every move of the round, so that no guest is left waiting for a lost datagram.
    RoundOver {
        moves: Vec<Vec<Direction>>,
        checksum: u32,
    },
    Goodbye(Reason),
}

/// A guest's datagram. It repeats all that the host has not acknowledged, so a lost one does no harm.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct GuestMoves {
    pub(super) round: u32,
    /// How many of each seat's moves the guest has had from the host.
    pub(super) received: [usize; Seat::MOST],
    pub(super) moves: Vec<SeatMoves>,
}

/// A host's datagram, on the same terms.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct HostMoves {
    pub(super) round: u32,
    pub(super) elapsed_ms: u32,
    pub(super) is_hurrying: bool,
    pub(super) moves: Vec<SeatMoves>,
    /// The host's last certain step, and the checksum after it.
    pub(super) checksum: (usize, u32),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SeatMoves {
    pub(super) seat: usize,
    /// How many of the seat's moves come before these.
    pub(super) after: usize,
    pub(super) ways: Vec<Direction>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(super) version: String,
    /// It is in an invitation, and not in the list of games on the same network.
    pub(super) secret: Option<u64>,
    /// A game that cannot write to its folder has none.
    pub(super) key: Option<GuestKey>,
    pub(crate) people: Vec<Person>,
    pub(super) is_watching: bool,
}

impl Hello {
    pub(crate) fn new(key: Option<GuestKey>, people: Vec<Person>, is_watching: bool) -> Self {
        Self {
            version: VERSION.into(),
            secret: None,
            key,
            people,
            is_watching,
        }
    }
}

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
    /// This is only a label. The host replaces one that is empty or taken.
    pub(crate) name: String,
    pub(crate) colour: usize,
    pub(crate) skin: Skin,
}

impl Person {
    pub(crate) fn is_valid(&self) -> bool {
        is_line(&self.name, PartySetUp::LONGEST_NAME) && self.colour < Seat::MOST
    }
}

pub(super) fn are_valid(people: &[Person]) -> bool {
    (1..=PartySetUp::MOST_PEOPLE).contains(&people.len()) && people.iter().all(Person::is_valid)
}

/// One machine of a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberId(pub(crate) u32);

impl MemberId {
    pub(crate) const HOST: Self = Self(0);
}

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

/// Where a match is played. A custom level travels inside its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchLevel {
    pub(crate) rules: Rules,
    pub(crate) name: Option<String>,
    pub(crate) world: Option<JourneyWorld>,
}

impl MatchLevel {
    pub(crate) fn new(rules: Rules, name: Option<&str>, world: Option<JourneyWorld>) -> Self {
        let tidy = |name: &str| {
            let letters = name.chars().filter(|it| !it.is_control());
            letters.take(LONGEST_LEVEL_NAME).collect()
        };
        Self {
            rules,
            name: name.map(tidy),
            world,
        }
    }

    fn check(&self) -> Result<(), Reason> {
        let rules = &self.rules;
        rules
            .validate()
            .map_err(|error| Reason::BadRules(error.to_string()))?;
        let pace = rules.pace;
        let is_party = rules.is_party() && rules.battle.is_none();
        let is_steady = pace.fastest_ms == pace.slowest_ms && (50..=1000).contains(&pace.start_ms);
        let is_named = is_line(self.name.as_deref().unwrap_or(""), LONGEST_LEVEL_NAME);
        require(is_party && is_steady && is_named)
    }
}

/// What the host has chosen for the next match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchOptions {
    /// Rivals take the snakes that are left over.
    pub(crate) level: MatchLevel,
    pub(crate) strength: Strength,
    pub(crate) wins_needed: u8,
}

impl MatchOptions {
    pub(super) fn check(&self) -> Result<(), Reason> {
        require((1..=9).contains(&self.wins_needed))?;
        self.level.check()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RoundStart {
    /// This counts on across matches, so that a late datagram is never taken for a new one.
    pub(crate) id: u32,

    pub(crate) set_up: MatchOptions,
    pub(crate) seed: u64,
    /// The match as it stands before this round.
    pub(super) standings: Standings<Driver>,
}

impl RoundStart {
    pub(super) fn check(&self) -> Result<(), Reason> {
        self.set_up.check()?;
        let standings = &self.standings;
        let is_named = |seat: &MatchSeat<Driver>| is_line(&seat.name, PartySetUp::LONGEST_NAME);
        require(standings.length == MatchLength::FirstTo(self.set_up.wins_needed))?;
        require(standings.seats.len() == self.set_up.level.rules.snakes())?;
        require(standings.is_ready_for_round() && standings.seats.iter().all(is_named))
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
