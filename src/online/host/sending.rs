//! What the host tells its guests.

use std::time::Duration;

use super::{connection::ConnectionState, state::Host};
use crate::online::{
    protocol::{HostMoves, ToGuest},
    round::Round,
};

/// With no new move to send, the last datagram is repeated this often.
const REPEAT: Duration = Duration::from_millis(70);
/// The members are sent this often for their pings, and at once when one comes or goes.
const MEMBERS_INTERVAL: Duration = Duration::from_secs(2);
/// Changes in the lobby go out no more often than this, so that one guest cannot make the host flood the others.
const CHANGES_INTERVAL: Duration = Duration::from_millis(50);

impl Host {
    /// Sends `message` to every guest who has been let in.
    pub(super) fn broadcast(&mut self, message: &ToGuest) {
        for (&peer, connection) in &self.connections {
            if connection.is_member() {
                self.outbox.send(peer, message);
            }
        }
    }

    pub(super) fn send_moves(&mut self) {
        let Some(round) = &self.round else { return };
        let total_moves = round.log.total_moves();
        for (&peer, connection) in &mut self.connections {
            let is_news = connection.last_sent_moves != total_moves;
            let is_due = is_news || self.now >= connection.last_sent_at + REPEAT;
            if is_due && connection.is_member() {
                connection.last_sent_at = self.now;
                connection.last_sent_moves = total_moves;
                let news = HostMoves {
                    round: round.start.id,
                    elapsed_ms: (round.elapsed * 1000.0) as u32,
                    is_hurrying: round.is_hurrying,
                    moves: round.log.missing_from(connection.received),
                    confirmed_steps: round.confirmed.steps(),
                    checksum: round.checksum(),
                };
                self.outbox.send_datagram(peer, &news);
            }
        }
    }

    pub(super) fn send_members_if_due(&mut self) {
        let is_due = match self.members_sent_at {
            Some(sent_at) if self.has_lobby_changed => self.now >= sent_at + CHANGES_INTERVAL,
            Some(sent_at) => self.now >= sent_at + MEMBERS_INTERVAL,
            None => true,
        };
        if is_due {
            self.send_members();
        }
    }

    pub(super) fn send_members(&mut self) {
        self.members_sent_at = Some(self.now);
        self.has_lobby_changed = false;
        for (&peer, connection) in &self.connections {
            if let ConnectionState::Member(you) = connection.state {
                let message = ToGuest::Members {
                    you,
                    members: self.members.list.clone(),
                    rival_colours: self.rival_colours,
                };
                self.outbox.send(peer, &message);
            }
        }
    }
}

/// The message that ends a round, if it has ended.
pub(super) fn round_over(round: &Round) -> Option<ToGuest> {
    round.outcome().is_some().then(|| ToGuest::RoundOver {
        moves: round.log.all_moves(),
        checksum: round.checksum(),
    })
}
