//! Bite, block and coil.

use super::*;
use crate::game::{Lantern, Ripe};

/// The food in the corner keeps random food off the board.
const BEETLE_FROM_BEHIND: &str = "#########/#>..b...#/#.......#/#......*#/#########";

#[test]
fn a_bite_from_behind_is_a_meal() {
    let mut room = Room::played("length: 1", BEETLE_FROM_BEHIND, "RRR");
    assert_eq!(room.creature(), None);
    assert_eq!((room.length(), room.points()), (2, 10));
    assert_eq!(room.outcome(), None);
}

#[test]
fn a_guarded_side_is_solid() {
    let mut room = Room::played(
        "length: 1",
        "#######/#.b..<#/#.....#/#....*#/#######",
        "LLL",
    );
    assert_eq!(room.outcome(), Some(Outcome::Creature));
    assert!(room.creature().is_some());
}

#[test]
fn a_creature_holds_still_for_a_bite_that_is_well_aimed() {
    // The beetle steps right in the sixth step, unless the head has lined up on it by then.
    let grid = "#########/#.b.....#/#.......#/#.......#/#.......#/#.......#/#.......#/#.......#/#.^....*#/#########";
    let mut passing = Room::played("length: 1", grid, "UUUURR");
    assert_eq!(passing.creature().expect("alive").0, Cell::new(3, 1));
    let mut aiming = Room::played("length: 1", grid, "UUUUUUU");
    assert_eq!((aiming.creature(), aiming.length()), (None, 2));
}

#[test]
fn a_creature_that_survives_a_bite_is_knocked_back_and_dazed() {
    let grid = "#########/#>p.....#/#.......#/#......*#/#########";
    let mut room = Room::played("length: 1", grid, "R");
    let (cell, boar) = room.creature().expect("alive");
    assert_eq!((cell, boar.doing), (Cell::new(2, 3), Doing::Dazed));
    assert_eq!((room.head(), room.outcome()), (Cell::new(2, 1), None));
}

#[test]
fn a_pinned_creature_holds_the_snake_up_and_does_not_hurt_it() {
    let boxed_in = "######/#...*#/#.####/#>pz.#/######";
    let mut room = Room::played("length: 1", boxed_in, "R");
    assert_eq!((room.head(), room.outcome()), (Cell::new(1, 3), None));
    let mut room = Room::played("length: 1", boxed_in, "RR");
    assert_eq!((room.head(), room.length()), (Cell::new(2, 3), 2));
}

/// The snake crosses the boar's row, so that the charge meets its body.
const BAITING: &str = "#########/#.......#/#.......#/#.......#/#.......#/#.......#/#.......#/\
                       #.......#/#p......#/#....^..#/#......*#/#########";

#[test]
fn a_body_blocks_a_charge_and_then_one_bite_is_enough() {
    let mut room = Room::new("length: 9", BAITING, "UUUUUUULDDDDDD");
    room.step_until(|room| matches!(room.doing(), Some(Doing::WindingUp { .. })));
    let wound_up = room.steps();
    room.step_until(|room| !matches!(room.doing(), Some(Doing::WindingUp { .. })));
    assert!((room.steps() - wound_up) * 135 >= 600, "a person has time");

    room.step_until(|room| room.doing() == Some(Doing::Dazed));
    let (cell, boar) = room.creature().expect("alive");
    assert_eq!((cell, boar.wait), (Cell::new(4, 8), 12));
    room.0.finish();
    assert_eq!((room.creature(), room.outcome()), (None, None));
}

#[test]
fn a_boar_that_a_body_has_blocked_dies_in_one_coil() {
    let mut room = Room::new("length: 12", BAITING, "UUUULLDDDDR");
    room.step_until(|room| room.doing() == Some(Doing::Dazed));
    room.step_until(|room| room.creature().is_none());
    assert_eq!(room.points(), 60);
}

#[test]
fn a_head_that_stays_in_the_lane_is_run_down() {
    let grid = "############/#p.......<.#/#..........#/#.........*#/############";
    let mut room = Room::played("length: 1", grid, "LLLLLLLL");
    assert_eq!(room.outcome(), Some(Outcome::Creature));
}

fn round_the_middle(thing: char) -> String {
    format!("########/#......#/#.>....#/#..{thing}...#/#......#/#......#/#.....*#/########")
}

#[test]
fn seven_segments_coil_a_cell_in_the_open_and_six_do_not() {
    let grid = round_the_middle('z');
    let mut room = Room::played("length: 7", &grid, "RRDDLLU");
    assert_eq!(room.creature(), None);
    // A creature that a coil kills gives points, but no length.
    assert_eq!((room.length(), room.points()), (7, 30));
    assert!(
        Room::played("length: 6", &grid, "RRDDLLU")
            .creature()
            .is_some()
    );
}

#[test]
fn five_segments_coil_a_cell_by_a_wall_and_four_do_not() {
    let grid = "########/#.vz...#/#......#/#......#/#.....*#/########";
    assert_eq!(Room::played("length: 5", grid, "DRRU").creature(), None);
    assert!(Room::played("length: 4", grid, "DRRU").creature().is_some());
}

#[test]
fn a_coil_ripens_food_to_double_points_but_only_with_the_verbs() {
    let grid = round_the_middle('*');
    let mut coiled = Room::played("length: 7, twists: coil", &grid, "RRDDLLU");
    assert_eq!(coiled.cells_with::<Ripe>(), [Cell::new(3, 3)]);
    for (keys, points) in [("length: 7, twists: coil", 20), ("length: 7", 10)] {
        assert_eq!(Room::played(keys, &grid, "RRDDLLUR").points(), points);
    }
}

#[test]
fn the_goal_clear_is_won_in_the_step_in_which_the_last_thing_goes() {
    let grid = "########/#......#/#.>*...#/#..L...#/#......#/#......#/########";
    let mut room = Room::new("length: 7, goal: clear", grid, "RRDDLLU");
    room.step_until(|room| room.steps() == 6);
    assert_eq!(room.outcome(), None);
    room.0.finish();
    assert_eq!((room.outcome(), room.steps()), (Some(Outcome::Won), 7));
    let world = room.0.world_mut();
    assert!(world.query::<&Lantern>().single(world).expect("one").is_lit);
}

#[test]
fn in_a_room_to_be_cleared_a_snake_that_is_long_enough_grows_no_more() {
    let grid = "############/#>.........#/#..........#/#..........#/#..........#/#.....z....#/#..........#/############";
    for (goal, length) in [("clear", 23), ("40", 25)] {
        let level: Level = format!("goal: {goal}\nlength: 20\n{}", grid.replace('/', "\n"))
            .parse()
            .expect("a level");
        let rules = level.rules(1).expect("playable");
        let mut room = Room(Simulation::new(rules, 1, [Pilot::Forager]).expect("playable"));
        room.step_until(|room| room.points() == 50);
        assert_eq!(room.length(), length, "{goal}");
    }
}

#[test]
fn a_level_that_could_never_be_cleared_is_refused() {
    for (mark, is_refused) in [
        ("z", true),
        ("L", true),
        ("*", true),
        ("m", false),
        ("w", false),
    ] {
        let text = format!("goal: clear\n########\n#>...#{mark}#\n#....###\n########");
        let rules = text.parse::<Level>().map(|level| level.rules(1));
        assert_eq!(!matches!(rules, Ok(Ok(_))), is_refused, "{mark}");
    }
}
