//! Level files and their rules.

use bevy::prelude::KeyCode::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;
use snake::{
    Ending, Launch, Phase,
    game::{Cell, Grid, Outcome, Rules},
    levels::Level,
};

use crate::support::*;

const GATES: &str = "; two ways through
name: Gates
goal: 3

####..####
# >  1   #

#  ###   #
#  # # 1 #
#  ###
####..####
";

pub fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn gates() -> Rules {
    level(GATES).rules(1).unwrap()
}

#[test]
fn a_snake_starts_as_one_cell_and_unrolls() {
    let lengths =
        ["", "D", "DR", "DRR", "DRRR"].map(|script| after(&gates(), 1, script).1.snake.len());
    assert_eq!(lengths, [1, 2, 3, 4, 4]);
}

#[test]
fn a_tunnel_and_an_open_edge_each_take_one_step() {
    assert_eq!(
        after(&gates(), 1, "RRR").1.snake[..2],
        [Cell::new(8, 4), Cell::new(4, 1)]
    );
    assert_eq!(after(&gates(), 1, "DLLL").1.head(), Cell::new(9, 2));
    let chained = level(">12#\n#21.\n....\n....").rules(1).unwrap();
    assert_eq!(after(&chained, 1, "R").1.head(), Cell::new(3, 1));
    let into_a_wall = level(">1..\n..1#\n....\n....").rules(1).unwrap();
    assert_eq!(
        after(&into_a_wall, 1, "R").0,
        Ending::Finished(Outcome::Wall)
    );
}

#[test]
fn food_is_never_on_a_tunnel_or_on_floor_that_is_sealed_off() {
    let mut rules = gates();
    rules.foods = 4096;
    let mut game = scripted(&rules, 1, "");
    assert!(game.world_mut().resource::<Grid>().free_cells().is_empty());
    let board = BoardState::of(game.world_mut());
    let bare: Vec<_> = rules
        .size
        .cells()
        .filter(|cell| !board.food.contains(cell) && !board.walls.contains(cell))
        .collect();
    assert_eq!(bare, [[2, 1], [5, 1], [4, 4], [7, 4]].map(Cell::from));
}

