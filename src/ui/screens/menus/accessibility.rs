//! The assists and the sound cues. Each applies as it changes, in the middle of a run too.

use fluent_bundle::FluentValue;

use crate::{
    player::assists::Buttons,
    ui::{prelude::*, widgets::Brush},
};

const SPEEDS: [i32; 6] = [10, 25, 33, 50, 75, 100];
const SCANS_MS: [i32; 6] = [500, 750, 1000, 1500, 2000, 3000];
const NOTE_HEIGHT: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Accessibility), show);
}

fn show(mut overlay: Overlay, mut commands: Commands, mut stored: ResMut<Settings>) {
    let mut settings = stored.clone();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let assists = &mut settings.assists;
        let mut about = words.get("about-assists");
        menu.heading(words.get("accessibility"));
        menu.row_height = menu.row_height.min(40.0);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            let label = menu.label("gauge", "assist-speed");
            menu.choice(label, &mut assists.speed, &SPEEDS, |it| format!("{it}%"));
            menu.switch(menu.label("pause", "step-on-key"), &mut assists.step_on_key);
            menu.switch(menu.label("heart", "grace"), &mut assists.grace);
            if menu.focus_is_next()
                && let Some(how) = about_switches(&menu.brush, assists.steering)
            {
                about = how;
            }
            menu.variants(
                "gamepad",
                "steering",
                &mut assists.steering,
                Buttons::VARIANTS,
            );
            let label = menu.label("clock", "scan-time");
            menu.choice(label, &mut assists.scan_ms, &SCANS_MS, |it| {
                words.counted("seconds", words.decimal(f64::from(it) / 1000.0))
            });
            if menu.focus_is_next() {
                about = words.get("about-sound-cues");
            }
            menu.switch(menu.label("note", "sound-cues"), &mut settings.sound_cues);
            menu.switch(menu.label("speaker", "mono"), &mut settings.mono);
        });
        menu.note(about, NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
    stored.set_if_neq(settings);
}

/// The keys for one button or two, as a message's variables.
fn switch_keys(brush: &Brush) -> [(&'static str, FluentValue<'static>); 3] {
    [
        ("left", Action::Left),
        ("right", Action::Right),
        ("key", Action::Confirm),
    ]
    .map(|(name, action)| (name, brush.keys.first(action).to_owned().into()))
}

fn about_switches(brush: &Brush, buttons: Buttons) -> Option<String> {
    let id = match buttons {
        Buttons::FourWays => return None,
        Buttons::Two => "about-two-buttons",
        Buttons::One => "about-one-button",
    };
    Some(brush.words.with(id, switch_keys(brush)))
}

/// Only what is needed to steer, for the start of a run.
pub(in crate::ui::screens) fn how_switches_steer(
    brush: &Brush,
    buttons: Buttons,
) -> Option<String> {
    let id = match buttons {
        Buttons::FourWays => return None,
        Buttons::Two => "start-two-buttons",
        Buttons::One => "start-one-button",
    };
    Some(brush.words.with(id, switch_keys(brush)))
}
