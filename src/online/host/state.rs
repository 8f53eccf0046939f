//! All that the host knows: its members, its connections and its round.

use std::{collections::BTreeMap, time::Duration};

use bevy::utils::default;

use super::{
    connection::{Connection, ConnectionState},
    members::{Identity, Members},
};
use crate::{
    online::{
        link::{Outbox, PeerId, PeerKey},
        match_options::MatchOptions,
        names::give_names,
        people::MemberId,
        protocol::Hello,
        reason::Reason,
        round::Round,
    },
    player::settings::{PartySetUp, RivalColours},
    seating::Person,
};

/// Who is let in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Admission {
    /// Each newcomer waits for [`Host::admit`].
    Asked,
    /// Whoever has the invitation.
    Invited,
}

pub(crate) struct Host {
    /// Guests who were dropped for a fault, for whoever runs the host to report.
    pub(crate) dropped: Vec<(Vec<Person>, Reason)>,
    /// Only an invitation has this, so it shows who was invited.
    pub(in crate::online) secret: u64,
    pub(super) admission: Admission,
    /// Those who may come back without asking, each with the key of its latest connection.
    pub(super) admitted: BTreeMap<Identity, PeerKey>,
    pub(super) members: Members,
    /// When the members were last sent, unless they have changed since.
    pub(super) members_sent_at: Option<Duration>,
    /// A name, a look or a ready mark has changed since then.
    pub(super) has_lobby_changed: bool,
    pub(super) connections: BTreeMap<PeerId, Connection>,
    pub(super) match_options: Option<MatchOptions>,
    pub(super) rival_colours: RivalColours,
    pub(super) round: Option<Round>,
    pub(super) now: Duration,
    pub(super) ending: Option<Reason>,
    pub(super) outbox: Outbox,
}

impl Host {
    pub(crate) fn new(mut people: Vec<Person>, admission: Admission) -> Self {
        give_names(&mut people, Vec::new());
        Self {
            dropped: Vec::new(),
            secret: rand::random(),
            admission,
            admitted: BTreeMap::new(),
            members: Members::new(people),
            members_sent_at: None,
            has_lobby_changed: false,
            connections: BTreeMap::new(),
            match_options: None,
            rival_colours: PartySetUp::default().rival_colours,
            round: None,
            now: Duration::ZERO,
            ending: None,
            outbox: default(),
        }
    }

    /// The name of the first person at this machine.
    pub(in crate::online) fn name(&self) -> Option<&str> {
        let person = self.members.get(MemberId::HOST)?.people.first()?;
        Some(&person.name)
    }

    /// How many people are here to play, the host's own included.
    pub(crate) fn players(&self) -> usize {
        self.members.players().count()
    }

    /// Those who are waiting to be let in, the first to ask first.
    pub(crate) fn newcomers(&self) -> impl Iterator<Item = (PeerId, &Hello)> {
        let connections = self.connections.iter();
        connections.filter_map(|(&peer, connection)| match &connection.state {
            ConnectionState::Waiting(hello) => Some((peer, hello)),
            _ => None,
        })
    }

    /// The connection on which this guest has said hello.
    pub(super) fn peer_of(&self, identity: Identity) -> Option<PeerId> {
        for (&peer, connection) in &self.connections {
            if connection.identity == identity && connection.has_greeted() {
                return Some(peer);
            }
        }
        None
    }
}
