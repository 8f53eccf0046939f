//! How the host starts rounds, takes its guests' moves, and decides when a step is certain.

use std::time::Duration;

use bevy::prelude::*;

use super::{members::Members, sending::round_over, state::Host};
use crate::{
    levels::next_world,
    online::{
        link::PeerId,
        match_options::{MatchLevel, MatchOptions},
        people::{Driver, MemberId},
        prediction::MOST_GUESSED_STEPS,
        protocol::{GuestMoves, RoundStart, ToGuest},
        reason::Reason,
        round::Round,
    },
    standings::Standings,
};

/// A move that is this many seconds late is made by a rival.
const GRACE: f32 = 0.6;
/// When the host's own game stalls for longer than this, the round stalls with it.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

impl Host {
    /// Seats everyone who is here. Those who come later watch until the next match.
    pub(crate) fn start_match(&mut self, seed: u64) {
        if self.is_between_rounds()
            && let Some(options) = self.match_options.clone()
        {
            let seats = options.seats(&self.members.list, self.rival_colours);
            let standings = Standings::of_party(seats, &options.level.rules, options.wins_needed);
            self.start(options, standings, seed);
        }
    }

    /// Starts the next round, or a rematch. In a rematch, newcomers take the seats of those who are away.
    pub(crate) fn start_round(&mut self, seed: u64) {
        if !self.is_between_rounds() {
            return;
        }
        let Some(last) = &self.round else {
            return self.start_match(seed);
        };
        let mut set_up = last.start.set_up.clone();
        let mut standings = last.standings.clone();
        if standings.champion().is_some() {
            self.members.fill_vacant(&mut standings.seats);
        }
        self.members.update_names_and_hats(&mut standings.seats);
        standings.begin_round();
        if let Some((rules, level)) = next_world(&set_up.level.rules, standings.most_wins()) {
            set_up.level = MatchLevel::new(rules, Some(&level.name), level.world);
        }
        self.start(set_up, standings, seed);
    }

    fn is_between_rounds(&self) -> bool {
        self.ending.is_none() && self.round.as_ref().is_none_or(Round::is_over)
    }

    fn start(&mut self, set_up: MatchOptions, standings: Standings<Driver>, seed: u64) {
        self.members.forget_absent(&standings.seats);
        self.members.clear_ready_marks();
        self.members_sent_at = None;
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

    pub(super) fn take_moves(
        &mut self,
        peer: PeerId,
        member: MemberId,
        bytes: &[u8],
    ) -> Result<(), Reason> {
        let news: GuestMoves = postcard::from_bytes(bytes).map_err(|_| Reason::BadMessage)?;
        let Some(round) = &mut self.round else {
            return Ok(());
        };
        // A datagram may arrive after its round has ended.
        if round.start.id != news.round || round.outcome().is_some() {
            return Ok(());
        }
        for mut moves in news.moves {
            let seat = round.standings.seats.get(moves.seat);
            if seat.is_none_or(|seat| seat.participant.member() != member) {
                return Err(Reason::ForeignSnake);
            }
            // No honest guest is further ahead than it may guess.
            let latest = round.steps_due() + MOST_GUESSED_STEPS;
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

    /// Moves the round on by `time`, shows it on `board`, and tells the guests.
    pub(super) fn play(&mut self, time: Duration, board: &mut World) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) else {
            return;
        };
        if !round.is_new() {
            round.pass_time(time.min(LONGEST_FRAME));
        }
        while round.confirmed.steps() < round.steps_due() {
            if !round.confirm_step(|round, seat| may_go_without(round, seat, &self.members)) {
                break;
            }
        }
        let has_eggs = round.start.set_up.level.rules.together().is_some();
        round.is_hurrying = !has_eggs && are_only_rivals_left(round);
        round.show(board);
        round.log.settle_proposals();
        match round_over(round) {
            Some(message) => self.broadcast(&message),
            None => self.send_moves(),
        }
    }
}

/// Whether the next step may be played without a seat's move. Nobody waits for a guest who is late or away.
fn may_go_without(round: &Round, seat: usize, members: &Members) -> bool {
    let member = round.standings.seats[seat].participant.member();
    let is_late = round.confirmed.steps() < round.steps_overdue(GRACE);
    member != MemberId::HOST && (is_late || !members.is_present(member))
}

fn are_only_rivals_left(round: &Round) -> bool {
    let mut seats = round.standings.seats.iter().zip(round.confirmed.is_out);
    seats.all(|(seat, is_out)| is_out || seat.participant == Driver::Rival)
}
