//! The host. Its list of moves is the true one, and it passes every move on to every guest.

mod admission;
mod connections;

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

pub(crate) use self::admission::Admission;
use self::connections::{Connection, ConnectionState};
use super::{
    Peer,
    link::{Incoming, Outbox, PeerId, PeerKey},
    members::{Identity, Members},
    names::give_names,
    prediction::MOST_GUESSED_STEPS,
    protocol::{
        Driver, GuestMoves, HostMoves, MatchOptions, Member, MemberId, Person, Reason, RoundStart,
        ToGuest,
    },
    round::Round,
};
use crate::standings::{MatchLength, Standings};

/// A move that is this many seconds late is made by a rival.
const GRACE: f32 = 0.6;
/// When the host's own game stalls for longer than this, the round stalls with it.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// With no new move to send, the last datagram is repeated this often.
const REPEAT: Duration = Duration::from_millis(70);
/// The members are sent this often for their pings, and at once when one comes or goes.
const MEMBERS_INTERVAL: Duration = Duration::from_secs(2);

pub(crate) struct Host {
    /// Guests who were dropped for a fault, for whoever runs the host to report.
    pub(crate) dropped: Vec<(Vec<Person>, Reason)>,
    pub(super) secret: u64,
    admission: Admission,
    /// Those who may come back without asking, each with the key of its latest connection.
    admitted: BTreeMap<Identity, PeerKey>,
    members: Members,
    /// When the members were last sent, unless they have changed since.
    members_sent: Option<Duration>,
    connections: BTreeMap<PeerId, Connection>,
    set_up: Option<MatchOptions>,
    round: Option<Round>,
    now: Duration,
    ending: Option<Reason>,
    outbox: Outbox,
}

impl Host {
    pub(crate) fn new(mut people: Vec<Person>, admission: Admission) -> Self {
        give_names(&mut people, Vec::new());
        Self {
            dropped: Vec::new(),
            secret: rand::random(),
            admission,
            admitted: BTreeMap::new(),
            members: Members::new(people),
            members_sent: None,
            connections: BTreeMap::new(),
            set_up: None,
            round: None,
            now: Duration::ZERO,
            ending: None,
            outbox: default(),
        }
    }

    /// The name of the first person at this machine.
    pub(super) fn name(&self) -> Option<&str> {
        let person = self.members.get(MemberId::HOST)?.people.first()?;
        Some(&person.name)
    }

    /// How many people are here to play, the host's own included.
    pub(crate) fn players(&self) -> usize {
        self.members.players().count()
    }

    /// Chooses what the next match will be. The rules must be valid.
    pub(crate) fn set_up(&mut self, set_up: MatchOptions) {
        if self.set_up.as_ref() != Some(&set_up) {
            self.broadcast(&ToGuest::MatchOptions(Box::new(set_up.clone())));
            self.set_up = Some(set_up);
        }
    }

    /// Seats everyone who is here. Those who come later watch until the next match.
    pub(crate) fn start_match(&mut self, seed: u64) {
        if let Some(set_up) = self.set_up.clone().filter(|_| self.is_between_rounds()) {
            let seats = self.members.seats(set_up.level.rules.snakes());
            let standings = Standings::new(seats, MatchLength::FirstTo(set_up.wins_needed));
            self.start(set_up, standings, seed);
        }
    }

    /// The next round of the match, or the first of a rematch, in which newcomers take the seats of those who are away.
    pub(crate) fn start_round(&mut self, seed: u64) {
        let Some(last) = self.round.as_ref().filter(|_| self.is_between_rounds()) else {
            return self.start_match(seed);
        };
        let set_up = last.start.set_up.clone();
        let mut standings = last.standings.clone();
        if standings.champion().is_some() {
            self.members.fill_vacant(&mut standings.seats);
        }
        self.members.update_names(&mut standings.seats);
        standings.begin_round();
        self.start(set_up, standings, seed);
    }

    fn is_between_rounds(&self) -> bool {
        self.ending.is_none() && self.round.as_ref().is_none_or(Round::is_over)
    }

    fn start(&mut self, set_up: MatchOptions, standings: Standings<Driver>, seed: u64) {
        self.members.forget_absent(&standings.seats);
        self.members_sent = None;
        let start = RoundStart {
            id: self.round.as_ref().map_or(1, |last| last.start.id + 1),
            set_up,
            seed,
            standings,
        };
        self.broadcast(&ToGuest::Round(Box::new(start.clone())));
        self.round = Some(Round::new(start, MemberId::HOST));
        for connection in self.connections.values_mut() {
            connection.received = default();
        }
    }

