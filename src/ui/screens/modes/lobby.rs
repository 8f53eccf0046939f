//! The party's lobby: a card for each seat, and the choices for the match.

use super::{
    seat_cards::{change_seat, has_one_line_of_cards, seat_cards},
    seats::Lobby,
};
use crate::{
    flow::{ContinueMatch, Match, MatchKind, StartRound},
    game::{Seat, Strength},
    player::settings::PartySetUp,
    standings::Standings,
    storage::UnfinishedMatch,
    ui::{prelude::*, typing::Typing},
};

const MATCH_LENGTHS: [u8; 5] = [1, 2, 3, 5, 7];

const NOTE_HEIGHT: f32 = 40.0;
/// The height of a row under one line of cards, and under two.
const ROOMY_ROW: f32 = 46.0;
const TIGHT_ROW: f32 = 37.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Party), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    mut settings: ResMut<Settings>,
    saved: Res<UnfinishedMatch>,
    previewed: Res<Rules>,
    mut typing: Option<ResMut<Typing>>,
    mut presses: ResMut<PressQueue>,
) {
    let mut set_up = settings.party.clone();
    if let Some(typing) = &mut typing {
        let name = &mut set_up.names[lobby.named];
        let longest = PartySetUp::LONGEST_NAME;
        typing.edit(&mut commands, name, longest, &mut presses, &settings);
    }
    let game = lobby.game(&set_up);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("party"));
        let seats = lobby.seats(&set_up, menu.brush.theme.outfit.skin, words);
        let note = if typing.is_some() {
            Some("how-to-name")
        } else if game.is_none() {
            Some("too-few-starts")
        } else {
            None
        };
        let note_height = if note.is_some() { NOTE_HEIGHT } else { 0.0 };
        let tallest_row = if has_one_line_of_cards(menu) {
            ROOMY_ROW
        } else {
            TIGHT_ROW
        };
        menu.row_height = menu.row_height.min(tallest_row);
        menu.list(menu.height_of(1) + note_height, |menu| {
            let wins = saved
                .0
                .as_ref()
                .map(|it| it.seats.iter().map(|seat| seat.wins).collect());
            let can_start = game.is_some() && !lobby.people.is_empty();
            let chosen = match_buttons(menu, wins, set_up.wins, can_start);
            if chosen == Some(MatchButton::Continue) {
                commands.trigger(ContinueMatch);
            } else if chosen == Some(MatchButton::Start)
                && let Some(game) = game.clone()
            {
                let standings = Standings::of_party(seats.clone(), &game.rules, set_up.wins);
                commands.insert_resource(Match::new(MatchKind::Local, game, standings));
                commands.trigger(StartRound);
            }
            if let Some(change) = seat_cards(menu, &lobby, &seats, &set_up, typing.as_deref()) {
                change_seat(change, &seats, &mut lobby, &mut set_up, &mut commands);
            }
            let rivals = seats.len().saturating_sub(lobby.people.len());
            choose_set_up(menu, &mut commands, &lobby, &mut set_up, rivals);
        });
        if let Some(note) = note {
            menu.tip(words.get(note), NOTE_HEIGHT);
        }
        show_foot(menu, &mut commands);
        if let Some(game) = game
            && game.rules != *previewed
            && !menu.has_chosen()
        {
            commands.trigger(ShowDemo(game));
        }
    });
    if set_up != settings.party {
        settings.party = set_up;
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MatchButton {
    Start,
    Continue,
}

/// The gold button starts a match. With the `wins` of an unfinished one it continues that, beside a button to restart.
pub(super) fn match_buttons(
    menu: &mut Menu,
    wins: Option<Vec<u64>>,
    wins_needed: u8,
    can_start: bool,
) -> Option<MatchButton> {
    let words = menu.brush.words;
    let length = words.with("first-to", [("wins", wins_needed.into())]);
    let height = menu.gold_height();
    let Some(wins) = wins else {
        let is_chosen = if can_start {
            menu.gold_button(words.get("start-match"), length, height)
        } else {
            menu.columns(1, height);
            menu.button(Button::new(menu.label("play", "start-match")).disabled_if(true))
        };
        return is_chosen.then_some(MatchButton::Start);
    };
    let places = menu.places(&[2.4, 1.0], height);
    menu.put_next_rows(places, true);
    let standing = Vec::from_iter(wins.iter().map(u64::to_string)).join(" – ");
    let continues = menu.gold_button(words.get("continue-match"), standing, height);
    let restart = Button::new(menu.label("restart", "action-restart")).aside(length);
    if menu
        .icon_button(restart.disabled_if(!can_start), false)
        .is_some()
    {
        return Some(MatchButton::Start);
    }
    continues.then_some(MatchButton::Continue)
}

/// `rivals` is how many there is room for, of those that were asked for.
pub(super) fn choose_set_up(
    menu: &mut Menu,
    commands: &mut Commands,
    lobby: &Lobby,
    set_up: &mut PartySetUp,
    rivals: usize,
) {
    let words = menu.brush.words;
    let nudge = menu.stepper(menu.label("robot", "rivals"), rivals.to_string());
    if nudge > 0 && set_up.rivals > rivals {
        // The seats are full, and someone with a switch can only go round.
        set_up.rivals = 0;
    } else if nudge != 0 {
        set_up.rivals = rivals.saturating_add_signed(nudge as isize) % (Seat::MOST + 1);
    }
    menu.variants("gauge", "strength", &mut set_up.strength, &Strength::ALL);
    let levels = &lobby.levels;
    let name =
        |index: usize| words.level(&levels[index].level.maze, Some(&levels[index].level.name));
    let mut chosen = lobby.level_index(set_up);
    let indices: Vec<_> = (0..levels.len()).collect();
    menu.choice(
        menu.label("wall", "party-level"),
        &mut chosen,
        &indices,
        name,
    );
    if chosen != lobby.level_index(set_up) {
        set_up.arena.clone_from(&levels[chosen].id);
    }
    let twists = Button::new(menu.label("dice", "twists")).aside(words.twists(&set_up.twists));
    if menu.button(twists.disabled_if(lobby.game(set_up).is_none())) {
        commands.trigger(OpenPage(Page::PartyTwists));
    }
    menu.choice(
        menu.label("crown", "match-length"),
        &mut set_up.wins,
        &MATCH_LENGTHS,
        |wins| wins.to_string(),
    );
}
