//! The board as every pilot reads it: where a step leads, what is worth reaching, and what is in the way.
//!
//! This is the one place where the pilots learn what twists, creatures and the ground have done to the board.

use std::{
    collections::{BTreeMap, VecDeque},
    ops::RangeInclusive,
};

use crate::game::{
    Act, Aim, BoardView, Boss, BossAttack, Cell, Contact, Direction, Doing, Rules, Size, Strike,
    Tile, Twist, bosses,
    creatures::{CHARGE_CELLS_PER_STEP, lane_cells},
};

pub(super) struct Terrain<'a, 'w> {
    pub(super) board: &'a BoardView<'w>,
    pub(super) aims: Vec<Aim>,
    /// With this, what is harmful counts as edible.
    pub(super) welcomes_harm: bool,
    size: Size,
    is_mirrored: bool,
    has_passages: bool,
    has_arrows: bool,
    /// Whether there is any ice or quicksand.
    pub(super) has_special_ground: bool,
    /// For each cell, a bit for each direction in which entering it reaches an aim.
    ways_in: Vec<u8>,
    /// The cells of the beetles that players steer, which are a meal from any side but the front.
    beetles: Vec<Cell>,
    dangers: Vec<Danger>,
    /// The cells that creatures have announced, each with the steps after the coming one in which to keep off it.
    announced: BTreeMap<Cell, RangeInclusive<u32>>,
}

/// A blow that is yet to fall.
struct Danger {
    /// The blow falls this many steps after the coming one.
    due: u32,
    /// For each cell that it covers, the steps that it takes to get clear.
    depths: BTreeMap<Cell, u32>,
}

