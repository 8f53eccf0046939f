//! How a guest gets in: it says hello, is recognised or given a name, and is welcomed or refused.

use serde_json::Value;

use super::{
    connection::ConnectionState,
    members::Identity,
    sending::round_over,
    state::{Admission, Host},
};
use crate::online::{
    link::PeerId,
    people::{MOST_SPECTATORS, MemberId, are_valid},
    protocol::{Hello, ToGuest, ToHost, VERSION},
    reason::{Reason, require},
};

#[derive(PartialEq)]
enum Arrival {
    First,
    /// The guest's connection broke. It still shows its round, and must hear how that ended.
    Again,
}

impl Host {
    pub(crate) fn admit(&mut self, peer: PeerId) {
        let Some(connection) = self.connections.get(&peer) else {
            return;
        };
        let ConnectionState::Waiting(hello) = &connection.state else {
            return;
        };
        match self.members.enter(hello.clone(), connection.identity) {
            Ok(member) => {
                let former_key = self.admitted.insert(connection.identity, connection.key);
                let arrival = if former_key == Some(connection.key) {
                    Arrival::Again
                } else {
                    Arrival::First
                };
                self.welcome(peer, member, arrival);
            }
            Err(reason) => self.say_goodbye(peer, reason),
        }
    }

    pub(crate) fn refuse(&mut self, peer: PeerId) {
        self.say_goodbye(peer, Reason::Refused);
    }

    /// Answers a guest's first message.
    pub(super) fn greet(&mut self, peer: PeerId, bytes: &[u8]) -> Result<(), Reason> {
        let mut hello = read_hello(bytes)?;
        let Some(connection) = self.connections.get(&peer) else {
            return Ok(());
        };
        let identity = hello.key.map_or(connection.identity, Identity::Kept);
        // A guest may be back before the host has noticed that it was gone. It keeps its place.
        if let Some(former) = self.peer_of(identity) {
            self.connections.remove(&former);
            self.outbox
                .send(former, &ToGuest::Goodbye(Reason::Replaced));
            self.outbox.close(former);
        }
        let returning = self.members.known_by(identity).map(|member| member.id);
        self.name_people(&mut hello.people, returning);
        let is_invited = hello.secret == Some(self.secret);
        let waiting = self.newcomers().count();
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.identity = identity;
            connection.state = ConnectionState::Waiting(hello);
        }
        if self.admitted.contains_key(&identity) {
            self.admit(peer);
            return Ok(());
        }
        match self.admission {
            Admission::Invited if is_invited => self.admit(peer),
            Admission::Invited => return Err(Reason::Uninvited),
            Admission::Asked if waiting >= MOST_SPECTATORS => return Err(Reason::Full),
            Admission::Asked => {}
        }
        Ok(())
    }

    /// Tells a guest who has been let in all that it has missed.
    fn welcome(&mut self, peer: PeerId, member: MemberId, arrival: Arrival) {
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.state = ConnectionState::Member(member);
        }
        self.send_members();
        if let Some(options) = self.match_options.clone() {
            self.outbox
                .send(peer, &ToGuest::MatchOptions(Box::new(options)));
        }
        let Some(round) = &self.round else { return };
        let seats = &round.standings.seats;
        let is_seated = seats.iter().any(|seat| seat.participant.member() == member);
        if is_seated || arrival == Arrival::Again || round.outcome().is_none() {
            let start = Box::new(round.start.clone());
            self.outbox.send(peer, &ToGuest::Round(start));
            if let Some(message) = round_over(round) {
                self.outbox.send(peer, &message);
            }
        }
    }
}

fn read_hello(bytes: &[u8]) -> Result<Hello, Reason> {
    // The version is read first, since the rest may have another form in another version.
    let message: Value = serde_json::from_slice(bytes).map_err(|_| Reason::BadMessage)?;
    let version = message["Hello"]["version"].as_str();
    if let Some(guest) = version
        && guest != VERSION
    {
        return Err(Reason::Version {
            host: VERSION.into(),
            guest: guest.into(),
        });
    }
    let Ok(ToHost::Hello(hello)) = serde_json::from_value(message) else {
        return Err(Reason::BadMessage);
    };
    require(are_valid(&hello.people))?;
    Ok(hello)
}
