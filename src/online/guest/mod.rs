//! A guest. It sends its own moves to the host, and keeps to the host's clock and list of moves.

mod lobby;

use std::time::Duration;

use bevy::prelude::*;

use super::{
    link::{Incoming, LinkEvent, Outbox, PeerId, RateLimiter},
    match_options::MatchOptions,
    peer::Peer,
    people::{Member, MemberId},
    protocol::{GuestMoves, Hello, HostMoves, RoundStart, SeatMoves, ToGuest, ToHost},
    reason::Reason,
    round::Round,
};
use crate::{game::Direction, player::settings::RivalColours};

/// A datagram is repeated this often while it has moves that the host has not acknowledged.
const REPEAT_WITH_MOVES: Duration = Duration::from_millis(50);
/// With no moves to send, a datagram still goes this often, to acknowledge the host's.
const REPEAT_WITHOUT_MOVES: Duration = Duration::from_millis(150);
/// A clock that is out by more seconds than this is set, and otherwise eased towards the host's.
const LARGEST_DRIFT: f32 = 0.5;
/// Each datagram corrects this share of a small drift, so that the steps stay even.
const EASING: f32 = 0.08;
/// A host sends many datagrams a second, so one that has sent none for this long has stalled.
const LONGEST_SILENCE: Duration = Duration::from_secs(1);

pub(crate) struct Guest {
    /// A guest has no id until the host has let it in.
    pub(crate) id: Option<MemberId>,
    /// The bytes that have gone to and from the host on the present connection.
    pub(crate) traffic: u64,
    hello: Hello,
    host: Option<HostConnection>,
    ping: Duration,
    members: Vec<Member>,
    set_up: Option<MatchOptions>,
    rival_colours: RivalColours,
    round: Option<Round>,
    /// A round that has begun before the end of the last was shown.
    next_round: Option<Round>,
    last_sent_at: Duration,
    /// A count of the moves in the last datagram, which shows whether there is news since.
    last_sent_moves: usize,
    /// When the host last told of a round or its moves.
    last_heard: Duration,
    now: Duration,
    ending: Option<Reason>,
    outbox: Outbox,
}

