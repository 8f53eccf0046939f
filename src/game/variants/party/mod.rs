//! What a round with several snakes adds to the step, and the three ways to play a party.
//!
//! | File | Holds |
//! | --- | --- |
//! | `last_snake`, `fruit_race`, `together` | the three ways; each ends the round by its own rule |
//! | `closing_walls` | the walls that make sure that a fight for survival ends |
//! | `bubble`, `returning` | the safe start of a snake, and bringing a fallen one back |
//! | `bouncing` | stopping a snake short of a crash |
//! | `news`, `winners`, `exploits` | what the rest of the game is told |

mod bouncing;
mod bubble;
mod closing_walls;
pub(in crate::game) mod exploits;
pub(crate) mod fruit_race;
mod last_snake;
mod news;
mod returning;
#[cfg(test)]
mod tests;
mod together;
mod winners;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use self::{
    exploits::{Exploit, Exploits},
    last_snake::Rider,
    news::{PartyEvent, PartyNews},
    together::Team,
    winners::Winners,
};
use super::elimination::eliminate_crashed_snakes;
pub(crate) use crate::game::board::Bubble;
use crate::game::{
    board::StepMessageApp,
    extras::{Extras, hearts},
    rules::{PartyKind, Rules},
    step::StepSet,
};

/// A round opens slowly, so that everyone can find their snake.
pub(crate) const ROUND_COUNTDOWN: Duration = Duration::from_millis(3150);

pub(super) fn plugin(app: &mut App) {
    app.add_step_message::<PartyNews>();
}

pub(crate) fn build(extras: &mut Extras, rules: &Rules) {
    if rules.walls_close_in() {
        closing_walls::build(extras);
    }
    // A snake is saved once every crash is known, and before the dead are cleared away.
    if rules.party.is_some() {
        bubble::build(extras);
    }
    if rules.fruit_race().is_some() {
        fruit_race::build_helmets(extras);
    }
    // The rounds of earlier releases must end as they did, so they go without this.
    if rules.party.is_some() {
        extras.add_last(StepSet::Collision, bouncing::bounce_off_helmets);
    }
    if rules.hearts() > 1 {
        extras.require(hearts::build);
    }
    extras.add_last(StepSet::Collision, eliminate_crashed_snakes);
    match rules.party_kind() {
        Some(PartyKind::LastSnake) => last_snake::build(extras),
        Some(PartyKind::FruitRace) => fruit_race::build(extras),
        Some(PartyKind::Together) => together::build(extras),
        None => {}
    }
}
