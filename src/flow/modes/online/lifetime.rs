//! Opens an online party, as its host or as a guest, and closes it again.

use std::{net::SocketAddr, sync::Arc};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};

use super::{Online, rounds::update};
use crate::{
    activity::Waker,
    controls::PlayerInput,
    flow::{
        navigation::{GoBack, OpenPage, Page, ScreenStack},
        session::Participant,
        sets::ModeSet,
    },
    online::{Admission, Hello, Host, Invitation, NetworkOptions, OnlineParty, Wake},
    player::settings::{Relay, Settings},
    seating::Person,
    storage::{DataDir, HeldKey, StorageProblem},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(host)
        .add_observer(join)
        .add_observer(leave);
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
