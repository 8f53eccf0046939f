//! A boss, as a file in `assets/bosses` describes it. `game/bosses` plays it.
//!
//! A level's rules hold a copy of it, so retuning a file changes no stored run.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{BossAttack, InvalidRules, Maze, Rules, Species, Tile, Trick};
use crate::game::cell::{Cell, Size};

/// A boss, and how this fight against it begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossRules {
    /// The name of its file, which also names its pictures, sounds and messages.
    #[serde(default)]
    pub(crate) name: String,
    pub(crate) shape: BossShape,
    pub(crate) phases: [BossPhase; Self::PHASES],
    /// The species that it summons.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) minions: Vec<Species>,
    /// The phase that the fight starts in, counted from 0.
    #[serde(default)]
    pub(crate) from_phase: usize,
    /// Its health, in hundredths of what its phases say.
    #[serde(default = "usual_health")]
    pub(crate) health_percent: u32,
}

fn usual_health() -> u32 {
    100
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BossShape {
    /// A square with this many cells a side.
    Square(u8),
    /// A snake with this many pieces.
    Snake(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossPhase {
    /// The bites or coils that end the phase.
    pub(crate) hits: u8,
    pub(crate) hurt_by: Weakness,
    /// How long each opening lasts, in steps.
    pub(crate) open_for: u8,
    pub(crate) steps_per_move: u8,
    /// A shorter snake grows to this length as the phase begins, so that it can do what the phase asks.
    #[serde(default)]
    pub(crate) least_length: u8,
    /// This moves the boss, and ends in an opening.
    pub(crate) attack: BossAttack,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) tricks: Vec<Trick>,
}

/// What hurts a boss while it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Weakness {
    Bite,
    Coil,
    Either,
}

impl BossShape {
    /// The cells that it starts on, in reading order. A snake unrolls from one.
    pub(crate) fn cells_at(self, corner: Cell) -> Vec<Cell> {
        let side = match self {
            Self::Square(side) => side.into(),
            Self::Snake(_) => 1,
        };
        let offsets = Size::new(side, side).cells();
        offsets
            .map(|offset| Cell::new(corner.x + offset.x, corner.y + offset.y))
            .collect()
    }
}

impl BossRules {
    pub(crate) const PHASES: usize = 3;
    /// What a bite or a coil takes off its health. A dazed creature takes the same.
    pub(crate) const HIT: u32 = 4;
    /// A fight gives a snake this many hearts, unless its level says otherwise.
    pub(crate) const HEARTS: u8 = 3;
    /// A fight keeps at least this many foods on the board.
    pub(crate) const FOODS: usize = 2;
    pub(crate) const HEALTH_PERCENTS: RangeInclusive<u32> = 50..=10_000;
    const HITS: RangeInclusive<u8> = 2..=20;
    const SIDES: RangeInclusive<u8> = 1..=3;
    const LENGTHS: RangeInclusive<u8> = 4..=40;
    const MOST_TRICKS: usize = 6;

    /// The health that it has as this phase begins.
    pub(crate) fn health_in(&self, phase: usize) -> u32 {
        u32::from(self.phases[phase].hits) * Self::HIT * self.health_percent / 100
    }

    /// The names of the species that its tricks summon.
    pub(crate) fn summons(&self) -> impl Iterator<Item = &str> {
        self.tricks().filter_map(|trick| match trick {
            Trick::Summon { species, .. } => Some(species.as_str()),
            _ => None,
        })
    }

    pub(crate) fn minion(&self, name: &str) -> Option<&Species> {
        self.minions.iter().find(|species| species.name == name)
    }

    pub(super) fn leaves_ice(&self) -> bool {
        self.tricks()
            .any(|trick| matches!(trick, Trick::LeaveIce { .. }))
    }

    fn tricks(&self) -> impl Iterator<Item = &Trick> {
        self.phases.iter().flat_map(|phase| &phase.tricks)
    }

    /// A boss may come from a stranger's replay, so nothing about it is taken on trust.
    pub(crate) fn is_valid(&self) -> bool {
        let has_valid_shape = match self.shape {
            BossShape::Square(side) => Self::SIDES.contains(&side),
            BossShape::Snake(length) => Self::LENGTHS.contains(&length),
        };
        has_valid_shape
            && Species::is_name(&self.name)
            && self.phases.iter().all(|phase| self.is_valid_phase(phase))
            && self.minions.len() <= self.summons().count()
            && self.minions.iter().all(Species::is_valid)
            && self.summons().all(|name| self.minion(name).is_some())
            && self.from_phase < Self::PHASES
            && Self::HEALTH_PERCENTS.contains(&self.health_percent)
    }

    fn is_valid_phase(&self, phase: &BossPhase) -> bool {
        let is_snake = matches!(self.shape, BossShape::Snake(_));
        Self::HITS.contains(&phase.hits)
            && Species::NUMBERS.contains(&phase.open_for)
            && Species::NUMBERS.contains(&phase.steps_per_move)
            && phase.least_length <= *Self::LENGTHS.end()
            && phase.attack.is_valid()
            && is_snake == matches!(phase.attack, BossAttack::Slither(_))
            && phase.tricks.len() <= Self::MOST_TRICKS
            && phase.tricks.iter().all(Trick::is_valid)
    }

    pub(super) fn validate(&self, maze: &Maze) -> Result<(), InvalidRules> {
        if !self.is_valid() {
            return Err(InvalidRules::Level);
        }
        let is_bare = |&cell: &Cell| {
            maze.size().contains(cell)
                && matches!(
                    maze.tile(cell),
                    Tile::Boss | Tile::Floor | Tile::Ice | Tile::Quicksand
                )
        };
        match Vec::from_iter(maze.boss_marks())[..] {
            [mark] if self.shape.cells_at(mark).iter().all(is_bare) => Ok(()),
            _ => Err(InvalidRules::BossMark),
        }
    }
}

impl Rules {
    pub(crate) fn boss(&self) -> Option<&BossRules> {
        self.level.as_ref()?.boss.as_deref()
    }

    /// Whether a run by these rules leaves out the first phase of a boss.
    pub(crate) fn skips_a_phase(&self) -> bool {
        self.boss().is_some_and(|boss| boss.from_phase > 0)
    }

    /// Whether these are the same rules, but for the phase in which their boss's fight starts.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        match self.boss().zip(other.boss()) {
            Some((own, its)) if own.from_phase != its.from_phase => {
                *self == other.at_boss_phase(own.from_phase)
            }
            _ => self == other,
        }
    }

    /// These rules, with their boss's fight starting in `phase`, from 0 to 2.
    #[doc(hidden)]
    #[must_use]
    pub fn at_boss_phase(&self, phase: usize) -> Self {
        let mut rules = self.clone();
        if let Some(boss) = rules.level.as_mut().and_then(|level| level.boss.as_mut()) {
            boss.from_phase = phase.min(BossRules::PHASES - 1);
        }
        rules
    }
}
