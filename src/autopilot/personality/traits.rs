//! A character's habits and a strength's skill, as `assets/rivals` gives them.
//!
//! A weight is added to the rating of each step that the habit likes, so the heavier habit has its way,
//! and the lighter chooses among the steps that are left. Distances are in steps.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, de::DeserializeOwned};

use crate::{assets, autopilot::Character, game::Strength};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Habits {
    pub(super) fruit: Appetite,
    /// What it goes after while no fruit is near enough.
    pub(super) lure: Option<Lure>,
    /// The weight of going straight on.
    pub(super) straight: i32,
    pub(super) circle: Option<Circle>,
    pub(super) dash: Option<Stride>,
    pub(super) wind: Option<Stride>,
    pub(super) zigzag: Option<Stride>,
    /// The weight of a cell that a shorter foe's head could take too.
    pub(super) strike: i32,
    /// How often it has the lapses of its strength, in percent of the usual.
    pub(super) rashness: usize,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Appetite {
    pub(super) weight: i32,
    /// It leaves its lure for a fruit that is this near.
    pub(super) within: u32,
    /// It goes a step further for each segment by which it trails the longest snake, up to this far.
    pub(super) hungry_within: u32,
    /// Fruit lies thick in a Fruit race, so there it goes only this percentage of the way.
    pub(super) in_a_race: u32,
    /// A fruit that no foe is making for counts as this much further off.
    #[serde(default)]
    pub(super) thrill: u32,
    /// It still runs for a fruit to which another snake is this much nearer.
    #[serde(default)]
    pub(super) hope: u32,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lure {
    pub(super) kind: LureKind,
    pub(super) weight: i32,
    /// It ignores a lure that is further off.
    pub(super) within: u32,
    /// The weight of going straight on just after a turn. A lure moves, and this keeps its chaser from jittering.
    pub(super) settle: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LureKind {
    /// The tail of the longest other snake.
    Tail,
    /// The line along which a foe is heading.
    Lane,
    /// The floor between a foe and its fruit.
    Path,
    /// The head of a foe, and of a shorter one for choice.
    Head,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Circle {
    pub(super) weight: i32,
    /// It makes tight loops once it trails the longest snake by this many segments.
    pub(super) tight_when_behind: u32,
    /// For each segment by which it trails, it lets this many steps go by between two loops, up to a limit.
    pub(super) rest: u32,
    pub(super) longest_rest: u32,
    /// From this length on, it also goes round a foe's head that comes near.
    pub(super) coils_from: usize,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stride {
    pub(super) weight: i32,
    /// The steps between two turns.
    pub(super) steps: u32,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Skill {
    /// In this percentage of its steps, it does not think of where a foe's head may go.
    pub(super) overlooks_heads: usize,
    /// This percentage of the foes that cut straight in front of it are seen too late.
    pub(super) reacts_late: usize,
    /// Whether it sees that another snake's body can shut it in.
    pub(super) sees_traps: bool,
    /// Whether it leaves a fruit that another snake will get to first.
    pub(super) judges_races: bool,
    /// What it gives for each cell that it gets to before the others, until it has enough.
    pub(super) own_cell: i32,
    /// How far it goes for a fruit, in percent of what its character would.
    pub(super) appetite: u32,
    /// The lead that it wants over the other snakes. Until it has that, it is hungry.
    pub(super) ambition: u32,
    /// Only the Expert searches ahead.
    pub(super) search: Option<Search>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Search {
    /// The tenths of a cell of territory that it gives up for each point of a habit's weight.
    pub(super) sway: i32,
    /// The same, once the walls are closing in.
    pub(super) last_sway: i32,
    /// The positions that it looks at, in percent of what a plain Expert does.
    pub(super) effort: usize,
}

impl Habits {
    pub(super) fn read(character: Character) -> Result<Self> {
        read(&format!("rivals/{}.toml", character.id()))
    }
}

impl Skill {
    pub(super) fn read(strength: Strength) -> Result<Self> {
        let mut all: BTreeMap<String, Self> = read("rivals/strengths.toml")?;
        let skill = all.remove(strength.name());
        Ok(skill.ok_or("assets/rivals/strengths.toml lacks a strength")?)
    }
}

fn read<T: DeserializeOwned>(path: &str) -> Result<T> {
    toml::from_str(assets::text(path)?).map_err(|error| format!("assets/{path}: {error}").into())
}
