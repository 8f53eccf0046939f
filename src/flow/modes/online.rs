//! Runs an online party in the window: its rounds go on the board, and its seats into the [`Match`].

use std::{net::SocketAddr, sync::Arc};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use super::party::AdmitNewcomer;
use crate::{
    activity::{Activity, Waker},
    autopilot::think_ahead,
    controls::PlayerInput,
    flow::{
        navigation::{GoBack, OpenPage, Page, ScreenStack},
        session::{
            GameChoice, HandOver, LoadBoard, Match, MatchKind, Participant, SeatLooks, SessionKind,
            StartRound, StepProgress, random_seed, save_for_continue,
        },
        sets::ModeSet,
    },
    game::{Seat, Steering},
    online::{
        Admission, Driver, Hello, Host, Invitation, MatchLevel, NetworkOptions, OnlineParty,
        Person, Role, Round, Wake, distinct_name,
    },
    player::settings::{Relay, Settings},
    standings::Standings,
    storage::{DataDir, HeldKey, StorageProblem},
    text::language::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(host)
        .add_observer(join)
        .add_observer(leave)
        .add_observer(start_round)
        .add_observer(admit_newcomer);
    let is_closed = |stack: Res<ScreenStack>| !stack.holds(Page::Online);

    app.add_systems(
        PreUpdate,
        (update, close.run_if(is_closed))
            .chain()
            .in_set(ModeSet::Online)
            .run_if(resource_exists::<Online>),
    );
    app.add_systems(
        Last,
        say_goodbye
            .run_if(resource_exists::<Online>.and_then(on_message::<AppExit>))
            .in_set(ModeSet::Online),
    );
}

/// The online party. It exists from the choice to host or join until the player has left the party's lobby.
#[derive(Resource)]
pub(crate) struct Online {
    pub(crate) party: OnlineParty,
    /// What each of this machine's people steers with.
    inputs: Vec<Participant>,
    /// While this is held, no other copy of the game joins with the same key.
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

/// Asks to join a party, in place of the page that is showing.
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

/// Lets the network's thread wake the window.
pub(crate) fn waker(event_loop: Option<Res<EventLoopProxyWrapper>>) -> Wake {
    let waker = event_loop.as_deref().map(Waker::new);
    Arc::new(move || waker.iter().for_each(Waker::wake))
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
    let key = match folder.hold_key(&order.invitation, &people) {
        Ok(key) => Some(key),
        Err(error) => {
            commands.write_message(StorageProblem::File(error));
            None
        }
    };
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
        if let Some(peer) = first {
            host.admit(peer);
        }
    }
}

fn close(world: &mut World) {
    leave_party(world);
    world.remove_resource::<Online>();
}

fn say_goodbye(world: &mut World) {
    leave_party(world);
    world.resource_mut::<Online>().party.wait_for_goodbyes();
}

fn leave_party(world: &mut World) {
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
