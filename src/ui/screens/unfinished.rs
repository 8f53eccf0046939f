//! Offers saved runs: in place of Play where a game is started, and all together in the records.

use super::scores::run_row;
use crate::{flow::ContinueRun, player::scores::Entry, storage::SavedRun, ui::prelude::*};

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

/// This also reaches the runs that have no tile, such as yesterday's daily.
pub(super) fn list(menu: &mut Menu, commands: &mut Commands, saved_runs: &SavedRuns) {
    for saved in saved_runs.latest_first() {
        let Some(entry) = Entry::of(&saved.replay) else {
            continue;
        };
        let rules = &saved.replay.rules;
        let name = menu.brush.words.rules(rules, Some(&entry.details));
        let (picture, is_chosen) = run_row(menu, name, &entry, None);
        menu.brush
            .game_picture(picture, rules, entry.details.daily, entry.details.world);
        if is_chosen {
            commands.trigger(ContinueRun(saved.id()));
        }
    }
}
