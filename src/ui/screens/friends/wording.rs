//! What a friend, their game and their result are called.

use std::cmp::Reverse;

use jiff::civil::Date;

use crate::{
    levels::JourneyLevel,
    player::friends::{Mark, Placing},
    replay::{Replay, Sender},
    ui::prelude::*,
};

impl Words {
    /// The name by itself, or at the start of a sentence.
    pub(in crate::ui::screens) fn friend(&self, sender: &Sender) -> String {
        match sender.given_name() {
            Some(name) => name.to_owned(),
            None => self.get("a-friend"),
        }
    }

    /// The name inside a sentence.
    pub(in crate::ui::screens) fn friend_in_sentence(&self, sender: &Sender) -> String {
        match sender.given_name() {
            Some(name) => name.to_owned(),
            None => self.get("your-friend"),
        }
    }

    /// A level that a player made says so, since its name may be that of any other game.
    pub(in crate::ui::screens) fn contest(&self, replay: &Replay, daily: Option<Date>) -> String {
        let rules = &replay.rules;
        if let Some(index) = JourneyLevel::find(rules) {
            return self.numbered_level(index);
        }
        let name = self.game(&GameChoice {
            daily,
            ..GameChoice::of_replay(replay)
        });
        if rules.maze().is_some() && !rules.is_expedition() && !rules.is_party() {
            self.named("home-made-level", name)
        } else {
            name
        }
    }

    /// A puzzle has no points, and nor has the Journey.
    pub(in crate::ui::screens) fn mark(&self, mark: Mark, rules: &Rules) -> String {
        match mark {
            Mark::Win(Reverse(moves)) if rules.is_puzzle() => self.counted("moves", moves),
            Mark::Win(Reverse(steps)) => self.counted("hud-steps", steps),
            Mark::Points(_) if rules.is_puzzle() => self.get("not-solved"),
            Mark::Points(_) if JourneyLevel::find(rules).is_some() => self.get("not-cleared"),
            Mark::Points(points) => self.counted("points-won", points),
        }
    }

    /// The name and the result in a line of a table.
    pub(in crate::ui::screens) fn placing(&self, placing: &Placing, rules: &Rules) -> [String; 2] {
        let name = match placing.friend {
            Some(run) => self.friend(run.sender()),
            None => self.get("you-in-table"),
        };
        match placing.mark {
            Some(mark) => [name, self.mark(mark, rules)],
            None => [name, self.get("not-played")],
        }
    }
}
