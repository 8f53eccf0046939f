//! Together: shared coils, eggs, bumps, and a match that goes from world to world.

use std::time::Duration;

use bevy::prelude::KeyCode::{self, *};
use serde_json::{Value, json};
use snake::{
    Ending, Launch, Phase, Pilot, Replay, Simulation, Strength,
    game::{Cell, Outcome, Rules},
    levels::{Level, together_rules},
};

use crate::support::*;

/// Each snake is too short to go round the hedgehog alone. The placed food keeps other food away.
const YARD: &str = "boss: boar-king
length: 4

###############
#*............#
#.......v.....#
#.............#
#.............#
#......z......#
#.............#
#.............#
#.....^....B..#
#.............#
###############";

fn meadow(snakes: usize) -> Value {
    json!(together_rules(0, snakes).unwrap())
}

/// Two friends in the yard, with three hearts. The steps are slow, so the bubbles last only six.
fn yard() -> Rules {
    let level: Level = YARD.parse().unwrap();
    let mut rules = json!(level.rules(1).unwrap());
    rules["level"]["snakes"] = json!(2);
    rules["level"]["goal"] = Value::Null;
    rules["level"]["hearts"] = Value::Null;
    for speed in ["start_ms", "fastest_ms", "slowest_ms"] {
        rules["pace"][speed] = json!(500);
    }
    rules["party"] = meadow(2)["party"].take();
    let together = &mut rules["party"]["together"];
    together["hearts"] = json!(3);
    together["egg_steps"] = json!(12);
    // No wave arrives while a test lasts.
    together["pace"]["warning"] = json!(250);
    serde_json::from_value(rules).unwrap()
}

/// Continues a saved match, whose team has won `worlds`, one step into a round by `rules`.
fn continued(rules: &Rules, steered_by: &[Value], worlds: u8) -> Player {
    let mut round = Simulation::new(rules.clone(), 1, []).unwrap();
    round.record();
    round.step();
    let seat = |(index, steered_by)| {
        json!({"steered_by": steered_by, "name": format!("P{}", index + 1), "colour": index,
            "skin": "plain", "wins": worlds, "steps_alive": 0})
    };
    let saved = json!({"format": "snake-saved-match", "version": 1, "id": 1,
        "date": "2026-01-01T00:00:00Z", "rules": rules, "wins_needed": 4,
        "seats": Vec::from_iter(steered_by.iter().enumerate().map(seat)),
        "rounds_played": worlds, "round": round.replay().unwrap()});
    let folder = Folder::new().with("saved/1.match", saved.to_string());
    let mut player = reopen(&folder);
    player.press(&[Space]);
    player
}

fn reopen(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.choose(&["Party", "Continue the match"]);
    player.set_frame_length(Duration::from_millis(125));
    player
}

/// Presses `keys` in time for the step with this `number`, and lets that be played.
fn play_step(player: &mut Player, number: u64, keys: &[KeyCode]) {
    player.wait_until(|it| it.run().steps + 1 == number);
    player.tap(keys);
    player.steps(1);
    player.frames(1);
}

#[track_caller]
fn assert_hearts(player: &Player, count: u8) {
    let label = format!("Hearts left: {count}");
    assert!(player.widgets().iter().any(|it| it.label == label));
}

#[test]
fn two_friends_close_one_coil_and_hatch_an_egg_in_a_match_that_is_continued() {
    // The first player has WASD, and the second the arrows.
    let keys = [1, 0].map(|side| json!({"keys": {"side": side}}));
    let mut player = continued(&yard(), &keys, 0);
    let hedgehog = Cell::new(7, 5);
    assert!(player.board().obstacles.contains(&hedgehog));
    play_step(&mut player, 5, &[KeyA, ArrowRight]);
    let board = player.board();
    assert!(board.obstacles.is_empty(), "{board:?}");
    let world = player.app.world_mut();
    let mut scores = world.query::<&snake::game::Score>();
    let points = Vec::from_iter(scores.iter(world).map(|it| it.points));
    assert!(points[0] > 0 && points[0] == points[1], "{points:?}");
    player.wait_until(|it| it.sees("TOGETHER!"));

    // The second snake runs into the wall, and rolls its egg down to meet the first.
    play_step(&mut player, 7, &[ArrowUp]);
    play_step(&mut player, 9, &[KeyW]);
    play_step(&mut player, 10, &[]);
    assert_eq!(player.board().obstacles, [Cell::new(8, 2)]);
    assert_hearts(&player, 2);
    play_step(&mut player, 11, &[KeyD, ArrowDown]);
    play_step(&mut player, 12, &[ArrowDown]);
    player.assert_sees("Loop round the egg to hatch P2");
    play_step(&mut player, 14, &[KeyW]);
    let egg = Cell::new(8, 4);
    assert_eq!(player.board().obstacles, [egg]);

    player.press(&[Space]);
    let left = player.board();
    let mut player = reopen(&player.close());
    assert_eq!(player.board(), left);
    player.press(&[Space]);
    for (step, key) in [(15, KeyD), (17, KeyS), (19, KeyA)] {
        play_step(&mut player, step, &[key]);
    }
    assert_eq!(player.board().others, [[egg]]);
    assert_hearts(&player, 3);
    assert!(player.has_entity("Hatching"));

    // Left to themselves, they spend their hearts.
    player.set_frame_length(Duration::from_millis(250));
    player.wait_for_result();
    player.assert_sees("You are out of hearts");
    player.choose(&["Try this world again"]);
    player.assert_sees("Meadow");
    let folder = player.close();
    let replay = Replay::load(&files_of_type(folder.join("replays"), "replay")[0]).unwrap();
    let end = Simulation::of_replay(&replay).finish();
    assert_eq!(json!(end), json!(replay)["end"]);
}

