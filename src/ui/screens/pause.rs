//! The pause menu, and the question before ending a run.

use bevy::prelude::*;

use super::{add_view, hud::Standing};
use crate::{
    controls::Action,
    flow::{Page, Phase, Screen},
    game::{Outcome, end_run},
    ui::{
        View,
        widgets::{Button, Menu, Overlay},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_view(app, View::Pause, show_pause);
    add_view(app, View::Question, show_question);
}

fn show_pause(mut overlay: Overlay, mut commands: Commands, standing: Standing) {
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, keys) = (menu.brush.words, menu.brush.keys);
            show_standing(menu, words.get("paused"), &standing);
            menu.rows_at_bottom(4);
            let resume = Button::new(words.get("resume")).aside(keys.first(Action::Pause));
            if menu.button(resume) | menu.pressed(Action::Pause) | menu.pressed(Action::Back) {
                commands.set_state(Phase::Countdown);
            }
            if menu.button(words.get("settings")) {
                commands.set_state(Page::Settings);
            }
            let end = Button::new(words.get("action-end_run")).aside(keys.first(Action::EndRun));
            if menu.button(end) | menu.pressed(Action::EndRun) {
                commands.set_state(Phase::AskingToEnd);
            }
            let is_saved = standing.session.role.is_kept() && standing.run.steps > 0;
            if menu.button(words.get(if is_saved { "save-and-leave" } else { "menu" })) {
                commands.set_state(Screen::Title);
            }
        });
    });
}

fn show_question(mut overlay: Overlay, mut commands: Commands, standing: Standing) {
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            let (words, keys) = (menu.brush.words, menu.brush.keys);
            show_standing(menu, words.get("end-question"), &standing);
            menu.rows_at_bottom(2);
            let yes = Button::new(words.get("end-yes"))
                .aside(keys.first_or(Action::Yes, Action::Confirm));
            if menu.button(yes) | menu.pressed(Action::Yes) {
                commands.queue(end_run(Outcome::Quit));
                commands.set_state(Phase::Ended);
            }
            let no =
                Button::new(words.get("end-no")).aside(keys.first_or(Action::No, Action::Back));
            if menu.button(no)
                | menu.pressed(Action::No)
                | menu.pressed(Action::Back)
                | menu.pressed(Action::Pause)
            {
                commands.set_state(Phase::Countdown);
            }
        });
    });
}

fn show_standing(menu: &mut Menu, headline: String, standing: &Standing) {
    let (words, look) = (menu.brush.words, menu.brush.look);
    menu.strip((menu.room() - 460.0) * 0.3);
    menu.centred(headline, 32.0, look.text);
    menu.centred(standing.score().to_string(), 64.0, look.accent);
    menu.centred(words.game(&standing.session.game), 17.0, look.muted);
    menu.centred(standing.length_and_time(words), 17.0, look.muted);
}
