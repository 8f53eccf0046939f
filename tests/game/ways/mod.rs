//! The ways to play a party.

mod together;
