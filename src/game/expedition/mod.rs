//! An expedition: ten stages in one run, with a card to choose after each.
//!
//! Each stage is a board with its own [`Rules`]. The way from one board to the next is a step like any
//! other, whose move is the card, so replays, seeking and Continue need nothing more.

mod boards;
mod bosses;
mod cards;
mod interlude;
mod stages;

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) use self::interlude::play_interlude;
pub(crate) use self::{
    bosses::Boss,
    cards::{Card, Gift, Perk},
    interlude::{BoardChanged, Interlude},
};
use super::{Mode, Rules, SnapshotApp, Twist, twists::TwistBuilder};

/// The sounds that it asks for, besides those of its twists.
#[cfg(test)]
pub(crate) const SOUNDS: [&str; 3] = [stages::CLEARED, stages::HEALED, bosses::STRUCK];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        play_interlude.run_if(resource_exists::<Expedition>),
    );
    app.snapshot_resource::<Expedition>();
}

/// Its systems are added as a twist's are, so that no other run pays for them.
pub(super) fn build(twist: &mut TwistBuilder) {
    stages::build(twist);
    bosses::build(twist);
}

/// How hard an expedition is. Each rank keeps the hardships of those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    pub(crate) const FIRST: Self = Self(1);
    const FASTER: Self = Self(2);
    const LONGER: Self = Self(3);
    const MORE_WALLS: Self = Self(4);
    const QUICK_BOSSES: Self = Self(5);
    const TWO_HEARTS: Self = Self(6);
    pub(crate) const LAST: Self = Self::TWO_HEARTS;
    pub(crate) const ALL: RangeInclusive<Self> = Self::FIRST..=Self::LAST;

    /// The rules that start an expedition, and that its scores and replays are filed under.
    pub(crate) fn rules(self) -> Rules {
        let step_ms = if self >= Self::FASTER { 130 } else { 150 };
        let arcade = Mode::Arcade.rules();
        Rules {
            pace: arcade.pace.fixed_at(step_ms),
            twists: BTreeSet::new(),
            expedition: Some(self),
            ..arcade
        }
    }
}

impl Rules {
    /// The rules that the run was started with, which on an expedition are not those of the board.
    pub(crate) fn of_whole_run(&self) -> Self {
        self.expedition.map_or_else(|| self.clone(), Rank::rules)
    }
}

/// How far an expedition has come. This resource exists only during one.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Expedition {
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

impl Expedition {
    pub(crate) const STAGES: u32 = 10;
    pub(crate) const POINTS_PER_HEART: u64 = 800;

    pub(super) fn new(rank: Rank, seed: u64) -> Self {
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
        3 - u32::from(self.rank >= Rank::TWO_HEARTS) + u32::from(self.has(Perk::Heart))
    }

    /// The foods that clear this stage.
    pub(crate) fn goal(&self) -> u32 {
        12 + 2 * self.stage + 4 * u32::from(self.rank >= Rank::LONGER)
            - 4 * u32::from(self.has(Perk::Shortcut))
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
        match self.stage {
            ..=3 => 0,
            4..=5 => 1,
            6..=8 => 2,
            _ => 3,
        }
    }

    fn has(&self, perk: Perk) -> bool {
        self.cards.iter().any(|card| card.gift == Gift::Perk(perk))
    }

    fn twists(&self) -> BTreeSet<Twist> {
        self.cards
            .iter()
            .flat_map(|card| card.gift.twist().into_iter().chain([card.price]))
            .collect()
    }

    pub(super) fn stage_rules(&self) -> Rules {
        let whole = self.rank.rules();
        let rules = Rules {
            twists: self.twists(),
            pace: whole
                .pace
                .fixed_at(whole.pace.start_ms + 20 * u32::from(self.has(Perk::Snail))),
            points: whole.points + 5 * u32::from(self.has(Perk::Gold)),
            foods: 1 + usize::from(self.has(Perk::Feast)),
            expedition: None,
            ..whole
        };
        let rules = rules.on_maze(self.maze(), None, None, 1, None);
        Rules {
            expedition: Some(self.rank),
            ..rules.expect("every board has a start, and no cards that clash are dealt")
        }
    }

    /// Each stage has its own streams, so that what one card changes does not reshuffle the rest.
    fn random(&self, purpose: &str) -> super::RandomStream {
        super::RandomStream::new(self.seed.wrapping_add(u64::from(self.stage) << 48), purpose)
    }
}
