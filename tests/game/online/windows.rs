//! Whole games that host and join, by keys.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::KeyCode::*;
use snake::{
    Language, Launch, Phase,
    game::{Cell, Outcome},
};

use crate::{
    screen_reader::{lines, start_listening},
    screens::{check, message},
    support::*,
};

pub(super) const DUEL: &str =
    "[party]\nrule = 'last-snake'\nrivals = 0\nnames = [\"Home\", \"\", \"\", \"\"]";

/// Turns all their clocks together, and leaves the network's threads some time.
#[track_caller]
pub(super) fn run_until<const N: usize>(
    mut players: [&mut Player; N],
    is_done: impl std::ops::Fn(&mut [&mut Player; N]) -> bool,
) {
    let began = Instant::now();
    while !is_done(&mut players) {
        let screens = players.each_ref().map(|player| player.texts());
        assert!(began.elapsed().as_secs() < 120, "stuck at {screens:?}");
        players.iter_mut().for_each(|player| player.frames(1));
        thread::sleep(Duration::from_millis(3));
    }
}

pub(super) fn hosting(language: Language, settings: &str) -> Player {
    let folder = Folder::new().with("settings.toml", settings);
    let mut host = Player::speaking(Some(language), &folder, Launch::Host);
    check(&mut host, "hosting");
    host.choose(&[message(language, "same-network")]);
    let copy = message(language, "copy-invitation");
    run_until([&mut host], |[host]| host.sees(copy));
    host.choose(&[copy]);
    host
}

pub(super) fn joining(host: &Player, language: Language, settings: &str, watch: bool) -> Player {
    let (folder, invitation) = (
        Folder::new().with("settings.toml", settings),
        Some(host.copied()),
    );
    Player::speaking(Some(language), &folder, Launch::Join { invitation, watch })
}

pub(super) fn let_in(language: Language, host: &mut Player, guest: &mut Player) {
    let let_in = message(language, "let-in");
    run_until([host, guest], |[host, _]| host.sees(let_in));
    host.choose(&[let_in]);
    let inside = message(language, "i-am-ready");
    run_until([host, guest], |[_, guest]| guest.sees(inside));
}

pub(super) fn duel() -> (Player, Player) {
    let mut host = hosting(Language::English, DUEL);
    let mut guest = joining(
        &host,
        Language::English,
        &DUEL.replace("Home", "Away"),
        false,
    );
    let_in(Language::English, &mut host, &mut guest);
    host.choose(&["Start a match"]);
    run_until([&mut host, &mut guest], |[_, guest]| {
        guest.phase() == Some(Phase::Moving) && guest.run().steps >= 2
    });
    (host, guest)
}

#[test]
fn a_guests_key_steers_its_own_snake_and_both_see_the_same_result() {
    let (mut host, mut guest) = duel();
    let Cell { x, y } = guest.board().others[0][0];
    host.assert_sees(" ms");
    guest.tap(&[ArrowRight]);
    guest.steps(2);
    assert_eq!(guest.board().others[0][0], Cell::new(x + 2, y));
    run_until([&mut host, &mut guest], |both| {
        both.iter().all(|it| it.phase() == Some(Phase::Ended))
    });
    let board = host.board();
    assert!(board.others[0][0].x > x);
    assert_eq!(
        (guest.board().snake, guest.board().others),
        (board.snake, board.others)
    );
    for player in [&mut host, &mut guest] {
        player.wait_for_result();
        player.assert_sees("Home wins the round");
    }
    guest.assert_sees("Waiting for the host");
    host.choose(&["Next round"]);
    run_until([&mut host, &mut guest], |[_, guest]| guest.sees("Round 2"));
}

#[test]
fn a_guests_name_and_ready_mark_reach_the_host_and_the_hosts_way_reaches_the_guest() {
    let mut host = hosting(Language::English, DUEL);
    let mut guest = joining(&host, Language::English, "", false);
    let_in(Language::English, &mut host, &mut guest);
    guest.choose(&["Rename"]);
    guest.tap_typing(KeyQ, "Q");
    run_until([&mut host, &mut guest], |[host, _]| {
        host.texts().contains(&"Q")
    });
    guest.press(&[Enter]);
    host.assert_sees("0 of 1 ready");
    guest.choose(&["I am ready"]);
    run_until([&mut host, &mut guest], |[host, _]| {
        host.sees("Everyone is ready")
    });
    host.choose(&["Fruit race"]);
    run_until([&mut host, &mut guest], |[_, guest]| {
        guest.sees("Fruit race") && guest.sees("I am ready")
    });
    host.assert_sees("0 of 1 ready");
}

#[test]
fn a_gamepad_spells_a_name_hosts_and_starts_a_match() {
    use bevy::prelude::GamepadButton::{DPadDown, DPadRight, DPadUp, South};
    let mut host = Player::open(&Folder::new(), Launch::Host);
    let pad = host.plug_in();
    host.assert_sees("No name");
    host.push(
        pad,
        &[
            DPadDown, DPadDown, South, DPadRight, DPadRight, DPadDown, South,
        ],
    );
    host.push(pad, &[DPadUp, DPadUp, South]);
    run_until([&mut host], |[host]| host.sees("Copy the invitation"));
    assert!(host.texts().contains(&"ab"), "{:?}", host.texts());
    host.push(pad, &[South]);
    run_until([&mut host], |[host]| host.sees("Round 1"));
}

#[test]
fn a_guest_is_told_while_the_hosts_moves_have_stopped() {
    let (mut host, mut guest) = duel();
    let note = "The host's game has stopped";
    assert!(!guest.sees(note));
    guest.wait_ms(1500);
    guest.assert_sees(note);
    run_until([&mut host, &mut guest], |[_, guest]| !guest.sees(note));
    assert_eq!(guest.outcome(), None);
}

