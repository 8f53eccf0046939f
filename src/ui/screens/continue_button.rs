//! Offers a saved run in place of Play, wherever a game is started.

use crate::{storage::SavedRun, ui::prelude::*};

impl Menu<'_> {
    /// The button that continues `saved`, or else the one with the message `id` that starts afresh.
    pub(super) fn play_or_continue(&self, id: &str, saved: Option<&SavedRun>) -> Button {
        match saved {
            Some(saved) => Button::new(self.label("play", "continue"))
                .aside(saved.replay.end.score.to_string()),
            None => Button::new(self.label("play", id)),
        }
    }
}