#[test]
fn friends_who_meet_head_on_wait_and_then_turn_aside() {
    // Each takes the long way, so that its bubble has gone when they meet in the top row.
    let scripts = ["RRRRUL........", "LUUUUUUUR....."].map(|it| Pilot::Script(it.parse().unwrap()));
    let mut game = Simulation::new(yard(), 1, scripts).unwrap();
    let mut heads = Vec::new();
    for _ in 0..14 {
        game.step();
        let board = BoardState::of(game.world_mut());
        assert_eq!(board.obstacles, [Cell::new(7, 5)], "there is no egg");
        heads.push([board.head(), board.others[0][0]]);
    }
    let face_to_face = [Cell::new(8, 1), Cell::new(6, 1)];
    assert_eq!(heads[8..13], [face_to_face; 5]);
    assert_eq!(heads[13], [Cell::new(8, 2), Cell::new(6, 2)]);
}

#[test]
fn friends_who_keep_pushing_at_each_other_draw_in_their_tails() {
    let scripts = [("RRRRU", "L"), ("LUUUUUUU", "R")]
        .map(|(way_there, push)| format!("{way_there}{}", push.repeat(20)))
        .map(|script| Pilot::Script(script.parse().unwrap()));
    let mut game = Simulation::new(yard(), 1, scripts).unwrap();
    game.limit_steps(20);
    game.finish();
    let board = BoardState::of(game.world_mut());
    assert_eq!(board.snake, [Cell::new(8, 1)]);
    assert_eq!(board.others, [[Cell::new(6, 1)]]);
}

#[test]
fn beating_a_boss_leads_to_the_next_world_and_the_last_wins_the_match() {
    // A rabbit holds nobody up, and two bites finish this boss.
    let mut rules = meadow(1);
    let rabbit = rules["party"]["together"]["troop"][7].take();
    rules["party"]["together"]["troop"] = json!([rabbit]);
    rules["party"]["together"]["waves"] = json!([1]);
    let boss = &mut rules["level"]["boss"];
    boss["phases"][2] = boss["phases"][0].clone();
    boss["from_phase"] = json!(2);
    boss["health_percent"] = json!(50);
    let rules: Rules = serde_json::from_value(rules).unwrap();
    let rival = [json!({"rival": {"strength": "hard"}})];
    for (worlds, headline, button, next) in [
        (0, "Meadow cleared!", "Next world", "Dunes"),
        (3, "You beat all four bosses!", "Play again", "Meadow"),
    ] {
        let mut player = continued(&rules, &rival, worlds);
        player.set_frame_length(Duration::from_millis(250));
        player.wait_until(|it| it.has_entity("Boss's entrance"));
        player.wait_until(|it| it.has_entity("Boss's death"));
        player.wait_for_result();
        player.assert_sees(headline);
        assert_eq!(player.sees("Giant slayer"), worlds == 3);
        player.choose(&[button]);
        assert_eq!(player.phase(), Some(Phase::Countdown));
        player.assert_sees(next);
    }
}

#[test]
fn a_team_that_has_lost_gets_its_awards_on_the_way_out() {
    let keys = [0, 1].map(|side| json!({"keys": {"side": side}}));
    let mut player = continued(&yard(), &keys, 0);
    player.set_frame_length(Duration::from_millis(250));
    player.wait_for_result();
    assert!(player.sees("Try this world again") && !player.sees("Awards"));
    player.press(&[Escape]);
    player.wait_for_shows();
    assert!(player.sees("Awards") && player.sees("Try this world again"));
    player.press(&[Escape]);
    player.assert_sees("Continue the match");
}

fn ending(world: u8, seed: u64, pilots: &[Pilot]) -> Ending {
    let rules = together_rules(world, pilots.len()).unwrap();
    let mut game = Simulation::new(rules, seed, pilots.to_vec()).unwrap();
    game.finish().outcome
}

#[test]
fn a_round_in_which_nobody_presses_anything_is_soon_lost() {
    for (world, snakes) in [(0, 1), (1, 2), (2, 3), (3, 4)] {
        let idle = vec![Pilot::Script(".".repeat(1000).parse().unwrap()); snakes];
        let Ending::Finished(outcome) = ending(world, 1, &idle) else {
            panic!("the round did not end");
        };
        assert!(!matches!(outcome, Outcome::Won | Outcome::Time));
    }
}

#[test]
fn a_clumsy_player_wins_the_meadow_with_an_ally() {
    let team = [Pilot::Clumsy, Pilot::Rival(Strength::Normal)];
    let runs = runs_to_measure(1);
    let is_won = |&seed: &u64| ending(0, seed, &team) == Ending::Finished(Outcome::Won);
    let wins = (0..runs).filter(is_won).count() as u64;
    assert!(10 * wins >= 8 * runs, "only {wins} of {runs}");
}

/// The serpent makes the most crowded board, where friends are likeliest to block each other for good.
#[test]
fn four_clumsy_friends_never_run_out_of_time_in_the_frost() {
    let team = vec![Pilot::Clumsy; 4];
    for seed in 0..runs_to_measure(2) {
        let ending = ending(2, seed, &team);
        println!("seed {seed}: {ending:?}");
        assert_ne!(ending, Ending::Finished(Outcome::Time));
    }
}
