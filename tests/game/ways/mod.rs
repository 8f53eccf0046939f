//! The ways to play a party.

mod fruit_race;
mod together;
mod last_snake;
