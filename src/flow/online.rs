//! Runs an online party in the window: its rounds go on the board, and its seats into the [`Match`].

use std::{net::SocketAddr, sync::Arc};

use bevy::{prelude::*, window::ExitSystems, winit::EventLoopProxyWrapper};

use super::{
    AdmitNewcomer, GameChoice, GoBack, Match, MatchKind, MatchSeat, OpenPage, Page, Participant,
    Phase, ScreenStack, SeatColours, SessionKind, StartRound, StepProgress, random_seed,
    saving::save_for_continue,
    session::{HandOver, LoadBoard},
};
use crate::{
    activity::{Activity, Waker},
    autopilot::think_ahead,
    controls::{PlayerInput, TakePresses},
    game::Steering,
    online::{
        Admission, Driver, Hello, Host, Invitation, MatchLevel, NetworkOptions, OnlineParty,
        OnlineSeat, Person, Role, Round, Wake, distinct_name,
    },
    player::settings::{Relay, Settings},
    storage::{DataDir, HeldKey, StorageProblem, StoreChanges},
    text::language::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(host)
        .add_observer(join)
        .add_observer(leave)
        .add_observer(start_round)
        .add_observer(admit_newcomer);
    let is_closed = |stack: Res<ScreenStack>| !stack.holds(Page::Online);
    // This comes after the presses, so that a key counts for a step that is due in the same frame.
    app.add_systems(
        PreUpdate,
        (update, close.run_if(is_closed))
            .chain()
            .after(TakePresses)
            .run_if(resource_exists::<Online>),
    );
    app.add_systems(
        Last,
        say_goodbye
            .run_if(resource_exists::<Online>.and_then(on_message::<AppExit>))
            .after(ExitSystems)
            .before(StoreChanges),
    );
}

/// This exists from the choice to host or join until the player has left the party's lobby.
#[derive(Resource)]
pub(crate) struct Online {
    pub(crate) party: OnlineParty,
    /// What each of this machine's people steers with.
    inputs: Vec<Participant>,
    _key: Option<HeldKey>,
}

/// What the command line has chosen, for this launch.
#[derive(Resource)]
pub(crate) struct NetworkOverride {
    pub(crate) relay: Option<Relay>,
    pub(crate) bind: Option<SocketAddr>,
}

impl NetworkOverride {
    pub(crate) fn over(&self, settings: &Settings) -> NetworkOptions {
        NetworkOptions {
            relay: self.relay.as_ref().unwrap_or(&settings.relay).clone(),
            bind: self.bind,
        }
    }
}

/// Opens a party, in place of the page that is showing.
#[derive(Event)]
pub(crate) struct HostOnline {
    pub(crate) people: Vec<(PlayerInput, Person)>,
    pub(crate) options: NetworkOptions,
}

/// Asks to join one, likewise.
#[derive(Event)]
pub(crate) struct JoinOnline {
    pub(crate) people: Vec<(PlayerInput, Person)>,
    pub(crate) is_watching: bool,
    pub(crate) invitation: Invitation,
    pub(crate) options: NetworkOptions,
}

/// Ends this machine's part. A round that is under way is kept as far as it has come.
#[derive(Event)]
pub(crate) struct LeaveOnline;

pub(crate) fn waker(event_loop: Option<Res<EventLoopProxyWrapper>>) -> Wake {
    let waker = event_loop.as_deref().map(Waker::new);
    Arc::new(move || waker.iter().for_each(Waker::wake))
}

impl From<&MatchLevel> for GameChoice {
    fn from(arena: &MatchLevel) -> Self {
        Self {
            level: arena.level.clone(),
            world: arena.world,
            ..arena.rules.clone().into()
        }
    }
}

fn host(
    order: On<HostOnline>,
    mut commands: Commands,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let (inputs, people): (_, Vec<_>) = order.people.iter().cloned().unzip();
    let host = Host::new(people, Admission::Asked);
    let party = OnlineParty::host(host, order.options.clone(), true, waker(event_loop));
    open_lobby(&mut commands, party, inputs, None);
}

fn join(
    order: On<JoinOnline>,
    mut commands: Commands,
    folder: Res<DataDir>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
) {
    let (mut inputs, people): (Vec<_>, Vec<_>) = order.people.iter().cloned().unzip();
    if order.is_watching {
        inputs.clear();
    }
    let key = folder.hold_key(&order.invitation, &people);
    if let Err(error) = &key {
        commands.write_message(StorageProblem::File(error.clone()));
    }
    let key = key.ok();
    let hello = Hello::new(key.as_ref().map(|it| it.key), people, order.is_watching);
    let options = order.options.clone();
    let party = OnlineParty::join(hello, order.invitation.clone(), options, waker(event_loop));
    open_lobby(&mut commands, party, inputs, key);
}

