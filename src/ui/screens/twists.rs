//! The twists to mix into a custom game or a party. One that cannot join says why.

use std::collections::BTreeSet;

use super::lobby::Lobby;
use crate::{
    game::{InvalidRules, Twist},
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Twists), show_for_custom_game);
    add_panel(app, Panel::Page(Page::PartyTwists), show_for_party);
}

fn show_for_custom_game(overlay: Overlay, commands: Commands, mut settings: ResMut<Settings>) {
    let toggled = settings
        .custom
        .rules()
        .ok()
        .and_then(|rules| show(overlay, commands, rules));
    if let Some(twists) = toggled {
        settings.custom.twists = twists;
    }
}

fn show_for_party(
    overlay: Overlay,
    mut commands: Commands,
    lobby: Res<Lobby>,
    mut settings: ResMut<Settings>,
) {
    let Some(game) = lobby.game(&settings.party) else {
        return commands.trigger(GoBack);
    };
    if let Some(twists) = show(overlay, commands, game.rules) {
        settings.party.twists = twists;
    }
}

/// Returns the new mix, if it changed.
fn show(mut overlay: Overlay, mut commands: Commands, mut rules: Rules) -> Option<BTreeSet<Twist>> {
    let mut toggled = None;
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("twists"));
        menu.list(menu.height_of(1), |menu| {
            menu.row_height = menu.row_height.min(34.0);
            for &twist in Twist::all() {
                let button = Button::new(words.variant("twist", twist));
                let button = match rules.admits(twist) {
                    Ok(()) => button
                        .about(words.variant("about-twist", twist))
                        .aside(tick(words, rules.twists.contains(&twist))),
                    Err(refusal) => button.about(reason(words, &refusal)).disabled_if(true),
                };
                toggled = menu.button(button).then_some(twist).or(toggled);
            }
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
    let twist = toggled?;
    if !rules.twists.remove(&twist) {
        rules.twists.insert(twist);
    }
    let twists = rules.twists.clone();
    commands.trigger(ShowDemo(rules));
    Some(twists)
}

fn tick(words: &Words, is_on: bool) -> String {
    format!(
        "{} {}",
        words.on_or_off(is_on),
        if is_on { '●' } else { '○' }
    )
}

fn reason(words: &Words, refusal: &InvalidRules) -> String {
    match *refusal {
        InvalidRules::Clash {
            pair: [twist, other],
            ..
        } => {
            let why = words.get(&format!(
                "clash-{}-{}",
                twist.min(other).name(),
                twist.max(other).name()
            ));
            words.with(
                "not-with",
                [
                    ("twist", words.variant("twist", other).into()),
                    ("reason", why.into()),
                ],
            )
        }
        InvalidRules::Unfit { twist, .. } => words.get(&format!("unfit-{}", twist.name())),
        _ => refusal.to_string(),
    }
}
