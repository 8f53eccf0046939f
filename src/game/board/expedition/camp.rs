//! What is on offer between two stages. `Move::Choose` picks from the options by their place.

use crate::game::rules::{Twist, expedition::CharmId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Camp {
    pub(crate) offer: Offer,
    /// The first costs nothing, and is taken in place of one that is missing or too dear.
    pub(crate) options: Vec<CampOption>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// `Go` to each stop that the route leads on to.
    Fork,
    /// `Take` each of the cards, `Skip`, or `Reroll`.
    Charms { cards: Vec<CharmId>, rerolls: u32 },
    /// `Leave`, `Take` each of the cards, `Heal`, or `Upgrade` each charm that can rise. If none can, `Polish`.
    Shop { cards: Vec<CharmId> },
    /// `Heal` (or with no heart lost `NewHeart`, or else `Leave`), or `Shed`.
    Rest,
    /// `Dare` or `Decline`.
    Odd(Twist),
    /// Every place is taken. `GiveUp` each of them for `charm`, or go `Back` to the offer that it came `from`.
    Swap {
        charm: CharmId,
        price: u32,
        from: Box<Offer>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CampOption {
    pub(crate) choice: Choice,
    /// The coins that it costs.
    pub(crate) price: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Goes to the stop with this place in the route's next row.
    Go(usize),
    /// Puts a charm on, or raises its level.
    Take(CharmId),
    Skip {
        coins: u32,
    },
    Reroll,
    GiveUp(CharmId),
    Back,
    Upgrade(CharmId),
    /// Adds to all damage, for the rest of the run.
    Polish,
    /// Brings back lost hearts.
    Heal {
        hearts: u8,
    },
    /// A snake that has lost none gains one more.
    NewHeart,
    Shed {
        segments: usize,
    },
    Leave,
    /// Fights with the twist, for the better prize.
    Dare,
    /// Fights without it, for the usual prize.
    Decline,
}
