//! A rival as an ally: it fights, hatches eggs and takes care, but leaves the glory to the people.

use crate::{
    autopilot::{
        clumsy::safe_way_to_food,
        hunt::{Hunt, Spared, ample_room},
    },
    game::{BoardView, Boss, BossRules, Move, Seat, Strength},
};

/// An ally hunts creatures for some of the steps in each stretch of this many, and grazes in the rest.
const STRETCH: u64 = 120;

/// Its strength is how hard it fights. Every ally is careful, since its falls cost everyone's hearts.
pub(in crate::autopilot) fn ally_move(
    hunt: &mut Hunt,
    strength: Strength,
    board: &BoardView,
) -> Move {
    // An egg that lies still is the easiest to coil.
    if board.you.has_crashed {
        return Move::Straight;
    }
    let way = hunt.way_sparing(board, ample_room(board), spared(strength, board));
    Move::Steer(way.unwrap_or_else(|| safe_way_to_food(board)))
}

fn spared(strength: Strength, board: &BoardView) -> Spared {
    let Seat(seat) = *board.you.seat;
    // The first seat is a person's, so a rival there stands in for one, and plays to win.
    if seat == 0 {
        return Spared::Nothing;
    }
    let keen_percent = match strength {
        Strength::Easy => 40,
        Strength::Normal => 65,
        Strength::Hard => 85,
        Strength::Expert => 100,
    };
    // Allies take their breaks at different times.
    let moment = (board.step() + seat as u64 * STRETCH / 3) % STRETCH;
    if moment * 100 >= keen_percent * STRETCH {
        Spared::AllFoes
    } else if board.boss().is_some_and(is_left_to_people) {
        Spared::Boss
    } else {
        Spared::Nothing
    }
}

/// People get the first part of each opening to themselves, and the last blow of each phase.
fn is_left_to_people(boss: &Boss) -> bool {
    let has_just_opened = boss.wait > boss.duration - boss.duration / 4;
    has_just_opened || boss.health <= BossRules::HIT
}
