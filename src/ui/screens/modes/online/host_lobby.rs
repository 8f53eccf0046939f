//! The online lobby as its host has it, with every choice and the buttons that let guests in.

use super::members::{Roster, show_people};
use crate::{
    flow::{Participant, StartRound, random_seed},
    online::{Host, MatchLevel, MatchOptions, MemberId, Peer, players},
    player::settings::PartySetUp,
    ui::{
        prelude::*,
        screens::modes::lobby::{
            CardLine, Change, Greeter, MatchButton, Plan, SeatEditor, Vacancies, choose_set_up,
            choose_way, match_buttons, match_length,
        },
    },
};

/// Tells the guests what has been chosen. Anyone for whom it has no seat will watch.
pub(super) fn plan_match(host: &mut Host, editor: &mut SeatEditor) -> Plan {
    let set_up = &editor.settings.party;
    let teams = Vec::from_iter(players(host.members()).map(|(_, person)| person.team));
    let plan = editor.lobby.plan(set_up, &teams);
    host.choose_rivals(set_up.rival_colours);
    if let Some(game) = &plan.game {
        host.set_up(MatchOptions {
            level: MatchLevel::new(game.rules.clone(), game.level.as_deref(), game.world),
            strength: set_up.strength,
            wins_needed: set_up.wins_needed(),
        });
    }
    plan
}

pub(super) fn show(
    menu: &mut Menu,
    host: &mut Host,
    inputs: &[Participant],
    plan: &Plan,
    editor: &mut SeatEditor,
    greeter: &mut Greeter,
) {
    let mut set_up = editor.settings.party.clone();
    let way = set_up.rule;
    let roster = Roster::new(host, MemberId::HOST, inputs);
    let planned = about_next_match(menu.brush.words, &set_up, roster.as_ref());
    start_or_continue(
        menu,
        &mut editor.commands,
        host,
        planned,
        plan.game.is_some(),
    );
    choose_way(menu, &mut set_up.rule);
    let mut cards = Vec::new();
    let mut change = None;
    if let Some(roster) = &roster {
        cards = roster.cards(&menu.brush, Some(plan));
        let line = CardLine {
            way,
            cards: &cards,
            vacancies: Vacancies {
                buttons: Vec::from_iter(Change::adding_rival(way, plan)),
                invitation: Some(("globe", "room-for-friend")),
            },
            hops: greeter.greet(menu, &cards),
            typed: editor.typed(),
        };
        change = line.show(menu);
        change = change.or(roster.show_watchers(menu).map(Change::RemoveGuest));
    }
    choose_set_up(menu, &mut editor.commands, &editor.lobby, plan, &mut set_up);
    editor.keep(set_up);
    match (change, roster.as_ref().and_then(Roster::own)) {
        (Some(Change::RemoveGuest(guest)), _) => host.remove(guest),
        (Some(change), Some(own)) => {
            let mut people = own.people.clone();
            editor.change_person(change, &mut people, &cards);
            editor.change_rivals(change, &cards, plan);
            host.change_people(people);
        }
        _ => {}
    }
}

/// The gold button's line: the way, and how many guests are ready, or how long the match is while there are none.
fn about_next_match(words: &Words, set_up: &PartySetUp, roster: Option<&Roster>) -> String {
    let guests = Vec::from_iter(roster.into_iter().flat_map(Roster::playing_guests));
    let ready = guests.iter().filter(|guest| guest.is_ready).count();
    let state = if guests.is_empty() {
        match_length(words, set_up.rule, set_up.wins_needed())
    } else if ready == guests.len() {
        words.get("all-ready")
    } else {
        words.with(
            "guests-ready",
            [("count", ready.into()), ("all", guests.len().into())],
        )
    };
    format!("{} · {state}", words.variant("way", set_up.rule))
}

fn start_or_continue(
    menu: &mut Menu,
    commands: &mut Commands,
    host: &mut Host,
    planned: String,
    can_start: bool,
) {
    let unfinished = host
        .round()
        .filter(|round| round.standings.champion().is_none());
    let unfinished = unfinished.map(|round| {
        let standings = &round.standings;
        let wins = standings.seats.iter().map(|seat| standings.wins_of(seat));
        menu.brush
            .words
            .match_so_far(&round.start.set_up.level.rules, wins)
    });
    match match_buttons(menu, planned, unfinished, can_start) {
        Some(MatchButton::Start) => host.start_match(random_seed()),
        Some(MatchButton::Continue) => commands.trigger(StartRound),
        None => {}
    }
}

/// Asks about the first who is waiting. It is under the list, so that it is in view and moves nothing that the host is choosing.
pub(super) fn ask_about_newcomer(menu: &mut Menu, host: &mut Host) {
    let Some((peer, hello)) = host.newcomers().next() else {
        return;
    };
    let places = menu.places(&[2.6, 1.0, 1.0], menu.row_height);
    let note = menu.brush.words.get("wants-to-join");
    show_people(&menu.brush, places[0], &hello.people, note);
    menu.brush.outline(places[0], 3.0, menu.brush.look.chart());
    menu.put_next_rows(places[1..].to_vec(), true);
    if menu.button(menu.label("tick", "let-in")) {
        host.admit(peer);
        // The focus would otherwise fall on the button that ends the party.
        if host.newcomers().next().is_none() {
            menu.focus_on(0);
        }
    }
    if menu.button(menu.label("door", "refuse")) {
        host.refuse(peer);
        menu.focus_on(0);
    }
}
