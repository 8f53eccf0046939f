//! Chooses the sounds that only a party has.

pub(super) mod fruit_race;
