//! Battlesnake's protocol, from both ends. `docs/making/bots.md` is its manual.
//!
//! The rules are in `game/variants/battle`. This folder asks bots for their moves, and answers as one.

mod answers;
mod client;
mod entrant;
mod own_bot;
mod protocol;
mod referee;
mod requests;
pub(crate) mod server;
mod tally;
mod watching;

pub(crate) use self::{
    answers::Answer,
    client::{Bot, BotUrl},
    entrant::{Entrant, Player},
    referee::Referee,
    tally::Tally,
    watching::{Broadcast, Remote},
};
