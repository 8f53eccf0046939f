//! Hosts and guests on a simulated network, with delay, jitter, loss, broken connections and bad peers.

mod bad_peers;
mod identity;
mod invitations;
mod lobby;
mod network;
mod rounds;
