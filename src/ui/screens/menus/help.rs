//! How to play: a picture of each thing on the board, and the real bindings of the device used last.

use crate::{game::Twist, player::bindings::SLOTS, theme::art, ui::prelude::*};

const ACTIONS: [Action; 10] = [
    Action::Faster,
    Action::Slower,
    Action::Pause,
    Action::EndRun,
    Action::Restart,
    Action::Hint,
    Action::Autopilot,
    Action::Describe,
    Action::Mute,
    Action::FullScreen,
];

const KEY_ROW: f32 = 44.0;
const NARROWEST_CARD: usize = 280;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Help), show);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Board,
    Keys,
}

fn show(mut overlay: Overlay, mut commands: Commands, mut tab: Local<Tab>) {
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("help"));
        let tabs = [
            (Tab::Board, menu.label("book", "help-board")),
            (Tab::Keys, menu.label("keyboard", "help-keys")),
        ];
        menu.tabs(&tabs, &mut tab);
        menu.list(menu.height_of(1), |menu| match *tab {
            Tab::Board => {
                if menu.button(menu.label("play", "help-verbs")) {
                    commands.trigger(OpenPage(Page::Creatures));
                }
                picture_guide(menu);
            }
            Tab::Keys => keys(menu),
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// A card does nothing, but takes the focus so that keys and gamepads can scroll the page.
fn card(menu: &mut Menu, height: f32, text: &str) -> egui::Rect {
    let row = menu.row(height, Sense::hover());
    row.describe(egui::WidgetType::Label, text, "", true);
    menu.brush.plate(row.rect, menu.brush.look.panel);
    row.rect.shrink2(vec2(12.0, 6.0))
}

fn write_in(menu: &Menu, area: egui::Rect, text: String) {
    let lines = menu
        .brush
        .silent()
        .text(text)
        .size(15.0)
        .wrapped(area.width());
    let corner = area.left_center() - vec2(0.0, lines.size().y / 2.0);
    lines.at(corner);
}

fn picture_guide(menu: &mut Menu) {
    let words = menu.brush.words;
    let theme = menu.brush.theme;
    let always = [
        (theme.food_picture(), "guide-food"),
        (theme.block_picture(), "guide-wall"),
        ("guide/edge".into(), "guide-edge"),
        ("items/portal".into(), "guide-tunnel"),
        ("guide/closing".into(), "guide-closing"),
        ("guide/danger".into(), "guide-danger"),
    ];
    let of_twists = Twist::all().iter().filter_map(|&twist| {
        let item = twist
            .info()
            .items
            .first()
            .map(|item| format!("items/{}", item.picture));
        let drawn = Some(format!("guide/{}", twist.name())).filter(|name| art::exists(name));
        let about = [
            words.variant("twist", twist),
            words.variant("about-twist", twist),
        ];
        Some((item.or(drawn)?, about.join(" · ")))
    });
    let columns = (menu.ui.max_rect().width() as usize / NARROWEST_CARD).max(1);
    let all = always
        .map(|(picture, id)| (picture, words.get(id)))
        .into_iter()
        .chain(of_twists);
    for (index, (picture, about)) in all.enumerate() {
        if index % columns == 0 {
            menu.columns(columns, 102.0);
        }
        let inside = card(menu, 0.0, &about);
        menu.brush.picture(
            Align2::LEFT_CENTER.align_size_within_rect(vec2(64.0, 64.0), inside),
            &picture,
            0.0,
        );
        write_in(menu, inside.with_min_x(inside.left() + 76.0), about);
    }
}

fn keys(menu: &mut Menu) {
    let words = menu.brush.words;
    let keys = menu.brush.keys;
    let rules = ["help-rules", "help-mouse"]
        .map(|id| words.get(id))
        .join(" ");
    let height = menu
        .brush
        .text(&rules)
        .size(15.0)
        .wrapped(menu.ui.max_rect().width() - 24.0)
        .size()
        .y;
    let inside = card(menu, height + 28.0, &rules);
    write_in(menu, inside, rules);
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
    for (index, action) in ACTIONS
        .into_iter()
        .filter(|&it| !keys.all(it).is_empty())
        .enumerate()
    {
        if index % 2 == 0 {
            menu.columns(2, KEY_ROW);
        }
        key_row(menu, words.variant("action", action), keys.all(action));
    }
}

fn key_row(menu: &mut Menu, label: String, keys: &[String]) {
    let inside = card(menu, KEY_ROW, &format!("{label}: {}", keys.join(" ")));
    let brush = menu.brush.silent();
    brush.keycaps(inside.right_center(), keys);
    let room = inside.width() - brush.keycaps_width(keys) - 8.0;
    brush
        .text(label)
        .fit(room)
        .at(inside.left_center(), Align2::LEFT_CENTER);
}
