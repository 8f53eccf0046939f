//! What the tests share: a game with no window to play, boards to inspect, and the command line.

mod board;
mod command;
mod input;
mod player;
mod random;
mod started;

pub use self::{board::*, command::*, player::*, random::*, started::*};
