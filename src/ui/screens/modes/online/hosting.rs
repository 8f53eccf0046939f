//! The choice of who can reach a party. Nothing is contacted before it is made.

use crate::{
    flow::{HostOnline, Launch, NetworkOverride},
    online::NetworkOptions,
    player::settings::Relay,
    ui::{
        prelude::*,
        screens::{
            modes::lobby::{Lobby, way_picture},
            name_field::NameField,
        },
    },
};

const CARD_HEIGHT: f32 = 132.0;
const ICON: f32 = 76.0;
const NAME_HEIGHT: f32 = 32.0;
const PADDING: f32 = 14.0;
const LOWEST_PICTURE: f32 = 90.0;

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
    progress: Res<Progress>,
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
        let mut chosen = None;
        menu.list(menu.height_of(2), |menu| {
            party_picture(menu, &way_picture(settings.party.rule));
            let nearby = words.get("about-same-network");
            if reach_card(menu, "screen", "same-network", nearby, true) {
                chosen = Some(&same_network);
            }
            if reach_card(
                menu,
                "globe",
                "internet",
                about_internet,
                internet.uses_relay(),
            ) {
                chosen = Some(&internet);
            }
        });
        if let Some(options) = chosen {
            commands.trigger(HostOnline {
                people: lobby.dressed_people(&settings, &progress),
                options: options.clone(),
            });
        }
        name.show(menu, &mut settings);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// It has the room that the two cards leave, if that is enough.
fn party_picture(menu: &mut Menu, picture: &str) {
    let height = menu.room() - 2.0 * (CARD_HEIGHT + PADDING);
    if height >= LOWEST_PICTURE {
        let area = menu.strip(height).shrink(6.0);
        let size = vec2(1.5, 1.0) * area.height();
        let place = egui::Rect::from_center_size(area.center(), size);
        menu.brush.picture(place, picture, menu.brush.radius(place));
    }
}

/// A large button for who can reach the party, with what that means. Returns whether it was chosen.
fn reach_card(menu: &mut Menu, icon: &str, id: &str, about: String, is_enabled: bool) -> bool {
    let brush = menu.brush.silent();
    let name = brush.words.get(id);
    let width = menu.ui.max_rect().width() - ICON - 3.0 * PADDING;
    let text = || brush.text(&about).size(14.5);
    let words_height = NAME_HEIGHT + text().wrapped(width).size().y;
    let height = (CARD_HEIGHT * menu.squeeze).max(words_height + PADDING);
    menu.columns(1, height);
    let (row, [ink, faint]) =
        menu.blank_button(&Button::new(name.clone()).disabled_if(!is_enabled));
    row.explain(&about);
    let icon = brush.icon(row.rect.left_center() + vec2(PADDING, 0.0), ICON, icon);
    let corner = icon.right_center() + vec2(PADDING, -words_height / 2.0);
    let name = brush.text(name).size(24.0).heavy().colour(ink);
    name.fit(width).at(corner, Align2::LEFT_TOP);
    let lines = text().colour(faint).wrapped(width);
    lines.at(corner + vec2(0.0, NAME_HEIGHT));
    menu.choose_if(row.is_chosen() && is_enabled)
}
