//! The arguments, whose comments are the text of `--help`.

use std::{net::SocketAddr, path::PathBuf};

use clap::{ArgGroup, Args, Parser, Subcommand, value_parser};

use super::{
    arena::{self, ArenaOptions},
    failure::Failure,
    rule_options::RuleOptions,
};
use crate::{
    autopilot::Taste,
    flow::{GameChoice, Launch},
    player::settings::Relay,
    plugin::SnakePlugin,
    replay::Moves,
    storage::DataDir,
    text::language::Language,
};

const EXAMPLES: &str = "\
Examples:
  snake                                   open the menu
  snake play --mode rush                  go straight into a run
  snake play --size 12x10 --edges wrap    make up your own rules
  snake play --twist portal --twist fog   mix in some twists
  snake simulate --moves RRDDL --trace    print five steps as JSON
  snake replay best.replay --verify       check a friend's score
  snake arena -u URL -u rival:hard        play your Battlesnake bot

In the game, steer with the arrows, WASD or a gamepad. Space pauses and Esc ends the run.";

const SIMULATE_HELP: &str = "\
A script has one character per step: U, D, L and R steer, and '.' goes straight on, as does a \
reversal. + and - change the speed and take no step. In an expedition's camp, A, B, C, E, F and so on take its options. Case and white space don't matter.

The output is JSON Lines, with one \"end\" line for each game. Its outcome is wall, self, won, \
time, poison, mine, hunter, boss, creature, pit or lantern, quit if the autopilot gave up, or unfinished if the script or --max-steps ran out first.

Examples:
  snake simulate --seed 7 --moves 'RRDD..L' --trace
  snake simulate --expedition --snake viper --clumsy --charms fang
  snake simulate --size 10x10 --autopilot --games 100
  snake simulate --mode garden --autopilot --record full.replay";

const LEVEL_HELP: &str = "\
A level is a maze of # (wall), space or '.' (floor), ^ v < > (starts) and digits (two of the same \
are a tunnel). It may also have * (food), L (lantern), ~ (ice), % (quicksand) and small letters \
(creatures). An edge with no wall wraps round. Keys such as these are optional:

  name: Two doors
  goal: 10

  ####..####
  # >    1 #
  #        #
  # 1      #
  ####..####";

/// Snake, for keyboard or gamepad. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "snake", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    /// Keep settings, scores and replays here, not in the platform's folder
    #[arg(long, global = true, value_name = "DIR", help_heading = "Everywhere")]
    data_dir: Option<PathBuf>,
    /// The language of the window, for this launch
    #[arg(long, global = true, ignore_case = true, help_heading = "Everywhere")]
    lang: Option<Language>,
    /// The relay for online parties: public, none, or URLs with commas between them [default: the one in the settings]
    #[arg(
        long,
        global = true,
        env = "SNAKE_RELAY",
        hide_env_values = true,
        value_name = "URL|none",
        help_heading = "Everywhere"
    )]
    relay: Option<Relay>,
    /// The one address and port for online parties; with 127.0.0.1:0, nothing leaves this machine
    #[arg(
        long,
        global = true,
        env = "SNAKE_BIND",
        hide_env_values = true,
        value_name = "ADDRESS",
        help_heading = "Everywhere"
    )]
    bind: Option<SocketAddr>,
}

impl Arguments {
    pub(super) fn find_data_dir(&self) -> Result<DataDir, Failure> {
        DataDir::find(self.data_dir.as_deref()).ok_or_else(|| {
            Failure::Other(
                "there is no home folder to keep scores in; name one with --data-dir".into(),
            )
        })
    }