impl<'a, 'w> Terrain<'a, 'w> {
    pub(super) fn of(board: &'a BoardView<'w>) -> Self {
        let size = board.rules().size;
        let has = |twist| board.rules().twists.contains(&twist);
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
            ways_in[size.index(aim.cell)] |= aim.way.map_or(u8::MAX, bit_of);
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
            has_special_ground: board.rules().has_special_ground(),
            ways_in,
            beetles: steered_beetles(board),
            announced: announced_cells(board),
            dangers: pending.map(|strike| Danger::of(strike, board)).collect(),
        }
    }

    /// The steps that a head can take from `cell`, having come `heading`, each with where it leads.
    pub(super) fn steps(
        &self,
        cell: Cell,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, Cell)> {
        let forced = if self.has_arrows || self.has_special_ground {
            self.board.forced_way(cell, heading)
        } else {
            None
        };
        let ways = heading
            .ways_on()
            .filter(move |&way| forced.is_none_or(|it| it == way));
        ways.map(move |way| {
            let ahead = self.board.rules().neighbour(cell, way);
            if self.has_passages
                && let Some(exit) = self.board.contacts().exit(ahead)
            {
                return (way, exit);
            }
            (way, ahead)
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
        self.size.contains(cell) && self.ways_in[self.size.index(cell)] & bit_of(way) != 0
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
        let is_harmful = own == Contact::Harmful || twin == Contact::Harmful;
        if own.is_solid() && self.beetles.contains(&cell) && self.board.can_bite(cell, way) {
            Contact::Edible
        } else if own.is_solid() {
            own
        } else if twin.is_solid() {
            twin
        } else if self.is_aim(cell, way) || (is_harmful && self.welcomes_harm) {
            Contact::Edible
        } else if is_harmful {
            Contact::Harmful
        } else if own == Contact::Clear {
            twin
        } else {
            own
        }
    }

    /// Whether entering `cell` going `way` in the coming step is a crash, or leads surely to one.
    pub(super) fn is_fatal(&self, cell: Cell, way: Direction) -> bool {
        self.contact(cell, way).is_solid()
            || self.is_doomed(cell, 0)
            || self.slides_to_a_crash(cell, way)
    }

    /// Whether a head that runs into `cell` only waits there, for a friend or a friend's egg.
    pub(super) fn is_friend(&self, cell: Cell) -> bool {
        let board = self.board;
        let is_other_snake = || {
            board.contacts().grid.is_segment(cell) && !board.cells_of(&board.you).contains(&cell)
        };
        board.rules().together().is_some()
            && (is_other_snake() || board.eggs().any(|it| it == cell))
    }

    /// Whether `cell` is ice that carries a head going `way` into something that will not move.
    pub(super) fn slides_to_a_crash(&self, cell: Cell, way: Direction) -> bool {
        let rules = self.board.rules();
        if !self.has_special_ground || !self.board.is_ice(cell) {
            return false;
        }
        // A row of ice can wrap round for ever.
        let mut line = rules.cells_ahead(cell, way).take(self.size.area());
        let end = line.find(|&it| !self.board.is_ice(it));
        end.is_some_and(|it| matches!(rules.tile(it), Tile::Wall | Tile::Lantern))
    }

    /// Whether `cell` becomes a pit once a tail has left it.
    pub(super) fn sinks(&self, cell: Cell) -> bool {
        self.has_special_ground && self.board.rules().tile(cell) == Tile::Quicksand
    }

    /// Whether a head that is on `cell`, `steps` after the coming step, is in the way of a blow or a creature.
    pub(super) fn is_doomed(&self, cell: Cell, steps: u32) -> bool {
        let announced = self.announced.get(&cell);
        announced.is_some_and(|when| when.contains(&steps)) || self.is_struck(cell, steps)
    }

    /// Whether a head that is on `cell`, `steps` after the coming step, can no longer get clear of a blow.
    pub(super) fn is_struck(&self, cell: Cell, steps: u32) -> bool {
        self.dangers
            .iter()
            .filter(|danger| steps <= danger.due)
            .any(|danger| {
                let depth = |cell| danger.depths.get(&cell).copied().unwrap_or(0);
                depth(cell).max(depth(self.twin(cell))) > danger.due - steps
            })
    }
}

fn steered_beetles(board: &BoardView) -> Vec<Cell> {
    let creatures = board.creatures().into_iter();
    let steered = creatures.filter(|it| it.steered.is_some());
    steered.map(|it| *it.cell).collect()
}

/// Without the verbs there is only the fox of the twist `hunter`, and its pounce is a [`Strike`].
fn announced_cells(board: &BoardView) -> BTreeMap<Cell, RangeInclusive<u32>> {
    let rules = board.rules();
    let mut cells = BTreeMap::new();
    if !rules.has_verbs() {
        return cells;
    }
    let mut announce = |cell, first: u32, last: u32| {
        let when: &mut RangeInclusive<u32> = cells.entry(cell).or_insert(first..=last);
        *when = first.min(*when.start())..=last.max(*when.end());
    };
    for seen in board.creatures() {
        let (cell, creature) = (*seen.cell, seen.state);
        let wait = u32::from(creature.wait);
        // It stands on its new cell for at least as long as it took to get there.
        let leaves = wait + u32::from(creature.duration);
        match creature.doing {
            Doing::Stepping(way) => announce(rules.neighbour(cell, way), wait, leaves),
            Doing::Tunnelling(exit) => announce(exit, wait, leaves),
            _ => {}
        }
        // A charge ends at a wall, but a body may have moved on by then.
        for (index, cell) in lane_cells(cell, creature, rules).into_iter().enumerate() {
            let arrives = wait.saturating_sub(1) + (index / CHARGE_CELLS_PER_STEP) as u32;
            announce(cell, arrives.saturating_sub(1), arrives + 1);
        }
    }
    if let Some(boss) = board.boss() {
        announce_boss(boss, rules, announce);
    }
    cells
}

/// A boss's other blows are each a [`Strike`], and it walks into no head's path.
fn announce_boss(boss: &Boss, rules: &Rules, mut announce: impl FnMut(Cell, u32, u32)) {
    let attack = rules.boss().map(|it| it.phases[boss.phase].attack);
    let wait = u32::from(boss.wait);
    if let Act::Stepping(way) = boss.act {
        for cell in &boss.cells {
            announce(cell.towards(way), wait, wait + u32::from(boss.duration));
        }
    } else if let Some(BossAttack::Charge(_)) = attack {
        let cells_per_step = boss.cells.len().isqrt() * bosses::CHARGE_CELLS_PER_STEP;
        for (index, &cell) in boss.marked.iter().enumerate() {
            let arrives = wait.saturating_sub(1) + (index / cells_per_step) as u32;
            announce(cell, arrives.saturating_sub(1), arrives + 1);
        }
    }
}

fn bit_of(way: Direction) -> u8 {
    1 << way as u8
}

impl Danger {
    fn of(strike: &Strike, board: &BoardView) -> Self {
        const UNKNOWN: u32 = u32::MAX;
        let around = |cell| board.rules().neighbours(cell);
        let mut depths: BTreeMap<_, _> = strike.cells.iter().map(|&cell| (cell, UNKNOWN)).collect();
        let is_safe =
            |cell: &Cell| !depths.contains_key(cell) && board.contacts().grid.is_floor(*cell);
        let rim = strike
            .cells
            .iter()
            .filter(|&&cell| around(cell).iter().any(is_safe));
        let mut frontier: VecDeque<_> = rim.map(|&cell| (cell, 1)).collect();
        while let Some((cell, depth)) = frontier.pop_front() {
            if let Some(known) = depths.get_mut(&cell)
                && *known == UNKNOWN
            {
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
