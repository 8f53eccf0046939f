//! The lobby of a party at one machine.

use super::{
    card_line::{CardLine, Vacancies},
    cards::{Card, Change, add_rival_cards},
    choices::choose_set_up,
    editing::SeatEditor,
    greetings::Greeter,
    plan::Plan,
    preview::Preview,
    start::{MatchButton, match_buttons, match_length},
    ways::choose_way,
};
use crate::{
    controls::PlayerInput,
    flow::{ContinueMatch, Match, MatchKind, Participant, SeatLooks, StartRound},
    game::Seat,
    player::settings::PartySetUp,
    seating::{Person, Seating},
    standings::{MatchSeat, Standings},
    storage::UnfinishedMatch,
    ui::{prelude::*, widgets::Brush},
};

/// With taller rows, the page would have to scroll in the usual window.
const TALLEST_ROW: f32 = 40.0;
const NOTE_HEIGHT: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Party), show);
}

/// The match that would start now.
struct NextMatch {
    people: Vec<(PlayerInput, Person)>,
    plan: Plan,
    seating: Seating,
    seats: Vec<MatchSeat<Participant>>,
}

impl NextMatch {
    fn new(editor: &mut SeatEditor, words: &Words) -> Self {
        let set_up = &editor.settings.party;
        let people = editor
            .lobby
            .dressed_people(&editor.settings, &editor.progress);
        let teams = Vec::from_iter(people.iter().map(|(_, person)| person.team));
        let plan = editor.lobby.plan(set_up, &teams);
        // Those for whom the level has no start have cards too, so that they can leave.
        let mut seating = plan.seating;
        seating.snakes = seating.snakes.max(people.len());
        let named = people.iter().enumerate().map(|(index, (input, person))| {
            let name = words.person(&person.name, index);
            (
                Participant::Person(*input),
                Person {
                    name,
                    ..person.clone()
                },
            )
        });
        let rival = Participant::Rival(set_up.strength);
        let mut seats = seating.fill(named, rival, set_up.rival_colours);
        for seat in seats.iter_mut().filter(|seat| seat.participant == rival) {
            seat.name = words.rival(seat.colour);
        }
        Self {
            people,
            plan,
            seating,
            seats,
        }
    }

    /// There is none if the level has too few starts for everyone.
    fn game(&self) -> Option<&GameChoice> {
        let has_room = self.people.len() <= self.plan.room;
        if has_room {
            self.plan.game.as_ref()
        } else {
            None
        }
    }

    fn cards(&self, brush: &Brush, set_up: &PartySetUp) -> Vec<Card> {
        let mut cards = Vec::new();
        for (person, &(input, _)) in self.people.iter().enumerate() {
            let is_theirs = |seat: &MatchSeat<_>| seat.participant == Participant::Person(input);
            let Some(seat) = self.seats.iter().position(is_theirs).map(Seat) else {
                continue;
            };
            let mut card = Card::of_person(&self.seats, seat, self.seating);
            card.about = brush.input(input);
            card.make_editable(person, seat);
            if self.people.len() > 1 {
                card.changes.push(Change::Leave(person));
            }
            cards.push(card);
        }
        let rival = Participant::Rival(set_up.strength);
        add_rival_cards(
            &mut cards,
            &self.seats,
            &rival,
            self.seating,
            Some(&self.plan),
            brush.words,
        );
        cards
    }
}

