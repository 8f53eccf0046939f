//! Lists the games on each network that this machine is on, by multicast DNS, which no router passes on.

use std::{
    collections::BTreeMap,
    net::{IpAddr, Ipv4Addr},
    thread,
};

use bevy::log::warn;
use data_encoding::BASE32_NOPAD;
use iroh::{Endpoint, EndpointAddr, EndpointId, SecretKey, TransportAddr, Watcher};
use netwatch::netmon::{Monitor, State};
use swarm_discovery::{Discoverer, DropGuard, IpClass, Peer};
use tokio::{runtime::Handle, sync::watch};

use super::{options::NetworkOptions, reporter::Wake, runtime::block_on};
use crate::{
    online::{invitation::Invitation, names::distinct_name, reason::Reason},
    player::settings::PartySetUp,
};

const SERVICE: &str = "snake-party";
/// The attribute that holds the host's name.
const NAME_ATTRIBUTE: &str = "user-data";
const MOST_LISTED: usize = 16;

type Games = Result<BTreeMap<EndpointId, FoundGame>, Reason>;

/// Lists the game. A failure is only logged, since the game can still be joined by its invitation.
pub(super) async fn announce(endpoint: Endpoint, options: NetworkOptions, name: String) {
    if let Err(reason) = keep_announcing(&endpoint, &options, &name).await {
        warn!("the game cannot be listed: {reason}");
    }
}

async fn keep_announcing(
    endpoint: &Endpoint,
    options: &NetworkOptions,
    name: &str,
) -> Result<(), Reason> {
    let monitor = Monitor::new().await.map_err(Reason::no_network)?;
    let mut interfaces = watch_interfaces(&monitor, options);
    let mut address = endpoint.watch_addr();
    loop {
        let mut discoverer = discoverer(endpoint.id())
            .with_txt_attributes([(NAME_ATTRIBUTE.into(), Some(name.into()))])
            .map_err(Reason::no_network)?;
        for socket in address.get().ip_addrs() {
            discoverer = discoverer.with_addrs(socket.port(), [socket.ip()]);
        }
        let _running = start(discoverer, interfaces.get())?;
        // The announcement starts afresh whenever an address changes.
        tokio::select! {
            change = interfaces.updated() => drop(change.map_err(Reason::no_network)?),
            change = address.updated() => drop(change.map_err(Reason::no_network)?),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct FoundGame {
    /// The host's name, which may be empty.
    pub(crate) name: String,
    pub(crate) invitation: Invitation,
}

/// Looks for games until it is dropped.
pub(crate) struct Browser(watch::Receiver<Games>);

impl Browser {
    pub(crate) fn start(options: &NetworkOptions, wake: Wake) -> Self {
        let (list, receiver) = watch::channel(Ok(BTreeMap::new()));
        if options.is_loopback() {
            return Self(receiver);
        }
        let options = options.clone();
        thread::spawn(move || {
            let search_until_dropped = async {
                tokio::select! {
                    result = search(&options, &list, &wake) => result,
                    () = list.closed() => Ok(()),
                }
            };
            if let Err(reason) = block_on(search_until_dropped).flatten() {
                let _ = list.send(Err(reason));
                wake();
            }
        });
        Self(receiver)
    }

    /// The games that have been found so far, each with a name of its own.
    pub(crate) fn games(&self) -> Result<Vec<FoundGame>, Reason> {
        let mut games: Vec<_> = self.0.borrow().clone()?.into_values().collect();
        let mut taken = Vec::new();
        for game in &mut games {
            game.name = distinct_name(&game.name, &taken);
            taken.push(game.name.clone());
        }
        Ok(games)
    }
}

async fn search(
    options: &NetworkOptions,
    list: &watch::Sender<Games>,
    wake: &Wake,
) -> Result<(), Reason> {
    let monitor = Monitor::new().await.map_err(Reason::no_network)?;
    let mut interfaces = watch_interfaces(&monitor, options);
    loop {
        let on_answer = {
            let list = list.clone();
            let wake = wake.clone();
            move |label: &str, peer: &Peer| {
                if list.send_if_modified(|games| update_list(games, label, peer)) {
                    wake();
                }
            }
        };
        let discoverer = discoverer(SecretKey::generate().public()).with_callback(on_answer);
        let _running = start(discoverer, interfaces.get())?;
        interfaces.updated().await.map_err(Reason::no_network)?;
        let _ = list.send(Ok(BTreeMap::new()));
        wake();
    }
}

/// Takes in one answer from the network, and returns whether the list has changed.
fn update_list(games: &mut Games, label: &str, peer: &Peer) -> bool {
    let Ok(games) = games else {
        return false;
    };
    let Ok(id) = label.parse::<EndpointId>() else {
        return false;
    };
    if peer.is_expiry() {
        return games.remove(&id).is_some();
    }
    if games.len() >= MOST_LISTED && !games.contains_key(&id) {
        return false;
    }
    let name = peer
        .txt_attribute(NAME_ATTRIBUTE)
        .flatten()
        .unwrap_or_default();
    let name = name.chars().filter(|letter| !letter.is_control());
    let sockets = peer
        .addrs()
        .iter()
        .map(|&socket| TransportAddr::Ip(socket.into()));
    let game = FoundGame {
        name: name.take(PartySetUp::LONGEST_NAME).collect(),
        invitation: Invitation {
            address: EndpointAddr::from_parts(id, sockets),
            secret: None,
        },
    };
    let former = games.insert(id, game.clone());
    former != Some(game)
}

fn discoverer(id: EndpointId) -> Discoverer {
    // A key in hexadecimal is too long for a label in DNS.
    let label = BASE32_NOPAD.encode(id.as_bytes()).to_ascii_lowercase();
    Discoverer::new_interactive(SERVICE.into(), label)
}

fn start(discoverer: Discoverer, interfaces: Vec<Ipv4Addr>) -> Result<DropGuard, Reason> {
    discoverer
        .with_ip_class(IpClass::V4Only)
        .with_multicast_interfaces_v4(interfaces)
        .spawn(&Handle::current())
        .map_err(Reason::no_network)
}

/// The addresses to send from. The default route alone would not do: there may be none, or a VPN may have it.
fn watch_interfaces(
    monitor: &Monitor,
    options: &NetworkOptions,
) -> impl Watcher<Value = Vec<Ipv4Addr>> + use<> {
    let bound = options.bind.map(|socket| socket.ip());
    let bound = bound.filter(|ip| !ip.is_unspecified());
    monitor.interface_state().map(move |state: State| {
        let interfaces = state
            .interfaces
            .values()
            .filter(|interface| interface.is_up());
        let mut addresses = Vec::new();
        for network in interfaces.flat_map(|interface| interface.addrs()) {
            if let IpAddr::V4(address) = network.addr()
                && bound.is_none_or(|ip| ip == address)
            {
                addresses.push(address);
            }
        }
        addresses.sort();
        addresses
    })
}
