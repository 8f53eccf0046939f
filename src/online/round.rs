//! One round on one machine: its moves, its clock, the board that is certain and the one that is seen.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    confirmed::Confirmed,
    move_log::MoveLog,
    people::{Driver, MemberId},
    prediction::{Guess, Prediction, Rollbacks},
    protocol::{RoundStart, SeatMoves},
};
use crate::{
    autopilot::Rival,
    game::{Outcome, ROUND_COUNTDOWN, Seat, Steering, Strength, snakes},
    replay::{Replay, Simulation},
    standings::Standings,
};

/// A board that is more than this many steps behind has lost sight of the round.
const MOST_STEPS_UNSEEN: usize = 3;
/// The seconds of a countdown that a player needs to find their snake.
const TIME_TO_LOOK: f32 = 1.5;

pub(crate) struct Round {
    pub(crate) start: RoundStart,
    /// The match, with this round's steps and result counted in as they become certain.
    pub(crate) standings: Standings<Driver>,
    pub(super) log: MoveLog,
    pub(super) confirmed: Confirmed,
    /// The host's clock, in seconds from the start of the countdown.
    pub(super) elapsed: f32,
    /// The seats that this machine steers.
    own_seats: Vec<usize>,
    /// The clock has skipped ahead since the board was last shown.
    has_skipped: bool,
    prediction: Prediction,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    New,
    Showing,
    EndShown,
}

impl Round {
    /// `start` must have been checked.
    pub(super) fn new(start: RoundStart, this_machine: MemberId) -> Self {
        let seats = &start.standings.seats;
        let is_own = |&seat: &usize| seats[seat].participant.member() == this_machine;
        Self {
            standings: start.standings.clone(),
            log: MoveLog::new(seats.len()),
            confirmed: Confirmed::new(start.set_up.level.rules.clone(), start.seed),
            elapsed: 0.0,
            own_seats: (0..seats.len()).filter(is_own).collect(),
            has_skipped: false,
            prediction: default(),
            progress: Progress::New,
            start,
        }
    }

    /// Whether the round's board has yet to be laid out, with [`Round::steering`].
    pub(crate) fn is_new(&self) -> bool {
        self.progress == Progress::New
    }

    /// Whether the board shows the round's end, and is free for other things.
    pub(crate) fn is_over(&self) -> bool {
        self.progress == Progress::EndShown
    }

    pub(crate) fn is_own(&self, seat: usize) -> bool {
        self.own_seats.contains(&seat)
    }

    /// A controller for each seat. `person` gives those of this machine's people.
    pub(crate) fn steering(&self, person: impl Fn(Seat) -> Steering) -> Vec<Steering> {
        let start = &self.start;
        let mut steering = Vec::new();
        for (index, seat) in self.standings.seats.iter().enumerate() {
            steering.push(if !self.is_own(index) {
                Steering::new(Guess)
            } else if seat.participant == Driver::Rival {
                let strength = start.set_up.strength;
                Steering::new(Rival::of_colour(
                    strength,
                    start.seed,
                    Seat(index),
                    seat.colour,
                ))
            } else {
                person(Seat(index))
            });
        }
        steering
    }

    /// The rival who steers for a person who cannot.
    pub(crate) fn stand_in(&self, seat: Seat) -> Steering {
        Steering::new(Rival::new(Strength::Normal, self.start.seed, seat))
    }

    /// A board for this round, for a machine with no window.
    pub(crate) fn lay_out(&self, person: impl Fn(Seat) -> Steering) -> World {
        let rules = self.start.set_up.level.rules.clone();
        let mut board = Simulation::of_valid_rules(rules, self.start.seed, []).into_world();
        for (snake, steering) in snakes(&mut board).into_iter().zip(self.steering(person)) {
            board.entity_mut(snake).insert(steering);
        }
        board
    }

