//! What an online party leaves behind on each machine, and what it leaves alone.

use bevy::prelude::KeyCode::{ArrowRight, Escape, Space};
use snake::{Language, Launch, Phase};

use super::windows::{duel, run_until};
use crate::{progress::wait_for_checks, rebuilding::rebuilt, support::*};

#[test]
fn a_guest_who_lost_is_not_taken_for_the_host() {
    let (mut host, mut guest) = duel();
    guest.tap(&[ArrowRight]);
    run_until([&mut host, &mut guest], |both| {
        both.iter().all(|it| it.phase() == Some(Phase::Ended))
    });
    wait_for_checks(&mut guest);
    let folder = guest.close();
    let replay = read_json(files_of_type(folder.join("replays"), "replay").remove(0));
    assert_eq!(replay["end"]["outcome"], "won");
    assert_eq!(replay["details"]["part"]["online"]["seat"], 1);
    assert_eq!(rebuilt(&folder)["achievements"], serde_json::json!({}));

    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Records"]);
    player.press(&[ArrowRight]);
    assert!(
        !player.sees("Won") && player.sees("Hit a wall"),
        "{:?}",
        player.texts()
    );
}

#[test]
fn a_local_match_is_still_there_after_one_online() {
    let folder = Folder::new();
    let mut host = Player::speaking(Some(Language::English), &folder, Launch::Menu);
    host.choose(&["Party", "Start a match"]);
    host.steps(2);
    host.press(&[Space]);
    let left = host.board();
    host.choose(&["Save and leave", "Host online", "Same network"]);
    run_until([&mut host], |[host]| host.sees("Copy the invitation"));
    host.choose(&["Start a match"]);
    run_until([&mut host], |[host]| host.phase() == Some(Phase::Moving));
    host.press(&[Escape]);
    host.choose(&["Leave the party"]);

    host.choose(&["Continue the match"]);
    assert_eq!((host.phase(), host.board()), (Some(Phase::Paused), left));
}
