//! The plugin that is the whole game.

use std::{net::SocketAddr, path::PathBuf};

use bevy::prelude::*;
use jiff::civil::Date;

use crate::{
    audio, autopilot, controls,
    flow::{self, Launch},
    frame, game, graphics, moment,
    player::settings::Relay,
    replay, storage,
    text::language::{self, Language},
    theme, third_party, ui, window,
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
    /// The one address that online parties use. With a loopback address, nothing leaves the machine.
    pub bind: Option<SocketAddr>,
    /// Overrides the calendar, and so the daily challenge.
    pub today: Option<Date>,
    /// Overrides the relay in the settings.
    pub(crate) relay: Option<Relay>,
}

impl SnakePlugin {
    /// A game that opens on the menu and keeps its files in `data_dir`.
    pub fn new(data_dir: impl Into<PathBuf>) -> Self {
        Self {
            data_dir: data_dir.into(),
            language: None,
            launch: Launch::Menu,
            bind: None,
            today: None,
            relay: None,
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
        if let Some(date) = self.today {
            app.insert_resource(flow::Today::fixed(date));
        }
        #[cfg(feature = "online")]
        app.insert_resource(flow::NetworkOverride {
            relay: self.relay.clone(),
            bind: self.bind,
        });
        app.add_plugins((
            frame::plugin,
            storage::plugin,
            game::plugin,
            replay::plugin,
            autopilot::plugin,
            controls::plugin,
            flow::plugin,
            theme::plugin,
            window::plugin,
            moment::plugin,
            graphics::plugin,
            ui::plugin,
            audio::plugin,
            third_party::plugin,
        ));
        #[cfg(feature = "dev_tools")]
        app.add_plugins(crate::dev_tools::plugin);
    }
}
