//! What the player has chosen. Systems read this resource, so a change applies at once.

use std::{collections::BTreeSet, fmt::Display, ops::RangeInclusive, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Edges, InvalidRules, Mode, Rules, Seat, Size, Strength, TailRule, Twist},
    levels::arenas,
    player::{
        assists::Assists,
        bindings::{Action, Bindings, KeyBinding},
        progress::Outfit,
    },
    text::{cause::Cause, language::LanguageChoice, terminal::is_line},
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
    pub(crate) dead_zone: i32,
    /// What the menu's Play button starts: the mode last chosen.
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
            mode: Mode::Arcade,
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
            within(coordinate, i16::MIN.into()..=i16::MAX.into())?;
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
        self.buttons
            .give_up_default(Action::Describe, |one, other| one == other);
        let mut reset = Vec::new();
        let (keys, buttons) = (self.keys.reset_clashes(), self.buttons.reset_clashes());
        for (section, clashes) in [("keys", keys), ("buttons", buttons)] {
            for (action, other) in clashes {
                let cause = other.clash();
                reset.push((format!("{section}.{}", action.name()), cause));
            }
        }
        reset
    }
}

/// Case, `_` and `-` make no difference.
pub(crate) fn is_same_word(one: &str, other: &str) -> bool {
    let plain = |word: &str| word.to_lowercase().replace(['_', '-'], "");
    plain(one) == plain(other)
}

fn within<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>) -> Result<(), Cause> {
    let (low, high) = (range.start(), range.end());
    let complaint = || {
        Cause::new("cause-not-between")
            .with("value", &value)
            .with("low", low)
            .with("high", high)
    };
    range.contains(&value).then_some(()).ok_or_else(complaint)
}

/// The server through which players on different networks find each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Relay {
    /// The relays that the makers of iroh run.
    Public,
    None,
    /// One URL, or several with commas between them.
    Url(String),
}

impl FromStr for Relay {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().split_once("://") {
            Some(("http" | "https", host)) if !host.is_empty() => Ok(Self::Url(text.into())),
            _ if is_same_word(text, "public") => Ok(Self::Public),
            _ if is_same_word(text, "none") => Ok(Self::None),
            _ => Err("a relay is public, none, or a URL that starts with https:// or http://"),
        }
    }
}

impl TryFrom<String> for Relay {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        match relay {
            Relay::Public => "public".into(),
            Relay::None => "none".into(),
            Relay::Url(url) => url,
        }
    }
}

/// The choices on the custom game's page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CustomGame {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) step_ms: i32,
    pub(crate) edges: Edges,
    pub(crate) tail: TailRule,
    pub(crate) foods: usize,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) twists: BTreeSet<Twist>,
}

impl Default for CustomGame {
    fn default() -> Self {
        Self {
            width: 17,
            height: 15,
            step_ms: 140,
            edges: Edges::Walls,
            tail: TailRule::Free,
            foods: 3,
            twists: BTreeSet::new(),
        }
    }
}

impl CustomGame {
    /// Classic's range of speeds, whose notches a custom game shares.
    pub(crate) const STEPS_MS: RangeInclusive<i32> = 50..=350;

    pub(crate) fn rules(&self) -> Result<Rules, InvalidRules> {
        let mut rules = Mode::Classic
            .rules()
            .centred(Size::new(self.width, self.height), None)?;
        rules.pace.start_ms = self.step_ms as u32;
        (rules.edges, rules.tail, rules.foods) = (self.edges, self.tail, self.foods);
        rules.twists.clone_from(&self.twists);
        rules.validate().map(|()| rules)
    }
}

/// The choices in the party's lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartySetUp {
    pub(crate) rivals: usize,
    pub(crate) strength: Strength,
    /// A built-in level's id, or a level file's name. It is only ever compared, never opened.
    pub(crate) arena: String,
    /// The rounds that win a match.
    pub(crate) wins: u8,
    /// Each person's name, in the order of joining. An empty one stands for P1, P2 and so on.
    pub(crate) names: [String; PartySetUp::MOST_PEOPLE],
    /// Which of the theme's six snakes each person has.
    pub(crate) colours: [usize; PartySetUp::MOST_PEOPLE],
    pub(crate) twists: BTreeSet<Twist>,
}

impl Default for PartySetUp {
    fn default() -> Self {
        Self {
            rivals: 2,
            strength: Strength::Normal,
            arena: "arena-01".into(),
            wins: 5,
            names: default(),
            colours: [0, 1, 2, 3],
            twists: BTreeSet::new(),
        }
    }
}

impl PartySetUp {
    pub(crate) const MOST_PEOPLE: usize = 4;
    pub(crate) const LONGEST_NAME: usize = 12;

    fn check(&self) -> Result<(), Cause> {
        within(self.rivals, 0..=Seat::MOST)?;
        within(self.wins, 1..=9)?;
        for (name, colour) in self.names.iter().zip(self.colours) {
            within(colour, 0..=Seat::MOST - 1)?;
            if !is_line(name, Self::LONGEST_NAME) {
                return Err(Cause::new("cause-bad-name").with("longest", Self::LONGEST_NAME));
            }
        }
        if self.twists.is_empty() {
            return Ok(());
        }
        let mut rules = arenas()[0].rules(2)?;
        rules.twists.clone_from(&self.twists);
        Ok(rules.validate()?)
    }
}
