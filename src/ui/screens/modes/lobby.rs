//! The party's lobby: a card for each seat, and the choices for the match.

use super::seats::Lobby;
use crate::{
    flow::{ContinueMatch, Match, MatchKind, Participant, StartRound},
    game::{Seat, Strength},
    player::settings::PartySetUp,
    standings::{MatchLength, MatchSeat, Standings},
    storage::UnfinishedMatch,
    ui::{prelude::*, typing::Typing, widgets::split},
};

const MATCH_LENGTHS: [u8; 5] = [1, 2, 3, 5, 7];

const CARD_HEIGHT: f32 = 104.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Party), show);
}

/// What was asked for on the seats' cards. Each number is a person's seat.
enum SeatChange {
    Rename(usize),
    Recolour(usize),
    Leave(usize),
    AddKeyboardPlayer,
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
        let (name, longest) = (&mut set_up.names[lobby.named], PartySetUp::LONGEST_NAME);
        typing.edit(&mut commands, name, longest, &mut presses, &settings);
    }
    let game = lobby.game(&set_up);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("party"));
        let seats = lobby.seats(&set_up, menu.brush.theme.outfit.skin, words);
        let note = match &game {
            _ if typing.is_some() => Some("how-to-name"),
            Some(_) => None,
            None => Some("too-few-starts"),
        };
        menu.row_height = menu.row_height.min(38.0);
        menu.list(menu.height_of(1) + note.map_or(0.0, |_| 36.0), |menu| {
            let wins = saved
                .0
                .as_ref()
                .map(|it| it.seats.iter().map(|seat| seat.wins).collect());
            let start = match_buttons(menu, wins, set_up.wins, || commands.trigger(ContinueMatch));
            let playable = game.clone().filter(|_| !lobby.people.is_empty());
            if menu.button(start.disabled_if(playable.is_none()))
                && let Some(game) = playable
            {
                let standings = Standings::new(seats.clone(), MatchLength::FirstTo(set_up.wins));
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
            menu.note(words.get(note), 36.0);
        }
        if cfg!(feature = "online") {
            menu.columns(3, menu.row_height);
            for (icon, id, page) in [("globe", "host", Page::Host), ("share", "join", Page::Join)] {
                if menu.button(menu.label(icon, id)) {
                    commands.trigger(OpenPage(page));
                }
            }
        }
        if menu.back() {
            commands.trigger(GoBack);
        } else if let Some(game) =
            game.filter(|game| game.rules != *previewed && !menu.has_chosen())
        {
            commands.trigger(ShowDemo(game));
        }
    });
    if set_up != settings.party {
        settings.party = set_up;
    }
}

fn change_seat(
    change: SeatChange,
    seats: &[MatchSeat<Participant>],
    lobby: &mut Lobby,
    set_up: &mut PartySetUp,
    commands: &mut Commands,
) {
    match change {
        SeatChange::Rename(seat) => {
            lobby.named = seat;
            Typing::start(commands);
        }
        SeatChange::Recolour(seat) => {
            // A rival gives its colour up.
            let is_taken = |colour| {
                seats
                    .iter()
                    .any(|it| it.participant.is_person() && it.colour == colour)
            };
            let mut others =
                (1..Seat::MOST).map(|offset| (seats[seat].colour + offset) % Seat::MOST);
            set_up.colours[seat] = others.find(|&colour| !is_taken(colour)).unwrap_or_default();
        }
        SeatChange::Leave(seat) => {
            lobby.people.remove(seat);
        }
        SeatChange::AddKeyboardPlayer => {
            if let Some(keys) = lobby.free_keys() {
                lobby.seat(keys);
            }
        }
    }
}

/// With the `wins` of an unfinished match, this shows the button that continues it.
/// It returns the one that starts a match or restarts that one, to be shown next.
pub(super) fn match_buttons(
    menu: &mut Menu,
    wins: Option<Vec<u64>>,
    wins_needed: u8,
    on_continue: impl FnOnce(),
) -> Button {
    let words = menu.brush.words;
    let length = words.with("first-to", [("wins", wins_needed.into())]);
    menu.columns(1 + wins.iter().len(), menu.row_height + 8.0);
    let Some(wins) = wins else {
        return Button::new(menu.label("play", "start-match")).aside(length);
    };
    let dash = if wins.len() > 3 { "–" } else { " – " };
    let standing = Vec::from_iter(wins.iter().map(u64::to_string)).join(dash);
    if menu.button(Button::new(words.get("continue-match")).aside(standing)) {
        on_continue();
    }
    Button::new(menu.label("restart", "action-restart")).aside(length)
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

/// Two lines of three cards. The first empty one is for joining.
fn seat_cards(
    menu: &mut Menu,
    lobby: &Lobby,
    seats: &[MatchSeat<Participant>],
    set_up: &PartySetUp,
    typing: Option<&Typing>,
) -> Option<SeatChange> {
    let cards = [(); 2]
        .map(|()| menu.places(&[1.0; 3], CARD_HEIGHT))
        .concat();
    let mut change = None;
    for (index, (seat, card)) in seats.iter().zip(&cards).enumerate() {
        let (brush, is_person) = (&menu.brush, index < lobby.people.len());
        brush.plate(*card, brush.look.panel);
        let (face, buttons) =
            card.shrink(7.0)
                .split_top_bottom_at_fraction(if is_person { 0.66 } else { 1.0 });
        let (picture, name) = face.split_top_bottom_at_y(face.bottom() - 22.0);
        brush.seated_snake(picture, seat.colour, seat.skin);
        match typing.filter(|_| index == lobby.named) {
            Some(typing) => brush.typed_text(name, &set_up.names[index], Some(typing)),
            None => brush.typed_text(name, &brush.participant(seat), None),
        }
        if is_person {
            menu.put_next_rows(split(buttons, &[1.0; 3], 8.0), index % 3 == 0);
            for (icon, id, wanted) in [
                ("pencil", "rename", SeatChange::Rename(index)),
                ("palette", "colour", SeatChange::Recolour(index)),
                ("door", "leave", SeatChange::Leave(index)),
            ] {
                let button = Button::new(menu.label(icon, id)).aside(&seat.name);
                change = menu.icon_button(button, false).map(|_| wanted).or(change);
            }
        }
    }
    let mut empty = cards[seats.len().min(Seat::MOST)..].iter();
    if lobby.free_keys().is_some() {
        // With every card taken, a person who joins takes a rival's.
        let place = empty
            .next()
            .copied()
            .unwrap_or_else(|| menu.places(&[1.0], 52.0)[0]);
        menu.put_next_rows(vec![place], true);
        let added = menu.icon_button(menu.label("keyboard", "add-keyboard-player"), false);
        change = added.map(|_| SeatChange::AddKeyboardPlayer).or(change);
    }
    for card in empty {
        let mut brush = menu.brush.clone();
        brush.outline(*card, 2.0, brush.look.button);
        let join = brush
            .text(brush.words.get("how-to-join"))
            .size(13.5)
            .colour(brush.look.muted);
        join.fit(card.width() - 12.0).at(
            card.center_bottom() - vec2(0.0, 10.0),
            Align2::CENTER_BOTTOM,
        );
        brush.painter.multiply_opacity(0.55);
        brush.icon(card.center() - vec2(26.0, 12.0), 52.0, "gamepad");
    }
    change
}
