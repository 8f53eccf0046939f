//! What belongs to the player: what they have chosen, and what they have achieved.

pub(crate) mod assists;
pub(crate) mod bindings;
pub(crate) mod friends;
pub(crate) mod progress;
pub(crate) mod scores;
pub(crate) mod settings;
mod table_stars;
