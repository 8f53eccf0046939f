//! The game's values, in the player's language.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::widgets::Brush;
use crate::{
    autopilot::Strength,
    bindings::Action,
    controls::PlayerInput,
    flow::{Game, Participant},
    game::{Edges, Maze, Mode, Outcome, Rules, Seat, TailRule, Twist},
    language::Words,
    levels::{Level, Mirror, Stage, Tool, built_in_name},
    replay::{Details, Ending},
};

impl Words {
    pub(super) fn mode(&self, mode: Mode) -> String {
        self.get(&format!("mode-{}", mode.name()))
    }

    pub(super) fn action(&self, action: Action) -> String {
        self.get(&format!("action-{}", action.name()))
    }

    pub(super) fn game(&self, game: &Game) -> String {
        self.title(&game.rules, game.daily, game.level.as_deref())
    }

    pub(super) fn rules(&self, rules: &Rules, played: Option<&Details>) -> String {
        self.title(
            rules,
            played.and_then(|run| run.daily),
            played.and_then(|run| run.level.as_deref()),
        )
    }

    fn title(&self, rules: &Rules, daily: Option<Date>, level: Option<&str>) -> String {
        match (daily, rules.maze(), Mode::with_rules(rules)) {
            (Some(day), ..) => self.with("game-daily", [("date", self.day(day).into())]),
            (_, Some(_), _) if rules.is_party() => self.get("party"),
            (_, Some(maze), _) => self.level(maze, level),
            (.., Some(mode)) => self.mode(mode),
            _ => self.with("game-custom", [("size", rules.size.to_string().into())]),
        }
    }

    /// A built-in level's name is translated, and a player's is shown as they wrote it.
    pub(super) fn level(&self, maze: &Maze, name: Option<&str>) -> String {
        match (built_in_name(maze), name) {
            (Some(id), _) => self.get(&id),
            (None, Some(name)) if !name.is_empty() => {
                name.chars().take(Level::LONGEST_NAME).collect()
            }
            _ => self.get("unnamed-level"),
        }
    }

    /// All that tells one set of rules from another, in a line.
    pub(super) fn rules_in_brief(&self, rules: &Rules) -> String {
        let mut parts = vec![rules.size.to_string()];
        parts.extend(rules.maze().is_none().then(|| self.edges(rules.edges)));
        parts.push(self.pace(rules.pace.start_ms));
        parts.push(self.with("brief-foods", [("count", rules.foods.into())]));
        parts.push(self.with(
            "brief-tail",
            [("rule", self.tail(rules.tail).to_lowercase().into())],
        ));
        parts.extend((!rules.twists.is_empty()).then(|| self.twists(&rules.twists)));
        parts.join(" · ")
    }

    pub(super) fn twist(&self, twist: Twist) -> String {
        self.get(&format!("twist-{}", twist.name()))
    }

    pub(super) fn about_twist(&self, twist: Twist) -> String {
        self.get(&format!("about-twist-{}", twist.name()))
    }

    pub(super) fn twists(&self, twists: &BTreeSet<Twist>) -> String {
        match twists.len() {
            1..=3 => twists
                .iter()
                .map(|&twist| self.twist(twist))
                .collect::<Vec<_>>()
                .join(" + "),
            count => self.with("twist-count", [("count", count.into())]),
        }
    }

    pub(super) fn star_limits(&self, stage: &Stage) -> String {
        let [three, two] = stage.star_limits();
        self.with(
            "star-limits",
            [
                ("goal", stage.level.goal.into()),
                ("three", three.into()),
                ("two", two.into()),
            ],
        )
    }

    pub(super) fn tool(&self, tool: Tool) -> String {
        self.get(match tool {
            Tool::Wall => "tool-wall",
            Tool::Floor => "tool-floor",
            Tool::Start => "tool-start",
            Tool::Portal => "tool-portal",
        })
    }

    pub(super) fn mirror(&self, mirror: Mirror) -> String {
        self.get(match mirror {
            Mirror::Off => "off",
            Mirror::LeftRight => "mirror-left-right",
            Mirror::TopBottom => "mirror-top-bottom",
            Mirror::Both => "mirror-both",
        })
    }

    pub(super) fn strength(&self, strength: Strength) -> String {
        self.get(match strength {
            Strength::Easy => "strength-easy",
            Strength::Normal => "strength-normal",
            Strength::Hard => "strength-hard",
        })
    }

    pub(super) fn seat(&self, seat: Seat, participant: Participant) -> String {
        let id = if matches!(participant, Participant::Computer(_)) {
            "seat-rival"
        } else {
            "seat-person"
        };
        self.with(id, [("number", (seat.0 + 1).into())])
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

impl Brush<'_> {
    /// A seat's name, with what steers it.
    pub(super) fn participant(&self, seat: Seat, participant: Participant) -> String {
        let steered_by = match participant {
            Participant::Person(PlayerInput::Keys(side)) => self.keys.steering(side).to_owned(),
            Participant::Person(PlayerInput::Gamepad(_)) => self.words.get("gamepad"),
            Participant::Unplugged(_) => self.words.get("unplugged"),
            Participant::Computer(strength) => self.words.strength(strength),
        };
        format!("{} · {steered_by}", self.words.seat(seat, participant))
    }
}

pub(super) fn stars(earned: usize) -> String {
    "★".repeat(earned) + &"☆".repeat(3 - earned)
}

fn ending_id(ending: Ending) -> &'static str {
    match ending {
        Ending::Finished(Outcome::Wall) => "wall",
        Ending::Finished(Outcome::OwnBody) => "self",
        Ending::Finished(Outcome::Rival) => "rival",
        Ending::Finished(Outcome::Time) => "time",
        Ending::Finished(Outcome::Poison) => "poison",
        Ending::Finished(Outcome::Won) => "won",
        Ending::Finished(Outcome::Quit) | Ending::Unfinished => "quit",
    }
}
