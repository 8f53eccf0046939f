//! What differs in an online round: it cannot be paused, and people come and go.

use crate::{
    autopilot::Rival,
    flow::{Hud, LeaveOnline, Match, MatchKind, Online, PhaseRequest},
    game::{Crash, Steering},
    online::Role,
    ui::{
        prelude::*,
        screens::{ConnectionPrompt, PanelPart, add_prompt, play::PauseCard},
        spots::Spots,
        widgets::{Placing, Prompt},
    },
};

const NOTE_HEIGHT: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    add_prompt(
        app,
        show_prompt
            .run_if(if_policy(|it| it.hud == Hud::Online))
            .in_set(PanelPart::Connection),
    );
    for panel in [Panel::Pause, Panel::Question] {
        add_panel(
            app,
            panel,
            ask_to_leave.run_if(if_policy(|it| !it.can_pause)),
        );
    }
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut connection: ResMut<ConnectionPrompt>,
    online: If<Res<Online>>,
    current: Res<Match>,
    mut spots: Spots,
    living: Query<&Steering, Without<Crash>>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let party = &online.party;
        let mut prompt = Prompt::default();
        match &party.role {
            Role::Host(host) => {
                if let Some((_, hello)) = host.newcomers().next() {
                    prompt.note = words.asks_to_join(&hello.people);
                    prompt.keys.push(("let-in", &[Action::Confirm]));
                }
            }
            Role::Guest(guest) if !guest.is_connected() => prompt.note = words.get("reconnecting"),
            Role::Guest(guest) if guest.is_host_stalled() => {
                prompt.note = words.get("host-stalled")
            }
            Role::Guest(_) if current.first_seat_here().is_none() => {
                prompt.note = words.get("you-are-watching")
            }
            Role::Guest(_) if living.iter().any(Steering::is::<Rival>) => {
                prompt.note = words.get("stand-in")
            }
            Role::Guest(_) => {}
        }
        connection.is_shown = !prompt.note.is_empty();
        presses.extend(menu.prompt(prompt, &mut spots, Placing::Aside));
    });
}

fn ask_to_leave(
    mut overlay: Overlay,
    mut commands: Commands,
    current: Res<Match>,
    mut spots: Spots,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let card = PauseCard::question(menu, "leave-question", NOTE_HEIGHT);
        let inside = card.lay(menu, &mut spots);
        menu.within(inside, |menu| {
            let about = match (current.unplugged(), current.kind) {
                (Some(seat), _) => words.named("rejoin", current.seats[seat.0].name.clone()),
                (_, MatchKind::Hosted) => words.get("about-leaving-host"),
                _ => words.get("about-leaving-guest"),
            };
            menu.note(about, NOTE_HEIGHT);
            // Staying comes first, since a hurried Enter must not end everyone's match.
            let stays = menu.no(menu.label("play", "end-no"));
            if stays || menu.pressed(Action::Pause) || menu.pressed(Action::EndRun) {
                commands.trigger(PhaseRequest::Play);
            }
            if menu.button(menu.label("door", "leave-party")) {
                commands.trigger(LeaveOnline);
            }
        });
    });
}
