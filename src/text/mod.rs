//! Words for people to read, in the window or in a terminal.

pub(crate) mod cause;
pub(crate) mod language;
pub(crate) mod right_to_left;
mod rule_errors;
pub(crate) mod terminal;
