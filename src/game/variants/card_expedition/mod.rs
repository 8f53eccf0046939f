//! A card expedition: ten stages in one run, with a card to choose after each.
//!
//! Nothing starts a new one. It is here so that stored runs end as they did, so none of it may change.
//!
//! Each stage is a board with its own [`Rules`]. The way from one board to the next is a step like any
//! other, whose move is the card, so replays, seeking and Continue need nothing more.

mod attacks;
mod boards;
mod bosses;
mod dealing;
mod stages;

use std::collections::BTreeSet;

use bevy::prelude::*;

pub(crate) use self::bosses::Boss;
pub(crate) use crate::game::rules::{Card, Gift, Perk};
use crate::game::{
    cell::Size,
    extras::Extras,
    random::RandomStream,
    rules::{Rank, Rules, Twist},
};

/// The size of every stage's board, with its outer wall.
const BOARD_SIZE: Size = Size::new(21, 17);

const HEARTS: u32 = 3;
/// A stage's goal is this many foods, and [`GOAL_PER_STAGE`] more for each stage so far.
const BASE_GOAL: u32 = 12;
const GOAL_PER_STAGE: u32 = 2;
/// The rank [`Rank::LONGER`] adds this many foods to each goal, and the shortcut takes as many off.
const GOAL_CHANGE: u32 = 4;
/// The snail adds this to the length of a step.
const SNAIL_MS: u32 = 20;
/// Gold adds this to what a food is worth.
const GOLD_POINTS: u32 = 5;

/// The sounds that a card expedition asks for, besides those of its twists.
#[cfg(test)]
pub(crate) const SOUNDS: [&str; 3] = [stages::CLEARED, stages::HEALED, attacks::STRUCK];

pub(crate) fn build(extras: &mut Extras) {
    stages::build(extras);
    attacks::build(extras);
}

/// How far a card expedition has come. This resource exists only during one.
#[derive(Resource, Clone, Debug)]
pub(crate) struct CardExpedition {
    pub(crate) rank: Rank,
    seed: u64,
    /// The stage on the board, counted from 1.
    pub(crate) stage: u32,
    pub(crate) hearts: u32,
    pub(crate) cards: Vec<Card>,
    /// How much of this stage's goal has been eaten. A crash does not take it away.
    pub(crate) eaten: u32,
    /// The stage of each crash so far.
    pub(crate) crashes: Vec<u32>,
    /// The score that will next bring a lost heart back.
    pub(crate) next_heart: u64,
}

impl CardExpedition {
    pub(crate) const STAGES: u32 = 10;
    pub(crate) const POINTS_PER_HEART: u64 = 800;

    pub(crate) fn new(rank: Rank, seed: u64) -> Self {
        let mut new = Self {
            rank,
            seed,
            stage: 1,
            hearts: 0,
            cards: Vec::new(),
            eaten: 0,
            crashes: Vec::new(),
            next_heart: Self::POINTS_PER_HEART,
        };
        new.hearts = new.most_hearts();
        new
    }

    pub(crate) fn most_hearts(&self) -> u32 {
        let mut hearts = HEARTS;
        if self.rank >= Rank::TWO_HEARTS {
            hearts -= 1;
        }
        if self.has(Perk::Heart) {
            hearts += 1;
        }
        hearts
    }

    /// The foods that clear this stage.
    pub(crate) fn goal(&self) -> u32 {
        let mut foods = BASE_GOAL + GOAL_PER_STAGE * self.stage;
        if self.rank >= Rank::LONGER {
            foods += GOAL_CHANGE;
        }
        if self.has(Perk::Shortcut) {
            foods -= GOAL_CHANGE;
        }
        foods
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.eaten >= self.goal()
    }

    /// Whether this stage has gone without a crash so far.
    pub(crate) fn is_unhurt(&self) -> bool {
        !self.crashes.contains(&self.stage)
    }

    /// Which of the four worlds this stage is in, counted from 0.
    pub(crate) fn world(&self) -> usize {
        Self::world_of(self.stage)
    }

    /// Whether this is the first try at the first stage of another world.
    pub(crate) fn has_just_entered_world(&self) -> bool {
        self.is_unhurt() && self.world() != Self::world_of(self.stage.saturating_sub(1))
    }

    fn world_of(stage: u32) -> usize {
        match stage {
            ..=3 => 0,
            4..=5 => 1,
            6..=8 => 2,
            _ => 3,
        }
    }

    fn has(&self, perk: Perk) -> bool {
        self.cards.iter().any(|card| card.gift == Gift::Perk(perk))
    }

    /// The twists of all the cards that have been taken.
    fn twists(&self) -> BTreeSet<Twist> {
        let gifts = self.cards.iter().filter_map(|card| card.gift.twist());
        let prices = self.cards.iter().map(|card| card.price);
        gifts.chain(prices).collect()
    }

    /// Takes `card`, and goes on to the next stage.
    pub(crate) fn take(&mut self, card: Card) {
        self.cards.push(card);
        if card.gift == Gift::Perk(Perk::Heart) {
            self.hearts += 1;
        }
        self.stage += 1;
        self.eaten = 0;
    }

    /// The rules of this stage's board, with all that the cards have changed.
    pub(crate) fn stage_rules(&self) -> Rules {
        let mut rules = self.rank.card_rules();
        rules.twists = self.twists();
        if self.has(Perk::Snail) {
            rules.pace = rules.pace.fixed_at(rules.pace.start_ms + SNAIL_MS);
        }
        if self.has(Perk::Gold) {
            rules.points += GOLD_POINTS;
        }
        if self.has(Perk::Feast) {
            rules.foods += 1;
        }
        // Validation allows an expedition no rules of its own, so the stage is checked as a level.
        rules.card_expedition = None;
        let level = rules
            .on_level(self.maze().into(), 1, None)
            .expect("every board has a start, and no cards that clash are dealt");
        Rules {
            card_expedition: Some(self.rank),
            ..level
        }
    }

    /// Each stage has its own streams, so that what one card changes does not reshuffle the rest.
    fn random(&self, purpose: &str) -> RandomStream {
        let stage_seed = self.seed.wrapping_add(u64::from(self.stage) << 48);
        RandomStream::new(stage_seed, purpose)
    }
}
