//! The three ways to play a party, from the lobby on.

mod last_snake;
