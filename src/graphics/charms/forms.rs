//! Which figure each thing that a charm does makes on the board.

use bevy::prelude::*;

use super::pen::Speck;
use crate::{
    game::{
        Cell,
        expedition::{CharmFired, CharmStruck, Origin, PowerEffect, Shape, Stat, Trigger},
    },
    graphics::{centre, unit},
};

/// One power marks no more cells than this.
const MOST_MARKED: usize = 6;
/// A burst that hits nothing is this small.
const IDLE_BURST: f32 = 1.2;

/// Lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    /// Specks fly from a point.
    Puff(Vec2, Speck),
    /// A creature bursts.
    Pop(Vec2),
    /// Specks rise from a point.
    Rise(Vec2, Speck),
    /// Streaks run from one point towards another.
    Dash(Vec2, Vec2),
    /// A ring spreads, with specks on it.
    Ring(Area, Speck),
    /// A golden fruit, and a ring that crosses the whole board.
    Golden(Vec2),
    /// A ring closes in.
    Grip(Area),
    Whirl(Area),
    /// Two blades cross.
    Cleave(Area),
    /// One long stroke goes all round.
    Lash(Area),
    /// It leads from the first point to the middle of its far end.
    Cone(Vec2, Vec2, Speck),
    /// It leaps from each point to the next.
    Lightning(Vec<Vec2>),
}

/// All that is within `reach` of `core`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub(super) core: Rect,
    pub(super) reach: f32,
}

impl Area {
    fn round(cell: Cell, reach: f32) -> Self {
        Self {
            core: Rect::from_center_size(centre(cell), Vec2::ZERO),
            reach,
        }
    }

    fn of(fired: &CharmFired) -> Self {
        let origins = fired.origins.iter().map(|&cell| centre(cell));
        Self {
            core: origins.fold(Rect::EMPTY, |core, it| core.union_point(it)),
            reach: f32::from(fired.reach) + 0.5,
        }
    }
}

impl Form {
    /// Whether it covers enough of the board that only a few can be shown at once.
    pub(super) fn is_large(&self) -> bool {
        !matches!(
            self,
            Self::Puff(..) | Self::Pop(_) | Self::Rise(..) | Self::Dash(..)
        )
    }

    pub(super) fn of_power(fired: &CharmFired, head: Vec2) -> Vec<Self> {
        let Some(&from) = fired.origins.first() else {
            return Vec::new();
        };
        let speck = speck_of(fired.effect);
        let each = |form: &dyn Fn(Vec2) -> Self| {
            let cells = fired.cells.iter().take(MOST_MARKED);
            Vec::from_iter(cells.map(|&cell| form(centre(cell))))
        };
        match fired.effect {
            PowerEffect::Bolt | PowerEffect::Skin | PowerEffect::Sprout | PowerEffect::Food => {
                each(&|at| Self::Puff(at, speck))
            }
            PowerEffect::Coins => each(&|at| Self::Rise(at, speck)),
            // The thorns, the embers and the flames are show enough.
            PowerEffect::Thorns | PowerEffect::Embers | PowerEffect::Rage => Vec::new(),
            PowerEffect::Attract => each(&|at| Self::Dash(at, at.move_towards(head, 2.0))),
            PowerEffect::Heal => vec![Self::Ring(Area::round(from, 2.2), speck)],
            PowerEffect::Guard => vec![Self::Grip(Area::round(from, 2.5))],
            PowerEffect::FireAll => vec![Self::Puff(centre(from), Speck::Star)],
            _ => Self::of_blow(fired, from),
        }
    }

    fn of_blow(fired: &CharmFired, from: Cell) -> Vec<Self> {
        let speck = speck_of(fired.effect);
        let area = Area::of(fired);
        let cells = fired.cells.iter().map(|&cell| centre(cell));
        let on_each_origin = |form: fn(Vec2, Speck) -> Self| {
            let gap = fired.origins.len().div_ceil(MOST_MARKED);
            let origins = fired.origins.iter().step_by(gap);
            Vec::from_iter(origins.map(|&cell| form(centre(cell), speck)))
        };
        let form = match fired.shape {
            // A ring round a whole body would cover the board.
            _ if fired.origin == Origin::Body => return on_each_origin(Self::Puff),
            Shape::Chain => Self::Lightning([centre(from)].into_iter().chain(cells).collect()),
            Shape::Board => Self::Golden(centre(from)),
            Shape::Cone => {
                let end = centre(from) + unit(fired.way) * area.reach;
                Self::Cone(centre(from), end, speck)
            }
            Shape::Ahead | Shape::Sides => {
                let far = |one: &Vec2, other: &Vec2| {
                    let [one, other] = [one, other].map(|it| it.distance(centre(from)));
                    one.total_cmp(&other)
                };
                let end = cells.max_by(far).unwrap_or(centre(from));
                return vec![Self::Dash(centre(from), end), Self::Puff(end, speck)];
            }
            _ if fired.effect == PowerEffect::Squeeze => Self::Grip(Area {
                reach: area.reach.max(1.3),
                ..area
            }),
            Shape::Spot => return on_each_origin(Self::Puff),
            _ if fired.effect == PowerEffect::Pull => Self::Whirl(area),
            _ if fired.origin == Origin::Tail => Self::Lash(area),
            _ if fired.effect == PowerEffect::Hit && fired.on == Trigger::Bite => {
                Self::Cleave(area)
            }
            Shape::Round => Self::Ring(area, speck),
        };
        vec![form]
    }

    pub(super) fn of_strike(struck: &CharmStruck) -> Vec<Self> {
        let hit = struck
            .hits
            .iter()
            .take(MOST_MARKED)
            .map(|it| centre(it.cell));
        let from = centre(struck.from);
        let speck = speck_of(struck.effect);
        match struck.effect {
            PowerEffect::Skin | PowerEffect::Sprout => {
                let reach = hit.map(|it| it.distance(from)).fold(IDLE_BURST, f32::max);
                vec![Self::Ring(Area::round(struck.from, reach + 0.3), speck)]
            }
            PowerEffect::Thorns => hit.map(|it| Self::Puff(it, Speck::Shard)).collect(),
            PowerEffect::Embers | PowerEffect::Poison => {
                hit.map(|it| Self::Rise(it, speck)).collect()
            }
            _ => hit.map(|it| Self::Puff(it, speck)).collect(),
        }
    }

    pub(super) fn of_passive(stat: Stat, cell: Cell) -> Self {
        match stat {
            Stat::Hide => Self::Ring(Area::round(cell, 1.4), Speck::Shard),
            Stat::Loop => Self::Lash(Area::round(cell, 2.0)),
            _ => Self::Puff(centre(cell), Speck::Star),
        }
    }

    /// A charm has killed the creature on `cell`.
    pub(super) fn of_kill(cell: Cell) -> Self {
        Self::Pop(centre(cell))
    }

    /// A guard breaks at a crash on `cell`.
    pub(super) fn of_broken_guard(cell: Cell) -> Self {
        Self::Ring(Area::round(cell, 2.6), Speck::Shard)
    }
}

fn speck_of(effect: PowerEffect) -> Speck {
    match effect {
        PowerEffect::Poison | PowerEffect::Sprout => Speck::Bubble,
        PowerEffect::Chill => Speck::Flake,
        PowerEffect::Crack | PowerEffect::Skin => Speck::Shard,
        PowerEffect::Daze | PowerEffect::Clear => Speck::Star,
        PowerEffect::Heal => Speck::Cross,
        _ => Speck::Spark,
    }
}
