//! What the title's gold button plays.

use bevy::prelude::KeyCode::*;
use snake::{
    Launch, Phase,
    game::{Mode, Rules},
    levels::journey_levels,
};

use crate::{party::at_lobby, support::*};

/// The gold button's label, and the line under it.
fn gold(player: &Player) -> [&str; 2] {
    let button = player.widgets().iter().find(|it| it.is_focused).unwrap();
    [&button.label, &button.value]
}

fn rules(player: &Player) -> &Rules {
    player.app.world().resource()
}

fn reopened(player: Player) -> Player {
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.frames(2);
    player
}

#[test]
fn a_new_player_gets_the_first_level_until_it_is_won_and_then_the_next() {
    let mut player = Player::at_menu();
    player.press(&[Enter]);
    let first = &journey_levels()[0].rules;
    assert_eq!(rules(&player), first);
    player.play("R");
    player.quit_run();

    let mut player = reopened(player);
    assert_eq!(gold(&player), ["Play", "Journey 1 · Courtyard"]);
    player.press(&[Enter]);
    player.set_frame_length(std::time::Duration::from_millis(100));
    player.play(&script_to_eat(first, player.run().seed, 5));
    player.wait_for_result();

    let mut player = reopened(player);
    player.press(&[Enter]);
    assert_eq!(rules(&player), &journey_levels()[1].rules);
}

#[test]
fn the_game_played_last_is_offered_and_its_unfinished_run_is_never_started_afresh() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("RD");
    let mut player = Player::playing_in(&player.close(), &Mode::Rush.rules(), 1);
    player.play("R");
    player.quit_run();
    let player = reopened(player);
    assert_eq!(gold(&player), ["Play", "Rush"]);

    let mut player = Player::playing_in(&player.close(), &Mode::Classic.rules(), 1);
    player.play("R");
    player.quit_run();
    let mut player = reopened(player);
    assert_eq!(gold(&player), ["Continue", "Classic · 0 points"]);
    player.press(&[Enter]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 2)
    );
}

#[test]
fn an_own_level_is_played_again_as_its_file_is_now() {
    let level = "name: Yard\n\n>.......\n........\n........\n........";
    let folder = Folder::new().with("levels/yard.txt", level);
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Quick play", "My levels", "Play"]);
    player.play("R");
    player.quit_run();
    folder.with("levels/yard.txt", format!("{level}\n........"));

    let mut player = reopened(player);
    assert_eq!(gold(&player), ["Play", "Yard"]);
    player.press(&[Enter]);
    assert_eq!(rules(&player).size.height, 5);
}

#[test]
fn an_unfinished_match_goes_on_from_the_title() {
    let mut player = at_lobby();
    player.press(&[Enter]);
    player.steps(1);
    player.press(&[Space]);
    let left = player.board();

    let mut player = reopened(player);
    assert!(gold(&player)[1].starts_with("Fruit race"));
    player.choose(&["Continue"]);
    assert_eq!(
        (player.phase(), player.board()),
        (Some(Phase::Paused), left)
    );
}

/// Otherwise a quick click on Settings would land on Quit.
#[test]
fn the_corner_buttons_are_in_their_places_as_soon_as_the_title_is_back() {
    let place_of_quit = |player: &Player| {
        let quit = player.widgets().iter().find(|it| it.label == "Quit");
        quit.map(|it| it.corner)
    };
    let mut player = Player::at_menu();
    player.wait_ms(500);
    let at_rest = place_of_quit(&player);
    player.choose(&["Records"]);
    player.wait_ms(500);
    player.tap(&[bevy::prelude::KeyCode::Escape]);
    player.wait_until(|player| place_of_quit(player).is_some());
    assert_eq!(place_of_quit(&player), at_rest);
}
