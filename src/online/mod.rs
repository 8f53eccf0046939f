//! Party matches between machines. `docs/playing/online.md` explains the method.
//!
//! [`Host`] and [`Guest`] hold all the logic, and know no socket or clock. `network.rs` carries their messages.

mod confirmed;
mod discovery;
mod guest;
mod host;
mod invitation;
mod link;
mod members;
mod move_log;
mod names;
mod network;
mod prediction;
mod protocol;
mod reason;
mod round;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use self::{
    discovery::Browser,
    guest::Guest,
    host::{Admission, Host},
    invitation::{Invitation, InvitationError},
    names::distinct_name,
    network::{NetworkOptions, Wake},
    protocol::{
        Driver, GuestKey, Hello, MatchLevel, MatchOptions, Member, MemberId, Person, Reason,
    },
    round::Round,
};
use self::{
    link::{Incoming, Outbox},
    network::{Network, NetworkEvent},
};

/// What hosts and guests have in common.
pub(crate) trait Peer {
    /// `now` is the time since any fixed moment.
    fn receive(&mut self, now: Duration, event: Incoming);
    /// Moves the round on, shows it on `board`, and puts the news in the outbox.
    fn update(&mut self, now: Duration, board: &mut World);
    /// Says goodbye to everyone. A round that is under way stops at its last certain step.
    fn end(&mut self, reason: Reason);
    fn ending(&self) -> Option<&Reason>;
    fn members(&self) -> &[Member];
    fn round(&self) -> Option<&Round>;
    fn outbox(&mut self) -> &mut Outbox;
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(crate) enum Role {
    Host(Host),
    Guest(Guest),
}

/// A host or a guest, with its connections.
pub(crate) struct OnlineParty {
    pub(crate) role: Role,
    /// A host has one once it can be reached.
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

    /// After this, a round that [`is_new`](Round::is_new) needs its board laid out.
    pub(crate) fn receive(&mut self, now: Duration) {
        for event in self.network.events() {
            match (event, &self.role) {
                (NetworkEvent::Listening(address), Role::Host(host)) => {
                    let secret = Some(host.secret);
                    self.invitation = Some(Invitation { address, secret });
                }
                (NetworkEvent::Listening(_), Role::Guest(_)) => {}
                (NetworkEvent::Failed(reason), _) => self.local_peer_mut().end(reason),
                (NetworkEvent::Link(event), _) => self.local_peer_mut().receive(now, event),
            }
        }
    }

    pub(crate) fn update(&mut self, now: Duration, board: &mut World) {
        self.local_peer_mut().update(now, board);
        for (peer, message) in self.local_peer_mut().outbox().take() {
            self.network.send(peer, message);
        }
        if self.local_peer().ending().is_some() {
            self.network.stop();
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
