//! Makes the rules of Last snake.

use crate::game::{LastSnake, PartyRules, Rules, Teams};

pub(super) fn add_to(rules: &mut Rules, teams: Teams) {
    rules.party = Some(Box::new(PartyRules::LastSnake(LastSnake { teams })));
}