    fn broadcast(&mut self, message: &ToGuest) {
        for (&peer, connection) in &self.connections {
            if let ConnectionState::Member(_) = connection.state {
                self.outbox.send(peer, message);
            }
        }
    }

    fn take_moves(&mut self, peer: PeerId, member: MemberId, bytes: &[u8]) -> Result<(), Reason> {
        let news: GuestMoves = postcard::from_bytes(bytes).map_err(|_| Reason::BadMessage)?;
        let is_meant = |it: &&mut Round| it.start.id == news.round && it.outcome().is_none();
        let Some(round) = self.round.as_mut().filter(is_meant) else {
            return Ok(());
        };
        for mut moves in news.moves {
            let seat = round.standings.seats.get(moves.seat);
            if seat.is_none_or(|seat| seat.participant.member() != member) {
                return Err(Reason::ForeignSnake);
            }
            let latest = round.steps_due(0.0) + MOST_GUESSED_STEPS;
            moves.ways.truncate(latest.saturating_sub(moves.after));
            round.log.settle(&moves)?;
        }
        if let Some(connection) = self.connections.get_mut(&peer) {
            for (count, told) in connection.received.iter_mut().zip(news.received) {
                *count = told.max(*count);
            }
        }
        Ok(())
    }

    fn play(&mut self, time: Duration, board: &mut World) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) else {
            return;
        };
        if !round.is_new() {
            round.pass_time(time.min(LONGEST_FRAME));
        }
        let may_go_without = |round: &Round, seat: usize| {
            let member = round.standings.seats[seat].participant.member();
            let is_late = round.confirmed.steps() < round.steps_due(GRACE);
            round.confirmed.is_out[seat]
                || member != MemberId::HOST && (is_late || !self.members.is_present(member))
        };
        while round.confirmed.steps() < round.steps_due(0.0) && round.confirm_step(may_go_without) {
        }
        let mut seats = round.standings.seats.iter().zip(round.confirmed.is_out);
        round.is_hurrying = seats.all(|(seat, is_out)| is_out || seat.participant == Driver::Rival);
        round.show(board);
        round.log.settle_proposals();
        match round_over(round) {
            Some(message) => self.broadcast(&message),
            None => self.send_moves(),
        }
    }

    fn send_moves(&mut self) {
        let Some(round) = &self.round else { return };
        for (&peer, connection) in &mut self.connections {
            let (sent_at, sent_moves) = connection.last_sent;
            let is_due = sent_moves != round.log.total_moves() || self.now >= sent_at + REPEAT;
            if is_due && matches!(connection.state, ConnectionState::Member(_)) {
                connection.last_sent = (self.now, round.log.total_moves());
                let news = HostMoves {
                    round: round.start.id,
                    elapsed_ms: (round.elapsed * 1000.0) as u32,
                    is_hurrying: round.is_hurrying,
                    moves: round.log.missing_from(connection.received),
                    checksum: (round.confirmed.steps(), round.checksum()),
                };
                self.outbox.send_datagram(peer, &news);
            }
        }
    }

    fn send_members(&mut self) {
        self.members_sent = Some(self.now);
        for (&peer, connection) in &self.connections {
            if let ConnectionState::Member(you) = connection.state {
                let members = self.members.list.clone();
                self.outbox.send(peer, &ToGuest::Members { you, members });
            }
        }
    }
}

fn round_over(round: &Round) -> Option<ToGuest> {
    round.outcome().map(|_| ToGuest::RoundOver {
        moves: round.log.whole(),
        checksum: round.checksum(),
    })
}

impl Peer for Host {
    fn receive(&mut self, now: Duration, (peer, event): Incoming) {
        if let Err(reason) = self.handle(now, peer, event) {
            self.drop_for_fault(peer, reason);
        }
    }

    fn update(&mut self, now: Duration, board: &mut World) {
        let time = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.check_connections();
        self.play(time, board);
        if self
            .members_sent
            .is_none_or(|it| now >= it + MEMBERS_INTERVAL)
        {
            self.send_members();
        }
    }

    fn end(&mut self, reason: Reason) {
        for peer in Vec::from_iter(self.connections.keys().copied()) {
            self.say_goodbye(peer, reason.clone());
        }
        self.ending.get_or_insert(reason);
        if let Some(round) = &mut self.round {
            round.abandon();
        }
    }

    fn ending(&self) -> Option<&Reason> {
        self.ending.as_ref()
    }

    fn members(&self) -> &[Member] {
        &self.members.list
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}
