//! Racing the ghost of a replay.

use bevy::prelude::KeyCode::*;
use snake::{Launch, Phase, Replay, game::Mode};

use crate::support::*;

/// In a race against a friend's run of Classic on seed 7, which ate `meals` foods.
pub fn racing(meals: u32) -> Player {
    let folder = Folder::new().with("moves", script_to_eat(&Mode::Classic.rules(), 7, meals));
    snake_in(
        &folder,
        "simulate --seed 7 --moves-file moves --record friend.replay",
    )
    .lines();
    let replay = Replay::load(&folder.join("friend.replay")).unwrap();
    let mut player = Player::open(&Folder::new(), Launch::Replay(Box::new(replay)));
    player.choose(&["Race it"]);
    assert_eq!(
        (player.phase(), player.run().seed),
        (Some(Phase::Waiting), 7)
    );
    player
}

#[test]
fn the_hud_says_who_leads_and_the_ghost_is_in_nobodys_way() {
    let (mut player, rules) = (racing(2), Mode::Classic.rules());
    player.assert_sees("Tied");
    let steps = script_to_eat(&rules, 7, 1).len();
    let circles = &"RDDLLUUR".repeat(20)[..steps + 1];
    player.play(circles);
    player.assert_sees("10 behind");
    assert_eq!(player.board(), after(&rules, 7, circles).1);
    player.quit_run();
    player.assert_sees("The ghost wins by 20 points");

    // Playing again races the same ghost, and on its very cells.
    player.press(&[KeyY]);
    player.play(&script_to_eat(&rules, 7, 3));
    player.wait_until(|player| player.sees("10 ahead"));
}

#[test]
fn only_beating_a_ghost_with_a_hundred_points_is_an_achievement() {
    for (ghosts_meals, own_meals, verdict, earns) in [
        (10, 11, "You beat the ghost by 10 points", true),
        (10, 10, "A dead heat", false),
        (9, 11, "You beat the ghost by 20 points", false),
    ] {
        let mut player = racing(ghosts_meals);
        player.play(&script_to_eat(&Mode::Classic.rules(), 7, own_meals));
        player.quit_run();
        player.assert_sees(verdict);
        crate::progress::wait_for_checks(&mut player);
        let progress = std::fs::read_to_string(player.close().join("progress.json"));
        assert_eq!(progress.is_ok_and(|it| it.contains("ghost-buster")), earns);
    }
}

#[test]
fn a_race_is_continued_with_its_ghost() {
    let (mut player, rules) = (racing(2), Mode::Classic.rules());
    let steps = script_to_eat(&rules, 7, 1).len();
    player.play(&"RDDLLUUR".repeat(20)[..steps + 1]);
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue", "End run", "Yes, end it"]);
    player.wait_for_result();
    player.assert_sees("The ghost wins by 20 points");
}
