//! One connection: a stream of messages, each after its length, and datagrams beside it.

use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream, VarInt};
use tokio::{
    io::AsyncReadExt,
    sync::mpsc,
    time::{sleep, timeout},
};

use super::reporter::{NetworkEvent, QUEUE_LENGTH, Reporter};
use crate::online::link::{LinkEvent, Outgoing, PeerId};

const TIME_TO_WRITE: Duration = Duration::from_secs(20);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
const MEASURING_INTERVAL: Duration = Duration::from_secs(1);

/// Passes messages both ways until the connection ends. None that comes in may be over `limit` bytes.
pub(super) async fn serve(
    peer: PeerId,
    connection: Connection,
    (sending, receiving): (SendStream, RecvStream),
    limit: usize,
    reporter: Reporter,
) {
    let event = |event| NetworkEvent::Link((peer, event));
    let (sender, outgoing) = mpsc::channel(QUEUE_LENGTH);
    reporter.report_opened(peer, sender).await;
    let key = *connection.remote_id().as_bytes();
    reporter.report(event(LinkEvent::Connected(key))).await;
    let datagrams = async {
        while let Ok(bytes) = connection.read_datagram().await {
            reporter.report_if_room(event(LinkEvent::Datagram(bytes.into())));
        }
        // The stream may still hold the peer's last words.
        sleep(TIME_TO_CLOSE).await;
    };
    let measurements = async {
        loop {
            reporter.report_if_room(event(measure(&connection)));
            sleep(MEASURING_INTERVAL).await;
        }
    };
    tokio::select! {
        _ = read(peer, receiving, limit, &reporter) => {}
        _ = write(&connection, sending, outgoing) => {}
        () = datagrams => {}
        () = measurements => {}
    }
    connection.close(VarInt::from_u32(0), b"");
    reporter.report(event(LinkEvent::Lost)).await;
}

/// Reports each message that comes in. Returns only once the stream has ended or broken.
async fn read(
    peer: PeerId,
    mut stream: RecvStream,
    limit: usize,
    reporter: &Reporter,
) -> Option<()> {
    let event = |event| NetworkEvent::Link((peer, event));
    loop {
        let length = stream.read_u32().await.ok()? as usize;
        if length > limit {
            reporter.report(event(LinkEvent::Oversized)).await;
            // The peer is told why before the connection closes.
            return std::future::pending().await;
        }
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.ok()?;
        reporter.report(event(LinkEvent::Reliable(bytes))).await;
    }
}

/// Sends each message that is queued. Returns only once the connection should close.
async fn write(
    connection: &Connection,
    mut stream: SendStream,
    mut outgoing: mpsc::Receiver<Outgoing>,
) -> Option<()> {
    while let Some(message) = outgoing.recv().await {
        match message {
            Outgoing::Reliable(bytes) => {
                let mut framed = (bytes.len() as u32).to_be_bytes().to_vec();
                framed.extend(bytes);
                let written = timeout(TIME_TO_WRITE, stream.write_all(&framed)).await;
                written.ok()?.ok()?;
            }
            Outgoing::Datagram(bytes) => {
                // A datagram that cannot be sent is only one more that was lost.
                let _ = connection.send_datagram(bytes.into());
            }
            Outgoing::Close => break,
        }
    }
    // Closing at once could lose the last messages, so the peer closes when it has read them.
    stream.finish().ok()?;
    timeout(TIME_TO_CLOSE, connection.closed()).await.ok()?;
    Some(())
}

fn measure(connection: &Connection) -> LinkEvent {
    let paths = connection.paths();
    let stats = connection.stats();
    let in_use = paths.iter().max_by_key(|path| path.is_selected());
    let ping = in_use.map(|path| path.rtt()).unwrap_or_default();
    let traffic = stats.udp_tx.bytes + stats.udp_rx.bytes;
    LinkEvent::Measured { ping, traffic }
}
