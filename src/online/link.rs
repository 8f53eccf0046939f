//! What the network does for a host or a guest. The tests put a simulated one in its place.

use std::time::Duration;

use serde::Serialize;

/// One connection. A machine that connects again gets a new number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PeerId(pub(super) u64);

/// A machine's public key, which lasts until it leaves.
pub(super) type PeerKey = [u8; 32];

pub(crate) type Incoming = (PeerId, LinkEvent);

#[derive(Clone, Debug)]
pub(crate) enum LinkEvent {
    Connected(PeerKey),
    /// Reliable messages all arrive, and in order.
    Reliable(Vec<u8>),
    /// Datagrams may be lost, or overtake each other.
    Datagram(Vec<u8>),
    /// The peer began a message that is over the limit of size.
    Oversized,
    Measured {
        /// The time of a round trip.
        ping: Duration,
        /// The bytes that have gone both ways so far.
        traffic: u64,
    },
    Lost,
}

#[derive(Clone, Debug)]
pub(super) enum Outgoing {
    Reliable(Vec<u8>),
    Datagram(Vec<u8>),
    /// Closes the connection. What was sent before still arrives.
    Close,
}

#[derive(Default)]
pub(crate) struct Outbox(Vec<(PeerId, Outgoing)>);

impl Outbox {
    /// Reliable messages are JSON, which any version can read well enough to refuse.
    pub(super) fn send(&mut self, peer: PeerId, message: &impl Serialize) {
        let bytes = serde_json::to_vec(message).expect("every message is plain data");
        self.0.push((peer, Outgoing::Reliable(bytes)));
    }

    /// Datagrams go many times a second, so they are packed tight.
    pub(super) fn send_datagram(&mut self, peer: PeerId, message: &impl Serialize) {
        let bytes = postcard::to_stdvec(message).expect("every message is plain data");
        self.0.push((peer, Outgoing::Datagram(bytes)));
    }

    pub(super) fn close(&mut self, peer: PeerId) {
        self.0.push((peer, Outgoing::Close));
    }

    pub(super) fn take(&mut self) -> Vec<(PeerId, Outgoing)> {
        std::mem::take(&mut self.0)
    }
}

/// Limits the rate of one peer's messages.
pub(super) struct RateLimiter {
    /// How many more messages the peer may send now.
    allowance: f32,
    topped_up_at: Duration,
}

impl RateLimiter {
    const PER_SECOND: f32 = 200.0;
    const BURST: f32 = 400.0;

    pub(super) fn new(now: Duration) -> Self {
        Self {
            allowance: Self::BURST,
            topped_up_at: now,
        }
    }

    /// Adds to the allowance on every frame. After a stall, it allows for all that has piled up meanwhile.
    pub(super) fn top_up(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.topped_up_at);
        self.topped_up_at = now;
        if !passed.is_zero() {
            let gained = Self::PER_SECOND * passed.as_secs_f32();
            self.allowance = self.allowance.min(Self::BURST) + gained;
        }
    }

    /// Says whether one more message is within the limit.
    pub(super) fn spend(&mut self, now: Duration) -> bool {
        self.top_up(now);
        self.allowance -= 1.0;
        self.allowance >= 0.0
    }
}
