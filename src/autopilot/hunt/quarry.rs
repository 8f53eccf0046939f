//! A creature, a lantern or a boss, with no more of its future than the screen shows.

use crate::game::{
    BoardView, Cell, Creature, Direction, Doing, Gait, Species, creatures::lane_cells,
};

/// This tells a quarry again in a later step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Creature(u16),
    Lantern(Cell),
    /// A fallen friend, whom a coil hatches.
    Egg(Cell),
    /// A cell of a boss that can be bitten.
    SoftSpot(Cell),
    /// A boss that can be coiled.
    Boss,
}

pub(super) struct Quarry<'a> {
    pub(super) name: Name,
    pub(super) cell: Cell,
    /// Only a creature has this.
    creature: Option<(Creature, &'a Species)>,
    pub(super) next: Next,
}

/// What a quarry has announced. It does that once the snake has taken `after` more steps.
pub(super) enum Next {
    Nothing,
    Step {
        way: Direction,
        to: Cell,
        after: usize,
    },
    Charge {
        lane: Vec<Cell>,
        after: usize,
    },
}

impl<'a> Quarry<'a> {
    /// All that can be hurt or lit now, in no set order.
    pub(super) fn all(board: &'a BoardView) -> Vec<Self> {
        let rules = board.rules();
        let mut all = Vec::new();
        for seen in board.creatures() {
            let cell = *seen.cell;
            let creature = *seen.state;
            let after = creature.wait.into();
            let next = match creature.doing {
                _ if creature.is_away() => continue,
                Doing::Stepping(way) => {
                    let to = rules.neighbour(cell, way);
                    Next::Step { way, to, after }
                }
                Doing::WindingUp { .. } | Doing::Charging { .. } => {
                    let lane = lane_cells(cell, &creature, rules);
                    Next::Charge { lane, after }
                }
                _ => Next::Nothing,
            };
            all.push(Self {
                name: Name::Creature(creature.number),
                cell,
                creature: Some((creature, seen.species)),
                next,
            });
        }
        let boss = board.boss();
        all.extend(board.eggs().map(|cell| Self::still(Name::Egg(cell), cell)));
        // Waves do not wait for the lanterns.
        let has_waves = board.expedition().is_some() || rules.together().is_some();
        if boss.map_or(!has_waves, |boss| boss.lanterns_wanted > 0) {
            let unlit = board.unlit_lanterns();
            all.extend(unlit.map(|cell| Self::still(Name::Lantern(cell), cell)));
        }
        if let Some(boss) = boss {
            let soft = boss.soft.iter();
            all.extend(soft.map(|&cell| Self::still(Name::SoftSpot(cell), cell)));
            if boss.can_be_coiled && boss.soft.is_empty() {
                all.push(Self::still(Name::Boss, boss.cells[0]));
            }
        }
        all
    }

    fn still(name: Name, cell: Cell) -> Self {
        Self {
            name,
            cell,
            creature: None,
            next: Next::Nothing,
        }
    }

    /// In some phases only a bite hurts a boss.
    pub(super) fn can_be_coiled(&self, board: &BoardView) -> bool {
        !self.is_boss() || board.boss().is_some_and(|boss| boss.can_be_coiled)
    }

    pub(super) fn is_boss(&self) -> bool {
        matches!(self.name, Name::SoftSpot(_) | Name::Boss)
    }

    /// Whether a head that goes `way` bites it in the step numbered `steps`, the coming one being 1.
    /// `has_stepped` says that it has taken its announced step by then.
    pub(super) fn is_open_to(&self, way: Direction, steps: usize, has_stepped: bool) -> bool {
        let Some((mut creature, species)) = self.creature else {
            return matches!(self.name, Name::SoftSpot(_));
        };
        if has_stepped && let Next::Step { way, .. } = self.next {
            creature.facing = way;
        }
        if steps > creature.wait.into() {
            creature.doing = Doing::Resting;
        }
        creature.is_open_to(way, species)
    }

    /// Whether it is dazed, or is about to be. That chance passes, so it comes before any other.
    pub(super) fn is_fleeting(&self) -> bool {
        let is_dazed = self
            .creature
            .is_some_and(|(it, _)| it.doing == Doing::Dazed);
        is_dazed || matches!(self.next, Next::Charge { .. })
    }

    /// How far it sees, if it is a charger that would charge at a head now.
    pub(super) fn sight(&self) -> Option<usize> {
        let (creature, species) = self.creature?;
        match (species.gait, creature.doing) {
            (
                Gait::Charge { sight, .. },
                Doing::Resting | Doing::Turning(_) | Doing::Stepping(_),
            ) => Some(sight.into()),
            _ => None,
        }
    }
}
