//! What a host and a guest have in common, so that the same code can run either.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    link::{Incoming, Outbox},
    people::Member,
    reason::Reason,
    round::Round,
};

/// One machine of a party.
pub(crate) trait Peer {
    /// Takes in one event from the network. `now` is the time since any fixed moment.
    fn receive(&mut self, now: Duration, event: Incoming);
    /// Moves the round on, shows it on `board`, and puts the news in the outbox.
    fn update(&mut self, now: Duration, board: &mut World);
    /// Says goodbye to everyone. A round that is under way stops at its last certain step.
    fn end(&mut self, reason: Reason);
    /// Why this machine has left the party, if it has.
    fn ending(&self) -> Option<&Reason>;
    fn members(&self) -> &[Member];
    fn round(&self) -> Option<&Round>;
    fn outbox(&mut self) -> &mut Outbox;
}
