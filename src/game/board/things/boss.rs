//! A boss on the board, and the news of what it does. `game/bosses` has the rules.

use bevy::prelude::*;

use super::Verb;
use crate::game::{
    board::{Contact, OnBoard},
    cell::{Cell, Direction},
    rules::{BossRules, Outcome},
};

/// All that changes about a boss. Its entity has no [`Cell`], and stays when it is dead.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(opaque)]
#[require(Name::new("Boss"), OnBoard)]
pub struct Boss {
    /// Its phase, counted from 0.
    pub phase: usize,
    /// What is left of this phase's health.
    pub health: u32,
    pub(crate) phase_health: u32,
    /// A square's cells in reading order, or a snake's with the head first.
    pub cells: Vec<Cell>,
    pub(crate) facing: Direction,
    pub(crate) height: Height,
    /// What it is busy with.
    pub act: Act,
    /// The steps until that is done, the coming one included.
    pub(crate) wait: u8,
    /// The steps that it takes in all.
    pub(crate) duration: u8,
    /// The cells that its attack has announced. A charge's lane has the nearest first.
    pub marked: Vec<Cell>,
    /// The middle of a stab or a ring that it has announced.
    pub(crate) aim: Cell,
    /// Where its sting is stuck in the floor.
    pub sting: Option<Cell>,
    pub(crate) claws: Option<Claws>,
    /// A head that comes onto one of these cells, from any side, hurts it.
    pub soft: Vec<Cell>,
    pub(crate) can_be_coiled: bool,
    /// How many more lanterns must be lit to bring it down.
    pub(crate) lanterns_wanted: usize,
    pub(crate) stride: BossStride,
    /// The attacks since it was last open.
    pub(crate) attacks: u8,
    /// The moves that it has walked since its last attack.
    pub(crate) moves: u8,
    /// What it has done in this step, until that is sent out as [`BossNews`].
    pub(crate) deeds: Vec<Deed>,
}

/// What a boss is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// It makes its entrance.
    Entering,
    /// It waits.
    Resting,
    /// It will walk a cell this way, which is the way that it faces.
    Stepping(Direction),
    /// Its shadow, its mound or its snake's head goes after a snake.
    Hunting,
    /// It will strike the marked cells, or charge down them.
    WindingUp,
    /// It runs down the marked cells.
    Charging,
    /// It can be hurt.
    Open(Opening),
    /// It has just been bitten or coiled.
    Reeling,
    /// Its opening has passed, and it is getting up.
    Recovering,
    /// It gathers itself for its new phase.
    Rallying,
    /// It is beaten, and takes up no cell.
    Dead,
}

/// Why a boss is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// It ran into something, or the lanterns dazzled it.
    Dazed,
    /// Its sting is in the floor.
    Stuck,
    /// It is a heap of sand on the floor.
    Mound,
    /// It came down by itself.
    Landed,
    /// It crawls on slowly.
    Tired,
}

/// Only on the floor does a boss take up its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Height {
    Underground,
    Floor,
    Air,
}

/// Raised claws, which will cut a body that lies on one of `cells` in `wait` steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claws {
    pub(crate) cells: Vec<Cell>,
    pub(crate) wait: u8,
    pub(crate) duration: u8,
}

/// A boss's latest move: the cells that it had before the step numbered `step`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BossStride {
    pub(crate) from: Vec<Cell>,
    pub(crate) step: u64,
}

/// One cell of a boss, in the grid. These come and go as it moves.
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Boss's part"), Contact::Solid(Outcome::Boss))]
pub(crate) struct BossPart;

/// The boss did something, or something was done to it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct BossNews(pub(crate) Deed);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// This comes with the first step.
    Entered,
    /// It walked a cell.
    Stepped,
    WoundUp,
    Charged,
    /// It ran into a snake, or else into a wall or a thing.
    Blocked {
        by_snake: bool,
    },
    /// Its stab, dive, burst or squeeze fell round this cell.
    Struck(Cell),
    /// It went under the floor, or into the air.
    Left,
    Opened(Opening),
    /// Its opening passed.
    Recovered,
    RaisedClaws,
    Snipped(Cell),
    Summoned(Cell),
    RockFell(Cell),
    /// The lantern on this cell went out.
    Snuffed(Cell),
    /// A head ran into this cell while that was safe, and hurt nobody.
    Bumped(Cell),
    /// With no verb, something other than a snake's body hurt it.
    Hurt {
        verb: Option<Verb>,
        cell: Cell,
        damage: u32,
    },
    PhaseBegan(usize),
    Died,
}

