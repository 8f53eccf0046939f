//! Keeps the demo beside a lobby in step with the match that would start.

use bevy::ecs::system::SystemParam;

use crate::{flow::SeatLooks, ui::prelude::*};

#[derive(SystemParam)]
pub(in crate::ui) struct Preview<'w> {
    rules: Res<'w, Rules>,
    looks: Res<'w, SeatLooks>,
}

impl Preview<'_> {
    /// A change of `looks` alone does not start the demo again.
    pub(in crate::ui) fn show(&self, commands: &mut Commands, game: &GameChoice, looks: SeatLooks) {
        let is_new_game = game.rules != *self.rules;
        if is_new_game {
            commands.trigger(ShowDemo(game.clone()));
        }
        if is_new_game || looks != *self.looks {
            commands.insert_resource(looks);
        }
    }
}
