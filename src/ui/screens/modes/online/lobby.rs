//! The page of an online party's lobby: what its host's and its guests' have in common.

use super::{guest_lobby, host_lobby, members::crowding};
use crate::{
    flow::{LeaveOnline, Online, SeatLooks},
    online::{Driver, Invitation, OnlineParty, Role},
    ui::{
        notices::Notices,
        prelude::*,
        screens::modes::lobby::{Greeter, Preview, SeatEditor},
    },
};

/// The rows leave room for a note or a newcomer in the usual window.
const TALLEST_ROW: f32 = 32.0;
const NOTE_HEIGHT: f32 = 36.0;
const LEAVE_WIDTH: f32 = 200.0;
const COPY_WIDTH: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Online), show);
}

fn show(
    mut overlay: Overlay,
    mut online: If<ResMut<Online>>,
    mut editor: SeatEditor,
    mut greeter: Greeter,
    mut notices: ResMut<Notices>,
    preview: Preview,
) {
    let Online { party, inputs, .. } = &mut **online;
    if let Some((person, name)) = editor.type_name() {
        party.rename(person, name);
    }
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("online-party"));
        menu.row_height = menu.row_height.min(TALLEST_ROW);
        let ending = party.local_peer().ending().map(|it| words.reason(it));
        let has_newcomer =
            matches!(&party.role, Role::Host(host) if host.newcomers().next().is_some());
        let note = if has_newcomer || ending.is_some() {
            None
        } else {
            note(party, &editor, words)
        };
        let note_height = if note.is_some() { NOTE_HEIGHT } else { 0.0 };
        let foot = menu.height_of(1 + u8::from(has_newcomer)) + note_height;
        menu.list(foot, |menu| match (ending, &mut party.role) {
            (Some(reason), _) => menu.note(reason, 120.0),
            (_, Role::Host(_)) if party.invitation.is_none() => {
                menu.empty_list("tiles/party", words.get("opening-party"))
            }
            (_, Role::Host(host)) => {
                let plan = host_lobby::plan_match(host, &mut editor);
                host_lobby::show(menu, host, inputs, &plan, &mut editor, &mut greeter);
            }
            (_, Role::Guest(guest)) => {
                guest_lobby::show(menu, guest, inputs, &mut editor, &mut greeter)
            }
        });
        if let Some(note) = note {
            menu.tip(note, NOTE_HEIGHT);
        }
        if let Role::Host(host) = &mut party.role {
            menu.changing("newcomer", |menu| {
                host_lobby::ask_about_newcomer(menu, host)
            });
        }
        show_foot(menu, &mut editor.commands, party, &mut notices);
        let peer = party.local_peer();
        if let Some(options) = peer.match_options()
            && !menu.has_chosen()
            && peer.round().is_none_or(|round| round.is_over())
        {
            let game = GameChoice::from(&options.level);
            let looks = SeatLooks::of_lobby(&peer.next_seats(), &Driver::Rival);
            preview.show(&mut editor.commands, &game, looks);
        }
    });
}

/// The one thing that most needs saying.
fn note(party: &OnlineParty, editor: &SeatEditor, words: &Words) -> Option<String> {
    let peer = party.local_peer();
    if editor.typed().is_some() {
        Some(words.get("how-to-name"))
    } else if party.invitation.is_some() && peer.members().len() == 1 {
        let way = ["party", "join"].map(|id| (id, words.get(id).into()));
        Some(words.with("waiting-for-friends", way))
    } else {
        crowding(peer, words)
    }
}

fn show_foot(menu: &mut Menu, commands: &mut Commands, party: &OnlineParty, notices: &mut Notices) {
    let is_over = party.local_peer().ending().is_some();
    let invitation = if is_over {
        None
    } else {
        party.invitation.as_ref()
    };
    let widths = [LEAVE_WIDTH, COPY_WIDTH];
    menu.page_foot(&widths[..1 + usize::from(invitation.is_some())]);
    // Back is pressed too easily to end everyone's party, so at first it only comes to this button.
    let is_alone = is_over || party.local_peer().members().len() <= 1;
    let back_leaves = is_alone || menu.focus_is_next();
    let is_back = menu.pressed(Action::Back);
    if is_back {
        menu.focus_on(menu.next_widget());
    }
    let label = if is_over { "back" } else { "leave-party" };
    if menu.button(menu.label("door", label)) || (is_back && back_leaves) {
        commands.trigger(LeaveOnline);
    }
    if let Some(invitation) = invitation {
        copy_button(menu, invitation, notices);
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
