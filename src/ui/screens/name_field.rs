//! The row in which the first person at this machine gives the name that the others will see.

use bevy::ecs::system::SystemParam;

use crate::{
    player::settings::PartySetUp,
    ui::{prelude::*, typing::Typing},
};

pub(super) fn plugin(app: &mut App) {
    for page in [Page::Host, Page::Join, Page::Share] {
        app.add_systems(OnExit(page), |mut commands: Commands| {
            Typing::stop(&mut commands)
        });
    }
}

#[derive(SystemParam)]
pub(super) struct NameField<'w, 's> {
    commands: Commands<'w, 's>,
    typing: Option<ResMut<'w, Typing>>,
    presses: ResMut<'w, PressQueue>,
}

impl NameField<'_, '_> {
    pub(super) fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub(super) fn show(&mut self, menu: &mut Menu, settings: &mut ResMut<Settings>) {
        let mut name = settings.party.names[0].clone();
        if let Some(typing) = &mut self.typing {
            let commands = &mut self.commands;
            let longest = PartySetUp::LONGEST_NAME;
            typing.edit(commands, &mut name, longest, &mut self.presses, settings);
        } else if name.is_empty() {
            name = menu.brush.words.get("no-name");
        }
        if menu.text_field(
            menu.label("pencil", "your-name"),
            &name,
            self.typing.as_deref(),
        ) {
            Typing::start(&mut self.commands);
        }
        if self.typing.is_some() && name != settings.party.names[0] {
            settings.party.names[0] = name;
        }
    }
}
