//! Snake for the desktop, built with Bevy.
//!
//! [`game`] holds the rules. [`SnakePlugin`] wraps them in controls, screens, sound and storage,
//! and [`Simulation`] runs them with no window. `docs/code/tour.md` is the way in.

// The rest of the game has a few hooks that only online parties use.
#![cfg_attr(not(feature = "online"), allow(dead_code, unused_imports))]

mod activity;
mod assets;
mod audio;
mod autopilot;
mod background;
mod battlesnake;
mod cli;
mod controls;
#[cfg(feature = "dev_tools")]
mod dev_tools;
mod flow;
mod frame;
pub mod game;
mod graphics;
pub mod levels;
#[cfg(feature = "online")]
mod online;
mod player;
mod plugin;
mod replay;
mod standings;
mod storage;
mod text;
mod theme;
mod third_party;
mod ui;
mod window;

pub use self::{
    cli::main,
    flow::{GameChoice, Launch, Phase, Screen},
    game::goal::Strength,
    plugin::SnakePlugin,
    replay::{Ending, Moves, MovesError, Pilot, Replay, Simulation, Summary, Timeline},
    storage::FileError,
    text::language::Language,
};
