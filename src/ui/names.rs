//! The game's values, in the player's language.

use fluent_bundle::FluentValue;
use jiff::civil::Date;
use serde::Serialize;

use super::widgets::Brush;
use crate::{
    controls::PlayerInput,
    flow::Participant,
    game::{BossRules, CardExpedition, Goal, Outcome, PartyKind, Rules, Seat},
    levels::{JourneyLevel, journey_levels},
    player::progress::{Achievement, Medal, Progress, Reward, Skin, Unlock},
    puzzle::NoSolution,
    replay::Ending,
    standings::{MatchLength, MatchSeat, Standings},
    text::language::{Words, clock},
};

impl Words {
    /// The message whose id is `prefix`, a dash, and the name that `value` has in files.
    pub(super) fn variant(&self, prefix: &str, value: impl Serialize) -> String {
        let name = serde_variant::to_variant_name(&value).unwrap_or_default();
        self.get(&format!("{prefix}-{name}"))
    }

    /// What wins, in a few words.
    pub(super) fn goal(&self, goal: Goal, rules: &Rules) -> String {
        if let (Goal::Clear, Some(boss)) = (goal, rules.boss()) {
            return self.named("goal-boss", self.boss(&boss.name));
        }
        self.counted(
            &format!("goal-{}", goal_kind(Some(goal))),
            goal.amount(rules),
        )
    }

    /// A boss with no message goes by the name of its file.
    pub(super) fn boss(&self, name: &str) -> String {
        self.find(&format!("boss-{name}"))
            .unwrap_or_else(|| name.into())
    }

    /// What to do in a boss's `phase`, which is counted from 0.
    pub(super) fn boss_advice(&self, boss: &BossRules, phase: usize) -> String {
        self.find(&format!("advice-{}-{}", boss.name, phase + 1))
            .unwrap_or_else(|| self.variant("advice", boss.phases[phase].hurt_by))
    }

    /// How far an expedition has come.
    pub(super) fn stage(&self, expedition: &CardExpedition) -> String {
        self.with(
            "stage",
            [
                ("stage", expedition.stage.into()),
                ("all", CardExpedition::STAGES.into()),
            ],
        )
    }

    pub(super) fn no_solution(&self, reason: NoSolution) -> String {
        self.get(match reason {
            NoSolution::PastLimit => "puzzle-too-large",
            _ => "puzzle-impossible",
        })
    }

    pub(super) fn best_steps(&self, steps: u64) -> String {
        let steps = self.counted("hud-steps", steps);
        self.with("best", [("score", steps.into())])
    }

    /// A built-in level's hint is translated. It is empty if the level has none.
    pub(super) fn hint(&self, entry: &JourneyLevel) -> String {
        if entry.level.hint.is_empty() {
            String::new()
        } else {
            self.get(&format!("hint-{:02}", entry.id))
        }
    }

    pub(super) fn reward(&self, reward: Reward) -> String {
        match reward {
            Reward::Skin(Skin::Plain) => self.get("original-skin"),
            _ => self.get(&reward.names().join("-")),
        }
    }

    /// An achievement's name, and what earns it.
    pub(super) fn achievement(&self, achievement: Achievement) -> [String; 2] {
        ["achievement", "how"].map(|prefix| {
            self.counted(
                &format!("{prefix}-{}", achievement.name()),
                achievement.target(),
            )
        })
    }

    /// What unlocks `reward`.
    pub(super) fn unlock(&self, reward: Reward) -> String {
        match reward.unlock() {
            Unlock::Free => String::new(),
            Unlock::Stars(stars) => self.counted("unlock-stars", stars),
            Unlock::Earn(achievement) => self.achievement(achievement)[1].clone(),
        }
    }

    /// The best win of a level or a puzzle.
    pub(super) fn shortest_win(&self, rules: &Rules, steps: u64) -> String {
        if rules.is_puzzle() {
            self.with("best", [("score", self.counted("moves", steps).into())])
        } else {
            self.best_steps(steps)
        }
    }

