//! Runs a party frame by frame with no window. A rival steers, and the end of each round is printed.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::{
    autopilot::Rival,
    cli::failure::Failure,
    game::{self, Steering, Strength},
    online::{OnlineParty, Reason, Role, Round},
    text::terminal::to_json,
    window::on_stop_signal,
};

const FRAME: Duration = Duration::from_millis(8);

pub(super) struct Session {
    pub(super) party: OnlineParty,
    /// The id of the last round whose end was printed, or 0 before the first.
    pub(super) last_reported: u32,
    board: World,
    began: Instant,
    replay_folder: Option<PathBuf>,
    /// Ctrl+C sends a message here.
    stop: mpsc::Receiver<()>,
}

impl Session {
    pub(super) fn new(party: OnlineParty, replay_folder: Option<PathBuf>) -> Result<Self, Failure> {
        if let Some(folder) = &replay_folder {
            let failure = |error| {
                Failure::Other(format!(
                    "{} cannot be a folder for replays: {error}",
                    folder.display()
                ))
            };
            fs::create_dir_all(folder).map_err(failure)?;
        }
        let (ask_to_stop, stop) = mpsc::channel();
        on_stop_signal(move || _ = ask_to_stop.send(()))
            .map_err(|error| Failure::Other(error.to_string()))?;
        Ok(Self {
            stop,
            party,
            board: World::new(),
            began: Instant::now(),
            replay_folder,
            last_reported: 0,
        })
    }

    /// Plays one frame, and returns whether the party goes on.
    pub(super) fn frame(&mut self) -> Result<bool, Failure> {
        thread::sleep(FRAME);
        let now = self.began.elapsed();
        self.party.receive(now);
        if self.stop.try_recv().is_ok() {
            self.party.leave();
        }
        if let Some(round) = self.party.local_peer().round()
            && round.is_new()
        {
            let seed = round.start.seed;
            self.board =
                round.lay_out(|seat| Steering::new(Rival::new(Strength::Hard, seed, seat)));
        }
        self.party.update(now, &mut self.board);
        if let Some(round) = self.party.local_peer().round()
            && !round.is_new()
        {
            game::clear_messages(&mut self.board);
            if round.is_over() && self.last_reported != round.start.id {
                self.last_reported = round.start.id;
                self.report(round)?;
            }
        }
        let Some(reason) = self.party.local_peer().ending().cloned() else {
            return Ok(true);
        };
        self.party.wait_for_goodbyes();
        match reason {
            Reason::Finished => Ok(false),
            reason => Err(Failure::Other(reason.to_string())),
        }
    }

    fn report(&self, round: &Round) -> Result<(), Failure> {
        let Some(replay) = round.replay() else {
            return Ok(());
        };
        if let Some(folder) = &self.replay_folder {
            replay.save(&free_replay_path(folder, round.start.id))?;
        }
        let rollbacks = round.rollbacks();
        let mut line = json!({
            "event": "end",
            "round": round.start.id,
            "steps": replay.end.steps,
            "checksum": format!("{:08x}", round.checksum()),
            "finished": round.outcome() != Some(game::Outcome::Quit),
            "winner": round.winner().map(|seat| seat.0),
            "rollbacks": rollbacks.count,
            "deepest_rollback": rollbacks.deepest,
            "worst_rollback_us": rollbacks.slowest.as_micros() as u64,
        });
        if let Role::Guest(guest) = &self.party.role {
            line["bytes"] = guest.traffic.into();
        }
        Ok(print(&line)?)
    }
}

/// The folder may hold the rounds of an earlier party, so a file may get a later number than its round.
fn free_replay_path(folder: &Path, round: u32) -> PathBuf {
    let mut number = u64::from(round);
    loop {
        let path = folder.join(format!("round-{number:03}.replay"));
        if !path.exists() {
            return path;
        }
        number += 1;
    }
}

pub(super) fn print(line: &Value) -> io::Result<()> {
    writeln!(io::stdout(), "{}", to_json(line)?)
}