#[test]
fn reaching_the_goal_wins() {
    let mut game = piloted(&gates(), 1);
    assert_eq!(
        (
            game.finish().outcome,
            BoardState::of(game.world_mut()).score.meals
        ),
        (Ending::Finished(Outcome::Won), 3)
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let padded = GATES
        .replace('\n', "  \r\n")
        .replace("name:", "  NAME :  ")
        .replace("goal: ", "Goal:");
    let wide: Vec<u8> = format!("\u{feff}{padded}")
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    for contents in [
        format!("\u{feff}\n\n{GATES}\n \n").into_bytes(),
        padded.into_bytes(),
        wide,
    ] {
        let folder = Folder::new().with("level.txt", contents);
        assert_eq!(
            Level::load(&folder.join("level.txt")).unwrap(),
            level(GATES)
        );
    }
}

#[test]
fn check_describes_a_level_and_simulate_plays_it() {
    let folder = Folder::new()
        .with("gates.txt", GATES)
        .with("no name.txt", "....\n.v..\n....\n...<");
    let described = json!({"name": "Gates", "width": 10, "height": 7, "walls": 31, "starts": 1, "portals": 1, "goal": 3});
    assert_eq!(
        snake_in(&folder, "level check gates.txt").lines(),
        [described]
    );
    assert_eq!(
        Level::load(&folder.join("no name.txt"))
            .unwrap()
            .to_string()
            .lines()
            .next(),
        Some("name: no name")
    );

    let trace = snake_in(
        &folder,
        "simulate --level gates.txt --start-length 2 --seed 1 --moves RRR --trace",
    )
    .lines();
    assert_eq!(
        [&trace[0]["snake"], &trace[0]["step_ms"], &trace[3]["head"]],
        [&json!([[2, 1]]), &json!(200), &json!([8, 4])]
    );
}

#[test]
fn an_error_names_the_file_line_column_and_cause() {
    for (text, complaint) in [
        (
            "name: x\n\n#>.#\n#.?#\n....\n....",
            "bad.txt: line 4, column 3: '?' is not part of a level",
        ),
        ("#>.#\n\t..\n....\n....", "line 2, column 1: '\\t'"),
        ("speed: 9\n#>.#", "line 1, column 1: the only keys"),
        (
            "goal:  lots\n#>.#",
            "line 1, column 8: the goal is a whole number",
        ),
        ("goal: 0", "the goal is a whole number"),
        (
            "name: a\nname: b",
            "line 2, column 1: `name` is given twice",
        ),
        (
            "#>.#\nname: late",
            "line 2, column 1: `key: value` lines come before",
        ),
        ("\n#>#\n###", "line 2, column 1: the grid is 3×2"),
        ("", "the grid is 0×0"),
        ("....\n....\n....\n....", "there is no start"),
        (
            ">...\n..7.\n....\n....",
            "line 2, column 3: tunnel 7 has only this one end",
        ),
        (
            ">..1\n..1.\n.1..\n....",
            "line 3, column 2: this is a third end",
        ),
        (
            "####\n#>##\n####\n####",
            "line 2, column 2: this start is walled in",
        ),
        (&">...\n".repeat(257), "4×257"),
        (&";".repeat(1_000_001), "limit of 1 MB"),
    ] {
        let folder = Folder::new().with("bad.txt", text);
        snake_in(&folder, "level check bad.txt").assert_failed(1, complaint);
        snake_in(&folder, "simulate --moves R --level bad.txt").assert_failed(1, complaint);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_refused_with_a_place_or_round_trips_and_plays(
        text in prop_oneof![
            "((name|goal|seed|hint|twists|;|\\PC) ?: ?\\PC{0,4}\n){0,2}([#. ]{1,5}[#.^<>v12][#. ]{2,4}\r?\n){3,7}",
            "(\\PC|\n){0,60}",
        ],
    ) {
        match text.parse::<Level>() {
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
            Ok(parsed) => {
                prop_assert_eq!(&level(&parsed.to_string()), &parsed);
                let mut game = piloted(&parsed.rules(1).unwrap(), 1);
                game.limit_steps(50);
                prop_assert!(game.finish().steps > 0);
            }
        }
    }
}

/// A walled board with straight walls thrown across up to an eighth of it.
fn random_maze(dice: &mut Xoshiro256PlusPlus) -> Level {
    let width = dice.random_range(20..=100);
    let height = dice.random_range(15..=70);
    let mut rows = vec![vec!['#'; width]; height];
    for row in &mut rows[1..height - 1] {
        row[1..width - 1].fill('.');
    }
    let mut walls_left = (width * height * dice.random_range(2..=12) / 100) as i32;
    while walls_left > 0 {
        let x = dice.random_range(0..width);
        let y = dice.random_range(0..height);
        let is_upright: bool = dice.random();
        for along in 0..dice.random_range(1..=9) {
            let (x, y) = if is_upright {
                (x, y + along)
            } else {
                (x + along, y)
            };
            rows[y.min(height - 1)][x.min(width - 1)] = '#';
            walls_left -= 1;
        }
    }
    rows[height / 2][width / 2..width / 2 + 4].copy_from_slice(&['>', '.', '.', '.']);
    let grid: Vec<String> = rows.iter().map(String::from_iter).collect();
    level(&format!("goal: 10\n{}", grid.join("\n")))
}

#[test]
fn the_autopilot_reaches_ten_foods_in_nine_of_ten_random_mazes() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let is_won = |&seed: &u64| {
        let mut game = piloted(&random_maze(&mut dice).rules(1).unwrap(), seed);
        game.limit_steps(2000);
        game.finish().outcome == Ending::Finished(Outcome::Won)
    };
    let wins = (0..100).filter(is_won).count();
    println!("{wins} of 100");
    assert!(wins >= 90, "only {wins} of 100");
}

#[test]
fn a_dropped_level_plays_and_continues_even_after_its_file_has_gone() {
    let elsewhere = Folder::new().with("gates.txt", GATES);
    let mut player = Player::at_menu();
    player.drop_file(elsewhere.join("gates.txt"));
    player.play("RR");
    player.press(&[Space]);
    let left = player.board();
    drop(elsewhere);

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.assert_sees("Gates");
    player.press(&[Enter]);
    assert_eq!(
        (player.phase(), player.board()),
        (Some(Phase::Paused), left)
    );
    player.quit_run();
    let scores = stored_scores(&player.close());
    assert_eq!(
        [&scores[0]["mode"], &scores[0]["level"]],
        ["level", "Gates"]
    );
}

#[test]
fn a_file_dropped_on_any_page_gets_the_board() {
    let folder = Folder::new().with("gates.txt", GATES);
    for way in [
        &["Quick play"][..],
        &["Quick play", "My levels"],
        &["Party"],
        &["Quick play", "Watch"],
    ] {
        let mut player = Player::at_menu();
        player.choose(way);
        player.press(&[ArrowDown]);
        player.drop_file(folder.join("gates.txt"));
        assert_eq!(
            (player.phase(), player.app.world().resource()),
            (Some(Phase::Waiting), &gates())
        );
        player.drop_file(crate::golden::golden("party.replay"));
        assert_eq!(player.board().others.len(), 3);
    }
}