    /// Puts in the language's decimal mark, since Fluent writes a point in all of them.
    pub(super) fn decimal(&self, number: impl ToString) -> String {
        number.to_string().replace('.', &self.get("decimal-mark"))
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

    /// The cause of the end. The prefix is `headline`, or `ending` for one word.
    pub(super) fn ending(&self, prefix: &str, ending: Ending) -> String {
        match ending {
            Ending::Finished(outcome) => self.variant(prefix, outcome),
            Ending::Unfinished => self.variant(prefix, Outcome::Quit),
        }
    }

    /// The round that is on the board.
    pub(super) fn round(&self, standings: &Standings<Participant>) -> String {
        let number = ("number", standings.round_number().into());
        match standings.length {
            MatchLength::FirstTo(_) => self.with("round", [number]),
            MatchLength::Rounds(all) => self.with("game-of", [number, ("all", all.into())]),
        }
    }

    /// A step, as Battlesnake calls it.
    pub(super) fn turn(&self, step: u64) -> String {
        self.with("turn", [("number", step.into())])
    }

    /// The same as [`Words::round`], and in a series of Battlesnake games the turn too.
    pub(super) fn place_in_match(&self, standings: &Standings<Participant>, step: u64) -> String {
        match standings.length {
            MatchLength::FirstTo(_) => self.round(standings),
            MatchLength::Rounds(_) => format!("{} · {}", self.round(standings), self.turn(step)),
        }
    }

    /// The message `id`, whose one variable is `count`.
    pub(super) fn counted(&self, id: &str, count: impl Into<FluentValue<'static>>) -> String {
        self.with(id, [("count", count.into())])
    }

    /// The message `id`, whose one variable is `name`.
    pub(super) fn named(&self, id: &str, name: impl Into<String>) -> String {
        self.with(id, [("name", name.into().into())])
    }

    pub(super) fn best(&self, score: u64) -> String {
        self.with("best", [("score", score.into())])
    }

    pub(super) fn length_and_time(&self, length: usize, time_ms: u64) -> String {
        self.with(
            "length-and-time",
            [("length", length.into()), ("time", clock(time_ms).into())],
        )
    }

    /// A match's way to play, and its score. `wins` has a number for each seat, and the seats of a side share one.
    pub(super) fn match_so_far(&self, rules: &Rules, wins: impl Iterator<Item = u64>) -> String {
        // A match from before there were three ways is one of Last snake.
        let way = rules.party_kind().unwrap_or(PartyKind::LastSnake);
        let is_first_of_side = |&(seat, _): &(usize, u64)| rules.side_of(Seat(seat)) == seat;
        let sides = wins.enumerate().filter(is_first_of_side);
        let score = Vec::from_iter(sides.map(|(_, wins)| wins.to_string()));
        format!("{} · {}", self.variant("way", way), score.join(" – "))
    }

    /// Someone with no ping has dropped out.
    pub(super) fn ping(&self, milliseconds: Option<u32>) -> String {
        match milliseconds {
            Some(milliseconds) => self.counted("milliseconds", milliseconds),
            None => self.get("away"),
        }
    }
}

impl Brush<'_> {
    /// What a person steers with.
    pub(super) fn input(&self, input: PlayerInput) -> String {
        match input {
            PlayerInput::Keys(side) => self.keys.steering(side).to_owned(),
            PlayerInput::Gamepad(_) => self.words.get("gamepad"),
        }
    }

    /// A seat's name, with what steers it.
    pub(super) fn participant(&self, seat: &MatchSeat<Participant>) -> String {
        let steered_by = match seat.participant {
            Participant::Person(input) => self.input(input),
            Participant::Unplugged(_) => self.words.get("unplugged"),
            Participant::Rival(strength) => self.words.variant("strength", strength),
            Participant::Remote(ping_ms) => self.words.ping(ping_ms),
            Participant::OnlyPerson | Participant::Bot => return seat.name.clone(),
        };
        format!("{} · {steered_by}", seat.name)
    }
}

/// The end of the ids of a goal's messages.
pub(super) fn goal_kind(goal: Option<Goal>) -> &'static str {
    match goal {
        None => "none",
        Some(Goal::Foods(_)) => "foods",
        Some(Goal::Length(_)) => "length",
        Some(Goal::Survive(_)) => "survive",
        Some(Goal::Outlast(_)) => "outlast",
        Some(Goal::Clear) => "clear",
    }
}

pub(super) fn medal_icon(medal: Medal) -> String {
    match medal {
        Medal::Played => "tick".into(),
        _ => format!("medal-{}", <&str>::from(medal)),
    }
}

pub(super) fn stars(earned: u8) -> String {
    "★".repeat(earned.into()) + &"☆".repeat((Progress::MOST_STARS - earned).into())
}

/// The Journey's stars that have been earned, and all that it has.
pub(super) fn star_counts(progress: &Progress) -> [usize; 2] {
    let all = usize::from(Progress::MOST_STARS) * journey_levels().len();
    [progress.total_stars() as usize, all]
}

pub(super) fn stars_of_all([earned, all]: [usize; 2]) -> String {
    format!("★ {earned} / {all}")
}

pub(super) fn star_total(progress: &Progress) -> String {
    stars_of_all(star_counts(progress))
}
