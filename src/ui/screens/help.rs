//! How to play, with the real bindings of the device used last.

use bevy_egui::egui::Color32;

use crate::{bindings::SLOTS, game::Twist, ui::prelude::*};

const ACTIONS: [Action; 9] = [
    Action::Faster,
    Action::Slower,
    Action::Pause,
    Action::EndRun,
    Action::Restart,
    Action::Hint,
    Action::Autopilot,
    Action::Mute,
    Action::FullScreen,
];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Help), show);
}

fn show(mut overlay: Overlay, mut commands: Commands) {
    overlay.panel(|menu| {
        let (words, keys) = (menu.brush.words, menu.brush.keys);
        menu.heading(words.get("help"));
        menu.list(menu.height_of(1), |menu| {
            paragraph(menu, words.get("help-rules"));
            picture_guide(menu);
            let slot = |slot| {
                Action::STEERING
                    .iter()
                    .filter_map(move |&way| keys.all(way).get(slot).cloned())
            };
            key_row(
                menu,
                words.get("steer"),
                &(0..SLOTS).flat_map(slot).collect::<Vec<_>>(),
            );
            for action in ACTIONS
                .into_iter()
                .filter(|&action| !keys.all(action).is_empty())
            {
                key_row(menu, words.variant("action", action), keys.all(action));
            }
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

// These rows do nothing, but they take the focus so that keys and gamepads can scroll the page.

fn paragraph(menu: &mut Menu, text: String) {
    let padding = vec2(18.0, 14.0);
    let galley = menu
        .brush
        .text(text)
        .size(16.0)
        .wrapped(menu.ui.max_rect().width() - 2.0 * padding.x);
    let row = menu.row(galley.size().y + 2.0 * padding.y, Sense::hover());
    menu.brush.plate(row.rect, menu.brush.look.panel);
    menu.brush
        .painter
        .galley(row.rect.min + padding, galley, Color32::PLACEHOLDER);
}

fn picture_guide(menu: &mut Menu) {
    let (words, theme) = (menu.brush.words, menu.brush.theme);
    let always = [
        (theme.food_picture(), "guide-food"),
        (theme.block_picture(), "guide-wall"),
        ("items/portal".into(), "guide-tunnel"),
    ];
    let of_twists = Twist::all().iter().filter_map(|&twist| {
        let picture = format!("items/{}", twist.info().items.first()?.picture);
        Some((picture, words.variant("about-twist", twist)))
    });
    for (picture, about) in always
        .map(|(picture, id)| (picture, words.get(id)))
        .into_iter()
        .chain(of_twists)
    {
        let (icon, rest) = menu
            .row(34.0, Sense::hover())
            .rect
            .split_left_right_at_x(menu.ui.max_rect().left() + 60.0);
        menu.brush.picture(
            egui::Rect::from_center_size(icon.center(), vec2(34.0, 34.0)),
            &picture,
            0.0,
        );
        menu.brush
            .text(about)
            .size(16.0)
            .fit(rest.width() - 8.0)
            .at(rest.left_center(), Align2::LEFT_CENTER);
    }
}

fn key_row(menu: &mut Menu, label: String, keys: &[String]) {
    let inside = menu.row(30.0, Sense::hover()).rect.shrink2(vec2(18.0, 0.0));
    menu.brush.keycaps(inside.right_center(), keys);
    let room = inside.width() - menu.brush.keycaps_width(keys) - 8.0;
    menu.brush
        .text(label)
        .fit(room)
        .at(inside.left_center(), Align2::LEFT_CENTER);
}
