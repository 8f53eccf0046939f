//! What a creature can see of the board.

use crate::game::{
    board::{Creature, Grid, Occupant},
    cell::{Cell, Direction},
    random::RandomStream,
    rules::{Rules, Species},
};

/// A creature makes this many different choices on one cell before it repeats itself.
const WHIMS: u8 = 4;
/// Every harm is shown for at least this long, which is what a person needs to see it and turn.
const FAIR_WARNING_MS: u32 = 600;

/// The board as it stands, whether that is the real one or a search's own model.
pub(crate) struct Scene<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) lying_on: &'a dyn Fn(Cell) -> Lying,
    /// Each living snake's head and the way that it last went, in the order of the seats.
    pub(crate) heads: &'a [(Cell, Direction)],
    /// Every food, in the order of the cells. It is called only by a creature that eats.
    pub(crate) foods: &'a dyn Fn() -> Vec<Cell>,
    pub(crate) seed: u64,
    /// The fewest steps for which a harm is shown beforehand, from [`Scene::least_warning`].
    pub(crate) least_warning: u8,
}

/// What is on a cell, as far as a creature cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lying {
    Nothing,
    Food,
    /// Something that a snake picks up.
    Item,
    Segment,
    /// Another creature, a lantern, a pit, or anything else that is solid but may go.
    Obstacle,
    Wall,
}

impl Lying {
    pub(crate) fn on(cell: Cell, grid: &Grid) -> Self {
        match grid.get(cell) {
            None if grid.is_free(cell) => Self::Nothing,
            None | Some(Occupant::Wall(_)) => Self::Wall,
            Some(Occupant::Food(_)) => Self::Food,
            Some(Occupant::Item(_)) => Self::Item,
            Some(Occupant::Segment(_)) => Self::Segment,
            Some(Occupant::Obstacle(_)) => Self::Obstacle,
        }
    }
}

impl Scene<'_> {
    /// How many steps of this length make a fair warning. A puzzle waits for its player, and so needs none.
    /// Without the verbs there is only the fox of the twist `hunter`, whose stored runs have it as quick as it is.
    pub(crate) fn least_warning(rules: &Rules, step_ms: u32) -> u8 {
        if rules.is_puzzle() || !rules.has_verbs() {
            1
        } else {
            let steps = FAIR_WARNING_MS.div_ceil(step_ms);
            steps.min((*Species::NUMBERS.end()).into()) as u8
        }
    }

    /// Calls `look` with this scene, but with these cells taken.
    pub(super) fn with_obstacles<T>(&self, cells: &[Cell], look: impl FnOnce(&Scene) -> T) -> T {
        let lying_on = |cell| {
            if cells.contains(&cell) {
                Lying::Obstacle
            } else {
                self.at(cell)
            }
        };
        look(&Scene {
            lying_on: &lying_on,
            ..*self
        })
    }

    pub(super) fn at(&self, cell: Cell) -> Lying {
        (self.lying_on)(cell)
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.at(cell) == Lying::Nothing
    }

    pub(super) fn is_head(&self, cell: Cell) -> bool {
        self.heads.iter().any(|&(head, _)| head == cell)
    }

    /// The ways in which a creature on `cell` can step.
    pub(super) fn free_ways(&self, cell: Cell) -> impl Iterator<Item = Direction> {
        let ways = Direction::ALL.into_iter();
        ways.filter(move |&way| self.is_free(self.rules.neighbour(cell, way)))
    }

    /// How many segments lie within two rows and columns of `cell`.
    pub(super) fn segments_near(&self, cell: Cell) -> usize {
        let near = cell.square(2);
        near.filter(|&it| self.at(it) == Lying::Segment).count()
    }

    pub(super) fn nearest_head(&self, cell: Cell) -> Option<Cell> {
        let heads = self.heads.iter().map(|&(head, _)| head);
        heads.min_by_key(|head| head.distance(cell))
    }

    /// The steps from `cell` to the nearest head, with nothing in the way.
    pub(super) fn distance_to_heads(&self, cell: Cell) -> u32 {
        let nearest = self.nearest_head(cell);
        nearest.map_or(u32::MAX, |head| head.distance(cell))
    }

    /// Whether a head would bite the creature on `cell` by going straight on for at most `steps`.
    pub(super) fn is_about_to_be_bitten(
        &self,
        cell: Cell,
        creature: &Creature,
        species: &Species,
        steps: usize,
    ) -> bool {
        self.heads.iter().any(|&(head, way)| {
            let mut line = self.rules.cells_ahead(head, way).take(steps);
            let first_met = line.find(|&it| !matches!(self.at(it), Lying::Nothing | Lying::Food));
            first_met == Some(cell) && creature.is_open_to(way, species)
        })
    }

    /// `steps`, or more if a person needs longer to see a harm coming.
    pub(super) fn fair(&self, steps: u8) -> u8 {
        steps.max(self.least_warning)
    }

    /// Chance for one choice. It depends on nothing but the seed, the creature and its cell.
    pub(super) fn chance(&self, cell: Cell, creature: &mut Creature) -> RandomStream {
        creature.whim = (creature.whim + 1) % WHIMS;
        let index = self.rules.size.index(cell) as u64;
        let occasion = index << 32 | u64::from(creature.number) << 8 | u64::from(creature.whim);
        RandomStream::new(self.seed ^ occasion, "creature")
    }
}
