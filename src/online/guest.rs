//! A guest. It sends its own moves to the host, and keeps to the host's clock and list of moves.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Peer,
    link::{Incoming, LinkEvent, Outbox, PeerId, RateLimiter},
    protocol::{
        GuestMoves, Hello, HostMoves, MOST_MEMBERS, MatchOptions, Member, MemberId, Reason,
        SeatMoves, ToGuest, ToHost, are_valid, require,
    },
    round::Round,
};

/// A datagram is repeated this often while it has moves that the host has not acknowledged, and else this often.
const REPEAT: [Duration; 2] = [Duration::from_millis(50), Duration::from_millis(150)];
/// A clock that is out by more seconds than this is set, and otherwise eased towards the host's.
const LARGEST_DRIFT: f32 = 0.5;
const EASING: f32 = 0.08;
/// A host sends many datagrams a second, so one that has sent none for this long has stalled.
const LONGEST_SILENCE: Duration = Duration::from_secs(1);

pub(crate) struct Guest {
    /// This is `None` until the host has let it in.
    pub(crate) id: Option<MemberId>,
    pub(crate) set_up: Option<MatchOptions>,
    /// The bytes that have gone to and from the host on the present connection.
    pub(crate) traffic: u64,
    hello: Hello,
    host: Option<(PeerId, RateLimiter)>,
    ping: Duration,
    members: Vec<Member>,
    round: Option<Round>,
    /// A round that has begun before the end of the last was shown.
    next_round: Option<Round>,
    /// The time of the last datagram, and how many moves were waiting then.
    last_sent: (Duration, usize),
    /// When the host last told of a round or its moves.
    last_heard: Duration,
    now: Duration,
    ending: Option<Reason>,
    outbox: Outbox,
}

impl Guest {
    pub(super) fn new(hello: Hello) -> Self {
        Self {
            id: None,
            set_up: None,
            traffic: 0,
            hello,
            host: None,
            ping: Duration::ZERO,
            members: Vec::new(),
            round: None,
            next_round: None,
            last_sent: default(),
            last_heard: Duration::ZERO,
            now: Duration::ZERO,
            ending: None,
            outbox: default(),
        }
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.host.is_some()
    }

    /// Whether a round is under way, and the host's moves have stopped coming.
    pub(crate) fn is_host_stalled(&self) -> bool {
        let is_under_way = self.round.as_ref().is_some_and(|it| it.outcome().is_none());
        is_under_way && self.now > self.last_heard + LONGEST_SILENCE
    }

    fn handle(&mut self, now: Duration, peer: PeerId, event: LinkEvent) -> Result<(), Reason> {
        if let LinkEvent::Connected(_) = event {
            self.host = Some((peer, RateLimiter::new(now)));
            // Before the first match, a guest that comes back is given a new id.
            self.id = self.id.filter(|_| self.round.is_some());
            self.outbox.send(peer, &ToHost::Hello(self.hello.clone()));
        }
        let Some((_, limiter)) = self.host.as_mut().filter(|host| host.0 == peer) else {
            return Ok(());
        };
        if !limiter.spend(now) {
            return Err(Reason::TooFast);
        }
        match event {
            LinkEvent::Connected(_) => {}
            LinkEvent::Reliable(bytes) => {
                self.read(serde_json::from_slice(&bytes).map_err(|_| Reason::BadMessage)?)?
            }
            LinkEvent::Datagram(bytes) => {
                self.take_moves(postcard::from_bytes(&bytes).map_err(|_| Reason::BadMessage)?)?
            }
            LinkEvent::Oversized => return Err(Reason::TooLarge),
            LinkEvent::Measured(ping, traffic) => (self.ping, self.traffic) = (ping, traffic),
            LinkEvent::Lost => self.host = None,
        }
        Ok(())
    }

