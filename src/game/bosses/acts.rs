//! What every attack has: a warning before it, and an opening after it.

use super::arena::Arena;
use crate::game::{
    board::{Act, Boss, Deed, Opening},
    cell::Cell,
    rules::Weakness,
};

/// Announces an attack on `marked`, for a fair time.
pub(super) fn wind_up(boss: &mut Boss, marked: Vec<Cell>, steps: u8, arena: &Arena) {
    boss.begin(Act::WindingUp, arena.fair(steps));
    boss.marked = marked;
    boss.moves = 0;
    boss.attacks = boss.attacks.wrapping_add(1);
    boss.deeds.push(Deed::WoundUp);
}

/// Leaves the boss open. If this phase lets a bite hurt it, that must be on one of the `soft` cells.
pub(super) fn open(boss: &mut Boss, opening: Opening, soft: Vec<Cell>, arena: &Arena) {
    let phase = arena.phase;
    boss.begin(Act::Open(opening), phase.open_for);
    if phase.hurt_by != Weakness::Coil {
        boss.soft = soft;
    }
    boss.can_be_coiled = phase.hurt_by != Weakness::Bite;
    boss.attacks = 0;
    boss.deeds.push(Deed::Opened(opening));
}
