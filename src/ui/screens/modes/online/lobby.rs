//! An online party's lobby: who is here, who is waiting, and what the host has chosen.

use bevy_egui::egui::WidgetType;

use crate::{
    flow::{LeaveOnline, Online, StartRound, random_seed},
    online::{
        Guest, Host, Invitation, MatchLevel, MatchOptions, Member, MemberId, Peer, Person, Role,
    },
    player::settings::PartySetUp,
    ui::{
        notices::Notices,
        prelude::*,
        screens::{
            modes::{
                lobby::{MatchButton, choose_set_up, match_buttons},
                seats::Lobby,
            },
            play::show_seat_name,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Online), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut online: If<ResMut<Online>>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    lobby: Res<Lobby>,
    previewed: Res<Rules>,
) {
    let party = &mut online.party;
    let mut choices = settings.party.clone();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut preview = None;
        menu.heading(words.get("online-party"));
        menu.row_height = menu.row_height.min(40.0);
        let ending = party.local_peer().ending().map(|it| words.reason(it));
        let is_over = ending.is_some();
        menu.list(menu.height_of(1), |menu| {
            match (ending, &mut party.role, &party.invitation) {
                (Some(reason), ..) => menu.note(reason, 120.0),
                (_, Role::Host(_), None) => {
                    menu.empty_list("tiles/party", words.get("opening-party"))
                }
                (_, Role::Host(host), Some(invitation)) => {
                    start_buttons(menu, &mut commands, host, choices.wins);
                    copy_button(menu, invitation, &mut notices);
                    manage_members(menu, host);
                    preview = choose_match(menu, &mut commands, host, &lobby, &mut choices);
                }
                (_, Role::Guest(guest), _) => preview = show_as_guest(menu, guest),
            }
        });
        // Back is pressed too easily to end everyone's party, so at first it only comes to this row.
        let is_alone = is_over || party.local_peer().members().len() <= 1;
        let back_leaves = is_alone || menu.focus_is_next();
        let is_back = menu.pressed(Action::Back);
        if is_back {
            menu.focus_on(usize::MAX);
        }
        let label = if is_over { "back" } else { "leave-party" };
        menu.narrow_next_row();
        if menu.button(menu.label("door", label)) || (is_back && back_leaves) {
            commands.trigger(LeaveOnline);
        } else if let Some(game) = preview
            && game.rules != *previewed
            && !menu.has_chosen()
            && party
                .local_peer()
                .round()
                .is_none_or(|round| round.is_over())
        {
            commands.trigger(ShowDemo(game));
        }
    });
    if choices != settings.party {
        settings.party = choices;
    }
}

fn start_buttons(menu: &mut Menu, commands: &mut Commands, host: &mut Host, wins_needed: u8) {
    let unfinished = host
        .round()
        .map(|round| &round.standings)
        .filter(|it| it.champion().is_none());
    let wins = unfinished.map(|it| it.seats.iter().map(|seat| it.wins_of(seat)).collect());
    match match_buttons(menu, wins, wins_needed, true) {
        Some(MatchButton::Start) => host.start_match(random_seed()),
        Some(MatchButton::Continue) => commands.trigger(StartRound),
        None => {}
    }
}

fn copy_button(menu: &mut Menu, invitation: &Invitation, notices: &mut Notices) {
    let words = menu.brush.words;
    let reach = if invitation.relay().is_some() {
        "internet"
    } else {
        "same-network"
    };
    if menu.button(Button::new(menu.label("copy", "copy-invitation")).aside(words.get(reach))) {
        menu.ui.ctx().copy_text(invitation.to_string());
        notices.say(words.get("notice-copied"));
    }
}

fn manage_members(menu: &mut Menu, host: &mut Host) {
    let words = menu.brush.words;
    menu.subheading(words.get("players"));
    let newcomers: Vec<_> = host
        .newcomers()
        .map(|(peer, it)| (peer, it.people.clone()))
        .collect();
    for (peer, people) in newcomers {
        let places = menu.places(&[2.6, 1.0, 1.0], menu.row_height);
        show_people(menu, places[0], &people, words.get("wants-to-join"), false);
        menu.put_next_rows(places[1..].to_vec(), true);
        if menu.button(menu.label("tick", "let-in")) {
            host.admit(peer);
            // The focus would otherwise fall on the button that removes them.
            menu.focus_on(0);
        }
        if menu.button(menu.label("door", "refuse")) {
            host.refuse(peer);
        }
    }
    for member in host.members().to_vec() {
        let is_guest = member.id != MemberId::HOST;
        let shares: &[f32] = if is_guest { &[3.0, 1.0] } else { &[1.0] };
        let places = menu.places(shares, menu.row_height);
        show_member(menu, places[0], &member, MemberId::HOST);
        menu.put_next_rows(places[1..].to_vec(), true);
        if is_guest && menu.button(menu.label("door", "remove")) {
            host.remove(member.id);
        }
    }
    if host.members().len() == 1 {
        let way = ["party", "join"].map(|id| (id, words.get(id).into()));
        menu.tip(words.with("waiting-for-friends", way), 52.0);
    }
}

