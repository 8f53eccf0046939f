//! What Share sends, and a challenge's way from one folder to another and back.

use bevy::prelude::{GamepadButton as Button, KeyCode::*};

use super::*;
use crate::{
    golden::golden,
    sharing::{unpacked, with_code},
};

fn at_share(folder: &Folder, meals: u32) -> Player {
    let rules = Mode::Classic.rules();
    let mut player = Player::playing_in(folder, &rules, 7);
    player.set_frame_length(Duration::from_millis(50));
    player.play(&script_to_eat(&rules, 7, meals));
    player.quit_run();
    player.choose(&["Share"]);
    player
}

fn copied_fields(player: &mut Player) -> Value {
    player.choose(&["Copy a code"]);
    serde_json::from_str(&unpacked(&player.copied())).unwrap()
}

#[test]
fn a_challenge_goes_to_a_friend_and_comes_back() {
    let dressed = Folder::new().with("settings.toml", "[outfit]\nskin = 'tiger'\nhat = 'cap'");
    let mut ana = at_share(&dressed, 1);
    ana.choose(&["Your name"]);
    for (key, letter) in [(KeyA, "A"), (KeyN, "n"), (KeyA, "a")] {
        ana.tap_typing(key, letter);
    }
    ana.press(&[Enter]);
    let sent = copied_fields(&mut ana);
    assert_eq!(sent[5], json!(null));
    assert_eq!(sent[6], json!(["Ana", "tiger", "cap"]));

    let mut bo = open(&Folder::new().with("settings.toml", "[party]\nnames = ['Bo', '', '', '']"));
    bo.receive_code(&ana.copied());
    for shown in ["Ana challenges you!", "Classic", "10 points", KEPT, "Watch"] {
        bo.assert_sees(shown);
    }
    assert_eq!(bo.value_of("You"), "Not played yet");
    bo.press(&[Enter]);
    bo.assert_sees("Beat Ana: 10 points");
    bo.play(&script_to_eat(&Mode::Classic.rules(), 7, 2));
    bo.quit_run();
    for shown in ["You beat Ana by 10 points", "1. You", "2. Ana"] {
        bo.assert_sees(shown);
    }
    bo.choose(&["Send it back", "Copy a code"]);

    ana.receive_code(&ana.copied());
    ana.assert_sees("Your own run");
    ana.receive_code(&bo.copied());
    ana.assert_sees("Bo challenges you!");
    ana.assert_sees("Your best: 10 points");
    assert_eq!(
        [ana.value_of("Bo"), ana.value_of("You")],
        ["20 points", "10 points"]
    );
    ana.choose(&["Beat it"]);
    ana.play("DLLLLLL");
    ana.assert_sees("Bo");
    ana.quit_run();
    ana.assert_sees("Bo wins by 20 points");

    assert!(ana.close().read("settings.toml").contains("Ana"));
    let bo = bo.close();
    assert_eq!([friend_files(&dressed), friend_files(&bo)], [1, 1]);
    assert_eq!(read_json(bo.join("scores.json"))["totals"]["runs"], 1);
}

#[test]
fn a_gamepad_empties_the_name_and_the_boast_has_no_code() {
    let named = Folder::new().with("settings.toml", "[party]\nnames = ['Al', '', '', '']");
    let mut player = at_share(&named, 1);
    let pad = player.plug_in();
    let choose = Button::South;
    let erase = Button::DPadLeft;
    player.push(pad, &[Button::DPadUp, choose, erase, erase, choose]);
    player.assert_sees("A friend");
    assert_eq!(copied_fields(&mut player).get(6), None);

    player.choose(&["Copy the result for a chat"]);
    assert_eq!(
        player.copied(),
        "Snake: Classic\n🐍 10 points · length 6\nCan you beat it?"
    );
}

#[test]
fn a_friends_run_is_passed_on_under_their_name() {
    let mut player = open(&Folder::new());
    player.receive(&classic_by("Ana", 1));
    player.choose(&["Watch", "Share"]);
    assert!(!player.has_button("Your name"));
    assert_eq!(copied_fields(&mut player)[6][0], "Ana");
}

#[test]
fn the_golden_codes_and_files_open_as_challenges() {
    let code = include_str!("../../golden/challenge/code.txt");
    assert_eq!(with_code("replay --verify", code).lines()[0]["score"], 30);

    let kept = &files_in(golden("../challenge/friends"))[0];
    let name = format!("friends/{}", kept.file_name().unwrap().display());
    let mut player = open(&Folder::new().with(&name, std::fs::read(kept).unwrap()));
    player.choose(&["Records"]);
    player.click("Friends");
    player.assert_sees("1. Ana");

    let old_codes = include_str!("../../golden/codes-v1.txt");
    player.receive_code(old_codes.lines().next().unwrap());
    player.assert_sees("A friend challenges you!");
    player.drop_file(golden("../challenge/signed.replay"));
    player.wait_for_check();
    player.assert_sees("Ana challenges you!");
    player.receive_code(code);
    assert_eq!(player.value_of("Ana"), "30 points, with assists");
}