    fn read(&mut self, message: ToGuest) -> Result<(), Reason> {
        match message {
            ToGuest::Members { you, members } => {
                require(you != MemberId::HOST && members.len() <= MOST_MEMBERS)?;
                require(members.iter().all(|member| are_valid(&member.people)))?;
                (self.id, self.members) = (Some(you), members);
            }
            ToGuest::MatchOptions(set_up) => {
                set_up.check()?;
                self.set_up = Some(*set_up);
            }
            ToGuest::Round(start) => {
                start.check()?;
                self.last_heard = self.now;
                let id = self.id.ok_or(Reason::BadMessage)?;
                // After a broken connection, the host tells of the same round again.
                if self.latest_round().is_none_or(|it| it.start.id != start.id) {
                    let is_unseen = |it: &Round| it.outcome().is_some() && !it.is_over();
                    let place = match self.next_round.is_some() || self.round.iter().any(is_unseen)
                    {
                        true => &mut self.next_round,
                        false => &mut self.round,
                    };
                    *place = Some(Round::new(*start, id));
                }
            }
            ToGuest::RoundOver { moves, checksum } => {
                let round = self.latest_round().ok_or(Reason::BadMessage)?;
                for (seat, ways) in moves.into_iter().enumerate() {
                    let after = 0;
                    round.log.settle(&SeatMoves { seat, after, ways })?;
                }
                while round.confirm_step(|_, _| false) {}
                if round.outcome().is_none() || round.checksum() != checksum {
                    return Err(Reason::Disagreement);
                }
            }
            ToGuest::Goodbye(reason) => return Err(reason),
        }
        Ok(())
    }

    pub(super) fn latest_round(&mut self) -> Option<&mut Round> {
        self.next_round.as_mut().or(self.round.as_mut())
    }

    fn take_moves(&mut self, news: HostMoves) -> Result<(), Reason> {
        self.last_heard = self.now;
        let way_here = self.ping.as_secs_f32() / 2.0;
        let Some(round) = self.latest_round().filter(|it| it.start.id == news.round) else {
            return Ok(());
        };
        round.is_hurrying |= news.is_hurrying;
        let drift = news.elapsed_ms as f32 / 1000.0 + way_here * round.rate() - round.elapsed;
        if drift.abs() > LARGEST_DRIFT {
            round.jump_by(drift);
        } else {
            round.elapsed += drift * EASING;
        }
        for moves in &news.moves {
            round.log.settle(moves)?;
        }
        while round.confirm_step(|_, _| false) {}
        let (steps, checksum) = news.checksum;
        match round.confirmed.checksum_after(steps) {
            Some(own) if own != checksum => Err(Reason::Disagreement),
            _ => Ok(()),
        }
    }

    fn send_moves(&mut self) {
        let under_way = self.round.as_ref().filter(|it| it.outcome().is_none());
        let Some((round, (host, _))) = under_way.zip(self.host.as_ref()) else {
            return;
        };
        let received = round.log.settled_counts();
        let moves = round.log.missing_from(received);
        let proposed: usize = moves.iter().map(|it| it.after + it.ways.len()).sum();
        let (sent_at, sent_moves) = self.last_sent;
        let is_news = proposed != sent_moves && !moves.is_empty();
        if is_news || self.now >= sent_at + REPEAT[usize::from(moves.is_empty())] {
            self.last_sent = (self.now, proposed);
            let news = GuestMoves {
                round: round.start.id,
                received,
                moves,
            };
            self.outbox.send_datagram(*host, &news);
        }
    }

    /// The host's datagrams are compared with the clock, so it is brought up to date first.
    fn pass_time(&mut self, now: Duration) {
        let time = now.saturating_sub(std::mem::replace(&mut self.now, now));
        for round in self.round.iter_mut().chain(&mut self.next_round) {
            round.pass_time(time);
        }
    }
}

impl Peer for Guest {
    fn receive(&mut self, now: Duration, (peer, event): Incoming) {
        self.pass_time(now);
        if self.ending.is_none()
            && let Err(reason) = self.handle(now, peer, event)
        {
            self.end(reason);
        }
    }

    fn update(&mut self, now: Duration, board: &mut World) {
        self.pass_time(now);
        if let Some((_, limiter)) = &mut self.host {
            limiter.top_up(now);
        }
        match &mut self.round {
            Some(round) if !round.is_over() => round.show(board),
            // The next round's board is laid out before the next update.
            _ => self.round = self.next_round.take().or(self.round.take()),
        }
        self.send_moves();
    }

    fn end(&mut self, reason: Reason) {
        if let Some((host, _)) = self.host.take() {
            self.outbox.send(host, &ToHost::Goodbye(reason.clone()));
            self.outbox.close(host);
        }
        self.ending.get_or_insert(reason);
        for round in self.round.iter_mut().chain(&mut self.next_round) {
            round.abandon();
        }
    }

    fn ending(&self) -> Option<&Reason> {
        self.ending.as_ref()
    }

    fn members(&self) -> &[Member] {
        &self.members
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}