/// Offers the choices for the match, and returns its game. Anyone for whom the level has no start will watch.
fn choose_match(
    menu: &mut Menu,
    commands: &mut Commands,
    host: &mut Host,
    lobby: &Lobby,
    choices: &mut PartySetUp,
) -> Option<GameChoice> {
    let starts = lobby.levels.get(lobby.level_index(choices))?.seats;
    let snakes = (host.players() + choices.rivals).clamp(2, starts);
    let game = lobby.game_for(snakes, choices);
    let rivals = snakes.saturating_sub(host.players());
    if let Some(game) = &game {
        host.set_up(MatchOptions {
            level: MatchLevel::new(game.rules.clone(), game.level.as_deref(), game.world),
            strength: choices.strength,
            wins_needed: choices.wins,
        });
    }
    menu.subheading(menu.brush.words.get("the-match"));
    choose_set_up(menu, commands, lobby, choices, rivals);
    game
}

fn show_as_guest(menu: &mut Menu, guest: &Guest) -> Option<GameChoice> {
    let words = menu.brush.words;
    let status = match guest.id {
        Some(you) if guest.is_connected() => Ok(you),
        Some(_) => Err("reconnecting"),
        None if guest.is_connected() => Err("waiting-to-be-let-in"),
        None => Err("connecting"),
    };
    let you = match status {
        Ok(you) => you,
        Err(reason_to_wait) => {
            menu.empty_list("tiles/party", words.get(reason_to_wait));
            return None;
        }
    };
    menu.tip(words.get("host-starts-match"), 44.0);
    for member in guest.members() {
        // Each takes the focus, so that keys can scroll a long list.
        let row = menu.row(menu.row_height, Sense::hover());
        let value = if member.id == you {
            words.get("you")
        } else {
            String::new()
        };
        row.describe(
            WidgetType::Label,
            &words.people(&member.people),
            &value,
            true,
        );
        show_member(menu, row.rect, member, you);
    }
    let set_up = guest.set_up.as_ref()?;
    menu.subheading(words.get("the-match"));
    let game = GameChoice::from(&set_up.level);
    let level = game
        .rules
        .maze()
        .map(|maze| words.level(maze, game.level.as_deref()));
    for (id, value) in [
        ("party-level", level.unwrap_or_default()),
        ("twists", words.twists(&game.rules.twists)),
        ("match-length", set_up.wins_needed.to_string()),
    ] {
        let label = menu.faint(words.get(id));
        let value = menu.brush.text(value).bold();
        menu.pair(30.0, label, value);
    }
    Some(game)
}

fn show_member(menu: &Menu, area: egui::Rect, member: &Member, you: MemberId) {
    let words = menu.brush.words;
    let mut note = match member.id {
        MemberId::HOST => words.get("the-host"),
        _ => words.ping(member.ping_ms),
    };
    if member.is_watching {
        note = format!("{} · {note}", words.get("watching"));
    }
    show_people(menu, area, &member.people, note, member.id == you);
}

fn show_people(menu: &Menu, area: egui::Rect, people: &[Person], note: String, is_own: bool) {
    let brush = &menu.brush;
    brush.tray(area, false);
    let (picture, rest) = area
        .shrink2(vec2(8.0, 3.0))
        .split_left_right_at_x(area.left() + 64.0);
    if let Some(first) = people.first() {
        brush.seated_snake(picture, first.colour, first.skin);
    }
    let note = menu.faint(note).size(14.0).fit(rest.width() * 0.6);
    let taken = note.at(rest.right_center(), Align2::RIGHT_CENTER);
    let names = brush.text(brush.words.people(people)).size(16.0).bold();
    let room = rest.with_max_x(taken.left()).shrink2(vec2(8.0, 0.0));
    show_seat_name(brush, room, names, is_own);
}
