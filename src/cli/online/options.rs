//! The options of `snake host` and `snake join`. Their comments are the text of `--help`.

use std::path::PathBuf;

use bevy::utils::default;
use clap::{Args, value_parser};

use crate::{
    cli::{failure::Failure, file_or_code::open_level},
    game::{PartyKind, Teams, Twist},
    levels::{PartyPlan, arenas},
    online::{MatchLevel, MatchOptions},
    player::settings::PartySetUp,
    seating::Person,
    text::cause::Cause,
};

pub(in crate::cli) const HELP: &str = "\
With --headless there is no window, a rival steers, and the output is JSON Lines: the host's \
\"invitation\", and on every machine an \"end\" for each round, with its steps and checksum.

Unless --relay, SNAKE_RELAY or the settings say otherwise, a host uses a public relay.

Examples:
  snake host                                       choose in the window
  snake host --rule together                       open the window on that way to play
  snake join SNAKEJOIN1:...                        follow a friend's invitation
  snake host --headless --relay none --rounds 3    wait for one guest on this network
  snake join --headless                            list the games on this network";

#[derive(Args)]
pub(in crate::cli) struct HostOptions {
    #[command(flatten)]
    pub(super) headless: HeadlessOptions,
    /// The way to play [default: the window's last choice; with --headless, last-snake]
    #[arg(long, value_name = "WAY", ignore_case = true)]
    pub(super) rule: Option<PartyKind>,
    /// Start once there are N players, the host included
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=6), requires = "headless")]
    pub(super) players: u8,
    /// Play N rounds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..), requires = "headless")]
    pub(super) rounds: u32,
    /// Add up to N rivals
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=5), requires = "headless")]
    rivals: u8,
    /// Play on a level file or code [default: the first arena]
    #[arg(long, value_name = "FILE", requires = "headless")]
    level: Option<PathBuf>,
    /// Add a twist; repeat it to mix several
    #[arg(long, value_name = "NAME", ignore_case = true, requires = "headless")]
    twist: Vec<Twist>,
    /// Fix the rounds' seeds, counting up from N [default: random]
    #[arg(long, value_name = "N", requires = "headless")]
    pub(super) seed: Option<u64>,
    /// List the game on this network
    #[arg(long, requires = "headless")]
    pub(super) announce: bool,
}

#[derive(Args)]
pub(in crate::cli) struct JoinOptions {
    /// The host's invitation; without one, the games on this network are listed
    pub(super) invitation: Option<String>,
    /// Take no snake
    #[arg(long)]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) headless: HeadlessOptions,
}

#[derive(Args)]
pub(super) struct HeadlessOptions {
    /// Open no window, and let a rival steer
    #[arg(long)]
    pub(super) headless: bool,
    /// The name that the others see [default: a made-up one]
    #[arg(long, requires = "headless")]
    name: Option<String>,
    /// Write each round as a replay in this folder
    #[arg(long, value_name = "DIR", requires = "headless")]
    pub(super) record: Option<PathBuf>,
}

impl HeadlessOptions {
    pub(super) fn people(&self) -> Result<Vec<Person>, Failure> {
        let name = self.name.clone().unwrap_or_default();
        let person = Person { name, ..default() };
        if !person.is_valid() {
            let cause = Cause::new("cause-bad-name").with("longest", PartySetUp::LONGEST_NAME);
            return Err(Failure::Usage(cause.to_string()));
        }
        Ok(vec![person])
    }
}

impl HostOptions {
    pub(super) fn match_options(&self) -> Result<MatchOptions, Failure> {
        let kind = self.rule.unwrap_or(PartyKind::LastSnake);
        if kind == PartyKind::Together {
            self.check_for_together()?;
        }
        let chosen = self.level.as_deref().map(open_level).transpose()?;
        let room = kind.snakes();
        let plan = PartyPlan {
            kind,
            teams: Teams::None,
            level: chosen.as_ref().unwrap_or(&arenas()[0]),
            twists: &self.twist.iter().copied().collect(),
            snakes: usize::from(self.players + self.rivals).clamp(*room.start(), *room.end()),
        };
        let (rules, level) = plan.first_round()?;
        let usual = PartySetUp {
            rule: kind,
            ..default()
        };
        Ok(MatchOptions {
            level: MatchLevel::new(rules, Some(&level.name), level.world),
            strength: usual.strength,
            wins_needed: usual.wins_needed(),
        })
    }

    fn check_for_together(&self) -> Result<(), Failure> {
        let most = *PartyKind::Together.snakes().end();
        let problem = if usize::from(self.players) > most {
            format!("has room for {most} players, not {}", self.players)
        } else if self.level.is_some() {
            "has boards of its own, so it takes no --level".to_owned()
        } else {
            return Ok(());
        };
        Err(Failure::Usage(format!("--rule together {problem}")))
    }
}
