//! How far the player lets the game reach: the relay, and the address to use.

use std::net::SocketAddr;

use iroh::{EndpointAddr, RelayMode, RelayUrl, TransportAddr};

use crate::{online::reason::Reason, player::settings::Relay};

/// Which parts of the network the game may use.
#[derive(Clone, Debug)]
pub(crate) struct NetworkOptions {
    /// With [`Relay::None`] there are no name look-ups either.
    pub(crate) relay: Relay,
    /// The one address to use. With a loopback address, nothing leaves the machine.
    pub(crate) bind: Option<SocketAddr>,
}

impl NetworkOptions {
    pub(crate) fn is_loopback(&self) -> bool {
        self.bind.is_some_and(|address| address.ip().is_loopback())
    }

    pub(crate) fn uses_relay(&self) -> bool {
        self.relay != Relay::None && !self.is_loopback()
    }

    pub(super) fn relays_for_host(&self) -> Result<RelayMode, Reason> {
        if !self.uses_relay() {
            return Ok(RelayMode::Disabled);
        }
        let Relay::Url(list) = &self.relay else {
            return Ok(RelayMode::Default);
        };
        let mut urls = Vec::new();
        for url in list.split(',') {
            urls.push(url.parse::<RelayUrl>().map_err(Reason::no_network)?);
        }
        Ok(RelayMode::custom(urls))
    }

    /// A guest needs no relay but the host's.
    pub(super) fn relays_for_guest(&self, host: &EndpointAddr) -> RelayMode {
        if self.uses_relay() && host.relay_urls().next().is_some() {
            RelayMode::custom(host.relay_urls().cloned())
        } else {
            RelayMode::Disabled
        }
    }

    pub(super) fn allows(&self, address: &TransportAddr) -> bool {
        match address {
            TransportAddr::Ip(address) => address.ip().is_loopback() || !self.is_loopback(),
            other => other.is_relay() && self.uses_relay(),
        }
    }
}
