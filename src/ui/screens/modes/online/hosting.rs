//! The choice of who can reach a party. Nothing is contacted before it is made.

use super::name_field::NameField;
use crate::{
    flow::{HostOnline, Launch, NetworkOverride},
    online::NetworkOptions,
    player::settings::Relay,
    ui::{prelude::*, screens::modes::seats::Lobby},
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Host), show);
    app.add_systems(PostStartup, open_at_launch);
}

fn open_at_launch(mut commands: Commands, launch: Res<Launch>) {
    if let Launch::Host = *launch {
        commands.trigger(OpenPage(Page::Party));
        commands.trigger(OpenPage(Page::Host));
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    lobby: Res<Lobby>,
    mut settings: ResMut<Settings>,
    mut name: NameField,
    overridden: Res<NetworkOverride>,
) {
    let internet = overridden.over(&settings);
    let same_network = NetworkOptions {
        relay: Relay::None,
        ..internet.clone()
    };
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("host-heading"));
        let about_internet = if !internet.uses_relay() {
            words.get("about-no-relay")
        } else if let Relay::Url(url) = &internet.relay {
            words.with("about-own-relay", [("relay", url.clone().into())])
        } else {
            words.get("about-public-relay")
        };
        let notes = (menu.room() - menu.height_of(4)).min(190.0);
        let picture = menu
            .strip(menu.room() - menu.height_of(4) - notes)
            .shrink(10.0);
        if picture.height() > 60.0 {
            let size = vec2(1.5, 1.0) * picture.height();
            let place = egui::Rect::from_center_size(picture.center(), size);
            menu.brush
                .picture(place, "tiles/party", menu.brush.radius(place));
        }
        let mut chosen = None;
        if menu.button(menu.label("screen", "same-network")) {
            chosen = Some(&same_network);
        }
        menu.note(words.get("about-same-network"), notes * 0.4);
        if menu.button(
            Button::new(menu.label("globe", "internet")).disabled_if(!internet.uses_relay()),
        ) {
            chosen = Some(&internet);
        }
        menu.note(about_internet, notes * 0.6);
        if let Some(options) = chosen {
            commands.trigger(HostOnline {
                people: lobby.online_people(&settings, menu.brush.theme.outfit.skin),
                options: options.clone(),
            });
        }
        name.show(menu, &mut settings);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}
