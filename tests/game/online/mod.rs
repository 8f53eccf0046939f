//! Online parties over real connections, all on loopback.

mod fruit_race;
mod headless;
mod identity;
mod keeping;
mod windows;

/// So little room that a round is soon over.
const CRAMPED: &str = "name: Cramped\n#######\n#>....#\n#.....#\n#....<#\n#######";
