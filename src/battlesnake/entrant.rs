//! Who plays in a series of games.

use super::client::Bot;
use crate::game::Strength;

pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) player: Player,
}

pub(crate) enum Player {
    Bot(Box<Bot>),
    Rival(Strength),
    /// Whoever is at the window.
    Human,
}
