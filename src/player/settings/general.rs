//! All the settings, with their defaults and their limits.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{CustomGame, PartySetUp, Relay, checks::within};
use crate::{
    game::Mode,
    player::{
        assists::Assists,
        bindings::{Action, Bindings, KeyBinding},
        progress::Outfit,
    },
    text::{cause::Cause, language::LanguageChoice},
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// A built-in theme's name, or that of a file among the player's themes.
    pub(crate) theme: String,
    pub(crate) language: LanguageChoice,
    pub(crate) effects_volume: i32,
    pub(crate) music_volume: i32,
    pub(crate) muted: bool,
    pub(crate) mono: bool,
    pub(crate) sound_cues: bool,
    pub(crate) rumble: bool,
    pub(crate) full_screen: bool,
    pub(crate) maximised: bool,
    /// The size in logical pixels, when the window is neither maximised nor in full screen.
    pub(crate) window_size: [u32; 2],
    /// The window's top left corner in physical pixels, on desktops that tell.
    pub(crate) window_position: Option<[i32; 2]>,
    pub(crate) interface_scale: i32,
    /// The most frames in a second. With 0, the display decides.
    pub(crate) frame_limit: u32,
    pub(crate) reduced_motion: bool,
    /// How far a stick must be pushed to count, as a percentage.
    pub(crate) dead_zone: i32,
    /// The mode last chosen, which has the focus when Quick play opens.
    pub(crate) mode: Mode,
    /// Every level of the Journey can be played, whatever has been won.
    pub(crate) all_levels_open: bool,
    pub(crate) relay: Relay,
    pub(crate) assists: Assists,
    pub(crate) outfit: Outfit,
    pub(crate) custom: CustomGame,
    pub(crate) party: PartySetUp,
    pub(crate) keys: Bindings<KeyBinding>,
    pub(crate) buttons: Bindings<GamepadButton>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: "worlds".into(),
            language: LanguageChoice::System,
            effects_volume: 80,
            music_volume: 50,
            muted: false,
            mono: false,
            sound_cues: false,
            rumble: true,
            full_screen: false,
            maximised: false,
            window_size: [1280, 720],
            window_position: None,
            interface_scale: 100,
            frame_limit: 0,
            reduced_motion: false,
            dead_zone: 35,
            mode: Mode::Classic,
            all_levels_open: false,
            relay: Relay::Public,
            assists: default(),
            outfit: default(),
            custom: CustomGame::default(),
            party: PartySetUp::default(),
            keys: Bindings::default(),
            buttons: Bindings::default(),
        }
    }
}

impl Settings {
    // These three are percentages.
    pub(crate) const VOLUMES: RangeInclusive<i32> = 0..=100;
    pub(crate) const SCALES: RangeInclusive<i32> = 80..=200;
    pub(crate) const DEAD_ZONES: RangeInclusive<i32> = 10..=70;
    /// With fewer frames, the fastest snake would take steps unseen.
    const FRAME_LIMITS: RangeInclusive<u32> = 20..=1000;
    pub(crate) const SMALLEST_WINDOW: [u32; 2] = [640, 480];
    /// The largest texture that every graphics driver offers.
    pub(crate) const LONGEST_WINDOW_SIDE: u32 = 8192;
    /// X11 keeps a position in 16 bits.
    const WINDOW_COORDINATES: RangeInclusive<i32> = i16::MIN as i32..=i16::MAX as i32;

    /// Says what is wrong with a value that has the right type but cannot be used.
    pub(crate) fn check(&self) -> Result<(), Cause> {
        within(self.effects_volume, Self::VOLUMES)?;
        within(self.music_volume, Self::VOLUMES)?;
        within(self.interface_scale, Self::SCALES)?;
        within(self.dead_zone, Self::DEAD_ZONES)?;
        if self.frame_limit > 0 {
            within(self.frame_limit, Self::FRAME_LIMITS)?;
        }
        within(self.assists.speed, Assists::SPEEDS)?;
        within(self.assists.scan_ms, Assists::SCANS_MS)?;
        for (side, smallest) in self.window_size.into_iter().zip(Self::SMALLEST_WINDOW) {
            within(side, smallest..=Self::LONGEST_WINDOW_SIDE)?;
        }
        for coordinate in self.window_position.into_iter().flatten() {
            within(coordinate, Self::WINDOW_COORDINATES)?;
        }
        within(self.custom.step_ms, CustomGame::STEPS_MS)?;
        self.custom.rules()?;
        self.party.check()?;
        self.keys.check()?;
        self.buttons.check()
    }

    /// Returns the name of each setting that was reset, with the reason.
    pub(crate) fn reset_clashing_bindings(&mut self) -> Vec<(String, Cause)> {
        self.keys.give_up_new_keys();
        for action in [Action::Describe, Action::Undo, Action::Redo] {
            self.buttons
                .give_up_default(action, |one, other| one == other);
        }
        let mut reset = Vec::new();
        for (section, clashes) in [
            ("keys", self.keys.reset_clashes()),
            ("buttons", self.buttons.reset_clashes()),
        ] {
            for (action, other) in clashes {
                reset.push((format!("{section}.{}", action.name()), other.clash()));
            }
        }
        reset
    }
}
