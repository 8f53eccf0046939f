//! What rivals do differently in each way to play a party.

pub(super) mod together;
