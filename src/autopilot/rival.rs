//! Computer rivals. Three look only one step ahead, and differ in how much they notice.
//! The Expert starts from the Hard one's opinion, and searches on.
//!
//! A plain rival rates its steps with a [`Rater`], and one that plays as a [`Character`] with a [`Personality`].

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use bevy::prelude::*;

use super::{
    Character,
    beetle::steer_beetle,
    expert::Question,
    hunt::{Hunt, ample_room},
    party::{fruit_race::RaceTactics, together::ally_move},
    personality::Personality,
    rating::{Opponent, Rater, Step},
    terrain::Terrain,
};
use crate::game::{
    Board, BoardView, Cell, Contact, Controller, Crash, Direction, Move, RandomStream, Seat,
    SnakeData, SnakeDataItem, Steering, Strength,
};

/// A Normal rival overlooks the other snakes in one step of this many.
const CARELESS_ONE_IN: usize = 4;
/// What a harmful thing and each point of a hazard's damage take off a step's rating.
const HARM: i32 = 300;
const DAMAGE: i32 = 10;
/// Equal ratings are put in order by a random number below this.
const TIE_BREAKS: usize = 1000;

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
    hunt: Hunt,
    personality: Option<Personality>,
    /// The number of a step, and the move for it once another thread has found one.
    thinking: Option<(u64, Arc<OnceLock<Move>>)>,
}

impl Rival {
    pub(crate) fn new(strength: Strength, seed: u64, seat: Seat) -> Self {
        Self {
            strength,
            random: RandomStream::new(seed, &format!("rival {}", seat.0)),
            hunt: Hunt::default(),
            personality: None,
            thinking: None,
        }
    }

    /// A rival with the habits of the character who has this `colour`. If their file is wrong, that
    /// is logged and it stays plain.
    pub(crate) fn of_colour(strength: Strength, seed: u64, seat: Seat, colour: usize) -> Self {
        let mut rival = Self::new(strength, seed, seat);
        let character = Character::of_colour(colour);
        match Personality::read(character, strength) {
            Ok(personality) => rival.personality = Some(personality),
            Err(error) => warn!("{character:?} plays with no habits: {error}"),
        }
        rival
    }

    /// Where the answer for the coming step will be, if a thread has been started on it.
    fn thought(&self, board: &BoardView) -> Option<&OnceLock<Move>> {
        let (step, answer) = self.thinking.as_ref()?;
        (*step == board.step()).then_some(answer)
    }

    fn hunting_way(&mut self, board: &BoardView) -> Option<Direction> {
        // A plain Easy rival never looks for a way out.
        let room = if self.strength == Strength::Easy && self.personality.is_none() {
            0
        } else {
            ample_room(board)
        };
        self.hunt.way(board, room)
    }

    fn question(&mut self, board: &BoardView) -> Question {
        let rater = Rater::new(board);
        let rated = self.rated_ways(&rater);
        let mut ways: Vec<_> = rated.iter().map(|&(way, _)| way).collect();
        // Only the Expert can tell whether a tail will be out of the way in time.
        for (way, _) in rater.terrain.steps(board.head(), board.last_move()) {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        let mut question = Question::new(&rater.terrain, ways);
        if let Some(personality) = &self.personality {
            personality.colour(&mut question, &rated, board);
        }
        question
    }
}

/// Starts each Expert on its next move, so that it thinks while the last one is being drawn.
pub(crate) fn think_ahead(
    mut snakes: Query<(SnakeData, &mut Steering), Without<Crash>>,
    board: Board,
) {
    if board.run.is_board_over() {
        return;
    }
    for (snake, mut steering) in &mut snakes {
        let view = board.seen_by(snake);
        if let Some(rival) = steering.get_mut::<Rival>()
            && rival.strength == Strength::Expert
            && view.rules().together().is_none()
            && rival.thought(&view).is_none()
            && rival.hunting_way(&view).is_none()
        {
            let question = rival.question(&view);
            let answer = Arc::new(OnceLock::new());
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
        if board.rules().together().is_some() {
            return Some(ally_move(&mut self.hunt, self.strength, board));
        }
        if board.you.has_crashed {
            return Some(steer_beetle(board));
        }
        if let Some(answer) = self.thought(board) {
            return answer.get().copied();
        }
        let way = if let Some(way) = self.hunting_way(board) {
            Some(way)
        } else if self.strength == Strength::Expert {
            self.question(board).answer(None)
        } else {
            self.best_way(board)
        };
        Some(steer(way))
    }
}

impl Rival {
    fn best_way(&mut self, board: &BoardView) -> Option<Direction> {
        let &(way, _) = self.rated_ways(&Rater::new(board)).first()?;
        Some(way)
    }

    /// The ways that the rival may go, each with its rating, the best first.
    fn rated_ways(&mut self, rater: &Rater) -> Vec<(Direction, i32)> {
        let steps = match &mut self.personality {
            Some(personality) => personality.rate_steps(rater, &mut self.random),
            None => self.rate_steps_plainly(rater),
        };
        let race = RaceTactics::of(rater.terrain.board, self.strength);
        let mut rated = Vec::new();
        for ((way, cell), rating) in steps {
            let rating = rating + race.as_ref().map_or(0, |it| it.rate(cell));
            let harm = harm_of_step(&rater.terrain, way, cell);
            rated.push((rating - harm, self.random.below(TIE_BREAKS), way));
        }
        rated.sort_unstable();
        let best_first = rated.into_iter().rev();
        best_first.map(|(rating, _, way)| (way, rating)).collect()
    }

    fn rate_steps_plainly(&mut self, rater: &Rater) -> Vec<(Step, i32)> {
        let board = rater.terrain.board;
        let opponents = self.noticed_opponents(rater);
        let rate = |step| rater.rate(step, board.length(), &opponents, self.strength);
        let steps = rater.steps_from(board.head(), board.last_move());
        steps.map(|step| (step, rate(step))).collect()
    }

    fn noticed_opponents(&mut self, rater: &Rater) -> Vec<Opponent> {
        if self.strength == Strength::Normal && self.random.below(CARELESS_ONE_IN) == 0 {
            return Vec::new();
        }
        let board = rater.terrain.board;
        let opponent = |snake: &SnakeDataItem| Opponent {
            length: snake.body.length(),
            reach: rater
                .steps_from(board.segment(snake, 0), snake.heading.0)
                .collect(),
        };
        let snakes = board.snakes();
        snakes
            .iter()
            .filter(|snake| !snake.has_crashed && snake.seat != board.you.seat)
            .map(opponent)
            .collect()
    }
}

fn harm_of_step(terrain: &Terrain, way: Direction, cell: Cell) -> i32 {
    let board = terrain.board;
    let mut harm = 0;
    if terrain.contact(cell, way) == Contact::Harmful {
        harm += HARM;
    }
    if let Some(area) = board.safe_area()
        && !board.is_food(cell)
    {
        harm += DAMAGE * area.damage(cell, board.rules());
    }
    harm
}
