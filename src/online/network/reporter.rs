//! How the network's thread tells the game what has happened.

use std::sync::Arc;

use iroh::EndpointAddr;
use tokio::sync::mpsc;

use crate::online::{
    link::{Incoming, Outgoing, PeerId},
    reason::Reason,
};

/// When this many messages are waiting, datagrams are dropped and streams wait.
pub(super) const QUEUE_LENGTH: usize = 256;

/// Asks a sleeping window for a frame.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

pub(in crate::online) enum NetworkEvent {
    /// The host can be reached at this address.
    Listening(EndpointAddr),
    Failed(Reason),
    Link(Incoming),
}

pub(super) enum Report {
    Event(NetworkEvent),
    /// The way to send to a new peer. Dropping the sender closes the connection.
    Opened(PeerId, mpsc::Sender<Outgoing>),
}

/// The thread's end of the queue of reports. A report fails only once nobody is listening.
#[derive(Clone)]
pub(super) struct Reporter {
    pub(super) queue: mpsc::Sender<Report>,
    pub(super) wake: Wake,
}

impl Reporter {
    pub(super) async fn report(&self, event: NetworkEvent) {
        let _ = self.queue.send(Report::Event(event)).await;
        (self.wake)();
    }

    pub(super) fn report_if_room(&self, event: NetworkEvent) {
        let _ = self.queue.try_send(Report::Event(event));
        (self.wake)();
    }

    pub(super) async fn report_opened(&self, peer: PeerId, sender: mpsc::Sender<Outgoing>) {
        let _ = self.queue.send(Report::Opened(peer, sender)).await;
    }

    /// This blocks the thread, so it is only for after the `async` code has ended.
    pub(super) fn report_failure(&self, reason: Reason) {
        let _ = self
            .queue
            .blocking_send(Report::Event(NetworkEvent::Failed(reason)));
        (self.wake)();
    }
}