    /// How far the board's latest step should be drawn, from 0 to 1.
    pub(crate) fn step_fraction(&self) -> f32 {
        match self.prediction.steps() {
            0 => 1.0,
            shown => (self.step_at(self.elapsed) - shown as f32).clamp(0.0, 1.0),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.confirmed.outcome()
    }

    /// The first seat of the side that has won, once the round has been played out.
    /// Of a team, it is the first that is still alive.
    pub(crate) fn winner(&self) -> Option<Seat> {
        let side = self.standings.round_winner()?;
        let seats = &self.standings.seats;
        let has_teams = self.start.set_up.level.rules.has_teams();
        let winners = (0..seats.len()).filter(|&seat| seats[seat].side == side);
        winners
            .min_by_key(|&seat| has_teams && self.confirmed.is_out[seat])
            .map(Seat)
    }

    fn living(&self) -> Vec<Seat> {
        let seats = 0..self.standings.seats.len();
        seats
            .filter(|&seat| !self.confirmed.is_out[seat])
            .map(Seat)
            .collect()
    }

    /// Stops the round at its last certain step, unless it has ended already.
    pub(super) fn abandon(&mut self) {
        self.confirmed.abandon();
        self.standings.count_exploits(self.confirmed.exploits());
        self.standings.end_round(Outcome::Quit, []);
    }

    pub(crate) fn checksum(&self) -> u32 {
        self.confirmed.checksum()
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        Replay::of_recordings(&self.confirmed.world)
    }

    pub(crate) fn rollbacks(&self) -> Rollbacks {
        self.prediction.rollbacks
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        self.elapsed += time.as_secs_f32();
    }

    pub(super) fn jump_by(&mut self, seconds: f32) {
        self.elapsed += seconds;
        let has_time_to_look = self.step_at(self.elapsed + TIME_TO_LOOK) < 1.0;
        if seconds > 0.0 && !has_time_to_look {
            self.has_skipped = true;
        }
    }

    /// How many steps should have been played by now.
    pub(super) fn steps_due(&self) -> usize {
        self.steps_overdue(0.0)
    }

    /// How many steps should have been played `seconds` ago.
    pub(super) fn steps_overdue(&self, seconds: f32) -> usize {
        self.step_at(self.elapsed - seconds) as usize
    }

    /// The step at a time on the host's clock, with its fraction. Step 1 begins as the countdown ends.
    fn step_at(&self, elapsed: f32) -> f32 {
        let step_seconds = self.start.set_up.level.rules.pace.start_ms as f32 / 1000.0;
        1.0 + (elapsed - ROUND_COUNTDOWN.as_secs_f32()) / step_seconds
    }

    /// Confirms every step whose moves are all settled.
    pub(super) fn confirm_settled_steps(&mut self) {
        while self.confirm_step(|_, _| false) {}
    }

    /// Plays the next step for certain, and says whether it could. Each seat needs a settled move,
    /// unless the step `may_go_without` it, and then a rival makes that move.
    pub(super) fn confirm_step(&mut self, may_go_without: impl Fn(&Self, usize) -> bool) -> bool {
        let seats = self.standings.seats.len();
        let after = self.confirmed.steps();
        let moves = self.log.settled(after);
        let is_ready = |seat: usize| moves[seat].is_some() || may_go_without(self, seat);
        if !(0..seats).all(is_ready) {
            return false;
        }
        let Some(made) = self.confirmed.step(moves) else {
            return false;
        };
        for (seat, way) in made.into_iter().enumerate().take(seats) {
            let ways = Vec::from_iter(way);
            let _ = self.log.settle(&SeatMoves { seat, after, ways });
        }
        self.standings.count_step(self.living());
        if let Some(outcome) = self.outcome() {
            self.standings.count_exploits(self.confirmed.exploits());
            self.standings.end_round(outcome, self.confirmed.winners());
        }
        true
    }

    /// Brings `board` up to date. It must have been laid out for this round.
    pub(super) fn show(&mut self, board: &mut World) {
        if self.is_over() {
            return;
        }
        let is_behind = self.confirmed.steps() > self.prediction.steps() + MOST_STEPS_UNSEEN;
        if self.has_skipped || is_behind {
            self.seat_stand_ins(board);
        }
        self.has_skipped = false;
        let due = self.steps_due();
        self.prediction.show(
            board,
            &mut self.confirmed,
            &mut self.log,
            &self.own_seats,
            due,
        );
        self.progress = match self.outcome() {
            Some(_) => Progress::EndShown,
            None => Progress::Showing,
        };
    }

    /// Someone who has missed part of the round must find their snake before it is left to them.
    /// Their first turn takes it back.
    fn seat_stand_ins(&self, board: &mut World) {
        for (seat, snake) in snakes(board).into_iter().enumerate() {
            let has_rival = board
                .get::<Steering>(snake)
                .is_some_and(Steering::is::<Rival>);
            if self.is_own(seat) && !has_rival {
                board.entity_mut(snake).insert(self.stand_in(Seat(seat)));
            }
        }
    }
}
