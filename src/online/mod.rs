//! Party matches between machines. `docs/code/online.md` explains the method.
//!
//! [`Host`] and [`Guest`] hold all the logic, and know no socket or clock. `network` carries their
//! messages, and [`OnlineParty`] joins the two. Start reading at `protocol.rs`, and then `round.rs`.

mod checksum;
mod confirmed;
mod guest;
mod host;
mod invitation;
mod link;
mod match_options;
mod move_log;
mod names;
mod network;
mod news;
mod party;
mod peer;
mod people;
mod prediction;
mod protocol;
mod reason;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    guest::Guest,
    host::{Admission, Host},
    invitation::{Invitation, InvitationError},
    match_options::{MatchLevel, MatchOptions},
    names::distinct_name,
    network::{Browser, NetworkOptions, Wake},
    party::{OnlineParty, Role},
    peer::Peer,
    people::{Driver, GuestKey, Member, MemberId, players},
    protocol::Hello,
    reason::Reason,
    round::Round,
};
