//! Lists the games on the same network, by multicast DNS, which no router passes on.

use std::{collections::BTreeMap, thread};

use bevy::{log::warn, tasks::futures_lite::StreamExt};
use iroh::{Endpoint, SecretKey, TransportAddr};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use tokio::sync::watch;

use super::{
    Invitation, NetworkOptions, Wake,
    network::{block_on, no_network},
    protocol::Reason,
};
use crate::settings::PartySetUp;

const SERVICE: &str = "snake-party";
const MOST_LISTED: usize = 16;

/// A game that cannot be listed can still be joined by its invitation.
pub(super) fn announce(endpoint: &Endpoint, name: &str) {
    let lookup = MdnsAddressLookup::builder().service_name(SERVICE);
    match (lookup.build(endpoint.id()), endpoint.address_lookup()) {
        (Ok(lookup), Ok(lookups)) => lookups.add(lookup),
        (Err(error), _) => warn!("the game cannot be listed on this network: {error}"),
        _ => {}
    }
    endpoint.set_user_data_for_address_lookup(name.parse().ok());
}

#[derive(Clone)]
pub(crate) struct FoundGame {
    /// The host's name, which may be empty.
    pub(crate) name: String,
    pub(crate) invitation: Invitation,
}

/// Looks for games until it is dropped.
pub(crate) struct Browser(watch::Receiver<Result<Vec<FoundGame>, Reason>>);

impl Browser {
    pub(crate) fn start(options: &NetworkOptions, wake: Wake) -> Self {
        let (list, receiver) = watch::channel(Ok(Vec::new()));
        if !options.is_loopback() {
            thread::spawn(move || {
                let search = async {
                    tokio::select! {
                        result = search(&list, &wake) => result,
                        () = list.closed() => Ok(()),
                    }
                };
                if let Err(reason) = block_on(search).flatten() {
                    let _ = list.send(Err(reason));
                    wake();
                }
            });
        }
        Self(receiver)
    }

    pub(crate) fn games(&self) -> Result<Vec<FoundGame>, Reason> {
        self.0.borrow().clone()
    }
}

async fn search(
    list: &watch::Sender<Result<Vec<FoundGame>, Reason>>,
    wake: &Wake,
) -> Result<(), Reason> {
    let lookup = MdnsAddressLookup::builder()
        .service_name(SERVICE)
        .advertise(false)
        .build(SecretKey::generate().public())
        .map_err(no_network)?;
    let (mut events, mut games) = (lookup.subscribe().await, BTreeMap::new());
    while let Some(event) = events.next().await {
        match event {
            DiscoveryEvent::Discovered { endpoint_info, .. } if games.len() < MOST_LISTED => {
                let name = endpoint_info.user_data().map_or("", AsRef::as_ref);
                let name = name.chars().filter(|it| !it.is_control());
                let name = name.take(PartySetUp::LONGEST_NAME).collect();
                let (mut address, secret) = (endpoint_info.to_endpoint_addr(), None);
                // A game on the same network needs no relay.
                address.addrs.retain(TransportAddr::is_ip);
                let (id, invitation) = (address.id, Invitation { address, secret });
                games.insert(id, FoundGame { name, invitation });
            }
            DiscoveryEvent::Expired { endpoint_id } => _ = games.remove(&endpoint_id),
            _ => continue,
        }
        let _ = list.send(Ok(games.values().cloned().collect()));
        wake();
    }
    Ok(())
}
