//! A connection's life at the host: it says hello, waits to be let in, and leaves or is dropped.

use std::time::Duration;

use serde_json::Value;

use super::{Admission, Host, round_over};
use crate::{
    game::Seat,
    online::{
        link::{LinkEvent, PeerId, PeerKey, RateLimiter},
        protocol::{
            Hello, MOST_SPECTATORS, MemberId, Reason, ToGuest, ToHost, VERSION, are_valid, require,
        },
    },
};

const TIME_TO_GREET: Duration = Duration::from_secs(10);

pub(super) struct Connection {
    pub(super) state: ConnectionState,
    /// How many of each seat's moves the guest has.
    pub(super) received: [usize; Seat::MOST],
    /// The time of the last datagram, and how many moves there were then.
    pub(super) last_sent: (Duration, usize),
    key: PeerKey,
    limiter: RateLimiter,
}

pub(super) enum ConnectionState {
    /// It connected at this time, and has said nothing yet.
    Silent(Duration),
    Waiting(Hello),
    Member(MemberId),
}

/// A guest whose connection broke still shows its round, and must hear how that ended.
#[derive(PartialEq)]
enum Arrival {
    First,
    Again,
}

impl Host {
    /// Those who are waiting to be let in, the first to ask first.
    pub(crate) fn newcomers(&self) -> impl Iterator<Item = (PeerId, &Hello)> {
        let connections = self.connections.iter();
        connections.filter_map(|(&peer, connection)| match &connection.state {
            ConnectionState::Waiting(hello) => Some((peer, hello)),
            _ => None,
        })
    }

    pub(crate) fn admit(&mut self, peer: PeerId) {
        if let Some(Connection {
            state: ConnectionState::Waiting(hello),
            key,
            ..
        }) = self.connections.get(&peer)
        {
            match self.members.add(hello.clone(), *key) {
                Ok(member) => self.welcome(peer, member, Arrival::First),
                Err(reason) => self.say_goodbye(peer, reason),
            }
        }
    }

    pub(crate) fn refuse(&mut self, peer: PeerId) {
        self.say_goodbye(peer, Reason::Refused);
    }

    /// Rivals steer the member's snakes for the rest of the match.
    pub(crate) fn remove(&mut self, member: MemberId) {
        if let Some(peer) = self.peer_of(member) {
            self.say_goodbye(peer, Reason::Removed);
        }
        self.members
            .retain(|it| it.id != member || member == MemberId::HOST);
        self.members_sent = None;
    }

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

    fn greet(&mut self, peer: PeerId, bytes: &[u8]) -> Result<(), Reason> {
        // The version is read first, since the rest may have another form in another version.
        let message: Value = serde_json::from_slice(bytes).map_err(|_| Reason::BadMessage)?;
        let version = message["Hello"]["version"].as_str();
        if let Some(guest) = version.filter(|&it| it != VERSION) {
            let (host, guest) = (VERSION.into(), guest.into());
            return Err(Reason::Version { host, guest });
        }
        let Ok(ToHost::Hello(hello)) = serde_json::from_value(message) else {
            return Err(Reason::BadMessage);
        };
        require(are_valid(&hello.people))?;
        let (is_invited, waiting) = (hello.secret == Some(self.secret), self.newcomers().count());
        let Some(connection) = self.connections.get_mut(&peer) else {
            return Ok(());
        };
        connection.state = ConnectionState::Waiting(hello);
        match (self.members.with_key(connection.key), self.admission) {
            (Some(member), _) => self.welcome(peer, member, Arrival::Again),
            (None, Admission::Invited) if is_invited => self.admit(peer),
            (None, Admission::Invited) => return Err(Reason::Uninvited),
            (None, Admission::Asked) if waiting >= MOST_SPECTATORS => return Err(Reason::Full),
            (None, Admission::Asked) => {}
        }
        Ok(())
    }

    fn welcome(&mut self, peer: PeerId, member: MemberId, arrival: Arrival) {
        // A guest may notice a broken connection before the host does.
        if let Some(old) = self.peer_of(member) {
            self.connections.remove(&old);
            self.outbox.close(old);
        }
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.state = ConnectionState::Member(member);
        }
        self.members.set_ping(member, Some(0));
        self.send_members();
        if let Some(set_up) = self.set_up.clone() {
            self.outbox
                .send(peer, &ToGuest::MatchOptions(Box::new(set_up)));
        }
        let Some(round) = &self.round else { return };
        let is_seated = round.seats.iter().any(|it| it.driver.member() == member);
        if is_seated || arrival == Arrival::Again || round.outcome().is_none() {
            let start = Box::new(round.start.clone());
            self.outbox.send(peer, &ToGuest::Round(start));
            if let Some(message) = round_over(round) {
                self.outbox.send(peer, &message);
            }
        }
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
        match self.connections.get(&peer).map(|it| &it.state) {
            Some(&ConnectionState::Member(id)) => {
                self.members.forget_key(id);
                let member = self.members.list.iter().find(|member| member.id == id);
                let people = member.map(|it| it.people.clone()).unwrap_or_default();
                self.dropped.push((people, reason.clone()));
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

    /// A member keeps its place if a match has begun, so that it can come back.
    fn disconnect(&mut self, peer: PeerId) {
        self.outbox.close(peer);
        if let Some(ConnectionState::Member(id)) = self.connections.remove(&peer).map(|it| it.state)
        {
            self.members.set_ping(id, None);
            if self.round.is_none() {
                self.members.retain(|member| member.id != id);
            }
            self.members_sent = None;
        }
    }

    fn peer_of(&self, member: MemberId) -> Option<PeerId> {
        let mut connections = self.connections.iter();
        let found = connections
            .find(|(_, it)| matches!(it.state, ConnectionState::Member(id) if id == member));
        found.map(|(&peer, _)| peer)
    }
}
