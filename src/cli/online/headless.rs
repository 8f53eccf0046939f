//! An online party with no window, in which a rival steers this machine's snake.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{HostOptions, JoinOptions, names};
use crate::{
    autopilot::Rival,
    cli::Failure,
    flow::random_seed,
    game::{self, Steering, Strength},
    online::{
        Admission, Browser, Hello, Host, Invitation, NetworkOptions, OnlineParty, Reason, Role,
        Round,
    },
    player::settings::Relay,
    storage::DataDir,
    text::terminal::{Escaped, print_error, to_json},
    window::on_stop_signal,
};

const FRAME: Duration = Duration::from_millis(8);
const TIME_TO_LIST: Duration = Duration::from_secs(4);

struct Session {
    party: OnlineParty,
    board: World,
    began: Instant,
    record: Option<PathBuf>,
    /// The id of the last round whose end was printed.
    reported: u32,
    /// This tells of Ctrl+C.
    stop: mpsc::Receiver<()>,
}

pub(super) fn host(options: &HostOptions, network: NetworkOptions) -> Result<(), Failure> {
    let mut host = Host::new(options.headless.people()?, Admission::Invited);
    host.set_up(options.set_up()?);
    if network.uses_relay() && network.relay == Relay::Public {
        print_error("Using a public relay, which sees who connects. --relay none does without.");
    }
    let party = OnlineParty::host(host, network, options.announce, Arc::new(|| {}));
    let (mut session, mut has_invited) = (Session::new(party, &options.headless.record)?, false);
    let seeds = options.seed.unwrap_or_else(random_seed);
    while session.frame()? {
        let party = &mut session.party;
        if let Some(invitation) = party.invitation.as_ref().filter(|_| !has_invited) {
            print(&json!({"event": "invitation", "invitation": invitation.to_string()}))?;
            has_invited = true;
        }
        if let Role::Host(host) = &mut party.role {
            for (people, reason) in host.dropped.drain(..) {
                print_error(format_args!(
                    "Dropped a guest {}: {}",
                    names(&people),
                    Escaped(reason)
                ));
            }
            let is_ready = session.reported > 0 || host.players() >= options.players.into();
            if has_invited && is_ready && session.reported < options.rounds {
                host.start_round(seeds.wrapping_add(session.reported.into()));
            }
        }
        if session.reported == options.rounds {
            party.local_peer_mut().end(Reason::Finished);
        }
    }
    Ok(())
}

pub(super) fn join(
    options: &JoinOptions,
    to: Invitation,
    network: NetworkOptions,
    folder: &DataDir,
) -> Result<(), Failure> {
    let people = options.headless.people()?;
    let held = folder.hold_key(&to, &people);
    if let Err(error) = &held {
        print_error(format_args!(
            "{error}. Joining again will not get the snake back."
        ));
    }
    let hello = Hello::new(held.as_ref().ok().map(|it| it.key), people, options.watch);
    if let Some(relay) = to.relay().filter(|_| network.uses_relay()) {
        print_error(format_args!(
            "Using the relay {relay:?}. --relay none does without."
        ));
    }
    let party = OnlineParty::join(hello, to, network, Arc::new(|| {}));
    let mut session = Session::new(party, &options.headless.record)?;
    let mut was_stalled = false;
    while session.frame()? {
        let is_stalled = matches!(&session.party.role, Role::Guest(it) if it.is_host_stalled());
        if is_stalled && !was_stalled {
            print_error("The host's game has stopped sending moves.");
        }
        was_stalled = is_stalled;
    }
    Ok(())
}

pub(super) fn list_games(network: &NetworkOptions) -> Result<(), Failure> {
    let browser = Browser::start(network, Arc::new(|| {}));
    thread::sleep(TIME_TO_LIST);
    for game in browser
        .games()
        .map_err(|it| Failure::Other(it.to_string()))?
    {
        let invitation = game.invitation.to_string();
        print(&json!({"event": "game", "name": game.name, "invitation": invitation}))?;
    }
    Ok(())
}

impl Session {
    fn new(party: OnlineParty, record: &Option<PathBuf>) -> Result<Self, Failure> {
        if let Some(folder) = record {
            let failure = |error| {
                Failure::Other(format!(
                    "{} cannot be a folder for replays: {error}",
                    folder.display()
                ))
            };
            std::fs::create_dir_all(folder).map_err(failure)?;
        }
        let (ask_to_stop, stop) = mpsc::channel();
        on_stop_signal(move || _ = ask_to_stop.send(()))
            .map_err(|error| Failure::Other(error.to_string()))?;
        Ok(Self {
            stop,
            party,
            board: World::new(),
            began: Instant::now(),
            record: record.clone(),
            reported: 0,
        })
    }

    /// Returns whether the party goes on.
    fn frame(&mut self) -> Result<bool, Failure> {
        thread::sleep(FRAME);
        let now = self.began.elapsed();
        self.party.receive(now);
        if self.stop.try_recv().is_ok() {
            self.party.leave();
        }
        if let Some(round) = self.party.local_peer().round().filter(|it| it.is_new()) {
            let seed = round.start.seed;
            self.board =
                round.lay_out(|seat| Steering::new(Rival::new(Strength::Hard, seed, seat)));
        }
        self.party.update(now, &mut self.board);
        if let Some(round) = self.party.local_peer().round().filter(|it| !it.is_new()) {
            game::clear_messages(&mut self.board);
            if round.is_over() && self.reported != round.start.id {
                self.reported = round.start.id;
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
        let (Some(replay), rollbacks) = (round.replay(), round.rollbacks()) else {
            return Ok(());
        };
        if let Some(folder) = &self.record {
            // The folder may hold the rounds of an earlier party.
            let mut paths =
                (round.start.id..).map(|it| folder.join(format!("round-{it:03}.replay")));
            replay.save(&paths.find(|path| !path.exists()).unwrap_or_default())?;
        }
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

fn print(line: &Value) -> io::Result<()> {
    writeln!(io::stdout(), "{}", to_json(line)?)
}
