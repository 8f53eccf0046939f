//! Decides whether the run on the board is heard.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::flow::{PlaybackRate, Screen};

#[derive(SystemParam)]
pub(super) struct Audibility<'w> {
    screen: Res<'w, State<Screen>>,
    playback: Res<'w, PlaybackRate>,
}

impl Audibility<'_> {
    /// The demo beside a page is silent.
    pub(super) fn plays_endings(&self) -> bool {
        *self.screen != Screen::Title
    }

    /// The steps of a fast replay would be a din.
    pub(super) fn plays_steps(&self) -> bool {
        self.plays_endings() && self.playback.shows_effects()
    }
}