    /// The game for the window, with the options that every command takes.
    pub(super) fn game(&self, launch: Launch) -> Result<SnakePlugin, Failure> {
        Ok(SnakePlugin {
            data_dir: self.find_data_dir()?.0,
            language: self.lang,
            launch,
            bind: self.bind,
            today: None,
            relay: self.relay.clone(),
        })
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the window and go straight into a run
    Play(PlayOptions),
    /// Play with no window, from a script or by autopilot, and print the result
    #[command(after_help = SIMULATE_HELP)]
    Simulate(SimulateOptions),
    /// Watch a replay file or code, or check it
    Replay {
        /// A file from the game's replays folder, from `simulate --record` or from a friend; or a code
        file: PathBuf,
        /// Play it with no window, print its end line, and fail unless it ends as it claims
        #[arg(long)]
        verify: bool,
    },
    /// Open a file as if it were dropped on the window, which also tells of any problem
    Open { file: PathBuf },
    /// List the best ten runs for each set of rules
    Scores {
        /// Print one JSON array, with the path of each run's replay
        #[arg(long)]
        json: bool,
    },
    /// Work with level files
    #[command(subcommand)]
    Level(LevelCommand),
    /// Host an online party
    #[cfg(feature = "online")]
    #[command(after_help = super::online::HELP)]
    Host(super::online::HostOptions),
    /// Join an online party
    #[cfg(feature = "online")]
    #[command(after_help = super::online::HELP)]
    Join(super::online::JoinOptions),
    /// Play Battlesnake games between bots, rivals and yourself
    #[command(after_help = arena::HELP)]
    Arena(ArenaOptions),
    /// Offer the Expert rival as a Battlesnake bot
    Serve {
        /// The address and port to listen on; port 0 takes any free one
        #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000")]
        listen: SocketAddr,
    },
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Write a manual page for each command
    Man {
        /// The folder to write them in
        folder: PathBuf,
    },
}

#[derive(Subcommand)]
pub(super) enum LevelCommand {
    /// Say what is wrong with a level, or describe it as JSON
    #[command(after_help = LEVEL_HELP)]
    Check {
        /// A text file of up to 1 MB
        file: PathBuf,
    },
    /// Print a shortest win of a puzzle as JSON, or say why there is none
    Solve {
        /// A level with `pace: turns`, or its code
        file: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct PlayOptions {
    /// Fix where the food appears [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Watch the autopilot play
    #[arg(long)]
    autopilot: bool,
    /// Print the start, each step and the end as JSON Lines
    #[arg(long)]
    pub(super) trace: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl PlayOptions {
    pub(super) fn launch(&self) -> Result<Launch, Failure> {
        let game = GameChoice {
            seed: self.seed,
            ..self.rules.resolve()?
        };
        if self.autopilot {
            Ok(Launch::Watch(game))
        } else {
            Ok(Launch::Play(game))
        }
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("pilot").required(true))]
pub(super) struct SimulateOptions {
    /// The moves to play, such as RRDD..L
    #[arg(
        long,
        group = "pilot",
        value_name = "SCRIPT",
        allow_hyphen_values = true
    )]
    pub(super) moves: Option<Moves>,
    /// Read the moves from a text file of up to 64 MB
    #[arg(long, group = "pilot", value_name = "FILE")]
    pub(super) moves_file: Option<PathBuf>,
    /// Let the autopilot steer
    #[arg(long, group = "pilot")]
    pub(super) autopilot: bool,
    /// Let a pilot with a person's limits steer, to measure how hard the game is
    #[arg(long, group = "pilot")]
    pub(super) clumsy: bool,
    /// Which of an expedition's charms the clumsy pilot takes [default: random]
    #[arg(
        long,
        value_name = "WHICH",
        ignore_case = true,
        requires = "expedition"
    )]
    #[arg(conflicts_with_all = ["moves", "moves_file", "autopilot"])]
    pub(super) charms: Option<Taste>,
    /// Fix where the food appears [default: random]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play N games, on the seeds counting up from --seed, and sum them up on standard error
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(super) games: Option<u64>,
    /// Stop each game after N steps
    #[arg(long, value_name = "N")]
    pub(super) max_steps: Option<u64>,
    /// Print the start and each step too
    #[arg(long)]
    pub(super) trace: bool,
    /// Write the game as a replay file
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
    #[command(flatten)]
    pub(super) rules: RuleOptions,
}
