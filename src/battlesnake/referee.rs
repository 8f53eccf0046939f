//! Plays a game on the real systems, asks the entrants for their moves, and writes down each turn.

use std::{
    fs::File,
    io::{self, Write},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, SendError, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{
    Answer, Bot, Broadcast, Remote, Tally, Turn,
    protocol::{self, GameResult, Request},
    requests::{describe_board, describe_game},
};
use crate::{
    autopilot::Rival,
    game::{Controller, Crash, Direction, Move, Rules, Run, Seat, Strength, snakes},
    replay::Simulation,
    text::terminal::to_json,
};

const LONGEST_SHOUT: usize = 256;

pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) player: Player,
}

pub(crate) enum Player {
    Bot(Box<Bot>),
    Rival(Strength),
    /// Whoever is at the window.
    Human,
}

pub(crate) struct Referee {
    /// These must be a battle's, for as many snakes as there are entrants.
    pub(crate) rules: Rules,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) timeout: Duration,
    /// This gets the lines of `battlesnake play --output`.
    pub(crate) output: Option<File>,
    pub(crate) window: Option<SyncSender<Broadcast>>,
}

/// The referee's ends of a [`Broadcast`]'s channels.
type WindowLink = (Sender<Turn>, Receiver<Vec<Direction>>);

/// A game in progress.
struct Round {
    game: Simulation,
    header: protocol::GameDetails,
    /// Each seat's latest answer.
    answers: Vec<Answer>,
    rivals: Vec<Option<Rival>>,
}

impl Referee {
    /// Plays one game, and adds it to `tally` unless the window abandons it or it `must_stop`.
    /// Returns `None`, having played nothing, once the window has closed.
    pub(crate) fn play(
        &mut self,
        seed: u64,
        tally: &Mutex<Tally>,
        must_stop: impl Fn() -> bool,
    ) -> io::Result<Option<Simulation>> {
        let Ok(window) = self
            .window
            .as_ref()
            .map(|it| self.broadcast(it, seed))
            .transpose()
        else {
            return Ok(None);
        };
        let mut round = self.start_round(seed);
        self.write(&round.header)?;
        let mut requests = self.requests(&mut round);
        self.tell_bots("start", &requests);
        let mut turns = Vec::new();
        let is_finished = loop {
            self.write(&requests[0])?;
            if round.game.world_mut().resource::<Run>().outcome.is_some() {
                break true;
            }
            let turn = self.ask_all(&mut round, &requests);
            // Ctrl+C may have stopped the bots too, so this turn's answers do not count.
            if must_stop() {
                break false;
            }
            let Some(ways) = settle_moves(&turn, &round.answers, window.as_ref()) else {
                break false;
            };
            for (seat, way) in ways.into_iter().enumerate() {
                round.game.set_controller(Seat(seat), Remote(Some(way)));
                if let Some(answer) = &turn[seat] {
                    round.answers[seat] = answer.clone();
                    turns.push((Seat(seat), answer.latency, answer.fault));
                }
            }
            round.game.step();
            requests = self.requests(&mut round);
        };
        if is_finished {
            self.write(&result(&requests))?;
            let world = round.game.world_mut();
            let crashes = snakes(world).into_iter().map(|it| world.get::<Crash>(it));
            let deaths: Vec<_> = crashes.map(|crash| crash.map(|it| it.cause)).collect();
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.add(world.resource::<Run>(), &deaths, &turns);
        }
        self.tell_bots("end", &requests);
        Ok(Some(round.game))
    }

    fn start_round(&self, seed: u64) -> Round {
        let mut game = Simulation::of_valid_rules(self.rules.clone(), seed, []);
        game.record();
        let rival = |(seat, entrant): (usize, &Entrant)| match entrant.player {
            Player::Rival(strength) => Some(Rival::new(strength, seed, Seat(seat))),
            _ => None,
        };
        // The protocol's default move is the last one, and at first it is up.
        let first = Answer {
            way: Direction::Up,
            shout: String::new(),
            latency: Duration::ZERO,
            fault: None,
        };
        Round {
            game,
            header: describe_game(&self.rules, self.timeout),
            answers: vec![first; self.entrants.len()],
            rivals: self.entrants.iter().enumerate().map(rival).collect(),
        }
    }

