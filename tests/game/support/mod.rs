//! What the tests share: a game with no window to play, boards to inspect, and the command line.

mod board;
mod command;
mod folder;
mod input;
mod painted;
mod player;
mod random;
mod started;

pub use self::{board::*, command::*, folder::*, painted::*, player::*, random::*, started::*};
