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

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Settings), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut stored: ResMut<Settings>,
    themes: Res<Themes>,
    mut overridden: ResMut<LanguageOverride>,
) {
    // Editing a copy keeps change detection quiet until something really changes.
    let mut settings = stored.clone();
    let spoken = overridden
        .0
        .map_or(settings.language, LanguageChoice::Fixed);
    let mut language = spoken;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("settings"));
        menu.row_height = menu.row_height.min(35.0);
        menu.list(menu.height_of(1), |menu| {
            choose_theme(menu, &themes, &mut settings.theme);
            menu.choice(
                menu.label("globe", "language"),
                &mut language,
                &LanguageChoice::all(),
                |choice| match choice {
                    LanguageChoice::System => words.get("language-system"),
                    LanguageChoice::Fixed(language) => language.name(words),
                },
            );
            sound_rows(menu, &mut settings);
            display_rows(menu, &mut settings);
            play_rows(menu, &mut settings);
            if menu.button(menu.label("keyboard", "controls")) {
                commands.trigger(OpenPage(Page::Controls));
            }
        });
        menu.columns(2, menu.row_height);
        if menu.button(menu.label("person", "accessibility")) {
            commands.trigger(OpenPage(Page::Accessibility));
        }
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
        if Themes::is_built_in(name) {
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
