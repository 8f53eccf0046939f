//! The pause menu, and the question before ending a run.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{add_view, hud::Standing};
use crate::{
    controls::Action,
    flow::{Match, Page, Phase, Role, leave_run},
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

/// A card with the run as it stands, above some choices.
#[derive(SystemParam)]
struct Interlude<'w, 's> {
    overlay: Overlay<'w, 's>,
    standing: Standing<'w, 's>,
    party: Option<Res<'w, Match>>,
}

impl Interlude<'_, '_> {
    fn show(&mut self, headline: &str, offer: impl FnOnce(&mut Menu, &Standing)) {
        self.overlay.panel(|menu| {
            menu.card(menu.room(), |menu| {
                let headline = menu.brush.words.get(headline);
                show_standing(menu, headline, &self.standing, self.party.as_deref());
                offer(menu, &self.standing);
            });
        });
    }
}

fn show_pause(mut interlude: Interlude, mut commands: Commands) {
    interlude.show("paused", |menu, standing| {
        let (words, keys) = (menu.brush.words, menu.brush.keys);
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
        if menu.button(words.get(if is_saved {
            "save-and-leave"
        } else {
            standing.way_out()
        })) {
            commands.queue(leave_run);
        }
    });
}

fn show_question(mut interlude: Interlude, mut commands: Commands) {
    interlude.show("end-question", |menu, _| {
        let words = menu.brush.words;
        menu.rows_at_bottom(2);
        if menu.yes(words.get("end-yes")) {
            commands.queue(end_run(Outcome::Quit));
            commands.set_state(Phase::Ended);
        }
        if menu.no(words.get("end-no")) | menu.pressed(Action::Pause) {
            commands.set_state(Phase::Countdown);
        }
    });
}

fn show_standing(menu: &mut Menu, headline: String, standing: &Standing, party: Option<&Match>) {
    let (words, look) = (menu.brush.words, menu.brush.look);
    menu.strip((menu.room() - 460.0) * 0.3);
    menu.centred(headline, 32.0, look.text);
    if let Some(party) = party.filter(|_| standing.session.role == Role::Party) {
        menu.centred(
            words.with("round", [("number", party.round.into())]),
            17.0,
            look.muted,
        );
        if let Some(seat) = party.unplugged() {
            menu.note(
                words.with(
                    "rejoin",
                    [("name", words.seat(seat, party.contestants[seat.0]).into())],
                ),
                64.0,
            );
        }
        return;
    }
    menu.centred(standing.score().to_string(), 64.0, look.accent);
    menu.centred(words.game(&standing.session.game), 17.0, look.muted);
    menu.centred(standing.length_and_time(words), 17.0, look.muted);
}
