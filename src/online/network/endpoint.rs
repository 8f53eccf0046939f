//! Opens the socket, with no more reach than the player has allowed, and then listens or dials.

use std::time::Duration;

use iroh::{
    Endpoint, EndpointAddr, NetReportConfig, RelayMode, RelayUrl, TransportAddr, Watcher,
    dns::DnsResolver,
    endpoint::{PortmapperConfig, QuicTransportConfig, VarInt, presets},
};
use tokio::{
    sync::oneshot,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    connection::serve,
    discovery,
    options::NetworkOptions,
    reporter::{NetworkEvent, Reporter},
};
use crate::online::{
    link::PeerId,
    protocol::{MOST_BYTES_TO_GUEST, MOST_BYTES_TO_HOST},
    reason::Reason,
};

const PROTOCOL: &[u8] = b"snake/party";
const MOST_CONNECTIONS: usize = 32;
/// A connection that has been silent for this long is broken.
const SILENCE_MS: u32 = 4_000;
const TIME_TO_CONNECT: Duration = Duration::from_secs(15);
const TIME_TO_RECONNECT: Duration = Duration::from_secs(8);
const TIME_TO_CLOSE_CONNECTIONS: Duration = Duration::from_secs(2);
const TIME_TO_CLOSE_SOCKET: Duration = Duration::from_millis(500);
const PAUSE_BETWEEN_DIALS: Duration = Duration::from_millis(300);
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(1);
const DATAGRAM_BUFFER_BYTES: usize = 16_000;

pub(super) enum Job {
    /// With a name, the game is listed on the same network.
    Listen(Option<String>),
    Dial(EndpointAddr),
}

/// Does the `job` until it fails or is told to `stop`, and then lets the last messages out.
pub(super) async fn run(
    options: NetworkOptions,
    job: Job,
    reporter: &Reporter,
    stop: oneshot::Receiver<()>,
) -> Result<(), Reason> {
    let relay = match &job {
        Job::Listen(_) => options.relays_for_host()?,
        Job::Dial(host) => options.relays_for_guest(host),
    };
    let relays: Vec<_> = relay.relay_map().urls();
    let endpoint = bind(&options, relay, &job).await?;
    let mut connections = JoinSet::new();
    let work = async {
        match job {
            Job::Listen(name) => {
                let relay = settle_on_relay(&endpoint, relays).await?;
                tokio::spawn(report_address(endpoint.clone(), relay, reporter.clone()));
                if let Some(name) = name
                    && !options.is_loopback()
                {
                    tokio::spawn(discovery::announce(endpoint.clone(), options.clone(), name));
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
    let all_closed = async { while connections.join_next().await.is_some() {} };
    let _ = timeout(TIME_TO_CLOSE_CONNECTIONS, all_closed).await;
    let _ = timeout(TIME_TO_CLOSE_SOCKET, endpoint.close()).await;
    result
}

async fn bind(options: &NetworkOptions, relay: RelayMode, job: &Job) -> Result<Endpoint, Reason> {
    let limits = QuicTransportConfig::builder()
        .max_idle_timeout(Some(VarInt::from_u32(SILENCE_MS).into()))
        .keep_alive_interval(KEEP_ALIVE_INTERVAL)
        .max_concurrent_bidi_streams(VarInt::from_u32(1))
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER_BYTES));
    // By default, iroh turns to public name servers, and checks the network for a captive portal.
    let name_servers = DnsResolver::builder()
        .with_system_defaults()
        .disable_fallback();
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    // This preset publishes the address nowhere.
    let mut builder = Endpoint::builder(presets::Minimal)
        .transport_config(limits.build())
        .dns_resolver(name_servers.build())
        .net_report_config(probes)
        .portmapper_config(PortmapperConfig::Disabled);
    if let Job::Listen(_) = job {
        builder = builder.alpns(vec![PROTOCOL.to_vec()]);
    }
    if let Some(address) = options.bind {
        let bound = builder.clear_ip_transports().bind_addr(address);
        builder = bound.map_err(Reason::no_network)?;
    }
    builder
        .relay_mode(relay)
        .bind()
        .await
        .map_err(Reason::no_network)
}

/// Keeps the nearest of the `relays` and forgets the others.
/// iroh would move whenever another seemed nearer, but an invitation names only one.
async fn settle_on_relay(
    endpoint: &Endpoint,
    relays: Vec<RelayUrl>,
) -> Result<Option<RelayUrl>, Reason> {
    if relays.is_empty() {
        return Ok(None);
    }
    let online = timeout(TIME_TO_CONNECT, endpoint.online());
    online.await.map_err(|_| Reason::NoRelay)?;
    let statuses = endpoint.home_relay_status().get();
    let nearest = statuses.first().ok_or(Reason::NoRelay)?.url();
    for other in relays.iter().filter(|&relay| relay != nearest) {
        endpoint.remove_relay(other).await;
    }
    Ok(Some(nearest.clone()))
}

/// Reports the address again whenever it changes, so that the invitation is always up to date.
async fn report_address(endpoint: Endpoint, relay: Option<RelayUrl>, reporter: Reporter) {
    let mut watcher = endpoint.watch_addr();
    loop {
        let mut address = watcher.get();
        address.addrs.retain(TransportAddr::is_ip);
        address
            .addrs
            .extend(relay.clone().map(TransportAddr::Relay));
        if !address.is_empty() {
            reporter.report(NetworkEvent::Listening(address)).await;
        }
        if watcher.updated().await.is_err() {
            return;
        }
    }
}

async fn listen(endpoint: &Endpoint, reporter: &Reporter, connections: &mut JoinSet<()>) {
    for peer in (0..).map(PeerId) {
        let Some(incoming) = endpoint.accept().await else {
            return;
        };
        // Connections that have ended must not count towards the limit.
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
                serve(peer, connection, stream, MOST_BYTES_TO_HOST, reporter).await;
            }
        });
    }
}

/// Connects to the host, and again whenever the connection breaks. Returns why it has given up.
async fn dial(
    endpoint: &Endpoint,
    host: EndpointAddr,
    reporter: &Reporter,
    connections: &mut JoinSet<()>,
) -> Reason {
    if host.is_empty() {
        return Reason::Unreachable;
    }
    let mut patience = TIME_TO_CONNECT;
    let mut failure = Reason::Unreachable;
    for peer in (0..).map(PeerId) {
        let opening = async {
            loop {
                if let Ok(connection) = endpoint.connect(host.clone(), PROTOCOL).await
                    && let Ok(stream) = connection.open_bi().await
                {
                    return (connection, stream);
                }
                sleep(PAUSE_BETWEEN_DIALS).await;
            }
        };
        let Ok((connection, stream)) = timeout(patience, opening).await else {
            break;
        };
        let reporter = reporter.clone();
        connections.spawn(serve(
            peer,
            connection,
            stream,
            MOST_BYTES_TO_GUEST,
            reporter,
        ));
        connections.join_next().await;
        patience = TIME_TO_RECONNECT;
        failure = Reason::Lost;
        sleep(PAUSE_BETWEEN_DIALS).await;
    }
    failure
}
