//! Seeking and continuing that take many frames, and pilots that might never finish.

use bevy::prelude::KeyCode::*;
use proptest::prelude::*;
use serde_json::{Value, json};
use snake::{Ending, Launch, Phase, Pilot, Replay, Screen, Simulation, Strength, game::Twist};

use crate::support::*;

/// A snake that waits at a wall, while thousands of foods run about the largest board.
fn slow_replay(steps: u64) -> Value {
    let folder = Folder::new();
    let rules = "--size 256x256 --food 4096 --twist zen --twist runaway --seed 7";
    let script = "U".repeat(200);
    let start = snake_in(
        &folder,
        &format!("simulate {rules} --moves {script} --record run"),
    );
    let mut replay = read_json(folder.join("run"));
    assert_eq!(start.lines()[0]["outcome"], "unfinished");
    (replay["moves"], replay["end"]["steps"]) = (json!([format!("U{steps}")]), json!(steps));
    replay
}

fn with_slow_save(steps: u64) -> Folder {
    let mut replay = slow_replay(steps);
    replay["details"] = json!({
        "id": 1, "date": "2027-01-01T00:00:00Z", "time_ms": 0, "meals": 0, "splits_ms": [], "daily": null
    });
    let saved = json!({"format": "snake-saved-run", "version": 1, "replay": replay, "notch": 0});
    Folder::new().with("saved/1.json", saved.to_string())
}

#[test]
fn a_long_seek_shows_its_progress_and_can_be_cancelled() {
    let folder = Folder::new().with("run", slow_replay(10_000_000).to_string());
    let replay = Replay::load(&folder.join("run")).unwrap();
    let mut player = Player::open(&folder, Launch::Replay(Box::new(replay)));
    player.press(&[Space, ArrowDown, ArrowRight]);
    player.assert_sees("Seeking");
    player.press(&[Escape]);
    let reached = player.run().steps;
    player.frames(3);
    assert!(!player.sees("Seeking") && (1..250_000).contains(&reached));
    assert_eq!(
        (player.screen(), player.run().steps),
        (Screen::Replay, reached)
    );
}

#[test]
fn continuing_a_long_run_can_be_cancelled_or_closed_without_harm_to_its_save() {
    let folder = with_slow_save(10_000_000);
    let whole = folder.read("saved/1.json");
    let mut player = Player::open(&folder, Launch::Menu);
    player.press(&[Enter]);
    player.assert_sees("Finding your place");
    player.press(&[Escape]);
    player.assert_sees("Continue");
    player.press(&[Enter]);
    player.assert_sees("0%");
    assert_eq!(player.close().read("saved/1.json"), whole);
}

#[test]
fn a_run_that_takes_many_frames_to_continue_comes_back_whole() {
    let mut player = Player::open(&with_slow_save(3000), Launch::Menu);
    player.press(&[Enter]);
    player.wait_until(|player| player.phase() == Some(Phase::Paused));
    assert_eq!(player.run().steps, 3000);
    assert_eq!(
        read_json(player.close().join("saved/1.json"))["replay"]["moves"],
        json!(["U3000"])
    );
}

#[test]
fn the_autopilot_takes_the_last_food_after_zen_has_stopped_it() {
    let ran =
        snake("simulate --autopilot --size 5x5 --tail solid --twist zen --seed 1 --max-steps 9999");
    assert_eq!(ran.lines()[0]["outcome"], "won");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_pilot_ends_its_run(mut rules in any_rules(), seed: u64, is_zen: bool) {
        rules.twists.extend(is_zen.then_some(Twist::Zen));
        for pilot in [Pilot::Autopilot, Pilot::Rival(Strength::Easy), Pilot::Rival(Strength::Hard)] {
            let mut game = Simulation::new(rules.clone(), seed, [pilot]).unwrap();
            game.limit_steps(200_000);
            prop_assert_ne!(game.finish().outcome, Ending::Unfinished);
        }
    }
}

#[test]
fn many_runaway_foods_run_as_they_did_in_the_first_release() {
    let script = [
        "R".repeat(10),
        "D".repeat(10),
        "L".repeat(20),
        "U".repeat(20),
    ]
    .concat();
    let ran = snake(&format!(
        "simulate --size 40x40 --food 800 --twist runaway --seed 3 --moves {script}"
    ));
    assert_eq!(ran.lines()[0]["length"], 25);
}
