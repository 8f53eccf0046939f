//! Computer rivals. Three look only one step ahead, and differ in how much they notice.
//! The Expert starts from the Hard one's opinion, and searches on.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use bevy::prelude::*;

use super::{
    expert::Question,
    rating::{Opponent, Rater},
};
use crate::game::{
    Board, BoardView, Contact, Controller, Crash, Direction, Move, RandomStream, Seat, Snake,
    SnakeItem, Steering, Strength,
};

pub(super) fn plugin(app: &mut App) {
    // Only the window's clock runs these two schedules. With no window, an Expert thinks when it is asked.
    app.add_systems(FixedFirst, think_ahead)
        .add_systems(FixedLast, think_ahead);
}

/// The controller of a computer rival.
#[derive(Clone)]
pub(crate) struct Rival {
    strength: Strength,
    /// This breaks ties, so that no direction, and so no seat, is favoured.
    random: RandomStream,
    /// The number of a step, and the move for it once another thread has found one.
    thinking: Option<(u64, Arc<OnceLock<Move>>)>,
}

impl Rival {
    pub(crate) fn new(strength: Strength, seed: u64, seat: Seat) -> Self {
        Self {
            strength,
            random: RandomStream::new(seed, &format!("rival {}", seat.0)),
            thinking: None,
        }
    }

    fn thought(&self, board: &BoardView) -> Option<&OnceLock<Move>> {
        let (step, answer) = self.thinking.as_ref()?;
        (*step == board.step()).then_some(answer)
    }

    fn question(&mut self, board: &BoardView) -> Question {
        let rater = Rater::new(board);
        Question::new(&rater.terrain, self.ranked_ways(&rater))
    }
}

/// Starts each Expert on its next move, so that it thinks while the last one is being drawn.
pub(crate) fn think_ahead(mut snakes: Query<(Snake, &mut Steering), Without<Crash>>, board: Board) {
    for (snake, mut steering) in snakes.iter_mut().filter(|_| !board.run.is_board_over()) {
        let view = board.seen_by(snake);
        if let Some(rival) = steering.get_mut::<Rival>()
            && rival.strength == Strength::Expert
            && rival.thought(&view).is_none()
        {
            let (question, answer) = (rival.question(&view), Arc::new(OnceLock::new()));
            rival.thinking = Some((view.step(), answer.clone()));
            thread::spawn(move || answer.set(steer(question.answer(None))));
        }
    }
}

fn steer(way: Option<Direction>) -> Move {
    way.map_or(Move::Straight, Move::Steer)
}

impl Controller for Rival {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        match self.thought(board) {
            Some(answer) => answer.get().copied(),
            None if self.strength == Strength::Expert => {
                Some(steer(self.question(board).answer(None)))
            }
            None => Some(steer(self.ranked_ways(&Rater::new(board)).first().copied())),
        }
    }
}

impl Rival {
    /// The ways that it may go, the best first.
    fn ranked_ways(&mut self, rater: &Rater) -> Vec<Direction> {
        let board = rater.terrain.board;
        let opponent = |snake: &SnakeItem| Opponent {
            length: snake.body.length(),
            reach: rater
                .steps_from(board.segment(snake, 0), snake.heading.0)
                .collect(),
        };
        let is_careless = self.strength == Strength::Normal && self.random.below(4) == 0;
        let mut noticed = board.snakes();
        noticed.retain(|snake| !is_careless && !snake.has_crashed && snake.seat != board.you.seat);
        let opponents: Vec<_> = noticed.iter().map(opponent).collect();
        let steps = rater.steps_from(board.head(), board.last_move());
        let rated = steps.map(|(way, cell)| {
            let harm = 300 * i32::from(rater.terrain.contact(cell, way) == Contact::Harmful);
            let hazard = board.safe_area().filter(|_| !board.is_food(cell));
            let harm = harm + 10 * hazard.map_or(0, |it| it.damage(cell, board.rules()));
            let rating = rater.rate((way, cell), board.length(), &opponents, self.strength);
            (rating - harm, self.random.below(1000), way)
        });
        let mut rated: Vec<_> = rated.collect();
        rated.sort_unstable();
        let mut ways: Vec<_> = rated.into_iter().rev().map(|(.., way)| way).collect();
        // Only the Expert can tell whether a tail will be out of the way in time.
        if self.strength == Strength::Expert {
            let others = rater.terrain.steps(board.head(), board.last_move());
            let others: Vec<_> = others
                .map(|it| it.0)
                .filter(|it| !ways.contains(it))
                .collect();
            ways.extend(others);
        }
        ways
    }
}
