//! A guest is known by a key, and a name is only a label.

use std::{collections::BTreeSet, process::Stdio, time::Duration};

use bevy::prelude::KeyCode::{ArrowRight, Enter};
use snake::{Language::English, Launch};

use super::windows::{DUEL, hosting, joining, let_in, run_until};
use crate::support::*;

const STAND_IN: &str = "A rival steers your snake";

fn named(name: &str) -> String {
    DUEL.replace("Home", name)
}

fn joining_from(folder: &Folder, host: &Player) -> Player {
    let invitation = Some(host.copied());
    let watch = false;
    Player::open(folder, Launch::Join { invitation, watch })
}

/// The round hardly moves on, however long a guest takes to connect.
fn slow_down<const N: usize>(players: [&mut Player; N]) {
    for player in players {
        player.set_frame_length(Duration::from_micros(100));
    }
}

/// Returns whether the host had to let the guest in.
fn enter_round(host: &mut Player, guest: &mut Player) -> bool {
    let asks = "wants to join";
    run_until([host, guest], |[host, guest]| {
        host.sees(asks) || guest.phase().is_some()
    });
    let has_asked = host.sees(asks);
    if has_asked {
        host.press(&[Enter]);
    }
    run_until([host, guest], |[_, guest]| guest.sees("Round 1"));
    has_asked
}

/// The name beside each "you".
fn marked_as_own(player: &Player) -> BTreeSet<&str> {
    let texts = player.painted();
    let marks = texts
        .iter()
        .filter(|it| it.text.split(' ').next() == Some("you"));
    let name_before = |mark: &Painted| {
        let is_beside = |it: &&Painted| {
            it.rect.y_range().contains(mark.rect.center().y) && it.rect.right() < mark.rect.left()
        };
        let nearest = texts
            .iter()
            .filter(is_beside)
            .max_by_key(|it| it.rect.right() as i32);
        nearest.map(|it| it.text.as_str())
    };
    marks.filter_map(name_before).collect()
}

/// The name on each of the lobby's cards that has a "you" under it.
fn own_cards(player: &Player) -> BTreeSet<&str> {
    let pairs = player.painted().windows(2);
    let marked = pairs.filter(|pair| pair[1].text == "you");
    marked.map(|pair| pair[0].text.as_str()).collect()
}

#[test]
fn a_guest_who_is_killed_gets_the_snake_back_at_once_under_any_name() {
    let mut host = hosting(English, DUEL);
    let folder = Folder::new().with("settings.toml", named("Renamed"));
    let arguments = format!("join {} --headless --name Away --data-dir .", host.copied());
    let mut process = command(&folder, &arguments)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    run_until([&mut host], |[host]| host.sees("Let in"));
    host.choose(&["Let in"]);
    host.frames(2);
    host.choose(&["Start a match"]);
    host.wait_until(|host| host.run().steps >= 1);
    slow_down([&mut host]);
    process.kill().unwrap();
    process.wait().unwrap();

    let mut guest = joining_from(&folder, &host);
    slow_down([&mut guest]);
    assert!(!enter_round(&mut host, &mut guest), "the host was asked");
    host.wait_ms(80);
    run_until([&mut host, &mut guest], |[_, it]| it.run().steps > 0);
    guest.frames(3);
    guest.assert_sees(STAND_IN);
    guest.assert_sees("Away · ");
    guest.press(&[ArrowRight]);
    assert!(!guest.sees(STAND_IN));
}

#[test]
fn a_stranger_with_the_same_name_or_none_does_not_get_the_snake_of_one_who_has_dropped() {
    for name in ["", "Ann"] {
        let mut host = hosting(English, DUEL);
        let mut first = joining(&host, English, &named(name), false);
        let_in(English, &mut host, &mut first);
        host.choose(&["Start a match"]);
        slow_down([&mut host]);
        first.close();
        run_until([&mut host], |[host]| host.sees("away"));
        let mut stranger = joining(&host, English, &named(name), false);
        assert!(enter_round(&mut host, &mut stranger));
        stranger.assert_sees("You are watching");
    }
}

#[test]
fn everyone_has_a_name_of_their_own_and_sees_which_is_theirs() {
    let mut host = hosting(English, &named("Ann"));
    // Copies of the game that share a folder are different people too.
    let folder = Folder::new();
    let mut guests = [
        joining(&host, English, &named("ann "), false),
        joining_from(&folder, &host),
        joining_from(&folder, &host),
    ];
    let [second, third, fourth] = &mut guests;
    for _ in 0..3 {
        run_until([&mut host, second, third, fourth], |[host, ..]| {
            host.sees("Let in")
        });
        host.choose(&["Let in"]);
        host.frames(2);
    }
    let names_by = |marked: fn(&Player) -> BTreeSet<&str>, players: [&mut Player; 4]| {
        players.map(|player| {
            let own = Vec::from_iter(marked(player));
            assert_eq!(own.len(), 1, "{:?}", player.texts());
            own[0].to_owned()
        })
    };
    run_until([&mut host, second, third, fourth], |[_, guests @ ..]| {
        guests.iter().all(|it| it.sees("I am ready"))
    });
    let names = names_by(own_cards, [&mut host, second, third, fourth]);
    assert_eq!(names[..2], ["Ann", "ann 2"]);
    assert_eq!(BTreeSet::from_iter(&names).len(), 4, "{names:?}");
    assert!(!host.sees("No name"));

    host.choose(&["Start a match"]);
    run_until([&mut host, second, third, fourth], |all| {
        all.iter().all(|it| it.sees("Round 1"))
    });
    assert_eq!(
        names_by(marked_as_own, [&mut host, second, third, fourth]),
        names
    );
    run_until([&mut host, second, third, fourth], |all| {
        all.iter().all(|it| it.sees("Replay"))
    });
    assert_eq!(
        names_by(marked_as_own, [&mut host, second, third, fourth]),
        names
    );
}

#[test]
fn a_guest_has_another_key_for_each_host() {
    let folder = Folder::new();
    for _ in 0..2 {
        let mut host = hosting(English, DUEL);
        let mut guest = joining_from(&folder, &host);
        let_in(English, &mut host, &mut guest);
    }
    let files = files_of_type(folder.join("keys"), "json");
    let keys = BTreeSet::from_iter(files.iter().map(|it| read_json(it)["key"].to_string()));
    assert_eq!(keys.len(), 2);
}
