//! The board as every pilot reads it: where a step leads, what is worth reaching, and what is in the way.
//!
//! This is the one place where the pilots learn what the twists have done to the board.

use std::collections::{BTreeMap, VecDeque};

use crate::game::{Aim, BoardView, Cell, Contact, Direction, Size, Strike, Twist};

pub(super) struct Terrain<'a, 'w> {
    pub(super) board: &'a BoardView<'w>,
    pub(super) aims: Vec<Aim>,
    /// With this, what is harmful counts as edible.
    pub(super) welcomes_harm: bool,
    size: Size,
    is_mirrored: bool,
    has_passages: bool,
    has_arrows: bool,
    /// For each cell, a bit for each direction in which entering it reaches an aim.
    ways_in: Vec<u8>,
    dangers: Vec<Danger>,
}

/// A blow that is yet to fall.
struct Danger {
    /// It falls this many steps after the coming one.
    due: u32,
    /// For each cell that it covers, the steps that it takes to get clear.
    depths: BTreeMap<Cell, u32>,
}

impl<'a, 'w> Terrain<'a, 'w> {
    pub(super) fn of(board: &'a BoardView<'w>) -> Self {
        let (size, has) = (board.rules().size, |twist| {
            board.rules().twists.contains(&twist)
        });
        let mut aims = board.aims();
        if has(Twist::Mirror) {
            let twins = aims.iter().map(|aim| Aim {
                cell: size.opposite(aim.cell),
                way: aim.way.map(Direction::opposite),
            });
            aims.extend(twins.collect::<Vec<_>>());
        }
        let mut ways_in = vec![0; size.area()];
        for aim in &aims {
            ways_in[size.index(aim.cell)] |= aim.way.map_or(u8::MAX, |way| 1 << way as u8);
        }
        let pending = board.strikes().filter(|strike| strike.step >= board.step());
        Self {
            board,
            aims,
            welcomes_harm: false,
            size,
            is_mirrored: has(Twist::Mirror),
            has_passages: has(Twist::Portal),
            has_arrows: has(Twist::Arrows),
            ways_in,
            dangers: pending.map(|strike| Danger::of(strike, board)).collect(),
        }
    }

    /// The steps that a head can take from `cell`, having come `heading`, each with where it leads.
    pub(super) fn steps(
        &self,
        cell: Cell,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, Cell)> {
        let forced = self
            .has_arrows
            .then(|| self.board.arrow(cell, heading))
            .flatten();
        let ways = heading
            .ways_on()
            .filter(move |&way| forced.is_none_or(|it| it == way));
        ways.map(move |way| {
            let ahead = self.board.rules().neighbour(cell, way);
            let exit = self
                .has_passages
                .then(|| self.board.contacts().exit(ahead))
                .flatten();
            (way, exit.unwrap_or(ahead))
        })
    }

    /// The cell that a mirrored snake is on while this one is on `cell`. With no mirror it is `cell` itself.
    pub(super) fn twin(&self, cell: Cell) -> Cell {
        if self.is_mirrored {
            self.size.opposite(cell)
        } else {
            cell
        }
    }

    /// Whether entering `cell` going `way` reaches an aim.
    pub(super) fn is_aim(&self, cell: Cell, way: Direction) -> bool {
        self.size.contains(cell) && self.ways_in[self.size.index(cell)] & 1 << way as u8 != 0
    }

    pub(super) fn is_food(&self, cell: Cell) -> bool {
        self.board.is_food(cell) || self.board.is_food(self.twin(cell))
    }

    /// What entering `cell` going `way` would meet, as the board stands now.
    pub(super) fn contact(&self, cell: Cell, way: Direction) -> Contact {
        let own = self.board.contact(cell);
        let twin = if self.is_mirrored {
            self.board.contact(self.twin(cell))
        } else {
            own
        };
        match [own, twin] {
            [solid @ Contact::Solid(_), _] | [_, solid @ Contact::Solid(_)] => solid,
            _ if self.is_aim(cell, way) => Contact::Edible,
            [Contact::Harmful, _] | [_, Contact::Harmful] if self.welcomes_harm => Contact::Edible,
            [Contact::Harmful, _] | [_, Contact::Harmful] => Contact::Harmful,
            [Contact::Clear, other] | [other, _] => other,
        }
    }

    /// Whether a head that is on `cell`, `steps` after the coming step, can no longer get clear of a blow.
    pub(super) fn is_doomed(&self, cell: Cell, steps: u32) -> bool {
        self.dangers
            .iter()
            .filter(|danger| steps <= danger.due)
            .any(|danger| {
                let depth = |cell| danger.depths.get(&cell).copied().unwrap_or(0);
                depth(cell).max(depth(self.twin(cell))) > danger.due - steps
            })
    }
}

impl Danger {
    fn of(strike: &Strike, board: &BoardView) -> Self {
        let around = |cell| Direction::ALL.map(|way| board.rules().neighbour(cell, way));
        let mut depths: BTreeMap<_, _> =
            strike.cells.iter().map(|&cell| (cell, u32::MAX)).collect();
        let is_safe =
            |cell: &Cell| !depths.contains_key(cell) && board.contacts().grid.is_floor(*cell);
        let rim = strike
            .cells
            .iter()
            .filter(|&&cell| around(cell).iter().any(is_safe));
        let mut frontier: VecDeque<_> = rim.map(|&cell| (cell, 1)).collect();
        while let Some((cell, depth)) = frontier.pop_front() {
            if let Some(known) = depths.get_mut(&cell).filter(|known| **known == u32::MAX) {
                *known = depth;
                frontier.extend(around(cell).map(|next| (next, depth + 1)));
            }
        }
        Self {
            due: (strike.step - board.step()) as u32,
            depths,
        }
    }
}
