//! The game's values, in the player's language.

use jiff::civil::Date;

use crate::{
    controls::Action,
    flow::Game,
    game::{Edges, Mode, Outcome, Rules, TailRule},
    language::Words,
    replay::Ending,
};

impl Words {
    pub(super) fn mode(&self, mode: Mode) -> String {
        self.get(&format!("mode-{}", mode.name()))
    }

    pub(super) fn action(&self, action: Action) -> String {
        self.get(&format!("action-{}", action.name()))
    }

    pub(super) fn game(&self, game: &Game) -> String {
        self.rules(&game.rules, game.daily)
    }

    pub(super) fn rules(&self, rules: &Rules, daily: Option<Date>) -> String {
        match (daily, Mode::with_rules(rules)) {
            (Some(day), _) => self.with("game-daily", [("date", self.day(day).into())]),
            (None, Some(mode)) => self.mode(mode),
            (None, None) => self.with("game-custom", [("size", rules.size.to_string().into())]),
        }
    }

    /// All that tells one set of rules from another, in a line.
    pub(super) fn rules_in_brief(&self, rules: &Rules) -> String {
        [
            rules.size.to_string(),
            self.edges(rules.edges),
            self.pace(rules.pace.start_ms),
            self.with("brief-foods", [("count", rules.foods.into())]),
            self.with(
                "brief-tail",
                [("rule", self.tail(rules.tail).to_lowercase().into())],
            ),
        ]
        .join("  ·  ")
    }

    pub(super) fn edges(&self, edges: Edges) -> String {
        self.get(match edges {
            Edges::Walls => "edges-walls",
            Edges::Wrap => "edges-wrap",
        })
    }

    pub(super) fn tail(&self, rule: TailRule) -> String {
        self.get(match rule {
            TailRule::Free => "tail-free",
            TailRule::Solid => "tail-solid",
        })
    }

    pub(super) fn pace(&self, step_ms: u32) -> String {
        self.with(
            "cells-per-second",
            [("rate", format!("{:.1}", 1000.0 / f64::from(step_ms)).into())],
        )
    }

    pub(super) fn day(&self, day: Date) -> String {
        self.with(
            "day",
            [("month", day.month().into()), ("day", day.day().into())],
        )
    }

    pub(super) fn on_or_off(&self, is_on: bool) -> String {
        self.get(if is_on { "on" } else { "off" })
    }

    /// The cause of the end, as a headline.
    pub(super) fn headline(&self, ending: Ending) -> String {
        self.get(&format!("headline-{}", ending_id(ending)))
    }

    /// The cause of the end, in a word.
    pub(super) fn ending(&self, ending: Ending) -> String {
        self.get(&format!("ending-{}", ending_id(ending)))
    }
}

fn ending_id(ending: Ending) -> &'static str {
    match ending {
        Ending::Finished(Outcome::Wall) => "wall",
        Ending::Finished(Outcome::OwnBody) => "self",
        Ending::Finished(Outcome::Won) => "won",
        Ending::Finished(Outcome::Quit) | Ending::Unfinished => "quit",
    }
}