    /// Waits until the window asks for the next game.
    fn broadcast(
        &self,
        window: &SyncSender<Broadcast>,
        seed: u64,
    ) -> Result<WindowLink, SendError<()>> {
        let ((to_window, turns), (played, from_window)) = (mpsc::channel(), mpsc::channel());
        let is_human = |it: &Entrant| matches!(it.player, Player::Human);
        let broadcast = Broadcast {
            rules: self.rules.clone(),
            seed,
            names: self.entrants.iter().map(|it| it.name.clone()).collect(),
            human: self.entrants.iter().position(is_human).map(Seat),
            turns,
            played,
        };
        window.send(broadcast).map_err(|_| SendError(()))?;
        Ok((to_window, from_window))
    }

    /// The request for each seat, dead or alive.
    fn requests(&self, round: &mut Round) -> Vec<Request> {
        round.game.view(Seat(0), |view| {
            describe_board(view, &round.header, &self.entrants, &round.answers)
        })
    }

    /// Nothing that a bot answers to these counts.
    fn tell_bots(&self, endpoint: &str, requests: &[Request]) {
        thread::scope(|scope| {
            for (entrant, request) in self.entrants.iter().zip(requests) {
                if let Player::Bot(bot) = &entrant.player {
                    scope.spawn(move || bot.post(endpoint, request));
                }
            }
        });
    }

    /// Asks all the bots at once, and the rivals while it waits for them.
    fn ask_all(&self, round: &mut Round, requests: &[Request]) -> Turn {
        let mut turn = vec![None; requests.len()];
        thread::scope(|scope| {
            let mut rivals = Vec::new();
            for (seat, (answer, request)) in turn.iter_mut().zip(requests).enumerate() {
                let last = round.answers[seat].way;
                match &self.entrants[seat].player {
                    _ if !request
                        .board
                        .snakes
                        .iter()
                        .any(|it| it.id == request.you.id) => {}
                    Player::Bot(bot) => {
                        _ = scope.spawn(move || *answer = Some(ask_bot(bot, request, last)))
                    }
                    Player::Rival(_) => rivals.push((seat, answer)),
                    Player::Human => {}
                }
            }
            for (seat, answer) in rivals {
                let rival = round.rivals[seat].as_mut();
                *answer = rival.map(|rival| ask_rival(rival, &mut round.game, Seat(seat)));
            }
        });
        turn
    }

    fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        match &mut self.output {
            // Each line is one write, so that an interrupted series leaves only whole lines.
            Some(output) => output.write_all((to_json(line)? + "\n").as_bytes()),
            None => Ok(()),
        }
    }
}

fn ask_bot(bot: &Bot, request: &Request, default_move: Direction) -> Answer {
    let asked = Instant::now();
    let (way, shout, fault) = match bot.next_move(request) {
        Ok(reply) => (reply.way, reply.shout.unwrap_or_default(), None),
        Err(fault) => (default_move, String::new(), Some(fault)),
    };
    Answer {
        way,
        shout: shout.chars().take(LONGEST_SHOUT).collect(),
        latency: asked.elapsed(),
        fault,
    }
}

/// A rival has no time limit, so that a seeded game repeats on any machine.
fn ask_rival(rival: &mut Rival, game: &mut Simulation, seat: Seat) -> Answer {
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

/// Every seat's move. A window adds the person's, and sets the pace. `None` means that it has gone.
fn settle_moves(
    turn: &Turn,
    last: &[Answer],
    window: Option<&WindowLink>,
) -> Option<Vec<Direction>> {
    let Some((to_window, from_window)) = window else {
        let answers = turn.iter().zip(last);
        return Some(
            answers
                .map(|(new, last)| new.as_ref().unwrap_or(last).way)
                .collect(),
        );
    };
    to_window.send(turn.clone()).ok()?;
    from_window.recv().ok()
}

/// A snake that plays alone neither wins nor draws.
fn result(last_requests: &[Request]) -> GameResult {
    match &last_requests[0].board.snakes[..] {
        [winner] => GameResult {
            winner_id: winner.id.clone(),
            winner_name: winner.details.name.clone(),
            is_draw: false,
        },
        _ => GameResult {
            is_draw: last_requests.len() > 1,
            ..GameResult::default()
        },
    }
}
