//! Ice, quicksand, placed food and the refusals of a puzzle.

use super::*;
use crate::game::{Expiry, Food};

#[test]
fn a_head_on_ice_cannot_turn() {
    let grid = "#######/#>~~..#/#.....#/#....*#/#######";
    let mut room = Room::played("length: 1", grid, "RDDD");
    assert_eq!(room.head(), Cell::new(4, 2));
}

#[test]
fn a_charger_slides_on_over_ice() {
    let end_of_charge = |ground: &str| {
        let grid = format!(
            "{0}/#p...{ground}{1}#/#.^.......{1}#/#*........{1}#/{0}",
            "#".repeat(23),
            ".".repeat(12)
        );
        // The head shows itself, and then circles out of the way.
        let mut room = Room::new("length: 1", &grid, &format!("URDD{}", "RULD".repeat(6)));
        room.step_until(|room| room.doing() == Some(Doing::Panting));
        room.creature().expect("alive").0.x
    };
    assert_eq!(end_of_charge("~~~~~"), end_of_charge(".....") + 5);
}

#[test]
fn quicksand_sinks_behind_the_tail_and_fills_again() {
    let grid = "########/#>%....#/#......#/#.....*#/########";
    let mut room = Room::new("length: 2", grid, &format!("RRR{}", "RDLU".repeat(10)));
    room.step_until(|room| room.steps() == 2);
    assert_eq!(room.cells_with::<Expiry>(), []);
    room.step_until(|room| room.steps() == 3);
    assert_eq!(room.cells_with::<Expiry>(), [Cell::new(2, 1)]);
    room.0.finish();
    assert_eq!(
        (room.cells_with::<Expiry>(), room.outcome()),
        (vec![], None)
    );

    let mut fallen = Room::played("length: 2", grid, "RRDLU");
    assert_eq!(fallen.outcome(), Some(Outcome::Pit));
}

#[test]
fn placed_food_is_not_replaced() {
    let grid = "######/#>*.*#/#....#/######";
    let mut room = Room::played("length: 1", grid, "R");
    assert_eq!(room.cells_with::<Food>(), [Cell::new(4, 1)]);
}

#[test]
fn a_puzzle_refuses_a_move_into_something_solid_and_plays_no_step() {
    let grid = "######/#>z.*#/#....#/######";
    // Up is a wall, Right the sleeper, and Left straight back.
    let mut room = Room::played("pace: turns", grid, "URLD");
    assert_eq!((room.steps(), room.head()), (1, Cell::new(1, 2)));
    assert_eq!(room.outcome(), None);
}
