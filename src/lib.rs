//! Snake for the desktop, built with Bevy.
//!
//! To learn how it works, start at `game/step/mod.rs`, which plays one step. `plugin.rs` then wraps
//! the rules in controls, screens, sound and storage. `docs/code/tour.md` walks through both.
//!
//! Two things differ from most Bevy games. The menus are egui, and not Bevy's `Node`s. The assets are
//! compiled in, and not loaded by the `AssetServer`, so that the game is one file.
//!
//! To use it from your own program, [`Simulation`] plays the rules in [`game`] with no window.

// The rest of the game has a few hooks that only online parties use.
#![cfg_attr(not(feature = "online"), allow(dead_code, unused_imports))]

mod activity;
mod assets;
mod audio;
mod autopilot;
mod awards;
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
#[doc(hidden)]
pub mod levels;
mod moment;
#[cfg(feature = "online")]
mod online;
mod player;
mod plugin;
#[doc(hidden)]
pub mod puzzle;
mod replay;
mod seating;
mod standings;
mod storage;
mod text;
mod theme;
mod third_party;
mod ui;
mod window;

// Only `main.rs`, the tests and the benchmark use these. Any release may change them.
#[doc(hidden)]
pub use self::{
    autopilot::Taste,
    cli::main,
    flow::{GameChoice, Launch, Phase, Screen},
    plugin::SnakePlugin,
    replay::{Moves, MovesError, Replay, Timeline},
    storage::FileError,
    text::language::Language,
};
pub use self::{
    game::goal::Strength,
    replay::{Ending, Pilot, Simulation, Summary},
};
