//! Joins a host or a guest to the real network.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    guest::Guest,
    host::Host,
    invitation::Invitation,
    network::{Network, NetworkEvent, NetworkOptions, Wake},
    peer::Peer,
    people::MemberId,
    protocol::Hello,
    reason::Reason,
};

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(crate) enum Role {
    Host(Host),
    Guest(Guest),
}

/// A host or a guest, with its connections.
pub(crate) struct OnlineParty {
    pub(crate) role: Role,
    /// A host has an invitation once it can be reached.
    pub(crate) invitation: Option<Invitation>,
    network: Network,
}

impl OnlineParty {
    /// A game that `is_listed` can be found on the same network, by its host's name.
    pub(crate) fn host(host: Host, options: NetworkOptions, is_listed: bool, wake: Wake) -> Self {
        let listed_as = if is_listed {
            host.name().map(String::from)
        } else {
            None
        };
        Self {
            role: Role::Host(host),
            invitation: None,
            network: Network::listen(options, listed_as, wake),
        }
    }

    pub(crate) fn join(
        hello: Hello,
        invitation: Invitation,
        options: NetworkOptions,
        wake: Wake,
    ) -> Self {
        let secret = invitation.secret;
        Self {
            role: Role::Guest(Guest::new(Hello { secret, ..hello })),
            invitation: None,
            network: Network::dial(options, invitation.address, wake),
        }
    }

    pub(crate) fn local_peer(&self) -> &dyn Peer {
        match &self.role {
            Role::Host(host) => host,
            Role::Guest(guest) => guest,
        }
    }

    pub(crate) fn local_peer_mut(&mut self) -> &mut dyn Peer {
        match &mut self.role {
            Role::Host(host) => host,
            Role::Guest(guest) => guest,
        }
    }

    /// Takes in all that has arrived. If that begins a round, the caller must lay out its board.
    pub(crate) fn receive(&mut self, now: Duration) {
        for event in self.network.events() {
            match event {
                NetworkEvent::Listening(address) => {
                    if let Role::Host(host) = &self.role {
                        let secret = Some(host.secret);
                        self.invitation = Some(Invitation { address, secret });
                    }
                }
                NetworkEvent::Failed(reason) => self.local_peer_mut().end(reason),
                NetworkEvent::Link(event) => self.local_peer_mut().receive(now, event),
            }
        }
    }

    /// Moves the round on, shows it on `board`, and sends the news.
    pub(crate) fn update(&mut self, now: Duration, board: &mut World) {
        self.local_peer_mut().update(now, board);
        for (peer, message) in self.local_peer_mut().outbox().take() {
            self.network.send(peer, message);
        }
        if self.local_peer().ending().is_some() {
            self.network.stop();
        }
    }

    /// Gives one of this machine's people a new name. The host may add a number to it.
    pub(crate) fn rename(&mut self, person: usize, name: String) {
        let own_id = match &self.role {
            Role::Host(_) => Some(MemberId::HOST),
            Role::Guest(guest) => guest.id,
        };
        let mut members = self.local_peer().members().iter();
        let Some(own) = members.find(|member| Some(member.id) == own_id) else {
            return;
        };
        let mut people = own.people.clone();
        if let Some(person) = people.get_mut(person) {
            person.name = name;
        }
        match &mut self.role {
            Role::Host(host) => host.change_people(people),
            Role::Guest(guest) => guest.change_people(people),
        }
    }

    pub(crate) fn leave(&mut self) {
        let reason = match self.role {
            Role::Host(_) => Reason::HostLeft,
            Role::Guest(_) => Reason::Left,
        };
        self.local_peer_mut().end(reason);
    }

    /// The last messages are sent by another thread, which the process must not cut short.
    pub(crate) fn wait_for_goodbyes(&mut self) {
        self.network.wait_until_stopped();
    }
}