#[test]
fn a_whole_invitation_opens_whatever_surrounds_it() {
    let mut host = hosting(Language::English, DUEL);
    let whole = host.copied();
    let chat = "So much talk. ".repeat(1000);
    let text = format!(
        "{chat} snake join 1: ok. {} oops\n{whole} {}",
        &whole[..40],
        &whole[..20]
    );
    let launch = Launch::Join {
        invitation: Some(text),
        watch: false,
    };
    let mut guest = Player::open(&Folder::new(), launch);
    guest.frames(2);
    guest.assert_sees("Online party");
    let_in(Language::English, &mut host, &mut guest);
}

#[test]
fn when_the_host_closes_its_window_the_guest_is_told_and_keeps_the_replay() {
    let (host, mut guest) = duel();
    host.close();
    run_until([&mut guest], |[guest]| guest.sees("The host has left"));
    assert_eq!(guest.outcome(), Some(Outcome::Quit));
    let folder = guest.close();
    let [replay] = &files_in(folder.join("replays"))[..] else {
        panic!("there should be one replay");
    };
    let name = replay.file_name().unwrap().display();
    let end = snake_in(&folder, &format!("replay replays/{name} --verify")).lines();
    assert_eq!(end[0]["outcome"], "quit");
}

#[test]
fn both_machines_give_the_same_awards() {
    let settings = format!("{DUEL}\nrule = \"last-snake\"\nwins = 1");
    let mut host = hosting(Language::English, &settings);
    let away = DUEL.replace("Home", "Away");
    let mut guest = joining(&host, Language::English, &away, false);
    let_in(Language::English, &mut host, &mut guest);
    host.choose(&["Start a match"]);
    // A round can be drawn, but hardly once the two have gone different ways.
    while !host.sees("wins the match") {
        host.press(&[KeyY]);
        run_until([&mut host, &mut guest], |[_, guest]| {
            guest.phase() == Some(Phase::Moving)
        });
        guest.tap(&[ArrowUp, ArrowLeft]);
        run_until([&mut host, &mut guest], |both| {
            both.iter().all(|it| it.phase() == Some(Phase::Ended))
        });
        host.wait_for_result();
    }
    guest.wait_for_result();
    let [at_host, at_guest] = [&mut host, &mut guest].map(|player| {
        start_listening(player);
        let mut awards = lines(player);
        awards.retain(|line| line.contains(": "));
        awards.join("\n")
    });
    assert!(
        at_host.contains("Home. ") && at_host.contains("Away. "),
        "{at_host}"
    );
    assert!(!at_host.contains("Good sport"), "{at_host}");
    assert_eq!(at_host, at_guest);
}

#[test]
fn a_spectator_is_let_in_during_a_round_which_no_key_pauses() {
    let mut host = hosting(Language::English, DUEL);
    let mut watcher = joining(&host, Language::English, "", true);
    host.choose(&["Start a match"]);
    run_until([&mut host, &mut watcher], |[host, _]| {
        host.sees("wants to join")
    });
    host.steps(1);
    host.press(&[Enter, Space]);
    host.assert_sees("Leave the party?");
    host.steps(1);
    run_until([&mut host, &mut watcher], |[_, watcher]| {
        watcher.phase() == Some(Phase::Ended)
    });
    assert_eq!(watcher.board().snake, host.board().snake);
}

#[test]
fn the_host_refuses_one_guest_and_removes_another() {
    let mut host = hosting(Language::English, DUEL);
    let mut refused = joining(&host, Language::English, "", false);
    run_until([&mut host, &mut refused], |[host, _]| host.sees("Refuse"));
    host.choose(&["Refuse"]);
    run_until([&mut host, &mut refused], |[_, it]| {
        it.sees("did not let you in")
    });
    refused.press(&[Escape]);
    refused.assert_sees("Join online");

    let mut removed = joining(&host, Language::English, "", false);
    let_in(Language::English, &mut host, &mut removed);
    host.choose(&["Remove"]);
    run_until([&mut host, &mut removed], |[_, it]| it.sees("removed you"));
}

#[test]
fn the_online_screens_fit_in_every_language() {
    for (language, settings) in [
        (Language::English, "window_size = [640, 480]"),
        (Language::English, "interface_scale = 200"),
        (Language::SimplifiedChinese, "window_size = [640, 480]"),
        (Language::TraditionalChinese, "interface_scale = 200"),
        (Language::Spanish, "interface_scale = 200"),
        (Language::BrazilianPortuguese, "interface_scale = 200"),
        (Language::French, "interface_scale = 200"),
        (Language::German, "interface_scale = 200"),
        (Language::Russian, "interface_scale = 200"),
        (Language::Japanese, "interface_scale = 200"),
    ] {
        let mut host = hosting(language, settings);
        // The notice that the invitation was copied lies over the page for a while.
        host.wait_ms(2500);
        let mut guest = joining(&host, language, settings, false);
        let asks = message(language, "let-in");
        run_until([&mut host, &mut guest], |[host, _]| host.sees(asks));
        check(&mut host, "a newcomer");
        check(&mut guest, "waiting to be let in");
        let_in(language, &mut host, &mut guest);
        check(&mut host, "the host's lobby");
        check(&mut guest, "a guest's lobby");
        host.choose(&[message(language, "start-match")]);
        run_until([&mut host, &mut guest], |[_, it]| it.phase().is_some());
        guest.press(&[Escape]);
        check(&mut guest, "leaving");
        guest.choose(&[message(language, "leave-party"), message(language, "join")]);
        check(&mut guest, "joining");
    }
}
