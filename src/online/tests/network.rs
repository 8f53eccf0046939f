//! A host and its guests, joined by a simulated network on a clock that the test turns.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    autopilot::Rival,
    game::{self, Died, RandomStream, Rules, Run, Steering, Strength, Twist},
    levels::arenas,
    online::{
        Admission, Guest, GuestKey, Hello, Host, MatchLevel, MatchOptions, Peer,
        link::{LinkEvent, Outgoing, PeerId},
    },
    seating::Person,
};

const FRAME: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug)]
pub(super) struct Conditions {
    pub(super) one_way_ms: u64,
    pub(super) jitter_ms: u64,
    pub(super) loss_percent: usize,
}

pub(super) const SLOW: Conditions = Conditions {
    one_way_ms: 100,
    jitter_ms: 0,
    loss_percent: 0,
};

pub(super) struct Party {
    pub(super) host: Host,
    pub(super) guests: Vec<SimulatedGuest>,
    pub(super) wins_needed: u8,
    board: World,
    conditions: Conditions,
    random: RandomStream,
    seed: u64,
    now: Duration,
    /// These are in the order of sending.
    in_flight: Vec<Packet>,
    connections: u64,
}

pub(super) struct SimulatedGuest {
    pub(super) guest: Guest,
    pub(super) board: World,
    /// Its snake goes straight on unless the test presses a key. Otherwise a rival steers.
    pub(super) has_keys: bool,
    pub(super) deaths: Vec<Died>,
    pub(super) hello: Hello,
    key: [u8; 32],
    link: Option<PeerId>,
}

struct Packet {
    arrival: Duration,
    to: End,
    peer: PeerId,
    event: LinkEvent,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Host,
    Guest(usize),
}

impl SimulatedGuest {
    pub(super) fn shown_steps(&self) -> u64 {
        self.board.get_resource::<Run>().map_or(0, |run| run.steps)
    }
}

pub(super) fn person(name: &str) -> Vec<Person> {
    let name = name.into();
    vec![Person { name, ..default() }]
}

impl Party {
    /// The guests have all been answered.
    pub(super) fn new(seed: u64, conditions: Conditions, guests: usize) -> Self {
        let mut party = Self {
            host: Host::new(person("Host"), Admission::Invited),
            guests: Vec::new(),
            wins_needed: 5,
            board: World::new(),
            conditions,
            random: RandomStream::new(seed, "network"),
            seed,
            now: Duration::ZERO,
            in_flight: Vec::new(),
            connections: 0,
        };
        for guest in 0..guests {
            party.join(&format!("Guest {guest}"), false);
            party.run_until(|it| {
                let guest = &it.guests[guest].guest;
                guest.id.is_some() || guest.ending().is_some()
            });
        }
        party
    }

    pub(super) fn join(&mut self, name: &str, is_watching: bool) {
        let secret = Some(self.host.secret);
        self.join_with(Hello {
            secret,
            ..Hello::new(Some(GuestKey::random()), person(name), is_watching)
        });
    }

    pub(super) fn join_with(&mut self, hello: Hello) {
        self.guests.push(SimulatedGuest {
            guest: Guest::new(hello.clone()),
            board: World::new(),
            has_keys: false,
            deaths: Vec::new(),
            hello,
            key: [0; 32],
            link: None,
        });
        self.reconnect(self.guests.len() - 1, true);
    }

    /// A game that `restarts` remembers nothing but the key in its hello.
    pub(super) fn reconnect(&mut self, index: usize, restarts: bool) {
        self.connections += 1;
        let peer = PeerId(self.connections);
        let guest = &mut self.guests[index];
        if restarts {
            guest.guest = Guest::new(guest.hello.clone());
            guest.key = [self.connections as u8; 32];
        }
        guest.link = Some(peer);
        let ping = Duration::from_millis(2 * self.conditions.one_way_ms);
        let key = guest.key;
        for end in [End::Host, End::Guest(index)] {
            for event in [
                LinkEvent::Connected(key),
                LinkEvent::Measured { ping, traffic: 0 },
            ] {
                self.post(self.now, end, peer, event);
            }
        }
    }

    /// All that is on its way is lost.
    pub(super) fn break_link(&mut self, index: usize) {
        if let Some(peer) = self.guests[index].link.take() {
            self.in_flight.retain(|packet| packet.peer != peer);
            for end in [End::Host, End::Guest(index)] {
                self.post(self.now, end, peer, LinkEvent::Lost);
            }
        }
    }

    /// Sends what an honest machine would not, over a guest's link.
    pub(super) fn forge(&mut self, guest: usize, to: End, event: LinkEvent) {
        let peer = self.guests[guest].link.expect("connected");
        self.post(self.now, to, peer, event);
    }

