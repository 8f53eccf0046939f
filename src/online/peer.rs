//! What a host and a guest have in common, so that the same code can run either.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    link::{Incoming, Outbox},
    match_options::MatchOptions,
    people::{Driver, Member},
    reason::Reason,
    round::Round,
};
use crate::{player::settings::RivalColours, standings::MatchSeat};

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
    /// What the host has chosen for the next match.
    fn match_options(&self) -> Option<&MatchOptions>;
    fn rival_colours(&self) -> RivalColours;
    fn round(&self) -> Option<&Round>;
    fn outbox(&mut self) -> &mut Outbox;

    /// The seats that a match would have if it started now. People come first, and rivals take the rest.
    fn next_seats(&self) -> Vec<MatchSeat<Driver>> {
        let Some(options) = self.match_options() else {
            return Vec::new();
        };
        options.seats(self.members(), self.rival_colours())
    }
}