struct HostConnection {
    peer: PeerId,
    limiter: RateLimiter,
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
            rival_colours: default(),
            round: None,
            next_round: None,
            last_sent_at: Duration::ZERO,
            last_sent_moves: 0,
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
        let is_under_way = self
            .round
            .as_ref()
            .is_some_and(|round| round.outcome().is_none());
        is_under_way && self.now > self.last_heard + LONGEST_SILENCE
    }

    fn handle(&mut self, now: Duration, peer: PeerId, event: LinkEvent) -> Result<(), Reason> {
        if let LinkEvent::Connected(_) = event {
            let limiter = RateLimiter::new(now);
            self.host = Some(HostConnection { peer, limiter });
            // Before the first match, a guest that comes back is given a new id.
            if self.round.is_none() {
                self.id = None;
            }
            self.outbox.send(peer, &ToHost::Hello(self.hello.clone()));
        }
        let Some(host) = self.host.as_mut().filter(|host| host.peer == peer) else {
            return Ok(());
        };
        if !host.limiter.spend(now) {
            return Err(Reason::TooFast);
        }
        match event {
            LinkEvent::Connected(_) => {}
            LinkEvent::Reliable(bytes) => {
                let message = serde_json::from_slice(&bytes).map_err(|_| Reason::BadMessage)?;
                self.take_message(message)?;
            }
            LinkEvent::Datagram(bytes) => {
                let news = postcard::from_bytes(&bytes).map_err(|_| Reason::BadMessage)?;
                self.take_moves(news)?;
            }
            LinkEvent::Oversized => return Err(Reason::TooLarge),
            LinkEvent::Measured { ping, traffic } => {
                self.ping = ping;
                self.traffic = traffic;
            }
            LinkEvent::Lost => self.host = None,
        }
        Ok(())
    }

    fn take_message(&mut self, message: ToGuest) -> Result<(), Reason> {
        match message {
            ToGuest::Members {
                you,
                members,
                rival_colours,
            } => self.take_members(you, members, rival_colours)?,
            ToGuest::MatchOptions(set_up) => {
                set_up.check()?;
                self.set_up = Some(*set_up);
            }
            ToGuest::Round(start) => self.begin_round(*start)?,
            ToGuest::RoundOver { moves, checksum } => self.finish_round(moves, checksum)?,
            ToGuest::Goodbye(reason) => return Err(reason),
        }
        Ok(())
    }

    fn begin_round(&mut self, start: RoundStart) -> Result<(), Reason> {
        start.check()?;
        self.last_heard = self.now;
        let id = self.id.ok_or(Reason::BadMessage)?;
        // After a broken connection, the host tells of the same round again.
        if self
            .latest_round()
            .is_some_and(|round| round.start.id == start.id)
        {
            return Ok(());
        }
        let has_unseen_end = |round: &Round| round.outcome().is_some() && !round.is_over();
        if self.next_round.is_some() || self.round.as_ref().is_some_and(has_unseen_end) {
            self.next_round = Some(Round::new(start, id));
        } else {
            self.round = Some(Round::new(start, id));
        }
        Ok(())
    }

    fn finish_round(&mut self, moves: Vec<Vec<Direction>>, checksum: u32) -> Result<(), Reason> {
        let round = self.latest_round().ok_or(Reason::BadMessage)?;
        for (seat, ways) in moves.into_iter().enumerate() {
            round.log.settle(&SeatMoves {
                seat,
                after: 0,
                ways,
            })?;
        }
        round.confirm_settled_steps();
        if round.outcome().is_none() || round.checksum() != checksum {
            return Err(Reason::Disagreement);
        }
        Ok(())
    }

    pub(super) fn latest_round(&mut self) -> Option<&mut Round> {
        self.next_round.as_mut().or(self.round.as_mut())
    }

    fn take_moves(&mut self, news: HostMoves) -> Result<(), Reason> {
        self.last_heard = self.now;
        let travel_time = self.ping.as_secs_f32() / 2.0;
        let Some(round) = self
            .latest_round()
            .filter(|round| round.start.id == news.round)
        else {
            return Ok(());
        };
        round.is_hurrying |= news.is_hurrying;
        let host_elapsed = news.elapsed_ms as f32 / 1000.0 + travel_time * round.rate();
        let drift = host_elapsed - round.elapsed;
        if drift.abs() > LARGEST_DRIFT {
            round.jump_by(drift);
        } else {
            round.elapsed += drift * EASING;
        }
        for moves in &news.moves {
            round.log.settle(moves)?;
        }
        round.confirm_settled_steps();
        match round.confirmed.checksum_after(news.confirmed_steps) {
            Some(own) if own != news.checksum => Err(Reason::Disagreement),
            _ => Ok(()),
        }
    }

    fn send_moves(&mut self) {
        let (Some(round), Some(host)) = (&self.round, &self.host) else {
            return;
        };
        if round.outcome().is_some() {
            return;
        }
        let received = round.log.settled_counts();
        let moves = round.log.missing_from(received);
        let proposed: usize = moves.iter().map(|seat| seat.after + seat.ways.len()).sum();
        let is_news = proposed != self.last_sent_moves && !moves.is_empty();
        let repeat = if moves.is_empty() {
            REPEAT_WITHOUT_MOVES
        } else {
            REPEAT_WITH_MOVES
        };
        if is_news || self.now >= self.last_sent_at + repeat {
            self.last_sent_at = self.now;
            self.last_sent_moves = proposed;
            let news = GuestMoves {
                round: round.start.id,
                received,
                moves,
            };
            self.outbox.send_datagram(host.peer, &news);
        }
    }

    /// The host's datagrams are compared with the clock, so it is brought up to date first.
    fn pass_time(&mut self, now: Duration) {
        let time = now.saturating_sub(self.now);
        self.now = now;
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
        if let Some(host) = &mut self.host {
            host.limiter.top_up(now);
        }
        if let Some(round) = &mut self.round
            && !round.is_over()
        {
            round.show(board);
        } else if let Some(next) = self.next_round.take() {
            // The next round's board is laid out before the next update.
            self.round = Some(next);
        }
        self.send_moves();
    }

    fn end(&mut self, reason: Reason) {
        if let Some(host) = self.host.take() {
            self.outbox
                .send(host.peer, &ToHost::Goodbye(reason.clone()));
            self.outbox.close(host.peer);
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

    fn match_options(&self) -> Option<&MatchOptions> {
        self.set_up.as_ref()
    }

    fn rival_colours(&self) -> RivalColours {
        self.rival_colours
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}