    /// A twist that is unfit for a party is left out.
    pub(super) fn set_up(&mut self, snakes: usize, twist: Option<Twist>) {
        let mut rules = arenas()[self.seed as usize % 4]
            .rules(snakes)
            .expect("valid");
        if let Some(twist) = twist
            && rules.admits(twist).is_ok()
        {
            rules.twists.insert(twist);
        }
        self.set_up_on(rules);
    }

    pub(super) fn set_up_on(&mut self, rules: Rules) {
        self.host.set_up(MatchOptions {
            level: MatchLevel::new(rules, None, None),
            strength: Strength::Normal,
            wins_needed: self.wins_needed,
        });
    }

    pub(super) fn start_round(&mut self) {
        self.host.start_round(self.seed);
    }

    pub(super) fn finish_round(&mut self) {
        self.run_until(|party| {
            let guests = party.guests.iter().map(|it| &it.guest as &dyn Peer);
            let mut machines = guests.chain([&party.host as &dyn Peer]);
            machines.all(|it| it.ending().is_some() || it.round().is_some_and(|it| it.is_over()))
        });
    }

    #[track_caller]
    pub(super) fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let limit = self.now + Duration::from_secs(200);
        while !is_done(self) {
            assert!(self.now < limit, "it never happened");
            self.frame();
        }
    }

    pub(super) fn run_ms(&mut self, milliseconds: u64) {
        let until = self.now + Duration::from_millis(milliseconds);
        self.run_until(|party| party.now >= until);
    }

    fn frame(&mut self) {
        self.now += FRAME;
        let now = self.now;
        let arrived = self
            .in_flight
            .extract_if(.., |packet| packet.arrival <= now);
        for Packet {
            to, peer, event, ..
        } in arrived
        {
            match to {
                End::Host => self.host.receive(now, (peer, event)),
                End::Guest(index) => self.guests[index].guest.receive(now, (peer, event)),
            }
        }
        update(&mut self.host, &mut self.board, false, now);
        for (peer, message) in self.host.outbox().take() {
            if let Some(index) = self.guests.iter().position(|it| it.link == Some(peer)) {
                self.send(End::Guest(index), peer, message);
            }
        }
        for index in 0..self.guests.len() {
            let own = &mut self.guests[index];
            own.deaths
                .extend(update(&mut own.guest, &mut own.board, own.has_keys, now));
            let link = own.link;
            for (peer, message) in own.guest.outbox().take() {
                if link == Some(peer) {
                    self.send(End::Host, peer, message);
                }
            }
        }
    }

    fn send(&mut self, to: End, peer: PeerId, message: Outgoing) {
        let Conditions {
            one_way_ms,
            jitter_ms,
            loss_percent,
        } = self.conditions;
        let jitter = self.random.below(jitter_ms as usize + 1) as u64;
        let mut arrival = self.now + Duration::from_millis(one_way_ms + jitter);
        let is_lost = self.random.below(100) < loss_percent;
        let event = match message {
            Outgoing::Datagram(_) if is_lost => return,
            Outgoing::Datagram(bytes) => {
                return self.post(arrival, to, peer, LinkEvent::Datagram(bytes));
            }
            Outgoing::Reliable(bytes) => LinkEvent::Reliable(bytes),
            Outgoing::Close => LinkEvent::Lost,
        };
        // A stream sends again what was lost, and holds back all that comes after it.
        if is_lost {
            arrival += Duration::from_millis(3 * one_way_ms);
        }
        for earlier in &self.in_flight {
            if earlier.to == to && earlier.peer == peer {
                arrival = arrival.max(earlier.arrival);
            }
        }
        self.post(arrival, to, peer, event);
    }

    fn post(&mut self, arrival: Duration, to: End, peer: PeerId, event: LinkEvent) {
        self.in_flight.push(Packet {
            arrival,
            to,
            peer,
            event,
        });
    }
}

/// Returns the deaths that were announced.
fn update(machine: &mut dyn Peer, board: &mut World, has_keys: bool, now: Duration) -> Vec<Died> {
    if let Some(round) = machine.round().filter(|round| round.is_new()) {
        *board = round.lay_out(|seat| {
            if has_keys {
                Steering::default()
            } else {
                Steering::new(Rival::new(Strength::Normal, round.start.seed, seat))
            }
        });
    }
    machine.update(now, board);
    let Some(mut deaths) = board.get_resource_mut::<Messages<Died>>() else {
        return Vec::new();
    };
    let deaths = deaths.drain().collect();
    game::clear_messages(board);
    deaths
}
