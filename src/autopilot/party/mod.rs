//! What the rivals know of each way to play a party.

pub(super) mod fruit_race;
pub(super) mod together;
