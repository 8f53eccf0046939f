//! Codes: copying them, opening them, and refusing bad ones.

use std::io::Read;

use snake::{
    Launch,
    game::{Mode, Rules},
};

use crate::support::*;

const LEVEL: &str = "name: Den ../x\ngoal: 3\nseed: 5\n\n######\n#>...#\n#....#\n######\n";

pub fn with_code(command_line: &str, code: &str) -> Ran {
    let folder = Folder::new();
    let mut snake = command(&folder, command_line);
    snake.arg(code);
    run(snake)
}

/// A code with a sound checksum, whatever it holds.
pub fn packed(content: &[u8]) -> String {
    let mut bytes = Vec::new();
    flate2::read::ZlibEncoder::new(content, flate2::Compression::best())
        .read_to_end(&mut bytes)
        .unwrap();
    format!("SNAKE1:{}.", data_encoding::BASE32_NOPAD.encode(&bytes))
}

pub fn unpacked(code: &str) -> String {
    let letters = code.trim_start_matches("SNAKE1:").trim_end_matches('.');
    let bytes = data_encoding::BASE32_NOPAD.decode(letters.as_bytes());
    std::io::read_to_string(flate2::read::ZlibDecoder::new(&bytes.unwrap()[..])).unwrap()
}

fn code_of_a_run() -> String {
    let rules = Mode::Classic.rules();
    let mut player = Player::playing(&rules, 7);
    player.play(&script_to_eat(&rules, 7, 10));
    player.quit_run();
    player.choose(&["Share", "Copy a code"]);
    player.copied()
}

#[test]
fn a_runs_code_is_short_and_survives_a_chat() {
    let code = code_of_a_run();
    assert!(code.len() < 200, "{code}");
    let lines: Vec<_> = code
        .as_bytes()
        .chunks(4)
        .map(String::from_utf8_lossy)
        .collect();
    for pasted in [
        code.clone(),
        format!("Snake is fun. Beat this: `{code}` ok?"),
        lines.join("\r\n> "),
        lines.join(" \u{200b}").to_lowercase(),
    ] {
        assert_eq!(
            with_code("replay --verify", &pasted).lines()[0]["score"],
            100
        );
    }
}

#[test]
fn a_code_with_any_letter_changed_or_lost_is_refused() {
    let code = code_of_a_run();
    for at in ("SNAKE1:".len()..code.len() - 1)
        .step_by(7)
        .chain(code.len() - 9..code.len() - 1)
    {
        let other = if &code[at..=at] == "A" { "Q" } else { "A" };
        for damaged in [
            [&code[..at], other, &code[at + 1..]].concat(),
            [&code[..at], &code[at + 1..]].concat(),
            [&code[..at], "."].concat(),
        ] {
            with_code("replay --verify", &damaged).assert_failed(1, "changed on its way");
        }
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    let endless = format!(
        "[\"classic\",7,[{}\"R\"],[\"wall\",1,5,0],false,null]",
        "\"R9999999\",".repeat(9000)
    );
    for (code, cause) in [
        ("SNAKE1:PDNAWSSZ".into(), "cut short"),
        ("SNAKE2:PDNAWSSZ.".into(), "newer version"),
        (
            format!("SNAKE1:{}.", "A".repeat(100_000)),
            "holds 100,000 bytes",
        ),
        (packed(&vec![b' '; 30_000_000]), "holds 100,000 bytes"),
        (packed(endless.as_bytes()), "more than 6 snakes"),
        (
            packed(b"[\"classic\",7,[\"R\"],[\"wall\",2,5,0],false,null]"),
            "claims 2 steps",
        ),
        (packed(b"[\"\\u001b[2J\"]"), "cannot be played"),
        (packed(b"\"no level\""), "not part of a level"),
        (packed(&[b'['; 50_000]), "cannot be played"),
    ] {
        with_code("replay --verify", &code).assert_failed(1, cause);
    }
}

#[test]
fn a_levels_code_plays_from_the_command_line_and_is_no_replay() {
    let mut player = Player::open(&Folder::new().with("levels/den.txt", LEVEL), Launch::Menu);
    player.choose(&["Quick play", "My levels", "Share", "Copy a code"]);
    let code = player.copied();
    assert_eq!(
        with_code("level check", &code).lines()[0]["name"],
        "Den ../x"
    );
    assert_eq!(
        with_code("simulate --autopilot --level", &code).lines()[0]["outcome"],
        "won"
    );
    with_code("replay --verify", &code).assert_failed(2, "this code is a level");
}

#[test]
fn the_golden_codes_still_open() {
    let codes: Vec<_> = include_str!("../golden/codes-v1.txt").lines().collect();
    assert_eq!(
        with_code("replay --verify", codes[0]).lines()[0]["steps"],
        7
    );
    assert_eq!(with_code("level check", codes[1]).lines()[0]["seed"], 5);
}

#[test]
fn a_whole_code_opens_whatever_comes_before_it() {
    let code = packed(serde_json::to_string(LEVEL).unwrap().as_bytes());
    for before in [
        "GrassSnake - 9:41 PM\n",
        "my snake #2: ",
        "Snake 1: yes. Snake 2: no. ",
        "SNAKE1:",
        "SNAKE2:PDNAWSSZ. ",
        &code[..20],
        &format!("{}. Sorry, again: ", &code[..20]),
        &"Blah. ".repeat(18_000),
    ] {
        let level = with_code("level check", &format!("{before}{code}")).lines();
        assert_eq!(level[0]["seed"], 5);
    }
    with_code("level check", "my snake #2: it is long.").assert_failed(1, "is not there");
    with_code(
        "level check",
        &format!("GrassSnake - 9:41 PM {}", &code[..20]),
    )
    .assert_failed(1, "cut short");
}

#[test]
fn a_levels_code_holds_only_what_share_shows() {
    let text = format!("; my address\nhint: Go left\ntwists: fog\nworld: frost\n{LEVEL}");
    let folder = Folder::new().with("levels/den.txt", &text);
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Quick play", "My levels", "Share", "Copy a code"]);
    let sent = unpacked(&player.copied());
    assert!(
        sent.contains("Go left") && !sent.contains("address"),
        "{sent}"
    );
    for shown in [
        "Den ../x",
        "Go left",
        "Fog",
        "Frost",
        "Eat 3",
        "Food seed 5",
    ] {
        player.assert_sees(shown);
    }
    assert_eq!(folder.read("levels/den.txt"), text);
}

#[test]
fn a_daily_for_a_chat_says_whether_it_had_assists() {
    for (settings, has_assists) in [("", false), ("[assists]\ngrace = true", true)] {
        let folder = Folder::new().with("settings.toml", settings);
        let mut player = Player::open(&folder, Launch::Menu);
        player.choose(&["Daily", "Play"]);
        let rules = player.app.world().resource::<Rules>().clone();
        player.play(&script_to_eat(&rules, player.run().seed, 1));
        player.quit_run();
        player.choose(&["Share", "Copy the result for a chat"]);
        assert_eq!(player.copied().contains("with assists"), has_assists);
        assert_eq!(player.sees("with assists"), has_assists);
    }
}
