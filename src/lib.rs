//! Snake for the desktop, built with Bevy.
//!
//! [`game`] holds the rules. [`SnakePlugin`] wraps them in controls, screens, sound and storage,
//! and [`Simulation`] runs them with no window. `docs/tour.md` is the way in.

// The rest of the game has a few hooks that only online parties use.
#![cfg_attr(not(feature = "online"), allow(dead_code, unused_imports))]

mod activity;
mod art;
mod assets;
mod assists;
mod audio;
mod autopilot;
mod background;
mod battlesnake;
mod bindings;
mod biome;
mod cause;
mod cli;
mod controls;
#[cfg(feature = "dev_tools")]
mod dev_tools;
mod flow;
pub mod game;
mod graphics;
mod language;
pub mod levels;
#[cfg(feature = "online")]
mod online;
mod plugin;
mod progress;
mod replay;
mod right_to_left;
mod scores;
mod settings;
mod simulation;
mod storage;
mod terminal;
mod theme;
mod timeline;
mod ui;
mod window;

pub use self::{
    cli::main,
    flow::{Game, Launch, Phase, Screen},
    game::goal::Strength,
    language::Language,
    plugin::SnakePlugin,
    replay::{Ending, Moves, MovesError, Replay, Summary},
    simulation::{Pilot, Simulation},
    storage::FileError,
    timeline::Timeline,
};
