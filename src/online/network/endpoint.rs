//! Opens the socket, with no more reach than the player has allowed, and then listens or dials.

use std::{net::SocketAddr, time::Duration};

use iroh::{
    Endpoint, EndpointAddr, RelayMode, RelayUrl, TransportAddr,
    endpoint::{PortmapperConfig, QuicTransportConfig, VarInt, presets},
};
use tokio::{
    sync::oneshot,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{NetworkEvent, Reporter, connection::serve, no_network};
use crate::{
    online::{
        discovery,
        link::PeerId,
        protocol::{LIMIT_TO_GUEST, LIMIT_TO_HOST, Reason},
    },
    settings::Relay,
};

const PROTOCOL: &[u8] = b"snake/party";
const MOST_CONNECTIONS: usize = 32;
/// A connection that has been silent for this long is broken.
const SILENCE_MS: u32 = 4_000;
const TIME_TO_CONNECT: Duration = Duration::from_secs(15);
const TIME_TO_RECONNECT: Duration = Duration::from_secs(8);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// Which parts of the network the game may use.
#[derive(Clone, Debug)]
pub(crate) struct NetworkOptions {
    /// With [`Relay::None`] there are no name look-ups and no port mapping either.
    pub(crate) relay: Relay,
    /// The one address to use. With a loopback address, nothing leaves the machine.
    pub(crate) bind: Option<SocketAddr>,
}

impl NetworkOptions {
    pub(crate) fn is_loopback(&self) -> bool {
        self.bind.is_some_and(|it| it.ip().is_loopback())
    }

    pub(crate) fn uses_relay(&self) -> bool {
        self.relay != Relay::None && !self.is_loopback()
    }

    /// A guest needs a relay only if the host has one, and then shares it unless it has its own.
    fn relay_mode(&self, job: &Job) -> Result<RelayMode, Reason> {
        Ok(match (&self.relay, job) {
            _ if !self.uses_relay() => RelayMode::Disabled,
            (_, Job::Dial(host)) if host.relay_urls().next().is_none() => RelayMode::Disabled,
            (Relay::Url(urls), _) => {
                let urls = urls.split(',').map(str::parse::<RelayUrl>);
                RelayMode::custom(urls.collect::<Result<Vec<_>, _>>().map_err(no_network)?)
            }
            (_, Job::Dial(host)) => RelayMode::custom(host.relay_urls().cloned()),
            (_, Job::Listen(_)) => RelayMode::Default,
        })
    }

    fn allows(&self, address: &TransportAddr) -> bool {
        match address {
            TransportAddr::Ip(address) => address.ip().is_loopback() || !self.is_loopback(),
            other => other.is_relay() && self.uses_relay(),
        }
    }
}

pub(super) enum Job {
    /// With a name, the game is listed on the same network.
    Listen(Option<String>),
    Dial(EndpointAddr),
}

pub(super) async fn run(
    options: NetworkOptions,
    job: Job,
    reporter: &Reporter,
    stop: oneshot::Receiver<()>,
) -> Result<(), Reason> {
    let relay = options.relay_mode(&job)?;
    let has_relay = !matches!(relay, RelayMode::Disabled);
    let endpoint = bind(&options, relay, &job).await?;
    let mut connections = JoinSet::new();
    let work = async {
        match job {
            Job::Listen(name) => {
                if has_relay {
                    let online = timeout(TIME_TO_CONNECT, endpoint.online());
                    online.await.map_err(|_| Reason::NoRelay)?;
                }
                if let Some(name) = name.filter(|_| !options.is_loopback()) {
                    discovery::announce(&endpoint, &name);
                }
                listen(&endpoint, reporter, &mut connections).await;
                Ok(())
            }
            Job::Dial(mut host) => {
                host.addrs.retain(|address| options.allows(address));
                Err(dial(&endpoint, host, reporter, &mut connections).await)
            }
        }
    };
    let result = tokio::select! {
        result = work => result,
        _ = stop => Ok(()),
    };
    let _ = timeout(TIME_TO_CLOSE, async {
        while connections.join_next().await.is_some() {}
    })
    .await;
    let _ = timeout(TIME_TO_CLOSE / 4, endpoint.close()).await;
    result
}

async fn bind(options: &NetworkOptions, relay: RelayMode, job: &Job) -> Result<Endpoint, Reason> {
    let limits = QuicTransportConfig::builder()
        .max_idle_timeout(Some(VarInt::from_u32(SILENCE_MS).into()))
        .keep_alive_interval(Duration::from_secs(1))
        .max_concurrent_bidi_streams(VarInt::from_u32(1))
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .datagram_receive_buffer_size(Some(16_000));
    // This preset publishes nothing and asks no name server.
    let mut builder = Endpoint::builder(presets::Minimal).transport_config(limits.build());
    if matches!(relay, RelayMode::Disabled) {
        builder = builder.portmapper_config(PortmapperConfig::Disabled);
    }
    if let Job::Listen(_) = job {
        builder = builder.alpns(vec![PROTOCOL.to_vec()]);
    }
    if let Some(address) = options.bind {
        let bound = builder.clear_ip_transports().bind_addr(address);
        builder = bound.map_err(no_network)?;
    }
    builder.relay_mode(relay).bind().await.map_err(no_network)
}

async fn listen(endpoint: &Endpoint, reporter: &Reporter, connections: &mut JoinSet<()>) {
    while endpoint.addr().is_empty() {
        sleep(Duration::from_millis(20)).await;
    }
    let listening = NetworkEvent::Listening(endpoint.addr());
    reporter.report(listening).await;
    for peer in (0..).map(PeerId) {
        let Some(incoming) = endpoint.accept().await else {
            return;
        };
        while connections.try_join_next().is_some() {}
        if connections.len() >= MOST_CONNECTIONS {
            incoming.refuse();
            continue;
        }
        let reporter = reporter.clone();
        connections.spawn(async move {
            let opening = async {
                let connection = incoming.await.ok()?;
                let stream = connection.accept_bi().await.ok()?;
                Some((connection, stream))
            };
            if let Ok(Some((connection, stream))) = timeout(TIME_TO_CONNECT, opening).await {
                serve(peer, connection, stream, LIMIT_TO_HOST, reporter).await;
            }
        });
    }
}

/// Returns why it has given up.
async fn dial(
    endpoint: &Endpoint,
    host: EndpointAddr,
    reporter: &Reporter,
    connections: &mut JoinSet<()>,
) -> Reason {
    const PAUSE: Duration = Duration::from_millis(300);
    let (mut patience, mut failure) = (TIME_TO_CONNECT, Reason::Unreachable);
    for peer in (0..).map(PeerId).take_while(|_| !host.is_empty()) {
        let opening = async {
            loop {
                if let Ok(connection) = endpoint.connect(host.clone(), PROTOCOL).await
                    && let Ok(stream) = connection.open_bi().await
                {
                    return (connection, stream);
                }
                sleep(PAUSE).await;
            }
        };
        let Ok((connection, stream)) = timeout(patience, opening).await else {
            break;
        };
        let reporter = reporter.clone();
        connections.spawn(serve(peer, connection, stream, LIMIT_TO_GUEST, reporter));
        connections.join_next().await;
        (patience, failure) = (TIME_TO_RECONNECT, Reason::Lost);
        sleep(PAUSE).await;
    }
    failure
}
