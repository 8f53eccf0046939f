//! The ways to play a party.

mod fruit_race;
mod last_snake;
mod together;
