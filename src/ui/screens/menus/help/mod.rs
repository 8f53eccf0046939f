//! How to play: the creatures, a picture of each thing on the board, and the real bindings of the device used last.

mod creatures;
mod lessons;

use self::lessons::WantedLesson;
use crate::{
    flow::Screen,
    game::{Boss, BossRules, Species, Twist},
    levels::{all_bosses, all_species},
    player::bindings::SLOTS,
    theme::art,
    ui::prelude::*,
};

const ACTIONS: [Action; 12] = [
    Action::Faster,
    Action::Slower,
    Action::Pause,
    Action::EndRun,
    Action::Restart,
    Action::Undo,
    Action::Redo,
    Action::Hint,
    Action::Autopilot,
    Action::Describe,
    Action::Mute,
    Action::FullScreen,
];

const KEY_ROW: f32 = 44.0;
const CARD_PADDING: egui::Vec2 = vec2(10.0, 6.0);
const COLUMN_GAP: f32 = 16.0;
const ABOUT_SIZE: f32 = 13.5;
const NAME_HEIGHT: f32 = 21.0;
const GUIDE_PICTURE: f32 = 72.0;
const GUIDE_CARD_HEIGHT: f32 = 102.0;
const NARROWEST_CARD: usize = 280;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(lessons::plugin);
    app.init_resource::<Tab>().add_observer(choose_first_tab);
    add_panel(app, Panel::Page(Page::Help), show);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Keys,
    Creatures,
    Board,
}

/// Someone who is facing creatures has come to learn about those.
fn choose_first_tab(
    open: On<OpenPage>,
    mut tab: ResMut<Tab>,
    screen: Res<State<Screen>>,
    creatures: Query<(), Or<(With<Species>, With<Boss>)>>,
) {
    if open.0 != Page::Help {
        return;
    }
    *tab = if *screen == Screen::Play && !creatures.is_empty() {
        Tab::Creatures
    } else {
        Tab::Keys
    };
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut tab: ResMut<Tab>,
    mut cast: Local<Option<Vec<Species>>>,
    mut bosses: Local<Option<Vec<BossRules>>>,
) {
    let cast = cast.get_or_insert_with(all_species);
    let bosses = bosses.get_or_insert_with(all_bosses);
    // A lesson is played on the board, which anywhere else has a run on it.
    let can_watch = *screen == Screen::Title;
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("help"));
        let tabs = [
            (Tab::Keys, menu.label("keyboard", "help-keys")),
            (Tab::Creatures, menu.label("bolt", "help-creatures")),
            (Tab::Board, menu.label("book", "help-board")),
        ];
        menu.tabs(&tabs, &mut *tab);
        menu.list(menu.height_of(1), |menu| match *tab {
            Tab::Creatures => {
                if let Some(lesson) = creatures::show(menu, cast, bosses, can_watch) {
                    commands.insert_resource(WantedLesson(lesson));
                    commands.trigger(OpenPage(Page::Creatures));
                }
            }
            Tab::Board => picture_guide(menu),
            Tab::Keys => {
                rules(menu);
                keys(menu);
            }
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
    menu.brush.tray(row.rect, row.is_focused);
    row.rect.shrink2(CARD_PADDING)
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

/// A picture in `assets/art`, with a bold name over a line about it.
struct NamedCard {
    picture: String,
    name: String,
    about: String,
}

/// Lays `cards` out in lines. Each is as high as its wordiest card needs.
fn named_cards(menu: &mut Menu, cards: &[NamedCard], picture_side: f32) {
    let columns = card_columns(menu);
    let beside_words = picture_side + 2.0 * CARD_PADDING.x + COLUMN_GAP;
    let width = menu.ui.max_rect().width() / columns as f32 - beside_words;
    let brush = menu.brush.silent();
    let lines_of = |it: &NamedCard| brush.text(&it.about).size(ABOUT_SIZE).wrapped(width);
    for line in cards.chunks(columns) {
        let heights = line.iter().map(|it| NAME_HEIGHT + lines_of(it).size().y);
        let height = heights.fold(picture_side, f32::max);
        menu.columns(columns, height + 2.0 * CARD_PADDING.y);
        for it in line {
            let inside = card(menu, 0.0, &format!("{}. {}", it.name, it.about));
            let size = egui::Vec2::splat(picture_side);
            let place = Align2::LEFT_CENTER.align_size_within_rect(size, inside);
            if art::exists(&it.picture) {
                brush.picture(place, &it.picture, 0.0);
            }
            let lines = lines_of(it);
            let corner = place.right_center() + vec2(8.0, -(NAME_HEIGHT + lines.size().y) / 2.0);
            let name = brush.text(&it.name).size(17.0).bold();
            name.fit(width).at(corner, Align2::LEFT_TOP);
            lines.at(corner + vec2(0.0, NAME_HEIGHT));
        }
    }
}

fn card_columns(menu: &Menu) -> usize {
    (menu.ui.max_rect().width() as usize / NARROWEST_CARD).max(1)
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
    let columns = card_columns(menu);
    for line in always.chunks(columns) {
        menu.columns(columns, GUIDE_CARD_HEIGHT);
        for (picture, id) in line {
            let about = words.get(id);
            let inside = card(menu, 0.0, &about);
            let size = egui::Vec2::splat(GUIDE_PICTURE);
            let place = Align2::LEFT_CENTER.align_size_within_rect(size, inside);
            menu.brush.picture(place, picture, 0.0);
            write_in(menu, inside.with_min_x(place.right() + 10.0), about);
        }
    }
    menu.subheading(words.get("twists"));
    let twists = Twist::all().iter().filter_map(|&twist| {
        Some(NamedCard {
            picture: picture_of(twist)?,
            name: words.variant("twist", twist),
            about: words.variant("about-twist", twist),
        })
    });
    named_cards(menu, &Vec::from_iter(twists), GUIDE_PICTURE);
}

/// A twist that leaves nothing on the board has no picture.
fn picture_of(twist: Twist) -> Option<String> {
    if let Some(item) = twist.info().items.first() {
        return Some(format!("items/{}", item.picture));
    }
    let drawn = format!("guide/{}", twist.name());
    art::exists(&drawn).then_some(drawn)
}

fn rules(menu: &mut Menu) {
    let words = menu.brush.words;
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
}

fn keys(menu: &mut Menu) {
    let words = menu.brush.words;
    let keys = menu.brush.keys;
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
        let mut label = words.variant("action", action);
        if matches!(action, Action::Undo | Action::Redo) {
            label = words.named("in-puzzles", label);
        }
        key_row(menu, label, keys.all(action));
    }
}

fn key_row(menu: &mut Menu, label: String, keys: &[String]) {
    let inside = card(menu, KEY_ROW, &format!("{label}: {}", keys.join(" ")));
    let brush = menu.brush.silent();
    brush.keycaps(inside.right_center(), keys);
    let room = inside.width() - brush.keycaps_width(keys) - 8.0;
    brush
        .text(label)
        .bold()
        .fit(room)
        .at(inside.left_center(), Align2::LEFT_CENTER);
}
