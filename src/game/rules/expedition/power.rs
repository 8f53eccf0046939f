//! What a charm is made of: powers, which are a trigger and an effect, and passive changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A number that may grow with a charm's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Number {
    Same(u8),
    ByLevel([u8; 3]),
}

impl Number {
    /// Its value at a `level` from 1 to 3.
    pub(crate) fn at(self, level: u8) -> u8 {
        match self {
            Self::Same(value) => value,
            Self::ByLevel(values) => values[usize::from(level) - 1],
        }
    }

    fn most(self) -> u8 {
        self.at(1).max(self.at(2)).max(self.at(3))
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::Same(0)
    }
}

/// Something that happens by itself. A number that is left out is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    pub(crate) on: Trigger,
    pub(crate) effect: PowerEffect,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) from: Origin,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shape: Shape,
    /// It fires only on one in this many of its triggers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) every: Number,
    /// The size of its shape, in cells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) reach: Number,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) damage: Number,
    /// Each [`PowerEffect`] says what this counts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) amount: Number,
    /// The steps for which its effect stays.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) lasts: Number,
    /// When it hits a creature, other charms take that for this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) counts_as: Option<Trigger>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What sets a power off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trigger {
    /// A stage's first step.
    Start,
    /// Any step. Once such a power is due, it waits until it has something to do.
    Step,
    Turn,
    /// The third turn in a row to the same side.
    Curl,
    /// The head crosses the body.
    Cross,
    Bite,
    /// A creature dies, of anything.
    Kill,
    /// A charge is stopped, or a creature comes up against the body.
    Block,
    /// A creature is beside the body.
    Touch,
    /// A loop closes, even round nothing.
    Coil,
    Meal,
    /// Each of the few steps that follow a meal.
    Fed,
    /// The snake lives through a crash.
    Hurt,
}

/// What a power does. Those from `Hit` to `Pull` act on each creature in its shape, and also deal its `damage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PowerEffect {
    Hit,
    /// Hurts as a coil does, and counts as one.
    Squeeze,
    /// Kills the small creatures.
    Clear,
    /// Deals `amount` again and again while it `lasts`, and spreads.
    Poison,
    /// Slows a creature, which takes `amount` more from each blow.
    Chill,
    Daze,
    /// Takes a creature's guarded sides away for good.
    Crack,
    /// Draws a creature `amount` cells in, and dazes it.
    Pull,
    /// Shoots up to `amount` bolts at the creatures that are in line. Each flies `reach` cells.
    Bolt,
    /// Leaves `amount` thorns, each of which pricks once.
    Thorns,
    /// Leaves `amount` embers, which burn whatever is beside them.
    Embers,
    /// Leaves `amount` skins, which burst when a creature comes near or their time is up.
    Skin,
    /// Plants `amount` seeds, which burst into fruit when their time is up.
    Sprout,
    /// Drops `amount` fruits.
    Food,
    /// Draws the food in its shape towards the head.
    Attract,
    /// Drops `amount` coins.
    Coins,
    /// Brings a lost heart back.
    Heal,
    /// The next crash costs no heart.
    Guard,
    /// Adds `amount` percent to all damage. That builds up for as long as it `lasts`.
    Rage,
    /// Fires every charm that can do harm.
    FireAll,
}

/// Where a power's shape starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// Where its trigger happened: a creature's cell, a loop's floor, or else the head.
    #[default]
    Trigger,
    Head,
    Tail,
    /// Every segment.
    Body,
}

/// The cells that a power covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    /// Only its origin.
    #[default]
    Spot,
    Round,
    /// A line in the way that the snake is going.
    Ahead,
    /// The same, but it widens.
    Cone,
    /// Lines to the left and the right.
    Sides,
    /// It leaps to the nearest creature within `reach`, and on from there, to `amount` in all.
    Chain,
    /// Every creature on the board.
    Board,
}

/// Something that a passive change adds to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stat {
    /// The damage of a bite.
    Bite,
    /// The damage of a coil.
    Squeeze,
    /// The cells of the largest loop that counts.
    Loop,
    /// All damage, in percent.
    Might,
    /// The same for each segment of the snake.
    Bulk,
    /// The foods on the board.
    Foods,
    /// With any of this, the body cannot be snipped.
    Hide,
    /// With any of this, the head can cross the body, as in the twist `weave`.
    Weave,
}

pub(crate) type Passives = BTreeMap<Stat, Number>;

/// With more powers or a longer reach, a step could be too slow.
const MOST_POWERS: usize = 4;
const LONGEST_REACH: u8 = 10;

pub(super) fn are_valid(powers: &[Power]) -> bool {
    powers.len() <= MOST_POWERS && powers.iter().all(|it| it.reach.most() <= LONGEST_REACH)
}

/// The numbers at `level`, by the names that a message knows them by. The second power's end in 2.
pub(super) fn variables(powers: &[Power], passives: &Passives, level: u8) -> Vec<(String, u8)> {
    let mut variables = Vec::new();
    for (power, suffix) in powers.iter().zip(["", "2", "3", "4"]) {
        let numbers = [
            ("every", power.every),
            ("reach", power.reach),
            ("damage", power.damage),
            ("amount", power.amount),
            ("lasts", power.lasts),
        ];
        variables.extend(numbers.map(|(name, it)| (format!("{name}{suffix}"), it.at(level))));
    }
    for (&stat, number) in passives {
        variables.push((<&str>::from(stat).to_owned(), number.at(level)));
    }
    variables
}
