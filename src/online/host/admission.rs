//! How a guest gets in: it says hello, is recognised or given a name, and is welcomed or refused.

use serde_json::Value;

use super::{Host, connections::ConnectionState, round_over};
use crate::online::{
    link::PeerId,
    members::Identity,
    names::{give_names, is_blank},
    protocol::{
        Hello, MOST_SPECTATORS, MemberId, Person, Reason, ToGuest, ToHost, VERSION, are_valid,
        require,
    },
};

/// Who is let in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Admission {
    /// Each newcomer waits for [`Host::admit`].
    Asked,
    /// Whoever has the invitation.
    Invited,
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

    /// Rivals steer the member's snakes for the rest of the match.
    pub(crate) fn remove(&mut self, member: MemberId) {
        if let Some(identity) = self.members.remove(member) {
            self.admitted.remove(&identity);
            if let Some(peer) = self.peer_of(identity) {
                self.say_goodbye(peer, Reason::Removed);
            }
            self.members_sent = None;
        }
    }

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
        self.name_people(&mut hello.people, identity);
        let is_invited = hello.secret == Some(self.secret);
        let waiting = self.newcomers().count();
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.identity = identity;
            connection.state = ConnectionState::Waiting(hello);
        }
        match self.admission {
            _ if self.admitted.contains_key(&identity) => self.admit(peer),
            Admission::Invited if is_invited => self.admit(peer),
            Admission::Invited => return Err(Reason::Uninvited),
            Admission::Asked if waiting >= MOST_SPECTATORS => return Err(Reason::Full),
            Admission::Asked => {}
        }
        Ok(())
    }

    /// No name may be one that the lobby or the standings show for someone else.
    fn name_people(&self, people: &mut [Person], identity: Identity) {
        let returning = self.members.known_by(identity);
        let former_people = returning.iter().flat_map(|member| &member.people);
        for (person, former) in people.iter_mut().zip(former_people) {
            if is_blank(&person.name) {
                person.name.clone_from(&former.name);
            }
        }
        let is_other = |id| returning.is_none_or(|member| member.id != id);
        let members = self.members.list.iter().filter(|it| is_other(it.id));
        let seats = self.round.iter().flat_map(|round| &round.standings.seats);
        let seats = seats.filter(|seat| is_other(seat.participant.member()));
        let people_elsewhere = members
            .flat_map(|member| &member.people)
            .chain(self.newcomers().flat_map(|(_, hello)| &hello.people));
        let taken = people_elsewhere
            .map(|person| person.name.clone())
            .chain(seats.map(|seat| seat.name.clone()));
        give_names(people, taken.collect());
    }

    fn welcome(&mut self, peer: PeerId, member: MemberId, arrival: Arrival) {
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.state = ConnectionState::Member(member);
        }
        self.send_members();
        if let Some(set_up) = self.set_up.clone() {
            self.outbox
                .send(peer, &ToGuest::MatchOptions(Box::new(set_up)));
        }
        let Some(round) = &self.round else { return };
        let is_seated = round
            .standings
            .seats
            .iter()
            .any(|it| it.participant.member() == member);
        if is_seated || arrival == Arrival::Again || round.outcome().is_none() {
            let start = Box::new(round.start.clone());
            self.outbox.send(peer, &ToGuest::Round(start));
            if let Some(message) = round_over(round) {
                self.outbox.send(peer, &message);
            }
        }
    }

    /// The connection on which this guest has said hello.
    fn peer_of(&self, identity: Identity) -> Option<PeerId> {
        let (&peer, _) = self.connections.iter().find(|(_, it)| {
            it.identity == identity && !matches!(it.state, ConnectionState::Silent(_))
        })?;
        Some(peer)
    }
}

fn read_hello(bytes: &[u8]) -> Result<Hello, Reason> {
    // The version is read first, since the rest may have another form in another version.
    let message: Value = serde_json::from_slice(bytes).map_err(|_| Reason::BadMessage)?;
    let version = message["Hello"]["version"].as_str();
    if let Some(guest) = version.filter(|&it| it != VERSION) {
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
