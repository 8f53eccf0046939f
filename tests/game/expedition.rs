//! An expedition is one run like any other. The unit tests of `game/variants/expedition` have its rules.

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::{
    Launch, Phase, Pilot, Replay, Simulation, Taste,
    game::{Act, Boss, Rules},
    levels::whole_expedition,
};

use crate::{card_expedition::saved_folder, properties::check_board, replays::indexed, support::*};

pub fn first_rank() -> Rules {
    whole_expedition().unwrap()
}

/// The rules of the one run that `folder` has saved.
pub fn saved_rules(folder: &Folder) -> Value {
    let saves = files_of_type(folder.join("saved"), "json");
    assert_eq!(saves.len(), 1);
    read_json(&saves[0])["replay"]["rules"].take()
}

#[test]
fn a_simulated_one_verifies_and_seeks_across_its_stages() {
    let folder = Folder::new();
    let options = "--snake viper --clumsy --charms fang --seed 1 --max-steps 700";
    let command = format!("simulate --expedition {options} --record run.replay");
    let end = snake_in(&folder, &command).lines().remove(0);
    assert!(end["stage"].as_u64() > Some(2), "{end}");
    assert_eq!(end["charms"][0]["name"], "spit");
    assert!(end["charms"][0]["damage"].as_u64() > Some(0), "{end}");
    let verified = snake_in(&folder, "replay run.replay --verify");
    assert_eq!(verified.lines(), [end]);

    let replay = Replay::load(&folder.join("run.replay")).unwrap();
    let mut played = Simulation::of_replay(&replay);
    let mut boards = Vec::new();
    while played.step() {
        if played.summary().steps.is_multiple_of(170) {
            check_board(played.world_mut());
            boards.push(BoardState::of(played.world_mut()));
        }
    }
    let timeline = indexed(&replay);
    let mut sought = Simulation::of_replay(&replay);
    for board in boards.iter().rev() {
        timeline.seek(sought.world_mut(), board.steps);
        assert_eq!(BoardState::of(sought.world_mut()), *board);
    }
}

#[test]
fn wrong_options_are_refused() {
    for (options, cause) in [
        ("--expedition 7 --autopilot", "rank from 1 to 6"),
        (
            "--expedition --twist fog --autopilot",
            "cannot be used with",
        ),
        ("--expedition --snake worm --autopilot", "garden, hognose"),
        (
            "--expedition --charms fang --autopilot",
            "cannot be used with",
        ),
        ("--snake viper --autopilot", "--expedition"),
    ] {
        snake(&format!("simulate {options}")).assert_failed(2, cause);
    }
}

#[test]
fn a_strangers_rules_beyond_the_limits_are_refused() {
    let is_playable = |path: &str, value: Value| {
        let mut rules = json!(first_rank());
        *rules.pointer_mut(path).expect(path) = value;
        let rules = serde_json::from_value::<Rules>(rules);
        rules.is_ok_and(|rules| Simulation::new(rules, 1, []).is_ok())
    };
    assert!(is_playable("/charm_expedition/kit/breed/length", json!(20)));
    assert!(!is_playable("/foods", json!(9)));
    assert!(!is_playable("/charm_expedition/rank", json!(0)));
    let power = json!({"on": "step", "effect": "hit"});
    for (path, value) in [
        ("", json!(null)),
        ("/breed/name", json!("../viper")),
        ("/breed/length", json!(0)),
        ("/breed/longest", json!(255)),
        ("/breed/hearts", json!(0)),
        ("/breed/meals_per_segment", json!(0)),
        ("/hardship/step_ms", json!(0)),
        ("/hardship/fewer_hearts", json!(9)),
        ("/terms/foods", json!(0)),
        ("/terms/odd_twists", json!(["mirror"])),
        ("/terms/waves/warning", json!(0)),
        ("/terms/waves/most_creatures", json!(255)),
        ("/terms/powers", json!(vec![power; 5])),
        ("/terms/powers/0/reach", json!([1, 2, 200])),
        ("/charms/0/name", json!("spit")),
        ("/lands", json!([])),
        ("/lands/0/route/0/of", json!(["shop"])),
        ("/lands/1/route/1/stops", json!(0)),
        ("/lands/1/route/1/of/0", json!("boss")),
        ("/lands/1/troops/0", json!([])),
        ("/lands/1/troops/0", json!(["dragon"])),
        (
            "/lands/1/troops/0",
            json!(["beetle", "boar", "crab", "hedgehog", "mole"]),
        ),
        ("/lands/1/boss", json!("dragon")),
        ("/lairs/0/grid", json!(["#####", "#>B.#", "#...#", "#####"])),
        ("/species/0/steps_per_move", json!(0)),
    ] {
        let path = format!("/charm_expedition/kit{path}");
        assert!(!is_playable(&path, value), "{path}");
    }
}

