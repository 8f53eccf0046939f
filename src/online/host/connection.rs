//! What the host knows of one connection.

use std::time::Duration;

use super::members::Identity;
use crate::{
    game::Seat,
    online::{
        link::{PeerKey, RateLimiter},
        people::MemberId,
        protocol::Hello,
    },
};

pub(super) struct Connection {
    pub(super) state: ConnectionState,
    /// How many of each seat's moves the guest has.
    pub(super) received: [usize; Seat::MOST],
    pub(super) last_sent_at: Duration,
    /// How many moves the round had at the last datagram, which shows whether there is news since.
    pub(super) last_sent_moves: usize,
    pub(super) key: PeerKey,
    pub(super) identity: Identity,
    pub(super) limiter: RateLimiter,
}

pub(super) enum ConnectionState {
    /// The guest has connected, and has said nothing yet.
    Silent {
        since: Duration,
    },
    /// The guest has said hello, and waits to be let in.
    Waiting(Hello),
    Member(MemberId),
}

impl Connection {
    pub(super) fn new(key: PeerKey, now: Duration) -> Self {
        Self {
            state: ConnectionState::Silent { since: now },
            received: [0; Seat::MOST],
            last_sent_at: Duration::ZERO,
            last_sent_moves: 0,
            key,
            identity: Identity::Passing(key),
            limiter: RateLimiter::new(now),
        }
    }

    pub(super) fn has_greeted(&self) -> bool {
        !matches!(self.state, ConnectionState::Silent { .. })
    }

    pub(super) fn member(&self) -> Option<MemberId> {
        match self.state {
            ConnectionState::Member(member) => Some(member),
            _ => None,
        }
    }

    pub(super) fn is_member(&self) -> bool {
        self.member().is_some()
    }
}
