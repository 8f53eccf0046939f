//! Encrypted connections between machines. iroh makes them, on a thread that exists only while it is needed.

mod connection;
mod endpoint;

use std::{
    collections::BTreeMap,
    sync::{Arc, mpsc as blocking},
    thread,
    time::Duration,
};

use bevy::platform::cell::SyncCell;
use iroh::EndpointAddr;
use tokio::sync::{mpsc, oneshot};

use self::endpoint::Job;
pub(crate) use self::endpoint::NetworkOptions;
use super::{
    link::{Incoming, Outgoing, PeerId},
    protocol::Reason,
};

/// When this many events are waiting, datagrams are dropped and streams wait.
const QUEUE: usize = 256;
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// Asks a sleeping window for a frame.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

pub(super) enum NetworkEvent {
    Listening(EndpointAddr),
    Failed(Reason),
    Link(Incoming),
}

enum FromThread {
    Event(NetworkEvent),
    /// The way to send to a new peer. Dropping it closes the connection.
    Opened(PeerId, mpsc::Sender<Outgoing>),
}

/// The thread's end of the queue of events.
#[derive(Clone)]
struct Reporter(mpsc::Sender<FromThread>, Wake);

impl Reporter {
    async fn report(&self, event: NetworkEvent) {
        // This fails only once nobody is listening.
        let _ = self.0.send(FromThread::Event(event)).await;
        self.1();
    }

    fn report_if_room(&self, event: NetworkEvent) {
        let _ = self.0.try_send(FromThread::Event(event));
        self.1();
    }
}

pub(super) struct Network {
    events: mpsc::Receiver<FromThread>,
    peers: BTreeMap<PeerId, mpsc::Sender<Outgoing>>,
    /// Dropping this stops the thread.
    stop: Option<oneshot::Sender<()>>,
    has_stopped: SyncCell<blocking::Receiver<()>>,
}

impl Network {
    pub(super) fn listen(options: NetworkOptions, listed_as: Option<String>, wake: Wake) -> Self {
        Self::start(options, Job::Listen(listed_as), wake)
    }

    /// It dials again whenever the connection breaks.
    pub(super) fn dial(options: NetworkOptions, host: EndpointAddr, wake: Wake) -> Self {
        Self::start(options, Job::Dial(host), wake)
    }

    fn start(options: NetworkOptions, job: Job, wake: Wake) -> Self {
        let ((sender, events), (stop, stopped)) = (mpsc::channel(QUEUE), oneshot::channel());
        let (running, has_stopped) = blocking::channel();
        let reporter = Reporter(sender, wake);
        thread::spawn(move || {
            let _running = running;
            let run = block_on(endpoint::run(options, job, &reporter, stopped));
            if let Err(reason) = run.flatten() {
                let failure = FromThread::Event(NetworkEvent::Failed(reason));
                let _ = reporter.0.blocking_send(failure);
                reporter.1();
            }
        });
        Self {
            events,
            peers: BTreeMap::new(),
            stop: Some(stop),
            has_stopped: SyncCell::new(has_stopped),
        }
    }

    /// A frame takes only what is waiting now, so that a flood cannot hold it up.
    pub(super) fn events(&mut self) -> Vec<NetworkEvent> {
        let mut events = Vec::new();
        for _ in 0..self.events.len() {
            match self.events.try_recv() {
                Ok(FromThread::Event(event)) => events.push(event),
                Ok(FromThread::Opened(peer, sender)) => _ = self.peers.insert(peer, sender),
                Err(_) => break,
            }
        }
        self.peers.retain(|_, sender| !sender.is_closed());
        events
    }

    pub(super) fn send(&mut self, peer: PeerId, message: Outgoing) {
        let Some(sender) = self.peers.get(&peer) else {
            return;
        };
        let stays_open = match message {
            Outgoing::Datagram(_) => {
                let _ = sender.try_send(message);
                true
            }
            // A peer that has stopped reading is as good as gone.
            Outgoing::Reliable(_) => sender.try_send(message).is_ok(),
            Outgoing::Close => false,
        };
        if !stays_open {
            self.peers.remove(&peer);
        }
    }

    pub(super) fn stop(&mut self) {
        self.events.close();
        self.peers.clear();
        self.stop = None;
    }

    pub(super) fn wait_until_stopped(&mut self) {
        self.stop();
        let _ = self.has_stopped.get().recv_timeout(TIME_TO_STOP);
    }
}

/// Runs `work`, and all the tasks that it spawns, on this thread.
pub(super) fn block_on<T>(work: impl Future<Output = T>) -> Result<T, Reason> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_all().build().map_err(no_network)?;
    Ok(runtime.block_on(work))
}

pub(super) fn no_network(error: impl std::fmt::Display) -> Reason {
    Reason::NoNetwork(format!("{error:#}"))
}
