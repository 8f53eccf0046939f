//! Plays a game on the real systems, asks the entrants for their moves, and writes down each turn.

use std::{
    fs::File,
    io::{self, Write},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, SyncSender},
    },
    thread,
    time::Duration,
};

use serde::Serialize;

use super::{
    answers::{Answer, Turn, ask_bot, ask_rival},
    entrant::{Entrant, Player},
    protocol::{GameDetails, Request},
    requests::{describe_board, describe_game, describe_result},
    tally::Tally,
    watching::{Broadcast, Remote, WindowLink},
};
use crate::{
    autopilot::Rival,
    game::{Crash, Direction, Outcome, Rules, Run, Seat, snakes},
    replay::Simulation,
    text::terminal::to_json,
};

pub(crate) struct Referee {
    /// The rules must be a battle's, for as many snakes as there are entrants.
    pub(crate) rules: Rules,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) timeout: Duration,
    /// The file gets the same lines as from `battlesnake play --output`.
    pub(crate) output: Option<File>,
    pub(crate) window: Option<SyncSender<Broadcast>>,
}

/// A game in progress.
struct Game {
    simulation: Simulation,
    details: GameDetails,
    /// Each seat's latest answer.
    answers: Vec<Answer>,
    /// Every answer so far, for the tally.
    history: Vec<(Seat, Answer)>,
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
        let mut window = None;
        if let Some(sender) = &self.window {
            let (broadcast, link) = self.broadcast(seed);
            // This waits until the window asks for the next game.
            if sender.send(broadcast).is_err() {
                return Ok(None);
            }
            window = Some(link);
        }
        let mut game = self.start_game(seed);
        self.write(&game.details)?;
        let mut requests = self.requests(&mut game);
        self.tell_bots("start", &requests);
        let is_finished = loop {
            self.write(&requests[0])?;
            if game.is_over() {
                break true;
            }
            let turn = self.ask_all(&mut game, &requests);
            // Ctrl+C may have stopped the bots too, so this turn's answers do not count.
            if must_stop() {
                break false;
            }
            let ways = match &window {
                Some(window) => window.show(&turn),
                None => Some(game.moves_of(&turn)),
            };
            let Some(ways) = ways else {
                break false;
            };
            game.step(&turn, ways);
            requests = self.requests(&mut game);
        };
        if is_finished {
            self.write(&describe_result(&requests))?;
            let deaths = game.deaths();
            let run = game.simulation.world_mut().resource::<Run>();
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.add(run, &deaths, &game.history);
        }
        self.tell_bots("end", &requests);
        Ok(Some(game.simulation))
    }

    fn start_game(&self, seed: u64) -> Game {
        let mut simulation = Simulation::of_valid_rules(self.rules.clone(), seed, []);
        simulation.record();
        let rival = |(seat, entrant): (usize, &Entrant)| match entrant.player {
            Player::Rival(strength) => Some(Rival::new(strength, seed, Seat(seat))),
            _ => None,
        };
        Game {
            simulation,
            details: describe_game(&self.rules, self.timeout),
            answers: vec![Answer::BEFORE_FIRST_MOVE; self.entrants.len()],
            history: Vec::new(),
            rivals: self.entrants.iter().enumerate().map(rival).collect(),
        }
    }

    /// The window's side of one game, and the referee's.
    fn broadcast(&self, seed: u64) -> (Broadcast, WindowLink) {
        let (turn_sender, turn_receiver) = mpsc::channel();
        let (played_sender, played_receiver) = mpsc::channel();
        let is_human = |entrant: &Entrant| matches!(entrant.player, Player::Human);
        let broadcast = Broadcast {
            rules: self.rules.clone(),
            seed,
            names: self
                .entrants
                .iter()
                .map(|entrant| entrant.name.clone())
                .collect(),
            human: self.entrants.iter().position(is_human).map(Seat),
            turns: turn_receiver,
            played: played_sender,
        };
        let link = WindowLink {
            turns: turn_sender,
            played: played_receiver,
        };
        (broadcast, link)
    }

    /// The request for each seat, dead or alive.
    fn requests(&self, game: &mut Game) -> Vec<Request> {
        game.simulation.view(Seat(0), |view| {
            describe_board(view, &game.details, &self.entrants, &game.answers)
        })
    }

    /// Calls `endpoint` on all the bots at once. Their answers do not count.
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
    fn ask_all(&self, game: &mut Game, requests: &[Request]) -> Turn {
        let mut turn = vec![None; requests.len()];
        thread::scope(|scope| {
            let mut rivals = Vec::new();
            for (seat, (answer, request)) in turn.iter_mut().zip(requests).enumerate() {
                if !request.is_for_living_snake() {
                    continue;
                }
                let last_move = game.answers[seat].way;
                match &self.entrants[seat].player {
                    Player::Bot(bot) => {
                        scope.spawn(move || *answer = Some(ask_bot(bot, request, last_move)));
                    }
                    Player::Rival(_) => rivals.push((seat, answer)),
                    Player::Human => {}
                }
            }
            for (seat, answer) in rivals {
                if let Some(rival) = &mut game.rivals[seat] {
                    *answer = Some(ask_rival(rival, &mut game.simulation, Seat(seat)));
                }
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

impl Game {
    fn is_over(&mut self) -> bool {
        self.simulation
            .world_mut()
            .resource::<Run>()
            .outcome
            .is_some()
    }

    /// Every seat's move in `turn`. A seat with no answer repeats its last.
    fn moves_of(&self, turn: &Turn) -> Vec<Direction> {
        let mut ways = Vec::new();
        for (answer, last) in turn.iter().zip(&self.answers) {
            ways.push(answer.as_ref().unwrap_or(last).way);
        }
        ways
    }

    fn step(&mut self, turn: &Turn, ways: Vec<Direction>) {
        for (seat, way) in ways.into_iter().enumerate() {
            self.simulation
                .set_controller(Seat(seat), Remote(Some(way)));
            if let Some(answer) = &turn[seat] {
                self.answers[seat] = answer.clone();
                self.history.push((Seat(seat), answer.clone()));
            }
        }
        self.simulation.step();
    }

    /// What each seat's snake died of, if it has.
    fn deaths(&mut self) -> Vec<Option<Outcome>> {
        let world = self.simulation.world_mut();
        let mut deaths = Vec::new();
        for snake in snakes(world) {
            deaths.push(world.get::<Crash>(snake).map(|crash| crash.cause));
        }
        deaths
    }
}
