//! The messages between a host and its guests. They come from strangers, so each has a check.

use serde::{Deserialize, Serialize};

use super::{
    match_options::MatchOptions,
    people::{Driver, GuestKey, Member, MemberId},
    reason::{Reason, require},
};
use crate::{
    game::{Direction, Seat},
    player::settings::{PartySetUp, RivalColours},
    seating::Person,
    standings::{MatchLength, MatchSeat, Standings},
    text::terminal::is_line,
};

pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");
pub(super) const MOST_BYTES_TO_HOST: usize = 2_000;
/// A message to a guest has room for the largest level.
pub(super) const MOST_BYTES_TO_GUEST: usize = 400_000;
/// The walls of the largest level have closed in well before this step.
pub(super) const LONGEST_ROUND: usize = 5_000;

/// `Hello`'s `version` and `Goodbye`'s `Version` must keep their form in every release.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    Hello(Hello),
    /// The guest's people, with new names, looks or teams.
    People(Vec<Person>),
    Ready(bool),
    Goodbye(Reason),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// The first of these tells a guest that it has been let in.
    Members {
        you: MemberId,
        members: Vec<Member>,
        rival_colours: RivalColours,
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

/// A host's datagram. It too repeats all that has not been acknowledged.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct HostMoves {
    pub(super) round: u32,
    pub(super) elapsed_ms: u32,
    pub(super) is_hurrying: bool,
    pub(super) moves: Vec<SeatMoves>,
    pub(super) confirmed_steps: usize,
    /// The checksum of the host's board after `confirmed_steps`.
    pub(super) checksum: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SeatMoves {
    pub(super) seat: usize,
    /// How many of the seat's moves come before these.
    pub(super) after: usize,
    pub(super) ways: Vec<Direction>,
}

/// A guest's first message, which asks to be let in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(super) version: String,
    /// The secret is in an invitation, and not in the list of games on the same network.
    pub(super) secret: Option<u64>,
    /// A game that cannot write to its folder has no key.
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

/// All that a guest needs to lay out a round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RoundStart {
    /// The id counts on across matches, so that a late datagram is never taken for a new one.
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
        let rules = &self.set_up.level.rules;
        let wins_needed = rules.wins_needed(self.set_up.wins_needed);
        require(standings.length == MatchLength::FirstTo(wins_needed))?;
        require(standings.seats.len() == rules.snakes())?;
        require(standings.is_ready_for_round() && standings.seats.iter().all(is_named))
    }
}
