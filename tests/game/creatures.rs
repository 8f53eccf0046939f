//! Creatures together with the rest of the game: twists, parties, replays, codes and Continue.

use bevy::prelude::KeyCode::*;
use proptest::prelude::*;
use snake::{
    Launch, Pilot, Replay, Simulation, Strength,
    game::{Cell, Rules},
    levels::Level,
};

use crate::{properties::check_board, replays::indexed, support::*};

const ROOM: &str = include_str!("../../examples/levels/room.txt");

fn rules_of(text: &str) -> Rules {
    text.parse::<Level>().unwrap().rules(1).unwrap()
}

/// A level for one to three snakes, strewn with every kind of mark, under any twists that it may have.
fn any_menagerie() -> impl Strategy<Value = Rules> {
    let marks = ".".repeat(120) + "####~~~%%%L*brhzpcmwf";
    let tile = prop::sample::select(Vec::from_iter(marks.chars()));
    let tiles = prop::collection::vec(tile, 11 * 11 - 5)
        .prop_map(|tiles| [tiles, vec!['>', '^', '<', '1', '1']].concat())
        .prop_shuffle();
    (tiles, 1..=3_usize, any_twists()).prop_filter_map("unplayable", |(tiles, snakes, twists)| {
        let rows: Vec<_> = tiles.chunks(11).map(String::from_iter).collect();
        let level: Level = rows.join("\n").parse().ok()?;
        Some(mixed(level.rules(snakes).ok()?, twists))
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_mix_of_creatures_and_twists_stays_sound_replays_and_seeks(rules in any_menagerie(), seed in any::<u64>()) {
        let pilots = [Pilot::Autopilot, Pilot::Rival(Strength::Normal), Pilot::Rival(Strength::Hard)];
        let mut game = Simulation::new(rules, seed, pilots).unwrap();
        game.record();
        game.limit_steps(120);
        let mut boards = vec![BoardState::of(game.world_mut())];
        while game.step() {
            check_board(game.world_mut());
            boards.push(BoardState::of(game.world_mut()));
        }

        let folder = Folder::new();
        game.replay().unwrap().save(&folder.join("run")).unwrap();
        let replay = Replay::load(&folder.join("run")).unwrap();
        let timeline = indexed(&replay);
        let mut again = Simulation::of_replay(&replay);
        for step in [boards.len() - 1, boards.len() / 2, 0, boards.len() - 1] {
            timeline.seek(again.world_mut(), step as u64);
            prop_assert_eq!(&BoardState::of(again.world_mut()), &boards[step]);
        }
    }
}

#[test]
fn a_run_among_creatures_continues_as_it_would_have_gone() {
    let rules = rules_of(ROOM);
    let mut player = Player::playing(&rules, 1);
    player.play("RRRUU");
    let left = player.board();

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue"]);
    assert_eq!(player.board(), left);
    assert_eq!(left, after(&rules, 1, "RRRUU").1);
    assert_eq!(left.obstacles.len(), 3);
}

#[test]
fn a_stored_run_keeps_its_creatures_when_their_files_are_retuned() {
    let folder = Folder::new().with("room.txt", ROOM);
    let play = "simulate --level room.txt --seed 1 --moves RRRUUURRRRRRRRRR --record run.replay";
    snake_in(&folder, play).lines();
    let mut stored = read_json(folder.join("run.replay"));
    let beetle = &mut stored["rules"]["level"]["cast"][0];
    assert_eq!(beetle["name"], "beetle");

    // The replay is played by its own copy, and not by the file.
    beetle["gait"] = "still".into();
    std::fs::write(folder.join("run.replay"), stored.to_string()).unwrap();
    let mut game = Simulation::of_replay(&Replay::load(&folder.join("run.replay")).unwrap());
    for _ in 0..10 {
        game.step();
    }
    let obstacles = BoardState::of(game.world_mut()).obstacles;
    assert!(obstacles.contains(&Cell::new(13, 3)), "{obstacles:?}");
}

#[test]
fn a_replay_with_an_impossible_creature_is_refused() {
    let folder = Folder::new().with("room.txt", ROOM);
    snake_in(
        &folder,
        "simulate --level room.txt --moves RR --record run.replay",
    )
    .lines();
    let stored = read_json(folder.join("run.replay"));
    for (key, value) in [
        ("steps_per_move", 0.into()),
        ("name", "../x".into()),
        ("mark", "q".into()),
    ] {
        let mut damaged = stored.clone();
        damaged["rules"]["level"]["cast"][0][key] = value;
        std::fs::write(folder.join("run.replay"), damaged.to_string()).unwrap();
        snake_in(&folder, "replay --verify run.replay").assert_failed(1, "run.replay");
    }
}

#[test]
fn a_turn_that_is_pressed_on_ice_waits_for_the_end_of_it() {
    let rules = rules_of("length: 1\n########\n#>~~~..#\n#......#\n#.....*#\n########");
    let mut player = Player::playing(&rules, 1);
    player.press(&[ArrowRight]);
    player.steps(1);
    player.press(&[ArrowDown]);
    player.wait_until(|player| player.run().steps == 5);
    assert_eq!(player.board().head(), Cell::new(5, 2));
}
