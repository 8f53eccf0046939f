//! Turns what has been chosen for a party into the rules of its first round.

mod fruit_race;
mod last_snake;
mod together;

use std::collections::BTreeSet;

pub(crate) use self::together::next_world;
pub use self::together::together_rules;
use super::Level;
use crate::game::{InvalidRules, PartyKind, Rules, Teams, Twist};

/// What has been chosen for a party, in a lobby or on the command line.
pub(crate) struct PartyPlan<'a> {
    pub(crate) kind: PartyKind,
    /// Only Last snake has teams.
    pub(crate) teams: Teams,
    /// Together has boards of its own.
    pub(crate) level: &'a Level,
    pub(crate) twists: &'a BTreeSet<Twist>,
    pub(crate) snakes: usize,
}

impl<'a> PartyPlan<'a> {
    /// The rules of the first round, and the level that it is played on.
    pub(crate) fn first_round(&self) -> Result<(Rules, &'a Level), InvalidRules> {
        if self.kind == PartyKind::Together {
            return together::round_in(0, self.snakes, self.twists);
        }
        let mut rules = self.level.shared_by(self.snakes)?;
        rules.twists.clone_from(self.twists);
        if self.kind == PartyKind::LastSnake {
            last_snake::add_to(&mut rules, self.teams)?;
        } else {
            fruit_race::add_to(&mut rules)?;
        }
        rules.validate()?;
        Ok((rules, self.level))
    }
}
