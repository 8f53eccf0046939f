//! Snake for the desktop, built with Bevy.
//!
//! [`game`] holds the rules. [`SnakePlugin`] wraps them in controls, screens, sound and storage,
//! and [`Simulation`] runs them with no window. `docs/architecture.md` is the map.

mod audio;
mod autopilot;
mod cli;
mod controls;
mod flow;
pub mod game;
mod language;
pub mod levels;
mod replay;
mod settings;
mod simulation;
mod storage;
mod terminal;
mod theme;
mod ui;
mod view;
mod window;

use std::path::PathBuf;

use bevy::prelude::*;

pub use self::{
    autopilot::Strength,
    cli::main,
    flow::{Game, Launch, Phase, Screen},
    language::Language,
    replay::{Ending, Moves, MovesError, Replay, Summary, Timeline},
    simulation::{Pilot, Simulation},
    storage::FileError,
};

/// The whole game. Add it after Bevy's `DefaultPlugins`.
#[non_exhaustive]
pub struct SnakePlugin {
    /// The folder for settings, scores and replays.
    pub data_dir: PathBuf,
    /// Overrides the language in the settings.
    pub language: Option<Language>,
    /// What to show first.
    pub launch: Launch,
}

impl SnakePlugin {
    /// A game that opens on the menu and keeps its files in `data_dir`.
    pub fn new(data_dir: impl Into<PathBuf>) -> Self {
        Self {
            data_dir: data_dir.into(),
            language: None,
            launch: Launch::Menu,
        }
    }

    /// The engine, set up as the `snake` command has it, with this game in its window.
    pub fn into_app(self) -> App {
        window::open(self)
    }
}

impl Plugin for SnakePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(storage::DataDir(self.data_dir.clone()))
            .insert_resource(language::LanguageOverride(self.language))
            .insert_resource(self.launch.clone());
        app.add_plugins((
            storage::plugin,
            game::plugin,
            replay::plugin,
            autopilot::plugin,
            controls::plugin,
            flow::plugin,
            theme::plugin,
            window::plugin,
            view::plugin,
            ui::plugin,
            audio::plugin,
        ));
    }
}