/// The health that the first boss loses in the step in which it first reels, if the pilot gets so far.
fn first_hit_on_a_boss(taste: Taste, seed: u64) -> Option<u32> {
    let mut game = Simulation::new(first_rank(), seed, [Pilot::Picky(taste)]).unwrap();
    game.limit_steps(1000);
    let mut health = 0;
    while game.step() {
        let world = game.world_mut();
        match world.query::<&Boss>().iter(world).next() {
            Some(boss) if boss.act == Act::Reeling => return Some(health - boss.health),
            Some(boss) => health = boss.health,
            None => {}
        }
    }
    None
}

#[test]
fn a_hit_on_a_boss_sets_off_the_charms_of_a_meal() {
    let plain = first_hit_on_a_boss(Taste::None, 1).unwrap();
    assert!((1..6).any(|seed| first_hit_on_a_boss(Taste::Feast, seed) > Some(plain)));
}

/// A data folder whose saved run has come to its first choice of charms.
pub fn saved_at_first_camp() -> Folder {
    let new_game = || Simulation::new(first_rank(), 1, [Pilot::Clumsy]).unwrap();
    // A step in the camp takes no game time.
    let time = |game: &mut Simulation| BoardState::of(game.world_mut()).time_ms;
    let mut scout = new_game();
    let mut game = new_game();
    game.record();
    loop {
        let before = time(&mut scout);
        assert!(scout.step());
        if time(&mut scout) == before {
            return saved_folder(&mut game);
        }
        game.step();
    }
}

#[test]
fn continue_brings_back_the_camp_and_then_the_stage_that_was_chosen() {
    let mut player = Player::open(&saved_at_first_camp(), Launch::Menu);
    player.choose(&["Expedition", "Continue"]);
    player.wait_until(|player| player.phase() == Some(Phase::Choosing));
    // Keys that come before the cards can be read choose nothing.
    player.press(&[ArrowRight, Space]);
    player.wait_for_shows();
    player.assert_sees("Choose a charm");
    player.press(&[Enter]);
    player.wait_for_shows();
    player.assert_sees("Choose your way");
    player.choose(&["Hard fight"]);
    player.wait_until(|player| player.phase() == Some(Phase::Waiting));
    let board = player.board();

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue"]);
    player.wait_until(|player| player.phase() == Some(Phase::Paused));
    assert_eq!(player.board(), board);
}

#[test]
fn a_run_stores_what_was_open_and_its_score_is_filed_by_rank_alone() {
    let mut player = Player::playing(&first_rank(), 1);
    player.play(&script_to_eat(&first_rank(), 1, 1));
    for _ in 0..2 {
        player.tap_typing(KeyR, "r");
        player.wait_until(|player| player.phase() == Some(Phase::Waiting));
        player.play("RR");
    }
    let folder = player.close();
    let charms = saved_rules(&folder)["charm_expedition"]["kit"]["charms"].to_string();
    assert!(charms.contains("\"spit\"") && !charms.contains("\"venom\""));

    let scores = read_json(folder.join("scores.json"));
    assert_eq!(scores["tables"].as_array().unwrap().len(), 1);
    assert_eq!(scores["tables"][0]["best"].as_array().unwrap().len(), 2);
    assert!(!scores.to_string().contains("kit"));
    assert_eq!(stored_scores(&folder)[0]["mode"], "expedition");
}
