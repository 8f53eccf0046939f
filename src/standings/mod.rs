//! Who is in a match, and how many rounds each side has won.
//!
//! A party on the couch, a party online and a series of Battlesnake games all keep their score here.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Outcome, Rules, Seat, party::Exploits},
    player::progress::{Hat, Skin},
};

/// The seats that win a round together. There are never more sides than seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Side(pub(crate) usize);

/// One snake of a match. `P` says who steers it, which a window, a host and a referee each know in their own way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchSeat<P> {
    pub(crate) participant: P,
    pub(crate) name: String,
    /// Which of the theme's snakes it is.
    pub(crate) colour: usize,
    /// Any skin but the plain one takes the place of the colour.
    pub(crate) skin: Skin,
    pub(crate) hat: Hat,
    pub(crate) side: Side,
    /// The steps for which it has stayed alive, over all rounds. They decide between equal wins.
    pub(crate) steps_alive: u64,
    /// What it has done in the rounds that have ended.
    pub(crate) exploits: Exploits,
}

impl<P> MatchSeat<P> {
    /// A plain snake in its seat's own colour, on a side of its own.
    pub(crate) fn new(Seat(seat): Seat, participant: P, name: String) -> Self {
        Self {
            participant,
            name,
            colour: seat,
            skin: Skin::Plain,
            hat: Hat::None,
            side: Side(seat),
            steps_alive: 0,
            exploits: Exploits::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MatchLength {
    /// The first side to win this many rounds is the champion.
    FirstTo(u8),
    /// This many rounds are played, and there is no champion.
    Rounds(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RoundResult {
    Won(Side),
    Drawn,
    /// There was only one side, and none of its snakes is left.
    Lost,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standings<P> {
    pub(crate) seats: Vec<MatchSeat<P>>,
    pub(crate) length: MatchLength,
    /// The rounds that each side has won.
    wins: [u64; Seat::MOST],
    rounds_played: u64,
    /// How the round on the board ended. This is `None` until it has.
    result: Option<RoundResult>,
}

impl<P> Standings<P> {
    pub(crate) fn new(seats: Vec<MatchSeat<P>>, length: MatchLength) -> Self {
        Self {
            seats,
            length,
            wins: [0; Seat::MOST],
            rounds_played: 0,
            result: None,
        }
    }

    /// A party's match, whose `rules` say which seats are on one side.
    pub(crate) fn of_party(mut seats: Vec<MatchSeat<P>>, rules: &Rules, wins_needed: u8) -> Self {
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.side = Side(rules.side_of(Seat(index)));
        }
        Self::new(seats, MatchLength::FirstTo(rules.wins_needed(wins_needed)))
    }

    /// Takes up a match that was put aside. `wins` has a number for each seat.
    pub(crate) fn resume(&mut self, rounds_played: u64, wins: impl IntoIterator<Item = u64>) {
        self.rounds_played = rounds_played;
        for (seat, wins) in self.seats.iter().zip(wins) {
            self.wins[seat.side.0] = wins;
        }
    }

    /// The same standings, with `participant` saying anew who steers each seat.
    pub(crate) fn steered_by<Q>(&self, participant: impl Fn(Seat, &P) -> Q) -> Standings<Q> {
        let convert = |(index, seat): (usize, &MatchSeat<P>)| MatchSeat {
            participant: participant(Seat(index), &seat.participant),
            name: seat.name.clone(),
            colour: seat.colour,
            skin: seat.skin,
            hat: seat.hat,
            side: seat.side,
            steps_alive: seat.steps_alive,
            exploits: seat.exploits.clone(),
        };
        Standings {
            seats: self.seats.iter().enumerate().map(convert).collect(),
            length: self.length,
            wins: self.wins,
            rounds_played: self.rounds_played,
            result: self.result,
        }
    }

    /// Takes over all that `other` has counted, and keeps its own names and participants.
    pub(crate) fn copy_counts<Q>(&mut self, other: &Standings<Q>) {
        self.wins = other.wins;
        self.rounds_played = other.rounds_played;
        self.result = other.result;
        for (seat, theirs) in self.seats.iter_mut().zip(&other.seats) {
            seat.steps_alive = theirs.steps_alive;
            seat.exploits.clone_from(&theirs.exploits);
        }
    }

    /// Begins the next round. Once there is a champion, that is the first round of a rematch.
    pub(crate) fn begin_round(&mut self) {
        if self.champion().is_some() {
            self.wins = [0; Seat::MOST];
            self.rounds_played = 0;
            for seat in &mut self.seats {
                seat.steps_alive = 0;
                seat.exploits = Exploits::default();
            }
        }
        self.result = None;
    }

    /// Counts one step for each of the `living`.
    pub(crate) fn count_step(&mut self, living: impl IntoIterator<Item = Seat>) {
        for Seat(seat) in living {
            let steps = &mut self.seats[seat].steps_alive;
            *steps = steps.saturating_add(1);
        }
    }

    /// Adds what each snake did in the round that is about to be ended.
    pub(crate) fn count_exploits<'a>(
        &mut self,
        snakes: impl IntoIterator<Item = (&'a Seat, &'a Exploits)>,
    ) {
        if self.result.is_none() {
            for (&Seat(seat), exploits) in snakes {
                self.seats[seat].exploits.count_all(exploits);
            }
        }
    }

    /// Ends the round, unless it has ended already. A side wins if all the seats that are `ahead` are its own.
    pub(crate) fn end_round(&mut self, outcome: Outcome, ahead: impl IntoIterator<Item = Seat>) {
        if self.result.is_some() {
            return;
        }
        let mut sides_left = Vec::from_iter(ahead.into_iter().map(|it| self.seats[it.0].side));
        sides_left.dedup();
        let result = if outcome == Outcome::Quit {
            RoundResult::Abandoned
        } else if let [side] = sides_left[..] {
            self.wins[side.0] += 1;
            RoundResult::Won(side)
        } else if self.has_one_side() {
            RoundResult::Lost
        } else {
            RoundResult::Drawn
        };
        self.result = Some(result);
        self.rounds_played = self.rounds_played.saturating_add(1);
    }

    fn has_one_side(&self) -> bool {
        let mut neighbours = self.seats.windows(2);
        neighbours.all(|pair| pair[0].side == pair[1].side)
    }

    pub(crate) fn result(&self) -> Option<RoundResult> {
        self.result
    }

    /// The side that won the round on the board.
    pub(crate) fn round_winner(&self) -> Option<Side> {
        match self.result {
            Some(RoundResult::Won(side)) => Some(side),
            _ => None,
        }
    }

    pub(crate) fn rounds_played(&self) -> u64 {
        self.rounds_played
    }

    /// The number of the round on the board, counted from 1.
    pub(crate) fn round_number(&self) -> u64 {
        match self.result {
            Some(_) => self.rounds_played,
            None => self.rounds_played.saturating_add(1),
        }
    }

    /// Whether a round can follow the one on the board. There can always be a rematch.
    pub(crate) fn has_next_round(&self) -> bool {
        match self.length {
            MatchLength::FirstTo(_) => true,
            MatchLength::Rounds(rounds) => self.round_number() < rounds,
        }
    }

    /// The rounds that `seat` has won with its side.
    pub(crate) fn wins_of(&self, seat: &MatchSeat<P>) -> u64 {
        self.wins[seat.side.0]
    }

    /// The rounds won by the side that has won most.
    pub(crate) fn most_wins(&self) -> u64 {
        self.wins.into_iter().max().unwrap_or(0)
    }

    /// The side that has won the whole match.
    pub(crate) fn champion(&self) -> Option<Side> {
        let MatchLength::FirstTo(needed) = self.length else {
            return None;
        };
        let has_enough = |&wins: &u64| wins >= needed.into();
        self.wins.iter().position(has_enough).map(Side)
    }

    pub(crate) fn seats_of(&self, side: Side) -> impl Iterator<Item = &MatchSeat<P>> {
        self.seats.iter().filter(move |seat| seat.side == side)
    }

    /// The seats, the best first.
    pub(crate) fn ranking(&self) -> Vec<Seat> {
        let mut ranking: Vec<_> = (0..self.seats.len()).map(Seat).collect();
        ranking.sort_by_key(|&Seat(index)| {
            let seat = &self.seats[index];
            Reverse((self.wins_of(seat), seat.steps_alive))
        });
        ranking
    }

    /// Whether a round can be played on these standings, which may have come from another machine.
    pub(crate) fn is_ready_for_round(&self) -> bool {
        let is_sound = |seat: &MatchSeat<P>| seat.side.0 < Seat::MOST && seat.colour < Seat::MOST;
        self.result.is_none() && self.champion().is_none() && self.seats.iter().all(is_sound)
    }
}
