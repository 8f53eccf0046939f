//! Bots that are slow, down, or send what they should not.

use std::{fs, net::TcpListener, thread};

use serde_json::json;

use super::{
    arena,
    bots::{Bot, circle, reply},
};
use crate::support::*;

/// The bot answers `bad` on turns 0 and 2. That must move it up at first, and later repeat its move.
#[track_caller]
fn assert_gets_default_moves(
    options: &str,
    fault: &str,
    bad: impl Fn() -> String + Send + Sync + 'static,
) {
    let bot = Bot::answering(move |request| match request["turn"].as_u64() {
        Some(0 | 2) => bad(),
        Some(1) => reply("200 OK", json!({"move": "left"})),
        _ => reply("200 OK", json!({"move": "right"})),
    });
    let (summary, games) = arena(&format!("-u {} -g wrapped -r 1 {options}", bot.url));
    let head =
        |turn: usize, axis: &str| games[0].turns[turn]["you"]["head"][axis].as_i64().unwrap();
    let moved =
        |turn| ["x", "y"].map(|axis| (head(turn + 1, axis) - head(turn, axis)).rem_euclid(11));
    assert_eq!([0, 1, 2].map(moved), [[0, 1], [10, 0], [10, 0]]);
    // The reversal on turn 3 is accepted, and is fatal.
    for line in [
        &format!("default moves: 2 (2 {fault})"),
        "1 (1 self)",
        "4 turns",
    ] {
        assert!(summary.contains(line), "no {line:?} in {summary}");
    }
}

#[test]
fn a_slow_bot_gets_the_default_move() {
    assert_gets_default_moves("-t 2000", "late", || {
        loop {
            thread::park()
        }
    });
}

#[test]
fn a_bot_that_stalls_in_the_middle_of_its_reply_gets_the_default_move() {
    assert_gets_default_moves("-t 2000", "late", || {
        "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{".into()
    });
}

#[test]
fn a_bot_that_hangs_up_gets_the_default_move() {
    assert_gets_default_moves("", "down", String::new);
}

#[test]
fn a_status_other_than_200_gets_the_default_move() {
    for status in ["201 Created", "404 Not Found", "500 Internal Server Error"] {
        assert_gets_default_moves("", "bad-status", move || {
            reply(status, json!({"move": "down"}))
        });
    }
}

#[test]
fn rubbish_gets_the_default_move() {
    for body in [
        "",
        "up",
        "[]",
        "{}",
        r#"{"move": "sideways"}"#,
        r#"{"move": 1}"#,
        r#"{"move": "down""#,
    ] {
        assert_gets_default_moves("", "bad-reply", move || reply("200 OK", body));
    }
    assert_gets_default_moves("", "bad-reply", || "this is not HTTP\r\n\r\n".into());
}

#[test]
fn megabytes_get_the_default_move() {
    let padding = || "x".repeat(4 << 20);
    assert_gets_default_moves("", "too-large", move || {
        reply("200 OK", json!({"move": "down", "shout": padding()}))
    });
    assert_gets_default_moves("", "too-large", move || {
        reply(&format!("200 OK\r\nPadding: {}", padding()), "{}")
    });
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Bot::moving(|_| "down");
    for status in ["302 Found", "307 Temporary Redirect"] {
        let head = format!("{status}\r\nLocation: {}/move", elsewhere.url);
        assert_gets_default_moves("", "bad-status", move || reply(&head, ""));
    }
    assert!(elsewhere.calls().is_empty());
}

#[test]
fn a_bot_that_cannot_be_reached_is_an_error_that_spares_an_earlier_output() {
    let closed = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let folder = Folder::new().with("games.jsonl", "earlier");
    snake_in(
        &folder,
        &format!("arena -u rival:easy -u http://{closed} -o games.jsonl"),
    )
    .assert_failed(1, &format!("cannot reach the bot at http://{closed}"));
    assert_eq!(folder.read("games.jsonl"), "earlier");
}

#[test]
fn names_and_shouts_stay_text_and_a_shout_is_cut_to_its_limit() {
    let shout = format!("\u{1b}[2J{}", "é".repeat(300));
    let cut: String = shout.chars().take(256).collect();
    let bot = Bot::answering(move |request| {
        reply("200 OK", json!({"move": circle(request), "shout": shout}))
    });
    let (folder, name) = (Folder::new(), "../\u{1b}]0;title\u{7}");
    let ran = snake_in(
        &folder,
        &format!(
            "arena -n {name} -u {} -u rival:easy -r 1 -t 30000 -o games.jsonl",
            bot.url
        ),
    );
    let you = &super::read_output(&folder)[0].turns[1]["you"];
    assert_eq!(json!([you["name"], you["shout"]]), json!([name, cut]));
    for text in [ran.output, ran.errors, folder.read("games.jsonl")] {
        assert!(!text.contains(['\u{1b}', '\u{7}']), "{text:?}");
    }
    assert_eq!(fs::read_dir(&*folder).unwrap().count(), 1);
}