impl Boss {
    const ENTRANCE_STEPS: u8 = 12;
    const REELING_STEPS: u8 = 9;

    pub(crate) fn new(rules: &BossRules, corner: Cell) -> Self {
        let health = rules.health_in(rules.from_phase);
        Self {
            phase: rules.from_phase,
            health,
            phase_health: health,
            cells: rules.shape.cells_at(corner),
            facing: Direction::Down,
            height: Height::Floor,
            act: Act::Entering,
            wait: Self::ENTRANCE_STEPS,
            duration: Self::ENTRANCE_STEPS,
            marked: Vec::new(),
            aim: corner,
            sting: None,
            claws: None,
            soft: Vec::new(),
            can_be_coiled: false,
            lanterns_wanted: 0,
            stride: default(),
            attacks: 0,
            moves: 0,
            deeds: vec![Deed::Entered],
        }
    }

    /// Starts on `act`, and drops all that belonged to the last one.
    pub(crate) fn begin(&mut self, act: Act, steps: u8) {
        self.act = act;
        self.wait = steps;
        self.duration = steps;
        self.marked.clear();
        self.soft.clear();
        self.sting = None;
        self.can_be_coiled = false;
    }

    /// How far it is through its act, from 0 to 1, when `fraction` of the latest step has been drawn.
    pub(crate) fn share_done(&self, fraction: f32) -> f32 {
        let steps = f32::from(self.duration.saturating_sub(self.wait)) + fraction;
        (steps / f32::from(self.duration.max(1))).min(1.0)
    }

    /// Whether the last of its health has gone.
    pub(crate) fn is_beaten(&self) -> bool {
        self.health == 0 && self.phase + 1 == BossRules::PHASES
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.act, Act::Open(_))
    }

    /// Whether a charm can hurt it: while it is open, and while it reels from a hit.
    pub(crate) fn is_exposed(&self) -> bool {
        self.is_open() || self.act == Act::Reeling
    }

    /// Whether it is between two bouts, and uses no trick.
    pub(crate) fn is_pausing(&self) -> bool {
        use Act::{Dead, Entering, Rallying, Recovering, Reeling};
        matches!(self.act, Entering | Reeling | Recovering | Rallying | Dead)
    }

    /// Whether a head that runs into it only bounces off.
    pub(crate) fn is_safe_to_touch(&self) -> bool {
        self.is_open() || self.is_pausing()
    }

    /// The cells that it takes up, its sting's included.
    pub(crate) fn solid_cells(&self) -> Vec<Cell> {
        if self.height != Height::Floor || self.act == Act::Dead {
            return Vec::new();
        }
        self.cells.iter().copied().chain(self.sting).collect()
    }

    /// Deals `damage` if it is exposed, and leaves it so. Returns how much it took.
    /// One blow takes at most half a phase, and nothing carries over into the next.
    pub(crate) fn hurt_if_exposed(&mut self, damage: u32) -> u32 {
        self.take(damage, None, self.cells[0])
    }

    /// A bite or a coil on `cell`, with the damage that charms have `added`. It ends the opening.
    pub(crate) fn hit(&mut self, verb: Verb, cell: Cell, added: u8) {
        self.take(BossRules::HIT + u32::from(added), Some(verb), cell);
        self.begin(Act::Reeling, Self::REELING_STEPS);
    }

    fn take(&mut self, damage: u32, verb: Option<Verb>, cell: Cell) -> u32 {
        let damage = damage.min(self.phase_health.div_ceil(2)).min(self.health);
        if !self.is_exposed() || damage == 0 {
            return 0;
        }
        self.health -= damage;
        self.deeds.push(Deed::Hurt { verb, cell, damage });
        damage
    }
}
