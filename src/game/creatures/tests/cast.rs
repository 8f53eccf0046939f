//! What each creature does.

use super::*;
use crate::{
    assets,
    game::{Direction, Food},
    levels::{all_species, read_species},
};

/// A snake of one segment goes round and round a square of four cells.
fn circling(laps: usize) -> String {
    "RDLU".repeat(laps)
}

#[test]
fn every_file_is_a_species_with_a_mark_of_its_own() {
    for path in assets::paths_in("creatures", ".toml") {
        read_species(&path).expect(&path);
    }
    let mut marks: Vec<_> = all_species().iter().map(|species| species.mark).collect();
    let count = marks.len();
    marks.sort_unstable();
    marks.dedup();
    assert_eq!(marks.len(), count);
    assert!("brhzpcmwf".chars().all(|mark| marks.contains(&mark)));
}

#[test]
fn a_beetle_walks_straight_and_turns_at_a_wall() {
    let grid = "#########/#>.#.b..#/#..#....#/#..#....#/#......*#/#########";
    let mut room = Room::new("length: 1", grid, &circling(10));
    let mut path = vec![Cell::new(5, 1)];
    while room.0.step() {
        path.push(room.creature().expect("alive").0);
        path.dedup();
    }
    assert_eq!(path[..4], [[5, 1], [6, 1], [7, 1], [6, 1]].map(Cell::from));
}

#[test]
fn near_a_head_a_beetle_shows_its_turn_and_far_from_one_it_turns_at_once() {
    for (gap, shows_turn) in [(1, true), (9, false)] {
        let [floor, wall] = [".", "#"].map(|it| it.repeat(gap));
        let grid = format!("#####{wall}/#>.{floor}b#/#..{floor}.#/#*.{floor}.#/#####{wall}");
        let mut room = Room::new("length: 1", &grid, &circling(10));
        let mut has_shown_turn = false;
        room.step_until(|room| {
            let (cell, beetle) = room.creature().expect("alive");
            match beetle.doing {
                Doing::Turning(way) => has_shown_turn |= way != beetle.facing,
                Doing::Stepping(way) => assert_eq!(way, beetle.facing),
                _ => {}
            }
            cell.y == 3 && beetle.facing != Direction::Down
        });
        assert_eq!(has_shown_turn, shows_turn);
    }
}

#[test]
fn a_hedgehog_edges_away_from_a_body() {
    let grid = "#########/#>......#/#..h....#/#.......#/#.......#/#......*#/#########";
    let mut room = Room::new("length: 3", grid, &circling(10));
    room.step_until(|room| room.steps() == 20);
    let (hedgehog, _) = room.creature().expect("alive");
    assert!(hedgehog.x > 3 || hedgehog.y > 3, "{hedgehog:?}");
}

#[test]
fn a_crow_takes_off_when_a_body_crowds_it() {
    let grid = "#########/#.......#/#>......#/#..w*...#/#.......#/#########";
    for (length, takes_off) in [(2, false), (9, true)] {
        let mut room = Room::new(&format!("length: {length}"), grid, "RRRURRDDDLLL");
        room.step_until(|room| room.doing() == Some(Doing::Pecking));
        while room.doing() == Some(Doing::Pecking) && room.0.step() {}
        assert_eq!(room.doing() == Some(Doing::Flying), takes_off, "{length}");
    }
}

#[test]
fn a_rabbit_loses_a_step_where_it_must_turn() {
    let grid = "#########/#>....r.#/#.......#/#.......#/#......*#/#########";
    let mut room = Room::new("length: 1", grid, "RRR");
    let mut path = Vec::new();
    while room.0.step() {
        path.push(room.creature().expect("alive").0);
    }
    assert_eq!(path[..3], [[7, 1], [7, 1], [7, 2]].map(Cell::from));
}

#[test]
fn a_rabbit_keeps_its_distance_in_the_open() {
    let grid = format!(
        "{0}/#>...r{1}#/#*....{1}#/{0}",
        "#".repeat(22),
        ".".repeat(15)
    );
    let mut room = Room::new("length: 1", &grid, &"R".repeat(10));
    while room.0.step() {
        let (rabbit, _) = room.creature().expect("alive");
        assert!(rabbit.distance(room.head()) >= 4);
    }
}

#[test]
fn a_cornered_rabbit_is_caught() {
    let grid = "######/#r...#/#....#/#.^..#/#...*#/######";
    assert_eq!(Room::played("length: 1", grid, "UUL").creature(), None);
}

#[test]
fn a_crab_snips_off_the_body_that_lies_beside_it() {
    let grid = format!(
        "{0}/#>...{1}#/#..c.{1}#/#*...{1}#/{0}",
        "#".repeat(30),
        ".".repeat(24)
    );
    let mut room = Room::new("length: 20", &grid, &"R".repeat(24));
    room.step_until(|room| room.doing() == Some(Doing::Snipping));
    let (crab, state) = room.creature().expect("alive");
    assert_eq!(state.facing, Direction::Up);
    room.step_until(|room| room.doing() != Some(Doing::Snipping));
    assert_eq!(room.length() as i32, room.head().x - crab.x);
    assert_eq!(room.outcome(), None);
}

#[test]
fn a_mole_comes_up_on_the_cell_that_it_marked() {
    let grid = "##########/#>.......#/#........#/#........#/#......m.#/#.......*#/##########";
    let mut room = Room::new("length: 1", grid, &circling(20));
    room.step_until(|room| matches!(room.doing(), Some(Doing::Tunnelling(_))));
    let marked = room.doing();
    room.step_until(|room| room.doing() != marked);
    let (cell, mole) = room.creature().expect("alive");
    assert_eq!(
        (marked, mole.is_away()),
        (Some(Doing::Tunnelling(cell)), false)
    );
}

#[test]
fn a_crow_flies_over_a_wall_and_eats_the_food() {
    let grid = "###########/#>..#w#.*.#/#...#.#...#/#.........#/###########";
    let mut room = Room::new("length: 1", grid, &circling(20));
    room.step_until(|room| room.doing() == Some(Doing::Pecking));
    assert_eq!(room.creature().expect("alive").0, Cell::new(7, 1));
    room.step_until(|room| room.cells_with::<Food>().is_empty());
    assert_eq!(room.points(), 0);
}

#[test]
fn a_fox_catches_a_snake_that_only_circles() {
    let grid = "#########/#>......#/#.......#/#.....f.#/#......*#/#########";
    let mut room = Room::played("length: 1", grid, &circling(30));
    assert_eq!(room.outcome(), Some(Outcome::Creature));
}
