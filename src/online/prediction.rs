//! The board that the player sees. It runs ahead of the confirmed one on guesses, and rolls back when one was wrong.

use std::{
    iter, mem,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    confirmed::{Confirmed, play_step},
    move_log::{MoveLog, StepMoves},
    news::forget_told_news,
};
use crate::game::{
    self, AfterRollback, BeforeRollback, BoardView, Controller, Crash, Died, Move, Run, RunEnded,
    Score, Seat, Snapshot, Steering, UnconfirmedCrash, snakes,
};

/// The board waits once it is this many steps ahead of what is certain.
pub(super) const MOST_GUESSED_STEPS: usize = 12;

/// The controller of a snake that another machine steers, for the steps whose moves have not come.
#[derive(Clone)]
pub(super) struct Guess;

impl Controller for Guess {
    /// Most moves go straight on, and few go into a wall.
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        if board.you.has_crashed {
            return Some(Move::Straight);
        }
        let ahead = board.you.heading.0;
        for way in iter::once(ahead).chain(board.last_move().ways_on()) {
            if board.room(way) > 0 {
                return Some(Move::Steer(way));
            }
        }
        Some(Move::Straight)
    }
}

#[derive(Default)]
pub(super) struct Prediction {
    /// The moves that the board has played in each step.
    played: Vec<StepMoves>,
    /// This many of those steps are known to be right.
    agreed: usize,
    pub(super) rollbacks: Rollbacks,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Rollbacks {
    pub(crate) count: u32,
    pub(crate) slowest: Duration,
    /// The most steps that one rollback has played again.
    pub(crate) deepest: usize,
}

impl Prediction {
    pub(super) fn steps(&self) -> usize {
        self.played.len()
    }

    /// Brings `board` up to step `due`, and adds the moves that this machine's `own` seats make to `log`.
    pub(super) fn show(
        &mut self,
        board: &mut World,
        confirmed: &mut Confirmed,
        log: &mut MoveLog,
        own: &[usize],
        due: usize,
    ) {
        let confirmed_steps = confirmed.steps();
        let is_far_behind = self.steps() + MOST_GUESSED_STEPS < confirmed_steps;
        if is_far_behind {
            // What happened while the player was away is no longer news.
            confirmed.news = default();
        }
        forget_told_news(board);
        if confirmed.outcome().is_some() || is_far_behind || self.has_guessed_wrong(log) {
            self.roll_back(board, confirmed, log);
        }
        if let Some(outcome) = confirmed.outcome() {
            board.write_message(RunEnded(outcome));
        } else {
            let last = due.clamp(confirmed_steps, confirmed_steps + MOST_GUESSED_STEPS);
            while self.steps() < last
                && let Some(made) = self.step(board, log)
            {
                for &seat in own {
                    log.propose(seat, self.steps() - 1, made[seat]);
                }
            }
        }
        self.agreed = confirmed_steps.min(self.steps());
        mark_unconfirmed_crashes(board, confirmed);
        mem::take(&mut confirmed.news).tell(board, &mut confirmed.world);
    }

    fn has_guessed_wrong(&self, log: &MoveLog) -> bool {
        for step in self.agreed..self.steps() {
            for (played, known) in iter::zip(self.played[step], log.known(step)) {
                if played.is_some() && known.is_some() && played != known {
                    return true;
                }
            }
        }
        false
    }

    /// Copies the confirmed board over the one that is seen, and plays the steps since again.
    fn roll_back(&mut self, board: &mut World, confirmed: &mut Confirmed, log: &MoveLog) {
        let began = Instant::now();
        let shown = self.steps();
        let meals_before = meals(board);
        board.trigger(BeforeRollback);
        // The player's queued turns and the rivals' thoughts belong to the present.
        let controllers: Vec<_> = snakes(board)
            .into_iter()
            .filter_map(|snake| board.entity_mut(snake).take::<Steering>())
            .collect();
        Snapshot::take(&mut confirmed.world).restore(board);
        for (snake, controller) in snakes(board).into_iter().zip(controllers) {
            board.entity_mut(snake).insert(controller);
        }
        self.played.resize(confirmed.steps(), default());
        while self.steps() < shown && confirmed.outcome().is_none() {
            game::clear_messages(board);
            if self.step(board, log).is_none() {
                break;
            }
        }
        // These steps have been seen and heard once. Only a meal that the guess missed is news.
        if meals(board) <= meals_before {
            game::clear_messages(board);
        }
        board.trigger(AfterRollback);
        board.flush();
        self.rollbacks = Rollbacks {
            count: self.rollbacks.count + 1,
            slowest: self.rollbacks.slowest.max(began.elapsed()),
            deepest: self.rollbacks.deepest.max(self.steps() - confirmed.steps()),
        };
    }

    /// Plays one step on the moves that are known, and guesses the rest.
    /// A guess may be wrong, so it neither ends the round nor announces a death.
    fn step(&mut self, board: &mut World, log: &MoveLog) -> Option<StepMoves> {
        let made = play_step(board, log.known(self.steps()))?;
        self.played.push(made);
        board.resource_mut::<Run>().outcome = None;
        board.resource_mut::<Messages<RunEnded>>().clear();
        board.resource_mut::<Messages<Died>>().clear();
        Some(made)
    }
}

fn meals(board: &mut World) -> u32 {
    let mut scores = board.query::<&Score>();
    scores.iter(board).map(|score| score.meals).sum()
}

fn mark_unconfirmed_crashes(board: &mut World, confirmed: &Confirmed) {
    let mut crashed = board.query_filtered::<(Entity, &Seat), With<Crash>>();
    let crashed: Vec<_> = crashed
        .iter(board)
        .map(|(snake, seat)| (snake, seat.0))
        .collect();
    for (snake, seat) in crashed {
        if confirmed.is_out[seat] {
            board.entity_mut(snake).remove::<UnconfirmedCrash>();
        } else {
            board.entity_mut(snake).insert(UnconfirmedCrash);
        }
    }
}
