//! `snake arena`: Battlesnake games between bots, rivals and a person.

use std::{
    io::{self, Write},
    path::PathBuf,
    str::FromStr,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use indicatif::ProgressBar;

use super::{failure::Failure, interrupt::Interrupt, window::run_window};
use crate::{
    battlesnake::{Bot, BotUrl, Entrant, Player, Referee, Tally},
    flow::{BotSeries, random_seed},
    game::{Battle, GameType, Map, Seat, Size, StartColours, Strength},
    plugin::SnakePlugin,
    storage::create_file,
    text::terminal::{Escaped, print_error},
};

pub(super) const HELP: &str = "\
The options are those of `battlesnake play`, and any Battlesnake bot plays unchanged.

Examples:
  snake arena -n Mine -u http://127.0.0.1:8000 -u rival:hard --watch
  snake arena -u http://127.0.0.1:8000 -u rival:expert --games 100
  snake arena -u human -u rival:expert -g royale --watch";

/// After Ctrl+C, the summary waits this long for a bot that is still being asked.
const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(10);

#[derive(Args, Clone)]
pub(super) struct ArenaOptions {
    /// A snake: a bot's URL, rival:easy, rival:normal, rival:hard, rival:expert, or human with --watch; repeat it for up to six
    #[arg(short, long, required = true)]
    url: Vec<Source>,
    /// A snake's name; the first goes with the first --url, and so on
    #[arg(short, long)]
    name: Vec<String>,
    /// The board's width, 5 to 64
    #[arg(short = 'W', long, value_name = "N", default_value = "11")]
    width: i32,
    /// The board's height, 5 to 64
    #[arg(short = 'H', long, value_name = "N", default_value = "11")]
    height: i32,
    /// The time that a bot has for a move, the round trip included
    #[arg(short, long, value_name = "MS", default_value = "500", value_parser = value_parser!(u64).range(1..=600_000))]
    timeout: u64,
    /// The type of game
    #[arg(
        short,
        long,
        value_name = "TYPE",
        default_value = "standard",
        ignore_case = true
    )]
    gametype: GameType,
    /// The map
    #[arg(short, long, default_value = "standard", ignore_case = true)]
    map: Map,
    /// Fix the starts, the food and the hazards [default: random]
    #[arg(short = 'r', long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Write each game as JSON Lines: the game, a request for each turn, and the result
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The chance of a new food on each turn, in per cent
    #[arg(long = "foodSpawnChance", value_name = "N", default_value = "15", value_parser = value_parser!(u8).range(..=100))]
    food_chance: u8,
    /// The food that the board is topped up to
    #[arg(long = "minimumFood", value_name = "N", default_value = "1")]
    minimum_food: u16,
    /// The health that a hazard costs on each turn
    #[arg(long = "hazardDamagePerTurn", value_name = "N", default_value = "14")]
    hazard_damage: u8,
    /// The turns between two advances of royale's hazards
    #[arg(long = "shrinkEveryNTurns", value_name = "N", default_value = "25", value_parser = value_parser!(u32).range(1..))]
    turns_per_shrink: u32,
    /// Play N games, on the seeds counting up from --seed
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Show the games in the window
    #[arg(long)]
    watch: bool,
    /// Write the game as a replay file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// What a `--url` names.
#[derive(Clone)]
enum Source {
    Bot(BotUrl),
    Rival(Strength),
    Human,
}

impl FromStr for Source {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |strength: &Strength| text.strip_prefix("rival:") == Some(strength.name());
        match Strength::ALL.into_iter().find(is_named) {
            Some(strength) => Ok(Self::Rival(strength)),
            None if text == "human" => Ok(Self::Human),
            None => text.parse().map(Self::Bot).map_err(|()| {
                "use a URL such as http://127.0.0.1:8000, or rival:easy, rival:normal, rival:hard, rival:expert or human"
            }),
        }
    }
}

