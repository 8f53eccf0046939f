//! A connection's life at the host: it opens, brings messages, and closes or is dropped.

use std::time::Duration;

use super::Host;
use crate::{
    game::Seat,
    online::{
        link::{LinkEvent, PeerId, PeerKey, RateLimiter},
        members::Identity,
        protocol::{Hello, MemberId, Reason, ToGuest, ToHost},
    },
};

const TIME_TO_GREET: Duration = Duration::from_secs(10);

pub(super) struct Connection {
    pub(super) state: ConnectionState,
    /// How many of each seat's moves the guest has.
    pub(super) received: [usize; Seat::MOST],
    /// The time of the last datagram, and how many moves there were then.
    pub(super) last_sent: (Duration, usize),
    pub(super) key: PeerKey,
    pub(super) identity: Identity,
    limiter: RateLimiter,
}

pub(super) enum ConnectionState {
    /// It connected at this time, and has said nothing yet.
    Silent(Duration),
    Waiting(Hello),
    Member(MemberId),
}

impl Host {
    pub(super) fn handle(
        &mut self,
        now: Duration,
        peer: PeerId,
        event: LinkEvent,
    ) -> Result<(), Reason> {
        if let LinkEvent::Connected(key) = event {
            let connection = Connection {
                state: ConnectionState::Silent(now),
                received: [0; Seat::MOST],
                last_sent: (Duration::ZERO, 0),
                key,
                identity: Identity::Passing(key),
                limiter: RateLimiter::new(now),
            };
            self.connections.insert(peer, connection);
        }
        let Some(connection) = self.connections.get_mut(&peer) else {
            return Ok(());
        };
        if !connection.limiter.spend(now) {
            return Err(Reason::TooFast);
        }
        match (event, &connection.state) {
            (LinkEvent::Reliable(bytes), ConnectionState::Silent(_)) => self.greet(peer, &bytes)?,
            (LinkEvent::Reliable(bytes), _) => match serde_json::from_slice(&bytes) {
                Ok(ToHost::Goodbye(Reason::Left)) => self.disconnect(peer),
                Ok(ToHost::Goodbye(reason)) => return Err(reason),
                _ => return Err(Reason::BadMessage),
            },
            (LinkEvent::Datagram(bytes), &ConnectionState::Member(member)) => {
                self.take_moves(peer, member, &bytes)?
            }
            (LinkEvent::Measured(ping, _), &ConnectionState::Member(member)) => {
                self.members.set_ping(member, Some(ping.as_millis() as u32))
            }
            (LinkEvent::Oversized, _) => return Err(Reason::TooLarge),
            (LinkEvent::Lost, _) => self.disconnect(peer),
            (LinkEvent::Connected(_) | LinkEvent::Datagram(_) | LinkEvent::Measured(..), _) => {}
        }
        Ok(())
    }

    pub(super) fn check_connections(&mut self) {
        let mut mute = Vec::new();
        for (&peer, connection) in &mut self.connections {
            connection.limiter.top_up(self.now);
            if matches!(connection.state, ConnectionState::Silent(since) if self.now > since + TIME_TO_GREET)
            {
                mute.push(peer);
            }
        }
        for peer in mute {
            self.say_goodbye(peer, Reason::BadMessage);
        }
    }

    pub(super) fn drop_for_fault(&mut self, peer: PeerId, reason: Reason) {
        let Some(connection) = self.connections.get(&peer) else {
            return;
        };
        match connection.state {
            ConnectionState::Member(id) => {
                // Its snakes are kept, but it has to ask to be let in again.
                self.admitted.remove(&connection.identity);
                let people = self.members.get(id).map(|it| it.people.clone());
                self.dropped
                    .push((people.unwrap_or_default(), reason.clone()));
            }
            // The host would want to know of a friend with the wrong version, but not of every stray.
            _ if matches!(reason, Reason::Version { .. }) => {
                self.dropped.push((Vec::new(), reason.clone()))
            }
            _ => {}
        }
        self.say_goodbye(peer, reason);
    }

    pub(super) fn say_goodbye(&mut self, peer: PeerId, reason: Reason) {
        self.outbox.send(peer, &ToGuest::Goodbye(reason));
        self.disconnect(peer);
    }

    /// A member with a snake in the match keeps its place, so that it can come back.
    fn disconnect(&mut self, peer: PeerId) {
        self.outbox.close(peer);
        if let Some(ConnectionState::Member(id)) = self.connections.remove(&peer).map(|it| it.state)
        {
            self.members.set_ping(id, None);
            let seats = self
                .round
                .as_ref()
                .map(|round| round.standings.seats.as_slice());
            self.members.forget_absent(seats.unwrap_or_default());
            self.members_sent = None;
        }
    }
}
