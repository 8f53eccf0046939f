//! How a guest goes: it leaves, is removed, or is dropped for a fault.

use std::time::Duration;

use super::{connection::ConnectionState, state::Host};
use crate::online::{link::PeerId, people::MemberId, protocol::ToGuest, reason::Reason};

const TIME_TO_GREET: Duration = Duration::from_secs(10);

impl Host {
    /// Puts a member out of the party. Rivals steer its snakes for the rest of the match.
    pub(crate) fn remove(&mut self, member: MemberId) {
        let Some(identity) = self.members.remove(member) else {
            return;
        };
        self.admitted.remove(&identity);
        if let Some(peer) = self.peer_of(identity) {
            self.say_goodbye(peer, Reason::Removed);
        }
        self.members_sent_at = None;
    }

    /// Closes the connections that have said no hello in time, since there is room for only so many.
    pub(super) fn drop_silent_connections(&mut self) {
        let mut overdue = Vec::new();
        for (&peer, connection) in &self.connections {
            if let ConnectionState::Silent { since } = connection.state
                && self.now > since + TIME_TO_GREET
            {
                overdue.push(peer);
            }
        }
        for peer in overdue {
            self.say_goodbye(peer, Reason::BadMessage);
        }
    }

    pub(super) fn drop_for_fault(&mut self, peer: PeerId, reason: Reason) {
        let Some(connection) = self.connections.get(&peer) else {
            return;
        };
        if let ConnectionState::Member(id) = connection.state {
            // The member's snakes are kept, but it has to ask to be let in again.
            self.admitted.remove(&connection.identity);
            let people = self.members.get(id).map(|member| member.people.clone());
            self.dropped
                .push((people.unwrap_or_default(), reason.clone()));
        } else if let Reason::Version { .. } = reason {
            // The host would want to know of a friend with the wrong version, but not of every stray.
            self.dropped.push((Vec::new(), reason.clone()));
        }
        self.say_goodbye(peer, reason);
    }

    pub(super) fn say_goodbye(&mut self, peer: PeerId, reason: Reason) {
        self.outbox.send(peer, &ToGuest::Goodbye(reason));
        self.disconnect(peer);
    }

    /// Closes a connection. A member with a snake in the match keeps its place, so that it can come back.
    pub(super) fn disconnect(&mut self, peer: PeerId) {
        self.outbox.close(peer);
        if let Some(connection) = self.connections.remove(&peer)
            && let ConnectionState::Member(id) = connection.state
        {
            self.members.set_ping(id, None);
            let seats = match &self.round {
                Some(round) => round.standings.seats.as_slice(),
                None => &[],
            };
            self.members.forget_absent(seats);
            self.members_sent_at = None;
        }
    }
}
