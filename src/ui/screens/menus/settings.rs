//! The settings. Each applies as it changes.

use std::ops::RangeInclusive;

use crate::{
    text::language::{LanguageChoice, LanguageOverride},
    theme::Themes,
    ui::prelude::*,
};

const WINDOW_SIZES: [[u32; 2]; 6] = [
    [640, 480],
    [960, 600],
    [1280, 720],
    [1600, 900],
    [1920, 1080],
    [2560, 1440],
];
const FRAME_LIMITS: [u32; 5] = [0, 30, 60, 120, 144];
const SCALES: [i32; 6] = [80, 100, 125, 150, 175, 200];
const OTHER_PAGES: [(&str, &str, Page); 3] = [
    ("book", "help", Page::Help),
    ("keyboard", "controls", Page::Controls),
    ("person", "accessibility", Page::Accessibility),
];
const TALLEST_ROW: f32 = 52.0;
const PAGE_BUTTON_HEIGHT: f32 = 104.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Basics,
    Screen,
    Playing,
}

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Settings), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut stored: ResMut<Settings>,
    themes: Res<Themes>,
    mut overridden: ResMut<LanguageOverride>,
    mut tab: Local<Tab>,
) {
    // Editing a copy keeps change detection quiet until something really changes.
    let mut settings = stored.clone();
    let spoken = overridden
        .0
        .map_or(settings.language, LanguageChoice::Fixed);
    let mut language = spoken;
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("settings"));
        let tabs = [
            (Tab::Basics, menu.label("cog", "settings-basics")),
            (Tab::Screen, menu.label("screen", "settings-screen")),
            (Tab::Playing, menu.label("gamepad", "settings-playing")),
        ];
        menu.tabs(&tabs, &mut tab);
        menu.list(menu.height_of(1), |menu| {
            menu.row_height = TALLEST_ROW * menu.squeeze;
            match *tab {
                Tab::Basics => {
                    choose_theme(menu, &themes, &mut settings.theme);
                    choose_language(menu, &mut language);
                    sound_rows(menu, &mut settings);
                }
                Tab::Screen => display_rows(menu, &mut settings),
                Tab::Playing => play_rows(menu, &mut settings),
            }
            other_pages(menu, &mut commands);
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
    if language != spoken {
        settings.language = language;
        overridden.0 = None;
    }
    stored.set_if_neq(settings);
}

/// Every tab ends with these, in the same place.
fn other_pages(menu: &mut Menu, commands: &mut Commands) {
    let height = PAGE_BUTTON_HEIGHT * menu.squeeze;
    menu.space(menu.room() - height - 20.0);
    menu.columns(OTHER_PAGES.len(), height);
    for (icon, id, page) in OTHER_PAGES {
        if menu.icon_button(menu.label(icon, id), false).is_some() {
            commands.trigger(OpenPage(page));
        }
    }
}

fn choose_language(menu: &mut Menu, language: &mut LanguageChoice) {
    let words = menu.brush.words;
    menu.choice(
        menu.label("globe", "language"),
        language,
        &LanguageChoice::all(),
        |choice| match choice {
            LanguageChoice::System => words.get("language-system"),
            LanguageChoice::Fixed(language) => language.name(words),
        },
    );
}

fn sound_rows(menu: &mut Menu, settings: &mut Settings) {
    percentage(
        menu,
        menu.label("speaker", "effects-volume"),
        &mut settings.effects_volume,
        Settings::VOLUMES,
    );
    percentage(
        menu,
        menu.label("note", "music-volume"),
        &mut settings.music_volume,
        Settings::VOLUMES,
    );
    menu.switch(menu.label("speaker", "action-mute"), &mut settings.muted);
}

fn display_rows(menu: &mut Menu, settings: &mut Settings) {
    let words = menu.brush.words;
    menu.switch(
        menu.label("screen", "action-full_screen"),
        &mut settings.full_screen,
    );
    menu.choice(
        menu.label("screen", "window-size"),
        &mut settings.window_size,
        &WINDOW_SIZES,
        |[width, height]| format!("{width}×{height}"),
    );
    menu.choice(
        menu.label("magnifier", "interface-scale"),
        &mut settings.interface_scale,
        &SCALES,
        |scale| format!("{scale}%"),
    );
    menu.choice(
        menu.label("film", "frame-limit"),
        &mut settings.frame_limit,
        &FRAME_LIMITS,
        |limit| match limit {
            0 => words.get("no-limit"),
            limit => limit.to_string(),
        },
    );
    menu.switch(
        menu.label("eye", "reduced-motion"),
        &mut settings.reduced_motion,
    );
}

fn play_rows(menu: &mut Menu, settings: &mut Settings) {
    menu.switch(
        menu.label("lock", "all-levels-open"),
        &mut settings.all_levels_open,
    );
    menu.switch(menu.label("gamepad", "rumble"), &mut settings.rumble);
    percentage(
        menu,
        menu.label("gamepad", "dead-zone"),
        &mut settings.dead_zone,
        Settings::DEAD_ZONES,
    );
}

fn choose_theme(menu: &mut Menu, themes: &Themes, chosen: &mut String) {
    let words = menu.brush.words;
    let names = themes.names().collect::<Vec<_>>();
    let before = names[themes.position(chosen).unwrap_or(0)];
    let mut name = before;
    menu.choice(menu.label("palette", "theme"), &mut name, &names, |name| {
        if name == "worlds" {
            words.get("theme-with-scenery")
        } else if Themes::is_built_in(name) {
            words.get(&format!("theme-{name}"))
        } else {
            name.to_owned()
        }
    });
    if name != before {
        *chosen = name.to_owned();
    }
}

fn percentage(menu: &mut Menu, label: Label, value: &mut i32, range: RangeInclusive<i32>) {
    menu.slider(label, value, range, 5, format!("{value}%"));
}
