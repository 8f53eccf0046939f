//! Recording, verifying, seeking, and the viewer.

use bevy::prelude::{GamepadButton::*, KeyCode};
use proptest::prelude::*;
use serde_json::{Value, json};
use snake::{
    Launch, Phase, Replay, Simulation, Timeline,
    game::{Mode, Outcome},
};

use crate::{properties::check_invariants, support::*};

fn recorded(mut game: Simulation) -> Replay {
    game.record();
    game.finish();
    game.replay().unwrap()
}

pub fn indexed(replay: &Replay) -> Timeline {
    let timeline = Timeline::new(replay);
    while timeline.end().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    timeline
}

fn board_at(replay: &Replay, step: u64) -> BoardState {
    let mut game = Simulation::of_replay(replay);
    game.limit_steps(step);
    game.finish();
    BoardState::of(game.world_mut())
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_replay_ends_as_it_was_recorded((rules, seed, script) in any_run(40)) {
        let mut original = scripted(&rules, seed, &script);
        original.record();
        let end = original.finish();
        let folder = Folder::new();
        original.replay().unwrap().save(&folder.join("run")).unwrap();

        let mut again = Simulation::of_replay(&Replay::load(&folder.join("run")).unwrap());
        prop_assert_eq!(again.finish(), end);
        prop_assert_eq!(BoardState::of(again.world_mut()), BoardState::of(original.world_mut()));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn seeking_in_any_order_equals_playing_from_the_start(
        rules in any_rules(),
        seed in any::<u64>(),
        targets in prop::collection::vec(0..1800_u64, 6),
    ) {
        let mut game = piloted(&rules, seed);
        game.limit_steps(1600);
        let replay = recorded(game);
        let timeline = indexed(&replay);
        let last_step = timeline.end().unwrap().steps;
        let mut viewer = Simulation::of_replay(&replay);
        for step in targets.into_iter().map(|step| step % (last_step + 1)).chain([last_step, 0]) {
            timeline.seek(viewer.world_mut(), step);
            check_invariants(viewer.world_mut());
            prop_assert_eq!(BoardState::of(viewer.world_mut()), board_at(&replay, step));
        }
    }
}

/// Records a short crash, changes the file, and verifies it.
fn verify_changed(change: impl FnOnce(&mut Value)) -> Ran {
    let folder = Folder::new();
    snake_in(&folder, "simulate --seed 7 --moves D+DLUR --record run").lines();
    let mut replay = read_json(folder.join("run"));
    change(&mut replay);
    snake_in(
        &folder.with("run", replay.to_string()),
        "replay run --verify",
    )
}

#[test]
fn verify_prints_the_end_line_and_fails_on_a_false_claim() {
    assert_eq!(
        verify_changed(|_| {}).lines(),
        snake("simulate --seed 7 --moves D+DLUR").lines()
    );
    for (key, claim) in [
        ("score", json!(990)),
        ("length", json!(6)),
        ("outcome", json!("won")),
        ("outcome", json!("quit")),
    ] {
        verify_changed(|replay| replay["end"][key] = claim)
            .assert_failed(1, "does not end as it claims");
    }
}

#[test]
fn a_replay_beyond_the_limits_is_refused() {
    for (pointer, value, cause) in [
        (
            "/moves/0",
            json!("R99999999999999999999999"),
            "more than 10000000 steps",
        ),
        (
            "/moves/0",
            json!("R5000001U5000000"),
            "more than 10000000 steps",
        ),
        (
            "/moves",
            json!(vec!["R9999999"; 5000]),
            "more than 6 snakes",
        ),
        ("/moves", json!([]), "moves for 0 snakes"),
        ("/end/steps", json!(u64::MAX), "but holds 5"),
        ("/rules/size/width", json!(i32::MAX), "4 to 256"),
        ("/rules/foods", json!(1_000_000), "1 to 4096"),
        ("/rules/pace/notch_ms", json!(0), "1 to 10000 ms"),
        ("/rules/points", json!(u32::MAX), "1 to 10000 points"),
        ("/rules/snake", json!([]), "unbroken line"),
        ("/rules/snake/1", json!([i32::MAX, 0]), "unbroken line"),
        ("/version", json!(2), "newer version"),
        ("/format", json!("snake-scores"), "another kind of file"),
        ("/moves/0", json!(" ".repeat(16_000_000)), "limit of 16 MB"),
    ] {
        verify_changed(|replay| *replay.pointer_mut(pointer).unwrap() = value)
            .assert_failed(1, cause);
    }
}

#[test]
fn the_viewer_works_by_gamepad() {
    let mut game = piloted(&Mode::Classic.rules(), 3);
    game.limit_steps(400);
    let replay = recorded(game);
    let mut player = Player::open(&Folder::new(), Launch::Replay(Box::new(replay.clone())));
    let pad = player.plug_in();
    player.push(pad, &[RightTrigger; 5]);
    player.assert_sees("16×");
    player.wait_until(|player| player.sees("Watch again"));
    player.wait_ms(500);
    assert_eq!(
        player.board(),
        board_at(&replay, 400),
        "it stops where the moves do"
    );

    player.push(pad, &[DPadDown, DPadLeft, DPadLeft]);
    assert_eq!(player.board(), board_at(&replay, 380), "the timeline");
    player.push(pad, &[DPadDown, DPadLeft, DPadLeft, DPadRight]);
    assert_eq!(player.board(), board_at(&replay, 379), "single steps");

    player.push(pad, &[LeftTrigger; 7]);
    player.push(pad, &[Start]);
    player.wait_ms(2000);
    player.push(pad, &[Start]);
    player.wait_ms(2000);
    assert_eq!(
        player.run().steps,
        382,
        "three steps at a quarter of the speed, and then a pause"
    );
}

#[test]
fn taking_over_after_a_crash_goes_back_a_little_and_sets_no_record() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("R");
    player.wait_for_result();
    player.choose_row(1);
    player.wait_until(|player| player.outcome().is_some());
    player.choose_row(4);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Countdown), 7)
    );
    player.play("DDLU");
    player.press(&[KeyCode::ArrowRight]);
    player.wait_for_result();
    assert_eq!(player.outcome(), Some(Outcome::OwnBody));
    player.assert_sees("Practice: no record");

    let practised = player.board();
    player.choose_row(1);
    player.wait_until(|player| player.outcome().is_some());
    assert_eq!(
        player.board(),
        practised,
        "the practice has a replay of its own"
    );
    assert_eq!(files_in(player.close().join("replays")).len(), 1);
}

#[test]
fn a_replay_stops_in_the_background() {
    let replay = recorded(scripted(&Mode::Wrap.rules(), 3, &".".repeat(100)));
    let mut player = Player::open(&Folder::new(), Launch::Replay(Box::new(replay)));
    player.steps(3);
    let shown = player.run().steps;
    player.set_focus(false);
    player.wait_ms(1000);
    assert_eq!(player.run().steps, shown);
}
