//! `snake host` and `snake join`.

mod headless;

use std::path::PathBuf;

use bevy::utils::default;
use clap::{Args, value_parser};

use super::{Failure, open_level, run_window};
use crate::{
    flow::{Launch, NetworkOverride},
    game::{Seat, Strength, Twist},
    levels::arenas,
    online::{Invitation, InvitationError, MatchLevel, MatchOptions, NetworkOptions, Person},
    player::settings::PartySetUp,
    plugin::SnakePlugin,
    storage::DataDir,
    text::terminal::Escaped,
};

pub(super) const HELP: &str = "\
With --headless there is no window, a rival steers, and the output is JSON Lines: the host's \
\"invitation\", and on every machine an \"end\" for each round, with its steps and checksum.

Unless --relay, SNAKE_RELAY or the settings say otherwise, a host uses a public relay.

Examples:
  snake host                                       choose in the window
  snake join SNAKEJOIN1:...                        follow a friend's invitation
  snake host --headless --relay none --rounds 3    wait for one guest on this network
  snake join --headless                            list the games on this network";

#[derive(Args)]
pub(super) struct HostOptions {
    #[command(flatten)]
    headless: HeadlessOptions,
    /// Start once there are N players, the host included
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=6), requires = "headless")]
    players: u8,
    /// Play N rounds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..), requires = "headless")]
    rounds: u32,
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
    seed: Option<u64>,
    /// List the game on this network
    #[arg(long, requires = "headless")]
    announce: bool,
}

#[derive(Args)]
pub(super) struct JoinOptions {
    /// The host's invitation; without one, the games on this network are listed
    invitation: Option<String>,
    /// Take no snake
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    headless: HeadlessOptions,
}

#[derive(Args)]
struct HeadlessOptions {
    /// Open no window, and let a rival steer
    #[arg(long)]
    headless: bool,
    /// The name that the others see [default: a made-up one]
    #[arg(long, requires = "headless")]
    name: Option<String>,
    /// Write each round as a replay in this folder
    #[arg(long, value_name = "DIR", requires = "headless")]
    record: Option<PathBuf>,
}

impl HeadlessOptions {
    fn people(&self) -> Result<Vec<Person>, Failure> {
        let name = self.name.clone().unwrap_or_default();
        let person = Person { name, ..default() };
        let longest = PartySetUp::LONGEST_NAME;
        let complaint = Failure::Usage(format!("a name is one line of up to {longest} characters"));
        person.is_valid().then(|| vec![person]).ok_or(complaint)
    }
}

impl HostOptions {
    fn set_up(&self) -> Result<MatchOptions, Failure> {
        let own = self.level.as_deref().map(open_level).transpose()?;
        let level = own.as_ref().unwrap_or(&arenas()[0]);
        let snakes = usize::from(self.players + self.rivals).clamp(2, Seat::MOST);
        let rules = level.rules(snakes);
        let mut rules = rules.map_err(|error| Failure::Usage(error.to_string()))?;
        rules.twists.extend(&self.twist);
        rules.validate()?;
        Ok(MatchOptions {
            level: MatchLevel::new(rules, Some(&level.name), level.world),
            strength: Strength::Normal,
            wins_needed: PartySetUp::default().wins,
        })
    }
}

pub(super) fn host(options: &HostOptions, mut game: SnakePlugin) -> Result<(), Failure> {
    if options.headless.headless {
        return headless::host(options, network_options(&game)?);
    }
    game.launch = Launch::Host;
    run_window(game.into_app())
}

pub(super) fn join(options: &JoinOptions, mut game: SnakePlugin) -> Result<(), Failure> {
    let invitation: Option<Invitation> = (options.invitation.as_deref())
        .map(str::parse)
        .transpose()
        .map_err(|error: InvitationError| Failure::Usage(error.to_string()))?;
    match (options.headless.headless, invitation) {
        (true, Some(invitation)) => {
            let folder = DataDir(game.data_dir.clone());
            headless::join(options, invitation, network_options(&game)?, &folder)
        }
        (true, None) => headless::list_games(&network_options(&game)?),
        (false, _) => {
            let (invitation, watch) = (options.invitation.clone(), options.watch);
            game.launch = Launch::Join { invitation, watch };
            run_window(game.into_app())
        }
    }
}

fn network_options(game: &SnakePlugin) -> Result<NetworkOptions, Failure> {
    let mut problems = Vec::new();
    let settings = DataDir(game.data_dir.clone()).load_settings(&mut problems);
    let (relay, bind) = (game.relay.clone(), game.bind);
    // A mistyped `none` must not turn into the public relay.
    match problems.first().filter(|_| relay.is_none()) {
        Some(problem) => Err(Failure::Other(format!(
            "{problem}; mend that, or give --relay"
        ))),
        None => Ok(NetworkOverride { relay, bind }.over(&settings)),
    }
}

fn names(people: &[Person]) -> Escaped<String> {
    let names: Vec<_> = people.iter().map(|it| format!("{:?}", it.name)).collect();
    Escaped(names.join(", "))
}
