//! The arguments, whose comments are the text of `--help`.

use std::{net::SocketAddr, path::PathBuf};

use clap::{ArgGroup, Args, Parser, Subcommand, value_parser};

use super::{
    Failure,
    arena::{self, ArenaOptions},
    open_level,
};
use crate::{
    flow::GameChoice,
    game::{Edges, Mode, Rank, Size, TailRule, Twist},
    player::settings::Relay,
    replay::Moves,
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
reversal. + and - change the speed and take no step. A, B and C take an expedition's cards. Case and white space don't matter.

The output is JSON Lines, with one \"end\" line for each game. Its outcome is wall, self, won, \
time, poison, mine, hunter or boss, quit if the autopilot gave up, or unfinished if the script or --max-steps ran out first.

Examples:
  snake simulate --seed 7 --moves 'RRDD..L' --trace
  snake simulate --expedition --autopilot
  snake simulate --size 10x10 --autopilot --games 100
  snake simulate --mode garden --autopilot --record full.replay";

const LEVEL_HELP: &str = "\
A level is a maze of # (wall), space or '.' (floor), ^ v < > (starts) and digits (two of the same \
are a portal). An edge with no wall wraps round. Keys such as these are optional:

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
    pub(super) data_dir: Option<PathBuf>,
    /// The language of the window, for this launch
    #[arg(long, global = true, ignore_case = true, help_heading = "Everywhere")]
    pub(super) lang: Option<Language>,
    /// The relay for online parties: public, none, or URLs with commas between them [default: the one in the settings]
    #[arg(
        long,
        global = true,
        env = "SNAKE_RELAY",
        hide_env_values = true,
        value_name = "URL|none",
        help_heading = "Everywhere"
    )]
    pub(super) relay: Option<Relay>,
    /// The one address and port for online parties; with 127.0.0.1:0, nothing leaves this machine
    #[arg(
        long,
        global = true,
        env = "SNAKE_BIND",
        hide_env_values = true,
        value_name = "ADDRESS",
        help_heading = "Everywhere"
    )]
    pub(super) bind: Option<SocketAddr>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the window and go straight into a run
    Play {
        /// Fix where the food appears [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Watch the autopilot play
        #[arg(long)]
        autopilot: bool,
        /// Print the start, each step and the end as JSON Lines
        #[arg(long)]
        trace: bool,
        #[command(flatten)]
        rules: RuleOptions,
    },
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

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// The mode whose rules the other options change
    #[arg(
        long,
        value_name = "NAME",
        default_value = "classic",
        ignore_case = true
    )]
    mode: Mode,
    /// The floor in cells, 4 to 256 a side; the snake then starts in the centre
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// What lies beyond the floor
    #[arg(long, ignore_case = true)]
    edges: Option<Edges>,
    /// Whether the head may follow right behind the tail
    #[arg(long, ignore_case = true)]
    tail: Option<TailRule>,
    /// The snake's length at the start; it must fit between the centre and the left edge
    #[arg(long, value_name = "N")]
    start_length: Option<usize>,
    /// How many foods the board holds, 1 to 4096
    #[arg(long, value_name = "N")]
    food: Option<usize>,
    /// Add a twist to the mode's own; repeat it to mix several
    #[arg(long, value_name = "NAME", ignore_case = true)]
    twist: Vec<Twist>,
    /// Play on a level file or code, at the mode's speed
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "edges"])]
    level: Option<PathBuf>,
    /// Play an expedition, at this rank from 1 to 6 [default: 1]
    #[arg(
        long,
        value_name = "RANK",
        num_args = 0..=1,
        default_missing_value = "1",
        conflicts_with_all = ["mode", "size", "edges", "tail", "start_length", "food", "twist", "level"]
    )]
    expedition: Option<u8>,
}

impl RuleOptions {
    pub(super) fn resolve(&self) -> Result<GameChoice, Failure> {
        let mut rules = self
            .expedition
            .map_or_else(|| self.mode.rules(), |rank| Rank(rank).rules());
        let level = self.level.as_deref().map(open_level).transpose()?;
        if let Some(level) = &level {
            rules = level.alone(rules, self.start_length)?;
        } else if self.size.is_some() || self.start_length.is_some() {
            let size = self.size.unwrap_or(rules.size);
            rules = rules.centred(size, self.start_length)?;
        }
        rules.edges = self.edges.unwrap_or(rules.edges);
        rules.tail = self.tail.unwrap_or(rules.tail);
        rules.foods = self.food.unwrap_or(rules.foods);
        rules.twists.extend(&self.twist);
        rules.validate()?;
        Ok(match level {
            Some(level) => GameChoice::on_level(rules, &level),
            None => rules.into(),
        })
    }
}
