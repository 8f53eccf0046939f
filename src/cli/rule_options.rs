//! The options that change the rules, which `play` and `simulate` share. Their comments are the text of `--help`.

use std::path::PathBuf;

use clap::Args;

use super::{failure::Failure, file_or_code::open_level};
use crate::{
    flow::GameChoice,
    game::{Edges, Mode, Rank, Rules, Size, TailRule, Twist, expedition::Breed},
    levels::{all_breeds, new_expedition},
};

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
    /// The expedition's starting snake: garden, viper, rattler, python or hognose [default: garden]
    #[arg(long, value_name = "NAME", requires = "expedition", value_parser = starting_snake)]
    snake: Option<String>,
}

fn starting_snake(name: &str) -> Result<String, String> {
    let names = Vec::from_iter(all_breeds().into_iter().map(|breed| breed.name));
    let found = names.iter().find(|it| it.eq_ignore_ascii_case(name));
    found
        .cloned()
        .ok_or_else(|| format!("use one of {}", names.join(", ")))
}

impl RuleOptions {
    /// The rules with all that can be unlocked, since a simulation has no player.
    pub(super) fn resolve_unlocked(&self) -> Result<Rules, Failure> {
        let rules = self.resolve()?.rules;
        match &rules.expedition {
            Some(it) => new_expedition(it.rank, &it.snake, |_, _| true)
                .map_err(|error| Failure::Other(error.to_string())),
            None => Ok(rules),
        }
    }

    /// An expedition gets its charms when it starts.
    pub(super) fn resolve(&self) -> Result<GameChoice, Failure> {
        let mut rules = match self.expedition {
            Some(rank) => Rank(rank).rules_for(self.snake.as_deref().unwrap_or(Breed::PLAIN)),
            None => self.mode.rules(),
        };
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
        rules.validate_without_kit()?;
        Ok(match level {
            Some(level) => GameChoice::on_level(rules, &level),
            None => rules.into(),
        })
    }
}
