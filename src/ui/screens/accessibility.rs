//! The assists and the sound cues. Each applies as it changes, in the middle of a run too.

use crate::{
    assists::Buttons,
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
        let (words, assists) = (menu.brush.words, &mut settings.assists);
        let mut about = words.get("about-assists");
        menu.heading(words.get("accessibility"));
        menu.row_height = menu.row_height.min(40.0);
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            let label = menu.label("gauge", "assist-speed");
            menu.choice(label, &mut assists.speed, &SPEEDS, |it| format!("{it}%"));
            menu.switch(menu.label("pause", "step-on-key"), &mut assists.step_on_key);
            menu.switch(menu.label("heart", "grace"), &mut assists.grace);
            if menu.focus_is_next()
                && let Some(how) = about_switches(&menu.brush, "about", assists.steering)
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
                words.with(
                    "seconds",
                    [("count", words.decimal(f64::from(it) / 1000.0).into())],
                )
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

/// The prefix is `about`, or `start` for only what is needed to steer.
pub(super) fn about_switches(brush: &Brush, prefix: &str, buttons: Buttons) -> Option<String> {
    let key = |action| brush.keys.first(action).to_owned().into();
    match buttons {
        Buttons::FourWays => None,
        Buttons::Two => {
            let keys = [("left", key(Action::Left)), ("right", key(Action::Right))];
            Some(brush.words.with(&format!("{prefix}-two-buttons"), keys))
        }
        Buttons::One => Some(brush.words.with(
            &format!("{prefix}-one-button"),
            [("key", key(Action::Confirm))],
        )),
    }
}
