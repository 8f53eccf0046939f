//! What a game, a level and a set of twists are called, in the player's language.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::custom_speeds::speed_number;
use crate::{
    flow::GameChoice,
    game::{Maze, Mode, Rules, TailRule, Twist, expedition::Breed},
    levels::{JourneyLevel, Level, PathKind, built_in_name, journey_levels},
    replay::{Details, Replay},
    text::language::Words,
};

impl Words {
    pub(super) fn game(&self, game: &GameChoice) -> String {
        self.title(&game.rules, game.daily, game.level.as_deref())
    }

    /// A run's game and its score. A party's round has no one score, so it has its way to play.
    pub(super) fn run(&self, replay: &Replay) -> String {
        let game = self.game(&GameChoice::of_replay(replay));
        match replay.rules.party_kind() {
            Some(way) => format!("{game} · {}", self.variant("way", way)),
            None if replay.rules.is_party() => game,
            None => format!("{game} · {}", self.counted("points-won", replay.end.score)),
        }
    }

    pub(super) fn rules(&self, rules: &Rules, played: Option<&Details>) -> String {
        let title = self.title(
            rules,
            played.and_then(|run| run.daily),
            played.and_then(|run| run.level.as_deref()),
        );
        self.marking_assists(title, played.is_some_and(|run| run.with_assists))
    }

    pub(super) fn marking_assists(&self, text: String, with_assists: bool) -> String {
        if with_assists {
            self.with("with-assists", [("game", text.into())])
        } else {
            text
        }
    }

    fn title(&self, rules: &Rules, daily: Option<Date>, level: Option<&str>) -> String {
        if let Some(day) = daily {
            self.with("game-daily", [("date", self.day(day).into())])
        } else if let Some(rank) = rules.card_expedition {
            self.with("game-card-expedition", [("rank", rank.0.into())])
        } else if let Some(expedition) = &rules.expedition {
            let name = self.with("game-expedition", [("rank", expedition.rank.0.into())]);
            match self.find(&format!("snake-{}", expedition.snake)) {
                Some(snake) if expedition.snake != Breed::PLAIN => format!("{name} · {snake}"),
                _ => name,
            }
        } else if rules.battle.is_some() {
            "Battlesnake".into()
        } else if let Some(maze) = rules.maze() {
            self.level_title(rules, maze, level)
        } else if let Some(mode) = Mode::with_rules(rules) {
            self.variant("mode", mode)
        } else if !rules.twists.is_empty() {
            self.twists(&rules.twists)
        } else {
            self.with("game-custom", [("size", rules.size.to_string().into())])
        }
    }

    fn level_title(&self, rules: &Rules, maze: &Maze, name: Option<&str>) -> String {
        if rules.is_party() {
            self.get("party")
        } else if JourneyLevel::named(rules, name).is_some() {
            self.level(maze, name)
        } else {
            self.own_level(name.unwrap_or_default())
        }
    }

    /// A built-in level's name is translated, and a player's is shown as they wrote it.
    pub(super) fn level(&self, maze: &Maze, name: Option<&str>) -> String {
        match built_in_name(maze, name) {
            Some(id) => self.get(&id),
            None => self.own_level(name.unwrap_or_default()),
        }
    }

    pub(super) fn own_level(&self, name: &str) -> String {
        match name {
            "" => self.get("unnamed-level"),
            name => name.chars().take(Level::LONGEST_NAME).collect(),
        }
    }

    /// A level of the Journey, after its number if it is on the main path.
    pub(super) fn numbered_level(&self, index: usize) -> String {
        let level = &journey_levels()[index];
        let name = self.level(&level.level.maze, None);
        match level.path {
            PathKind::Main => format!("{} · {name}", index + 1),
            PathKind::Puzzles | PathKind::OldRoad => name,
        }
    }

    /// All that tells one set of rules from another, in a line.
    pub(super) fn rules_in_brief(&self, rules: &Rules) -> String {
        if let Some(rank) = rules.rank() {
            return match rank.0 {
                1 => self.get("about-easiest-rank"),
                harder => self.get(&format!("about-hardship-{harder}")),
            };
        }
        let mut parts = vec![rules.size.to_string()];
        if rules.maze().is_none() {
            parts.push(self.variant("edges", rules.edges));
        }
        parts.push(self.counted("brief-speed", speed_number(rules.pace.start_ms as i32)));
        parts.push(self.counted("brief-foods", rules.foods));
        if rules.tail == TailRule::Solid {
            parts.push(self.get("brief-solid-tail"));
        }
        if !rules.twists.is_empty() {
            parts.push(self.twists(&rules.twists));
        }
        parts.join(" · ")
    }

    pub(super) fn twists(&self, twists: &BTreeSet<Twist>) -> String {
        match twists.len() {
            1..=3 => self.each_twist("twist", twists).join(" + "),
            count => self.counted("twist-count", count),
        }
    }

    /// The rules of one twist or two. Of more, there is room only for the names.
    pub(super) fn about_twists(&self, twists: &BTreeSet<Twist>) -> String {
        match twists.len() {
            0..=2 => self.each_twist("about-twist", twists).join("\n"),
            _ => self.each_twist("twist", twists).join(" + "),
        }
    }

    fn each_twist(&self, prefix: &str, twists: &BTreeSet<Twist>) -> Vec<String> {
        twists.iter().map(|&it| self.variant(prefix, it)).collect()
    }
}
