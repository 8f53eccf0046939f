//! Finds a shortest win of a puzzle, which is a level with `pace: turns`.
//!
//! A search tries millions of moves, which is too many for the real systems. So `model` plays them
//! on plain data, with the rule functions of `game/creatures`, and a test holds it against the systems.
//!
//! | Part | Holds |
//! | --- | --- |
//! | `position`, `layout` | what changes in a puzzle, and what does not |
//! | `model`, `coils` | one move; the loops that have been worked out already |
//! | `packing`, `visited` | a position in a few bytes; all that a search has seen |
//! | `bound`, `search` | how many moves must still come at least; A* |
//! | `advice` | what to tell a player who asks for a hint |

mod advice;
mod bound;
mod coils;
mod layout;
mod model;
mod packing;
mod position;
mod search;
mod visited;

pub(crate) use self::advice::{Advice, advise};
pub use self::{
    model::{Model, Played},
    position::Position,
    search::{NoSolution, solve, solve_after},
};
