//! The game's handle on the network's thread, which exists only while there is a party.

use std::{collections::BTreeMap, sync::mpsc as blocking, thread, time::Duration};

use bevy::platform::cell::SyncCell;
use iroh::EndpointAddr;
use tokio::sync::{mpsc, oneshot};

use super::{
    endpoint::{self, Job},
    options::NetworkOptions,
    reporter::{NetworkEvent, QUEUE_LENGTH, Report, Reporter, Wake},
    runtime::block_on,
};
use crate::online::link::{Outgoing, PeerId};

const TIME_TO_STOP: Duration = Duration::from_secs(3);

pub(in crate::online) struct Network {
    reports: mpsc::Receiver<Report>,
    peers: BTreeMap<PeerId, mpsc::Sender<Outgoing>>,
    /// Dropping this stops the thread.
    stop: Option<oneshot::Sender<()>>,
    /// Nothing is sent on this channel. It closes when the thread ends.
    has_stopped: SyncCell<blocking::Receiver<()>>,
}

impl Network {
    pub(in crate::online) fn listen(
        options: NetworkOptions,
        listed_as: Option<String>,
        wake: Wake,
    ) -> Self {
        Self::start(options, Job::Listen(listed_as), wake)
    }

    /// Connects to the host, and dials again whenever the connection breaks.
    pub(in crate::online) fn dial(options: NetworkOptions, host: EndpointAddr, wake: Wake) -> Self {
        Self::start(options, Job::Dial(host), wake)
    }

    fn start(options: NetworkOptions, job: Job, wake: Wake) -> Self {
        let (queue, reports) = mpsc::channel(QUEUE_LENGTH);
        let (stop, asked_to_stop) = oneshot::channel();
        let (running, has_stopped) = blocking::channel();
        let reporter = Reporter { queue, wake };
        thread::spawn(move || {
            let result = block_on(endpoint::run(options, job, &reporter, asked_to_stop));
            if let Err(reason) = result.flatten() {
                reporter.report_failure(reason);
            }
            drop(running);
        });
        Self {
            reports,
            peers: BTreeMap::new(),
            stop: Some(stop),
            has_stopped: SyncCell::new(has_stopped),
        }
    }

    /// A frame takes only what is waiting now, so that a flood cannot hold it up.
    pub(in crate::online) fn events(&mut self) -> Vec<NetworkEvent> {
        let mut events = Vec::new();
        for _ in 0..self.reports.len() {
            match self.reports.try_recv() {
                Ok(Report::Event(event)) => events.push(event),
                Ok(Report::Opened(peer, sender)) => {
                    self.peers.insert(peer, sender);
                }
                Err(_) => break,
            }
        }
        self.peers.retain(|_, sender| !sender.is_closed());
        events
    }

    pub(in crate::online) fn send(&mut self, peer: PeerId, message: Outgoing) {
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

    pub(in crate::online) fn stop(&mut self) {
        self.reports.close();
        self.peers.clear();
        self.stop = None;
    }

    pub(in crate::online) fn wait_until_stopped(&mut self) {
        self.stop();
        let _ = self.has_stopped.get().recv_timeout(TIME_TO_STOP);
    }
}
