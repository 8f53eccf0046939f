//! The questions that a step asks of the rules.
//!
//! The answers are worked out from the stored [`Rules`], so the step's systems never ask which
//! variant they serve. A variant that changes a base rule gives a new answer here.

use super::{Outcome, PartyKind, Rules, Tile};

/// What a move straight back does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reversal {
    /// The snake goes straight on.
    Ignored,
    /// The snake turns back, into its neck if it has one.
    Allowed,
}

/// When a meal makes a snake longer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GrowthTiming {
    /// The tail stays where it is in the step of the meal.
    AtOnce,
    /// The tail moves on in that step, and stays in the next.
    NextStep,
}

/// Which length decides a meeting of heads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MeetingLength {
    /// Only the segments on the board count.
    OnBoard,
    /// The segments that are still to grow count too.
    WithPendingGrowth,
}

/// What happens to two heads that move onto each other's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SwappingHeads {
    /// They meet, as if they had moved onto one cell.
    Meet,
    /// They pass, and each runs into the other's neck.
    HitNecks,
}

/// When a run is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EndRule {
    /// The snake has crashed, covered the floor or reached its goal.
    CrashOrGoal,
    /// Player one has crashed, or is the last snake alive.
    CrashOrLastAlive,
    /// No more than this many snakes are alive.
    Survivors(usize),
    /// A system of the variant says so.
    Variant,
}

impl Rules {
    pub(crate) fn reversal(&self) -> Reversal {
        match self.battle {
            None => Reversal::Ignored,
            Some(_) => Reversal::Allowed,
        }
    }

    pub(crate) fn growth_timing(&self) -> GrowthTiming {
        match self.battle {
            None => GrowthTiming::AtOnce,
            Some(_) => GrowthTiming::NextStep,
        }
    }

    pub(crate) fn meeting_length(&self) -> MeetingLength {
        match self.battle {
            None => MeetingLength::OnBoard,
            Some(_) => MeetingLength::WithPendingGrowth,
        }
    }

    pub(crate) fn swapping_heads(&self) -> SwappingHeads {
        match self.battle {
            None => SwappingHeads::Meet,
            Some(_) => SwappingHeads::HitNecks,
        }
    }

    /// How the run ends for a snake that loses a meeting of heads.
    pub(crate) fn lost_meeting(&self) -> Outcome {
        match self.battle {
            None => Outcome::Rival,
            Some(_) => Outcome::HeadOn,
        }
    }

    /// How many foods Upkeep keeps on the board. A battle, a puzzle and some levels place their own.
    pub(crate) fn restocked_foods(&self) -> usize {
        let has_placed_food = self.maze().is_some_and(|maze| maze.has(Tile::Food));
        if self.battle.is_some() || self.is_puzzle() || has_placed_food {
            0
        } else {
            self.foods
        }
    }

    /// Whether a snake that has crashed still makes a move in each step, since it is not out of the game.
    pub(crate) fn fallen_snakes_steer(&self) -> bool {
        self.party.is_some()
    }

    pub(crate) fn walls_close_in(&self) -> bool {
        match self.party_kind() {
            Some(kind) => kind == PartyKind::LastSnake,
            None => self.has_several_snakes() && self.battle.is_none(),
        }
    }

    pub(crate) fn end_rule(&self) -> EndRule {
        if let Some(battle) = self.battle {
            EndRule::Survivors(battle.survivors())
        } else if self.party.is_some() {
            EndRule::Variant
        } else if !self.has_several_snakes() {
            EndRule::CrashOrGoal
        } else if self.is_party() {
            EndRule::Survivors(1)
        } else {
            EndRule::CrashOrLastAlive
        }
    }
}