fn open_lobby(
    commands: &mut Commands,
    party: OnlineParty,
    inputs: Vec<PlayerInput>,
    key: Option<HeldKey>,
) {
    let inputs = inputs.into_iter().map(Participant::Person).collect();
    commands.insert_resource(Online {
        party,
        inputs,
        _key: key,
    });
    commands.trigger(GoBack);
    commands.trigger(OpenPage(Page::Online));
}

fn leave(_: On<LeaveOnline>, mut commands: Commands) {
    commands.run_system_cached(close);
    commands.queue(|world: &mut World| {
        while world.resource::<ScreenStack>().holds(Page::Online) {
            world.trigger(GoBack);
        }
    });
}

fn start_round(_: On<StartRound>, mut online: If<ResMut<Online>>) {
    if let Role::Host(host) = &mut online.party.role {
        host.start_round(random_seed());
    }
}

fn admit_newcomer(_: On<AdmitNewcomer>, mut online: If<ResMut<Online>>) {
    if let Role::Host(host) = &mut online.party.role {
        let first = host.newcomers().next().map(|(peer, _)| peer);
        first.into_iter().for_each(|peer| host.admit(peer));
    }
}

fn close(world: &mut World) {
    end(world);
    world.remove_resource::<Online>();
}

fn say_goodbye(world: &mut World) {
    end(world);
    world.resource_mut::<Online>().party.wait_for_goodbyes();
}

fn end(world: &mut World) {
    if let Some(mut online) = world.get_resource_mut::<Online>() {
        online.party.leave();
        update(world);
    }
}

fn update(world: &mut World) {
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
    for (index, (seat, shown)) in round.seats.iter().zip(&current.seats).enumerate() {
        if let Driver::Person(_, person) = seat.driver
            && round.is_own(index)
            && let Some(input) = inputs.get_mut(person)
        {
            *input = shown.participant;
        }
    }
}

fn lay_out(world: &mut World, round: &Round, online: &Online) {
    let (start, words) = (&round.start, world.resource::<Words>());
    // A rival's name is in this machine's language, so the host could not keep it free.
    let names: Vec<_> = round
        .seats
        .iter()
        .map(|it| it.person.name.clone())
        .collect();
    let seat = |(index, seat): (usize, &OnlineSeat)| MatchSeat {
        participant: match seat.driver {
            Driver::Rival => Participant::Computer(start.set_up.strength),
            Driver::Person(_, person) => {
                let input = online.inputs.get(person).filter(|_| round.is_own(index));
                input.copied().unwrap_or(Participant::Remote(None))
            }
        },
        name: match seat.driver {
            Driver::Rival => distinct_name(&words.rival(seat.person.colour), &names),
            Driver::Person(..) => words.person(&seat.person.name, index),
        },
        colour: seat.person.colour,
        skin: seat.person.skin,
        wins: 0,
        steps_alive: 0,
    };
    let (game, seats) = (&start.set_up.arena, round.seats.iter().enumerate());
    let mut current = Match::new(
        game.into(),
        seats.map(seat).collect(),
        start.set_up.wins_needed,
    );
    current.round = start.number;
    let mut commands = world.commands();
    commands.run_system_cached(save_for_continue);
    commands.trigger(LoadBoard {
        game: game.into(),
        seed: start.seed,
        steering: round.steering(|seat| {
            // A guest may have come back with fewer people, or only to watch.
            if current.seats[seat.0].is_here() {
                Steering::default()
            } else {
                round.stand_in(seat)
            }
        }),
    });
    commands.insert_resource(SeatColours::of_match(&current));
    commands.insert_resource(current);
    commands.trigger(HandOver {
        kind: SessionKind::Online,
        phase: Phase::Countdown,
        notch: None,
    });
    world.flush();
}

/// Wins are counted on the board that is certain, and never on the one that is seen.
fn update_match(current: &mut Match, round: &Round, online: &Online) {
    let peer = online.party.local_peer();
    current.kind = match (peer.ending(), &online.party.role) {
        (Some(_), _) => MatchKind::Disconnected,
        (None, Role::Host(_)) => MatchKind::Hosted,
        (None, Role::Guest(_)) => MatchKind::Joined,
    };
    current.last_winner = round.winner();
    let ping_of = |id| peer.members().iter().find(|it| it.id == id)?.ping_ms;
    // A guest's moves and the host's come by way of the host, so its own ping is in every figure.
    let own_ping = match &online.party.role {
        Role::Guest(guest) => guest.id.and_then(ping_of).unwrap_or(0),
        Role::Host(_) => 0,
    };
    for (shown, seat) in current.seats.iter_mut().zip(&round.seats) {
        (shown.wins, shown.steps_alive) = (seat.wins, seat.steps_alive);
        if let Participant::Remote(ping) = &mut shown.participant {
            *ping = ping_of(seat.driver.member()).map(|it| it.saturating_add(own_ping));
        }
    }
}
