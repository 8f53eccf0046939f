//! Puts an online party's rounds on the board, and its seats into the [`Match`].

use bevy::prelude::*;

use super::Online;
use crate::{
    activity::Activity,
    autopilot::think_ahead,
    flow::{
        modes::party::AdmitNewcomer,
        session::{
            GameChoice, HandOver, LoadBoard, Match, MatchKind, Participant, SeatLooks, SessionKind,
            StartRound, StepProgress, random_seed, save_for_continue,
        },
    },
    game::{Seat, Steering},
    online::{Driver, MatchLevel, Role, Round, distinct_name},
    standings::Standings,
    text::language::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_round).add_observer(admit_newcomer);
}

impl From<&MatchLevel> for GameChoice {
    fn from(level: &MatchLevel) -> Self {
        Self {
            level: level.name.clone(),
            world: level.world,
            ..level.rules.clone().into()
        }
    }
}

fn start_round(_: On<StartRound>, mut online: If<ResMut<Online>>) {
    if let Role::Host(host) = &mut online.party.role {
        host.start_round(random_seed());
    }
}

fn admit_newcomer(_: On<AdmitNewcomer>, mut online: If<ResMut<Online>>) {
    if let Role::Host(host) = &mut online.party.role {
        let first = host.newcomers().next().map(|(peer, _)| peer);
        if let Some(peer) = first {
            host.admit(peer);
        }
    }
}

pub(super) fn update(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_scope(|world, mut online: Mut<Online>| {
        online.party.receive(now);
        let round = online.party.local_peer().round();
        let is_under_way = round.is_some_and(|round| !round.is_over());
        if let Some(round) = round.filter(|round| round.is_new()) {
            lay_out(world, round, &online);
        }
        online.party.update(now, world);
        let Some(round) = online.party.local_peer().round().filter(|it| !it.is_new()) else {
            return;
        };
        if is_under_way {
            world.resource_mut::<StepProgress>().fraction = round.step_fraction();
            world.resource_mut::<Activity>().keep_animating();
            // Without a rival, this has nothing to do.
            let _ = world.run_system_cached(think_ahead);
        }
        update_match(&mut world.resource_mut(), round, &online);
        keep_inputs(&mut online, world.resource());
    });
}

/// A gamepad that has taken an unplugged one's seat keeps it in the next round.
fn keep_inputs(Online { party, inputs, .. }: &mut Online, current: &Match) {
    let Some(round) = party.local_peer().round() else {
        return;
    };
    for (index, (seat, shown)) in round.standings.seats.iter().zip(&current.seats).enumerate() {
        if let Driver::Person(_, person) = seat.participant
            && round.is_own(index)
            && let Some(input) = inputs.get_mut(person)
        {
            *input = shown.participant;
        }
    }
}

/// The round's standings as this machine knows them: with its own inputs, and names in its own language.
fn standings_here(round: &Round, online: &Online, words: &Words) -> Standings<Participant> {
    let mut standings = round
        .standings
        .steered_by(|Seat(seat), driver| match *driver {
            Driver::Rival => Participant::Rival(round.start.set_up.strength),
            Driver::Person(_, person) => match online.inputs.get(person) {
                Some(&input) if round.is_own(seat) => input,
                _ => Participant::Remote(None),
            },
        });
    // The host could not keep a rival's name free, since that depends on the language.
    let taken: Vec<_> = standings.seats.iter().map(|it| it.name.clone()).collect();
    for (index, seat) in standings.seats.iter_mut().enumerate() {
        seat.name = if seat.participant.is_person() {
            words.person(&seat.name, index)
        } else {
            distinct_name(&words.rival(seat.colour), &taken)
        };
    }
    standings
}

fn lay_out(world: &mut World, round: &Round, online: &Online) {
    let game = GameChoice::from(&round.start.set_up.level);
    let standings = standings_here(round, online, world.resource());
    let current = Match::new(match_kind(online), game.clone(), standings);
    let mut commands = world.commands();
    commands.run_system_cached(save_for_continue);
    commands.trigger(LoadBoard {
        game,
        seed: round.start.seed,
        steering: round.steering(|seat| {
            // A guest may have come back with fewer people, or only to watch.
            if current.seats[seat.0].participant.is_here() {
                Steering::default()
            } else {
                round.stand_in(seat)
            }
        }),
    });
    commands.insert_resource(SeatLooks::of_match(&current));
    commands.insert_resource(current);
    commands.trigger(HandOver::playing(SessionKind::Online));
    world.flush();
}

fn match_kind(online: &Online) -> MatchKind {
    match (online.party.local_peer().ending(), &online.party.role) {
        (Some(_), _) => MatchKind::Disconnected,
        (None, Role::Host(_)) => MatchKind::Hosted,
        (None, Role::Guest(_)) => MatchKind::Joined,
    }
}

fn update_match(current: &mut Match, round: &Round, online: &Online) {
    current.kind = match_kind(online);
    current.copy_counts(&round.standings);
    let peer = online.party.local_peer();
    let ping_of = |id| peer.members().iter().find(|it| it.id == id)?.ping_ms;
    // Every move reaches a guest by way of the host, so the guest's own ping adds to each other one.
    let own_ping = match &online.party.role {
        Role::Guest(guest) => guest.id.and_then(ping_of).unwrap_or(0),
        Role::Host(_) => 0,
    };
    for (shown, seat) in current.seats.iter_mut().zip(&round.standings.seats) {
        if let Participant::Remote(ping) = &mut shown.participant {
            *ping = ping_of(seat.participant.member()).map(|it| it.saturating_add(own_ping));
        }
    }
}