fn show(
    mut overlay: Overlay,
    mut editor: SeatEditor,
    mut greeter: Greeter,
    saved: Res<UnfinishedMatch>,
    preview: Preview,
) {
    editor.type_name();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let next = NextMatch::new(&mut editor, words);
        let rival = Participant::Rival(editor.settings.party.strength);
        menu.heading(words.get("party"));
        menu.row_height = menu.row_height.min(TALLEST_ROW);
        let note = if editor.typed().is_some() {
            Some("how-to-name")
        } else if next.game().is_none() {
            Some("too-few-starts")
        } else {
            None
        };
        let note_height = if note.is_some() { NOTE_HEIGHT } else { 0.0 };
        menu.list(menu.height_of(1) + note_height, |menu| {
            start_or_continue(menu, &mut editor, &next, &saved);
            set_match_up(menu, &mut editor, &mut greeter, &next);
        });
        if let Some(note) = note {
            menu.tip(words.get(note), NOTE_HEIGHT);
        }
        show_foot(menu, &mut editor.commands);
        if let Some(game) = next.game()
            && !menu.has_chosen()
        {
            let looks = SeatLooks::of_lobby(&next.seats, &rival);
            preview.show(&mut editor.commands, game, looks);
        }
    });
}

fn start_or_continue(
    menu: &mut Menu,
    editor: &mut SeatEditor,
    next: &NextMatch,
    saved: &UnfinishedMatch,
) {
    let words = menu.brush.words;
    let set_up = &editor.settings.party;
    let wins_needed = set_up.wins_needed();
    let length = match_length(words, set_up.rule, wins_needed);
    let planned = format!("{} · {length}", words.variant("way", set_up.rule));
    let unfinished = saved
        .0
        .as_ref()
        .map(|saved| words.match_so_far(&saved.rules, saved.seats.iter().map(|seat| seat.wins)));
    let can_start = next.game().is_some() && !next.people.is_empty();
    let commands = &mut editor.commands;
    match (
        match_buttons(menu, planned, unfinished, can_start),
        next.game(),
    ) {
        (Some(MatchButton::Continue), _) => commands.trigger(ContinueMatch),
        (Some(MatchButton::Start), Some(game)) => {
            let standings = Standings::of_party(next.seats.clone(), &game.rules, wins_needed);
            commands.insert_resource(Match::new(MatchKind::Local, game.clone(), standings));
            commands.trigger(StartRound);
        }
        _ => {}
    }
}

fn set_match_up(menu: &mut Menu, editor: &mut SeatEditor, greeter: &mut Greeter, next: &NextMatch) {
    let mut set_up = editor.settings.party.clone();
    let way = set_up.rule;
    choose_way(menu, &mut set_up.rule);
    let cards = next.cards(&menu.brush, &set_up);
    let free_keys = editor.lobby.free_keys();
    let add_keys = free_keys.map(|_| Change::AddKeyboardPlayer);
    let has_room_for_people = next.people.len() < PartySetUp::MOST_PEOPLE;
    let line = CardLine {
        way,
        cards: &cards,
        vacancies: Vacancies {
            buttons: add_keys
                .into_iter()
                .chain(Change::adding_rival(way, &next.plan))
                .collect(),
            invitation: has_room_for_people.then_some(("gamepad", "how-to-join")),
        },
        hops: greeter.greet(menu, &cards),
        typed: editor.typed(),
    };
    let change = line.show(menu);
    choose_set_up(
        menu,
        &mut editor.commands,
        &editor.lobby,
        &next.plan,
        &mut set_up,
    );
    editor.keep(set_up);
    match (change, free_keys) {
        (None, _) => {}
        (Some(Change::Leave(person)), _) => editor.lobby.leave(person),
        (Some(Change::AddKeyboardPlayer), Some(keys)) => editor.lobby.seat(keys),
        (Some(change), _) => {
            let mut people = Vec::from_iter(next.people.iter().map(|(_, it)| it.clone()));
            editor.change_person(change, &mut people, &cards);
            editor.change_rivals(change, &cards, &next.plan);
        }
    }
}

fn show_foot(menu: &mut Menu, commands: &mut Commands) {
    if !cfg!(feature = "online") {
        return menu.foot_with_back(commands);
    }
    menu.page_foot(&[Menu::SMALL; 3]);
    if menu.back() {
        commands.trigger(GoBack);
    }
    for (icon, id, page) in [("globe", "host", Page::Host), ("share", "join", Page::Join)] {
        if menu.button(menu.label(icon, id)) {
            commands.trigger(OpenPage(page));
        }
    }
}
