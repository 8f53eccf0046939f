//! Battlesnake's protocol, from both ends. `docs/making/bots.md` is its manual.
//!
//! The rules are in `game/battle`. This is what asks bots for their moves, and answers as one.

mod client;
mod protocol;
mod referee;
mod requests;
pub(crate) mod server;
mod tally;
mod watching;

pub(crate) use self::{
    client::{Bot, BotUrl},
    referee::{Entrant, Player, Referee},
    tally::Tally,
    watching::{Answer, Broadcast, Remote, Turn},
};