/// `window` makes the game that `--watch` opens.
pub(super) fn run(
    options: &ArenaOptions,
    window: impl FnOnce() -> Result<SnakePlugin, Failure>,
) -> Result<(), Failure> {
    options.check()?;
    let mut referee = options.referee()?;
    let names = referee.entrants.iter().map(|entrant| entrant.name.clone());
    let tally = Arc::new(Mutex::new(Tally::new(names, options.games)));
    // The window listens for Ctrl+C itself, and closes.
    let (app, interrupt) = if options.watch {
        let (to_window, broadcasts) = mpsc::sync_channel(0);
        referee.window = Some(to_window);
        let mut app = window()?.into_app();
        app.insert_resource(BotSeries::new(broadcasts, options.games));
        (Some(app), Interrupt::default())
    } else {
        (None, Interrupt::listen()?)
    };
    let series = thread::spawn({
        let options = options.clone();
        let tally = tally.clone();
        let interrupt = interrupt.clone();
        move || options.play_series(referee, &tally, &interrupt)
    });
    if let Some(app) = app {
        run_window(app)?;
    }
    let closed = Instant::now();
    let is_overdue = || interrupt.is_older_than(GRACE) || options.watch && closed.elapsed() > GRACE;
    while !series.is_finished() && !is_overdue() {
        thread::sleep(POLL);
    }
    if series.is_finished() {
        series
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    }
    let tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
    let printed = writeln!(io::stdout(), "{tally}");
    if interrupt.has_come() {
        return Err(Failure::Interrupted);
    }
    Ok(printed?)
}

impl ArenaOptions {
    fn check(&self) -> Result<(), Failure> {
        let humans = self
            .url
            .iter()
            .filter(|source| matches!(source, Source::Human))
            .count();
        let problem = match humans {
            _ if self.url.len() > Seat::MOST => "a game has six snakes at most",
            _ if self.name.len() > self.url.len() => "each --name needs a --url",
            _ if self.games > 1 && self.record.is_some() => {
                "--record writes one game, so --games must be 1"
            }
            2.. => "only one snake can be human",
            1 if !self.watch => "a human needs a window; add --watch",
            _ => return Ok(()),
        };
        Err(Failure::Usage(problem.into()))
    }

    fn referee(&self) -> Result<Referee, Failure> {
        let battle = Battle {
            game_type: self.gametype,
            map: self.map,
            snakes: self.url.len(),
            food_chance: self.food_chance,
            minimum_food: self.minimum_food,
            hazard_damage: self.hazard_damage,
            steps_per_shrink: self.turns_per_shrink,
            start_colours: StartColours::Same,
        };
        let rules = battle.rules(Size::new(self.width, self.height));
        rules.validate()?;
        let entrants = (0..self.url.len()).map(|seat| self.entrant(seat));
        // The bots are reached first, so that a mistake in a URL does not empty an earlier output.
        let entrants = entrants.collect::<Result<_, _>>()?;
        Ok(Referee {
            rules,
            entrants,
            timeout: Duration::from_millis(self.timeout),
            output: self.output.as_deref().map(create_file).transpose()?,
            window: None,
        })
    }

    fn entrant(&self, seat: usize) -> Result<Entrant, Failure> {
        let (kind, player) = match &self.url[seat] {
            Source::Human => ("human", Player::Human),
            Source::Rival(strength) => (strength.name(), Player::Rival(*strength)),
            Source::Bot(url) => {
                let (bot, status) = Bot::greet(url.clone(), Duration::from_millis(self.timeout))
                    .map_err(|error| {
                        Failure::Other(format!("cannot reach the bot at {url}: {error}"))
                    })?;
                if !status.is_success() {
                    print_error(format_args!(
                        "warning: {} answered {status}; is that the bot's URL?",
                        Escaped(url)
                    ));
                }
                ("bot", Player::Bot(bot.into()))
            }
        };
        let name = self.name.get(seat).cloned();
        Ok(Entrant {
            name: name.unwrap_or_else(|| format!("{kind} {}", seat + 1)),
            player,
        })
    }

    fn play_series(
        &self,
        mut referee: Referee,
        tally: &Mutex<Tally>,
        interrupt: &Interrupt,
    ) -> Result<(), Failure> {
        let first_seed = self.seed.map_or_else(random_seed, i64::cast_unsigned);
        let progress = match self.games {
            1 => ProgressBar::hidden(),
            games => ProgressBar::new(games),
        };
        for nth in 0..self.games {
            let seed = first_seed.wrapping_add(nth);
            let Some(mut game) = referee.play(seed, tally, || interrupt.has_come())? else {
                break;
            };
            if let Some((path, replay)) = self.record.as_ref().zip(game.replay()) {
                replay.save(path)?;
            }
            if interrupt.has_come() {
                break;
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(())
    }
}
