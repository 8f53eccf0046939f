//! Passes each event from the network, and each frame, to the part of the host that deals with it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    connection::{Connection, ConnectionState},
    state::Host,
};
use crate::{
    online::{
        link::{Incoming, LinkEvent, Outbox, PeerId},
        match_options::MatchOptions,
        peer::Peer,
        people::{Member, MemberId},
        protocol::ToHost,
        reason::Reason,
        round::Round,
    },
    player::settings::RivalColours,
};

impl Peer for Host {
    fn receive(&mut self, now: Duration, (peer, event): Incoming) {
        if let Err(reason) = self.handle(now, peer, event) {
            self.drop_for_fault(peer, reason);
        }
    }

    fn update(&mut self, now: Duration, board: &mut World) {
        let time = now.saturating_sub(self.now);
        self.now = now;
        for connection in self.connections.values_mut() {
            connection.limiter.top_up(now);
        }
        self.drop_silent_connections();
        self.play(time, board);
        self.send_members_if_due();
    }

    fn end(&mut self, reason: Reason) {
        let peers: Vec<_> = self.connections.keys().copied().collect();
        for peer in peers {
            self.say_goodbye(peer, reason.clone());
        }
        self.ending.get_or_insert(reason);
        if let Some(round) = &mut self.round {
            round.abandon();
        }
    }

    fn ending(&self) -> Option<&Reason> {
        self.ending.as_ref()
    }

    fn members(&self) -> &[Member] {
        &self.members.list
    }

    fn match_options(&self) -> Option<&MatchOptions> {
        self.match_options.as_ref()
    }

    fn rival_colours(&self) -> RivalColours {
        self.rival_colours
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl Host {
    /// An error is the guest's fault, and the reason to drop it.
    fn handle(&mut self, now: Duration, peer: PeerId, event: LinkEvent) -> Result<(), Reason> {
        if let LinkEvent::Connected(key) = event {
            self.connections.insert(peer, Connection::new(key, now));
        }
        let Some(connection) = self.connections.get_mut(&peer) else {
            return Ok(());
        };
        if !connection.limiter.spend(now) {
            return Err(Reason::TooFast);
        }
        match (event, &connection.state) {
            (LinkEvent::Reliable(bytes), ConnectionState::Silent { .. }) => {
                self.greet(peer, &bytes)?
            }
            (LinkEvent::Reliable(bytes), _) => {
                let member = connection.member();
                let message = serde_json::from_slice(&bytes).map_err(|_| Reason::BadMessage)?;
                self.take_message(peer, member, message)?
            }
            (LinkEvent::Datagram(bytes), &ConnectionState::Member(member)) => {
                self.take_moves(peer, member, &bytes)?
            }
            (LinkEvent::Measured { ping, .. }, &ConnectionState::Member(member)) => {
                self.members.set_ping(member, Some(ping.as_millis() as u32))
            }
            (LinkEvent::Oversized, _) => return Err(Reason::TooLarge),
            (LinkEvent::Lost, _) => self.disconnect(peer),
            (LinkEvent::Connected(_) | LinkEvent::Datagram(_) | LinkEvent::Measured { .. }, _) => {}
        }
        Ok(())
    }

    /// A guest who is waiting to be let in is no `member` yet.
    fn take_message(
        &mut self,
        peer: PeerId,
        member: Option<MemberId>,
        message: ToHost,
    ) -> Result<(), Reason> {
        match (message, member) {
            (ToHost::Goodbye(Reason::Left), _) => self.disconnect(peer),
            (ToHost::Goodbye(reason), _) => return Err(reason),
            (ToHost::Hello(_), _) => return Err(Reason::BadMessage),
            (ToHost::People(people), Some(member)) => self.take_people(member, people)?,
            (ToHost::Ready(is_ready), Some(member)) => self.set_ready(member, is_ready),
            // An honest guest that has just dialled again may not know that it is waiting.
            (ToHost::People(_) | ToHost::Ready(_), None) => {}
        }
        Ok(())
    }
}
