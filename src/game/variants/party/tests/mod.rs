//! What the ways to play share at the start of a round, and Last snake.

mod last_snake;
mod starts;

use std::collections::BTreeSet;

use crate::{
    game::{PartyKind, Rules, Teams},
    levels::{Level, PartyPlan},
};

fn last_snake_on(level: &Level, snakes: usize, teams: Teams) -> Rules {
    let plan = PartyPlan {
        kind: PartyKind::LastSnake,
        teams,
        level,
        twists: &BTreeSet::new(),
        snakes,
    };
    plan.first_round().expect("playable").0
}
