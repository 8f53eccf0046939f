//! The speeds of a custom game, which players know by their numbers.

/// The time that a step takes at each speed.
pub(super) const STEPS_MS: [i32; 11] = [350, 320, 290, 260, 230, 200, 170, 140, 110, 80, 50];

/// The speeds are numbered from 1. A time that is not listed counts as the next quicker one.
pub(super) fn speed_number(step_ms: i32) -> i32 {
    STEPS_MS.partition_point(|&listed| listed > step_ms) as i32 + 1
}
