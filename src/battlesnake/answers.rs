//! Asks a bot or a rival for one move, and notes how it answered.

use std::time::{Duration, Instant};

use super::{
    client::{Bot, Fault},
    protocol::Request,
};
use crate::{
    autopilot::Rival,
    game::{Controller, Direction, Move, Seat},
    replay::Simulation,
};

const LONGEST_SHOUT: usize = 256;

/// Each seat's answer for one step. A person and a dead snake have none.
pub(crate) type Turn = Vec<Option<Answer>>;

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) way: Direction,
    pub(crate) shout: String,
    pub(crate) latency: Duration,
    /// With a fault, `way` is the default move.
    pub(crate) fault: Option<Fault>,
}

impl Answer {
    /// The protocol's default move is the last one, and before the first it is up.
    pub(super) const BEFORE_FIRST_MOVE: Self = Self {
        way: Direction::Up,
        shout: String::new(),
        latency: Duration::ZERO,
        fault: None,
    };
}

pub(super) fn ask_bot(bot: &Bot, request: &Request, default_move: Direction) -> Answer {
    let asked = Instant::now();
    match bot.next_move(request) {
        Ok(reply) => Answer {
            way: reply.way,
            shout: reply
                .shout
                .unwrap_or_default()
                .chars()
                .take(LONGEST_SHOUT)
                .collect(),
            latency: asked.elapsed(),
            fault: None,
        },
        Err(fault) => Answer {
            way: default_move,
            shout: String::new(),
            latency: asked.elapsed(),
            fault: Some(fault),
        },
    }
}

/// A rival has no time limit, so that a seeded game repeats on any machine.
pub(super) fn ask_rival(rival: &mut Rival, game: &mut Simulation, seat: Seat) -> Answer {
    let asked = Instant::now();
    let way = game.view(seat, |view| match rival.next_move(view) {
        Some(Move::Steer(way)) => way,
        _ => view.last_move(),
    });
    Answer {
        way,
        shout: String::new(),
        latency: asked.elapsed(),
        fault: None,
    }
}
