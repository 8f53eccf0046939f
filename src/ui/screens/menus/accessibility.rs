//! The assists and the sound cues. Each applies as it changes, in the middle of a run too.

use fluent_bundle::FluentValue;

use crate::{
    player::assists::{Assists, Buttons},
    ui::{prelude::*, widgets::Brush},
};

const SPEEDS: [i32; 6] = [10, 25, 33, 50, 75, 100];
const SCANS_MS: [i32; 6] = [500, 750, 1000, 1500, 2000, 3000];
const TIP_HEIGHT: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Accessibility), show);
}

fn show(mut overlay: Overlay, mut commands: Commands, mut stored: ResMut<Settings>) {
    let mut settings = stored.clone();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut tip = words.get("about-assists");
        menu.heading(words.get("accessibility"));
        menu.list(menu.height_of(1) + TIP_HEIGHT, |menu| {
            pace_rows(menu, &mut settings.assists, &mut tip);
            button_rows(menu, &mut settings.assists, &mut tip);
            sound_rows(menu, &mut settings, &mut tip);
        });
        menu.tip(tip, TIP_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
    stored.set_if_neq(settings);
}

fn pace_rows(menu: &mut Menu, assists: &mut Assists, tip: &mut String) {
    menu.subheading(menu.brush.words.get("more-time"));
    let label = menu.label("gauge", "assist-speed");
    menu.choice(label, &mut assists.speed, &SPEEDS, |it| format!("{it}%"));
    explain_next(menu, "about-step-on-key", tip);
    menu.switch(menu.label("pause", "step-on-key"), &mut assists.step_on_key);
    explain_next(menu, "about-grace", tip);
    menu.switch(menu.label("heart", "grace"), &mut assists.grace);
}

fn button_rows(menu: &mut Menu, assists: &mut Assists, tip: &mut String) {
    let words = menu.brush.words;
    menu.subheading(words.get("fewer-buttons"));
    if menu.focus_is_next()
        && let Some(how) = about_switches(&menu.brush, assists.steering)
    {
        *tip = how;
    }
    let steering = &mut assists.steering;
    menu.variants("gamepad", "steering", steering, Buttons::VARIANTS);
    explain_next(menu, "about-scan-time", tip);
    let label = menu.label("clock", "scan-time");
    menu.choice(label, &mut assists.scan_ms, &SCANS_MS, |it| {
        words.counted("seconds", words.decimal(f64::from(it) / 1000.0))
    });
}

fn sound_rows(menu: &mut Menu, settings: &mut Settings, tip: &mut String) {
    menu.subheading(menu.brush.words.get("by-ear"));
    explain_next(menu, "about-sound-cues", tip);
    menu.switch(menu.label("note", "sound-cues"), &mut settings.sound_cues);
    explain_next(menu, "about-mono", tip);
    menu.switch(menu.label("speaker", "mono"), &mut settings.mono);
}

/// Makes the message `id` the tip, if the next row has the focus.
fn explain_next(menu: &Menu, id: &str, tip: &mut String) {
    if menu.focus_is_next() {
        *tip = menu.brush.words.get(id);
    }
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
