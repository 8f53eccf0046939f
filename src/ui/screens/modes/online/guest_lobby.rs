//! The online lobby as a guest has it: the button that says it is ready, and what the host has chosen.

use bevy_egui::egui::WidgetType;

use super::members::Roster;
use crate::{
    flow::Participant,
    game::{PartyKind, Teams},
    online::{Guest, MatchOptions, MemberId, Peer},
    seating::Seating,
    ui::{
        prelude::*,
        screens::modes::lobby::{
            CardLine, Greeter, SeatEditor, Vacancies, match_button_height, show_tip, show_way,
        },
    },
};

const TIP_HEIGHT: f32 = 44.0;

/// The guest's id once it is in the lobby, or else the message that says what it is waiting for.
fn status(guest: &Guest) -> Result<MemberId, &'static str> {
    match guest.id {
        Some(you) if guest.is_connected() => Ok(you),
        Some(_) => Err("reconnecting"),
        None if guest.is_connected() => Err("waiting-to-be-let-in"),
        None => Err("connecting"),
    }
}

pub(super) fn show(
    menu: &mut Menu,
    guest: &mut Guest,
    inputs: &[Participant],
    editor: &mut SeatEditor,
    greeter: &mut Greeter,
) {
    let words = menu.brush.words;
    let you = match status(guest) {
        Ok(you) => you,
        Err(reason_to_wait) => return menu.empty_list("tiles/party", words.get(reason_to_wait)),
    };
    let (Some(roster), Some(options)) = (
        Roster::new(guest, you, inputs),
        guest.match_options().cloned(),
    ) else {
        return menu.empty_list("tiles/party", words.get("host-starts-match"));
    };
    let way = options.level.rules.party_kind().unwrap_or_default();
    menu.changing("ready", |menu| ready_button(menu, guest, &roster));
    show_way(menu, way);
    let cards = roster.cards(&menu.brush, None);
    let line = CardLine {
        way,
        cards: &cards,
        vacancies: Vacancies {
            buttons: Vec::new(),
            invitation: Some(("globe", "room-for-friend")),
        },
        hops: greeter.greet(menu, &cards),
        typed: editor.typed(),
    };
    if let Some(change) = line.show(menu)
        && let Some(own) = roster.own()
    {
        let mut people = own.people.clone();
        editor.change_person(change, &mut people, &cards);
        guest.change_people(people);
    }
    roster.show_watchers(menu);
    menu.changing("choices", |menu| {
        show_choices(menu, way, &options, roster.has_rivals())
    });
    show_tip(menu, way);
}

/// Nobody waits for someone who only watches.
fn ready_button(menu: &mut Menu, guest: &mut Guest, roster: &Roster) {
    let line = menu.brush.words.get("host-starts-match");
    let Some(own) = roster.own().filter(|own| roster.has_snake(own)) else {
        return menu.tip(line, TIP_HEIGHT);
    };
    let label = if own.is_ready {
        menu.label("pause", "wait-for-me")
    } else {
        menu.label("tick", "i-am-ready")
    };
    if menu.gold_button(label, line, match_button_height(menu)) {
        guest.set_ready(!own.is_ready);
    }
}

fn show_choices(menu: &mut Menu, way: PartyKind, options: &MatchOptions, has_rivals: bool) {
    let words = menu.brush.words;
    let rules = &options.level.rules;
    let mut choices = Vec::new();
    if way != PartyKind::Together
        && let Some(maze) = rules.maze()
    {
        choices.push((
            "wall",
            "party-level",
            words.level(maze, options.level.name.as_deref()),
        ));
        choices.push(("crown", "match-length", options.wins_needed.to_string()));
    }
    if has_rivals {
        choices.push((
            "gauge",
            "strength",
            words.variant("strength", options.strength),
        ));
    }
    if Seating::of(rules).teams == Teams::Two {
        choices.push(("teams", "teams", words.variant("teams", Teams::Two)));
    }
    if !rules.twists.is_empty() {
        choices.push(("dice", "twists", words.twists(&rules.twists)));
    }
    for line in choices.chunks(2) {
        menu.columns(line.len(), menu.row_height);
        for (icon, id, value) in line {
            show_choice(menu, icon, &words.get(id), value);
        }
    }
}

/// It takes the focus, so that keys can scroll to it.
fn show_choice(menu: &mut Menu, icon: &str, name: &str, value: &str) {
    let row = menu.row(menu.row_height, Sense::hover());
    row.describe(WidgetType::Label, name, value, true);
    let brush = menu.brush.silent();
    brush.tray(row.rect, row.is_focused);
    let inside = row.rect.shrink2(vec2(12.0, 0.0));
    let left = brush.icon(inside.left_center(), 24.0, icon).right_center() + vec2(8.0, 0.0);
    let name = brush.text(name).size(15.0).fit(inside.width() * 0.42);
    let room = inside.right() - name.at(left, Align2::LEFT_CENTER).right() - 8.0;
    let value = brush.text(value).size(16.0).bold().fit(room);
    value.at(inside.right_center(), Align2::RIGHT_CENTER);
}
