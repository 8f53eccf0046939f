//! Puzzles: the solver, its commands, playing one, and making one.

mod commands;
mod editing;
mod playing;
mod solver;

/// The shortest win takes six moves. Two moves down lead into a dead end.
const DEAD_END: &str = "pace: turns\nlength: 3\n\n#######\n#>..*.#\n#.##..#\n#.##.*#\n#######";
/// A snake of three can coil nothing.
const IMPOSSIBLE: &str = "pace: turns\nlength: 3\n\n#######\n#>....#\n#..z..#\n#.....#\n#######";

/// A long snake in a wide room, which has far more positions than a search can try.
fn huge() -> String {
    let floor = format!("{}\n", ".".repeat(40)).repeat(20);
    format!("pace: turns\nlength: 30\n\n>\n{floor}.....z.....z.....z\n{floor}")
}
