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
    /// These all arrive, and in order.
    Reliable(Vec<u8>),
    /// These may be lost, or overtake each other.
    Datagram(Vec<u8>),
    /// The peer began a message that is over the limit of size.
    Oversized,
    /// The round trip, and the bytes that have gone both ways so far.
    Measured(Duration, u64),
    Lost,
}

#[derive(Clone, Debug)]
pub(super) enum Outgoing {
    Reliable(Vec<u8>),
    Datagram(Vec<u8>),
    /// What was sent before this still arrives.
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
    messages: f32,
    topped_up: Duration,
}

impl RateLimiter {
    const PER_SECOND: f32 = 200.0;
    const BURST: f32 = 400.0;

    pub(super) fn new(now: Duration) -> Self {
        Self {
            messages: Self::BURST,
            topped_up: now,
        }
    }

    /// Call this on every frame. After a stall it allows for all that has piled up meanwhile.
    pub(super) fn top_up(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.topped_up, now));
        if !passed.is_zero() {
            let gained = Self::PER_SECOND * passed.as_secs_f32();
            self.messages = self.messages.min(Self::BURST) + gained;
        }
    }

    /// Says whether one more message is within the limit.
    pub(super) fn spend(&mut self, now: Duration) -> bool {
        self.top_up(now);
        self.messages -= 1.0;
        self.messages >= 0.0
    }
}
