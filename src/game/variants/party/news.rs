//! What happens only in a party, for its pictures, sounds and awards.

use bevy::prelude::*;

use crate::game::{
    cell::Cell,
    rules::{RaceCharm, Seat},
};

/// The snake in `seat` did something on `cell`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PartyNews {
    pub(crate) seat: Seat,
    pub(crate) cell: Cell,
    pub(crate) event: PartyEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartyEvent {
    /// It was stopped short of a crash, by its bubble, a team-mate, a beetle or a helmet.
    Bounced,
    /// Its bubble has gone.
    BubblePopped,
    /// It had fallen, and is back on the board.
    Returned,

    /// It is out, and its beetle is landing.
    BeetleCame,
    /// Its beetle ate a food.
    Pinched,

    /// It fell, and dropped this much fruit.
    Dropped(u32),
    /// Its coil took fruit from a rival.
    Stole {
        from: Seat,
        fruit: u32,
    },
    TookCharm(RaceCharm),
    /// Its charm struck the cell, or worked there.
    CharmWorked(RaceCharm),
    /// Its charm's time was up.
    CharmEnded,

    /// Its coil hatched a friend's egg.
    Hatched,
}
