//! The bosses of stages 5 and 10. Each sits in the middle, and strikes the floor in a pattern that repeats.

use super::{BOARD_SIZE, CardExpedition};
use crate::game::cell::Cell;

/// The scorpion's bands are this many cells wide.
const BAND: i32 = 3;
/// The owl takes this many rings, besides the outer wall, for the edges, and the rest for the middle.
const EDGE_RINGS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Boss {
    /// Sweeps the board in bands: from top to bottom, and then from left to right.
    Scorpion,
    /// Dives at the head's row and column, then beats the edges, dives again, and beats the middle.
    Owl,
}

impl CardExpedition {
    pub(crate) fn boss(&self) -> Option<Boss> {
        Boss::of_stage(self.stage)
    }
}

impl Boss {
    /// The middle of the three by three walls that it sits on.
    pub(crate) const PLACE: Cell = Cell::new(BOARD_SIZE.width / 2, BOARD_SIZE.height / 2);

    pub(crate) fn of_stage(stage: u32) -> Option<Self> {
        match stage {
            5 => Some(Self::Scorpion),
            CardExpedition::STAGES => Some(Self::Owl),
            _ => None,
        }
    }

    /// The name of its picture in `assets/art/items`, and of its messages.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The steps from a blow's announcement to its fall. There is time to cross any of its patterns.
    pub(super) fn warning(self) -> u64 {
        match self {
            Self::Scorpion => 9,
            Self::Owl => 11,
        }
    }

    /// Whether its blow with this `number` covers `cell`, with the snake's head on `head`.
    pub(super) fn covers(self, number: i32, cell: Cell, head: Cell) -> bool {
        match self {
            Self::Scorpion => scorpion_covers(number, cell),
            Self::Owl => owl_covers(number, cell, head),
        }
    }
}

fn scorpion_covers(number: i32, cell: Cell) -> bool {
    const ROWS: i32 = (BOARD_SIZE.height - 2) / BAND;
    const COLUMNS: i32 = (BOARD_SIZE.width - 2) / BAND;
    // The last column is left over, and joins the last band.
    let band_of = |place: i32, bands: i32| ((place - 1) / BAND).min(bands - 1);
    let band = number % (ROWS + COLUMNS);
    if band < ROWS {
        band_of(cell.y, ROWS) == band
    } else {
        band_of(cell.x, COLUMNS) == band - ROWS
    }
}

fn owl_covers(number: i32, cell: Cell, head: Cell) -> bool {
    match number % 4 {
        1 => BOARD_SIZE.ring(cell) <= EDGE_RINGS,
        3 => BOARD_SIZE.ring(cell) > EDGE_RINGS,
        _ => cell.x.abs_diff(head.x) <= 1 || cell.y.abs_diff(head.y) <= 1,
    }
}
