//! What a player is told of creatures: by the sound cues, by F2, and in the result.

use bevy::prelude::KeyCode::*;
use snake::game::{Outcome, Rules};

use crate::{creature_sounds::room, screens::check, sounds::heard, support::*};

const FLOOR: &str = ".........";

fn with_cues(rules: &Rules) -> Player {
    let folder = Folder::new().with("settings.toml", "sound_cues = true");
    Player::playing_in(&folder, rules, 1)
}

/// The cues of the last step of `script`.
fn cues_after(rules: &Rules, script: &str) -> Vec<String> {
    let mut player = with_cues(rules);
    let (before, last) = script.split_at(script.len() - 1);
    heard(&mut player, |player| player.play(before));
    heard(&mut player, |player| player.play(last))
}

#[track_caller]
fn assert_has(cues: &[String], cue: &str) {
    let is_it = |it: &String| it.starts_with(&format!("Cue({cue}"));
    assert!(cues.iter().any(is_it), "no {cue} in {cues:?}");
}

#[test]
fn cues_tell_a_guarded_side_from_an_open_one_and_place_what_is_left() {
    let guarded = cues_after(&room(2, &[FLOOR, ">...z...*", FLOOR]), "RR");
    assert_has(&guarded, "Sight(Guarded, Right, 1)");
    assert_has(&guarded, "Danger(Right, 1)");
    assert_has(&guarded, "Target(2, 0)");

    let open = cues_after(&room(2, &[FLOOR, ">..b....*", FLOOR]), "R");
    assert_has(&open, "Sight(Open, Right, 1)");
    assert!(!open.iter().any(|cue| cue.contains("Danger")), "{open:?}");

    let lantern = cues_after(&room(2, &[FLOOR, ">.......*", "....L...."]), "R");
    assert_has(&lantern, "Target(3, 1)");
}

#[test]
fn cues_warn_of_a_lane_of_ice_that_leads_into_a_wall_and_of_a_pit() {
    let lane = cues_after(&room(2, &[FLOOR, ">.....p..", "........*"]), "R");
    assert_has(&lane, "Sight(Threat, Right, 0)");

    let ice = cues_after(&room(2, &[FLOOR, ">..~~~~~~", "........*"]), "R");
    assert_has(&ice, "Sight(Ice, Right, 1)");
    assert_has(&ice, "Danger(Right, 1)");

    let pit = cues_after(&room(2, &[FLOOR, ">%.......", "........*"]), "RRUL");
    assert_has(&pit, "Sight(Pit, Down, 0)");
}

#[test]
fn f2_names_the_creatures_and_what_is_left_three_at_a_time() {
    let rows = ["....L....", ">..z....*", FLOOR, ".z......z"];
    let mut player = Player::playing(&room(2, &rows), 1);
    player.press(&[F2]);
    player.assert_sees("A guarded side: 3 right. Food: 8 right. You: column 2, row 3.");
    player.assert_sees("Still to clear: 3 creatures, 1 lantern, 1 food.");
    player.assert_sees(": 1 right, 2 down. Facing: Right. Resting.");
    player.assert_sees("An unlit lantern: 4 right, 1 up. Press again for 1 more.");
    player.press(&[F2]);
    player.assert_sees(": 8 right, 2 down. Facing: Left. Resting.");
    assert!(!player.sees("Still to clear"));
    player.press(&[F2]);
    player.assert_sees("Still to clear");
}

#[test]
fn f2_says_that_a_boar_is_about_to_charge_and_fits_in_a_small_window() {
    let rows = [FLOOR, ">.....p..", "........*", "z.......z"];
    let folder = Folder::new().with("settings.toml", "window_size = [640, 480]");
    let mut player = Player::playing_in(&folder, &room(2, &rows), 1);
    player.play("R");
    player.press(&[F2]);
    player.assert_sees("About to be struck: 1 right.");
    player.assert_sees(": 5 right. Facing: Left. Charges in");
    // The notice lies over the HUD, so only its own place is checked.
    let window = player.window_mut().size() / player.pixels_per_point();
    let notice = player.painted().last().unwrap();
    assert!(notice.text.starts_with("About to be struck"), "{notice:?}");
    assert!(
        notice.rect.min.x > 0.0 && notice.rect.min.y > 0.0,
        "{notice:?}"
    );
    assert!(
        notice.rect.max.x < window.x && notice.rect.max.y < window.y,
        "{notice:?}"
    );
}

#[test]
fn the_result_names_the_creature_that_ended_the_run() {
    for (row, headline) in [
        (">...z....", "You hit the hedgehog's spines"),
        (">.....p..", "The boar's tusks got you"),
        (">.....b#.", "The beetle's horn got you"),
    ] {
        // In a corridor, the snake can only meet it head on.
        let rules = room(2, &[row, ".########", "*........"]);
        let mut player = Player::playing(&rules, 1);
        player.play("R");
        player.wait_for_result();
        assert_eq!(player.outcome(), Some(Outcome::Creature), "{row}");
        player.assert_sees(headline);
    }
}

#[test]
fn the_goal_clear_has_its_words_before_during_and_after_a_run() {
    let rules = room(2, &[">*.......", FLOOR, "z.......L"]);
    let mut player = Player::playing(&rules, 1);
    check(&mut player, "the prompt");
    player.assert_sees("Clear the board");
    player.assert_sees("Close a loop round the");
    player.assert_sees("3 still to clear");
    player.play("RR");
    player.press(&[Space]);
    check(&mut player, "the pause");
    player.assert_sees("Clear the board (2 to go)");
    player.press(&[Space]);
    player.wait_for_result();
    check(&mut player, "the result");
    player.assert_sees("2 still to clear");
}
