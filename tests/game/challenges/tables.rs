//! The friends' tables: what gets in, where they are shown, and their files.

use bevy::prelude::KeyCode::*;
use snake::levels::journey_levels;

use super::*;
use crate::{journey::stored_runs, screens::check, sharing::with_code};

#[test]
fn a_table_keeps_the_best_run_of_each_of_ten_friends() {
    let mut player = open(&Folder::new());
    player.receive(&classic_by("Ana", 2));
    player.receive(&classic_by("ANA", 1));
    player.assert_sees("The table keeps their better result");
    player.receive(&classic_by("Ana", 3));
    assert_eq!(player.value_of("Ana"), "30 points");
    for number in 1..=10 {
        player.receive(&classic_by(&format!("../{number}"), 1));
    }
    player.assert_sees("ten friends did as well or better");
    player.receive(&classic_by("Bo", 2));
    player.assert_sees(KEPT);
    assert!(player.has_button("../8") && !player.has_button("../9"));

    let folder = player.close();
    assert_eq!(friend_files(&folder), 10);
    assert!(!folder.join("scores.json").exists());
}

#[test]
fn two_copies_add_to_one_table_and_a_damaged_file_costs_no_other() {
    let folder = Folder::new().with("friends/1.json", "{");
    let mut one = open(&folder);
    let mut other = open(&folder);
    one.receive(&classic_by("Ana", 2));
    other.receive(&classic_by("Ana", 1));
    other.receive(&classic_by("Bo", 1));
    one.close();
    other.close();
    assert_eq!(folder.read("friends/1.json.damaged-1"), "{");

    let mut player = open(&folder);
    player.choose(&["Records"]);
    player.click("Friends");
    assert_eq!(
        player.value_of("Classic"),
        "Ana 20 points, Bo 10 points, You Not played yet"
    );
    player.choose(&["Classic"]);
    player.wait_for_shows();
    player.choose(&["Remove", "Put back", "Bo"]);
    player.assert_sees("Bo challenges you!");
    player.choose(&["Remove"]);
    assert!(player.has_button("Ana") && !player.has_button("Bo"));
    assert_eq!(friend_files(&player.close()), 1);
}

#[test]
fn a_false_or_helped_run_is_not_kept() {
    let mut player = open(&Folder::new());
    let mut forged = classic_by("Eve", 1);
    forged[3]["score"] = json!(9990);
    player.receive(&forged);
    player.assert_sees("do not give the result that is claimed");
    assert!(!player.sees("9990") && !player.has_button("Beat it"));

    let mut posing = classic_by("Eve", 1);
    posing[5] = json!({"id": 0, "date": "1970-01-01T00:00:00Z", "time_ms": 0, "meals": 1,
        "splits_ms": [], "daily": TODAY});
    player.receive(&posing);
    player.assert_sees("not played on that day's board");

    let mut helped = classic_by("Eve", 1);
    helped[4] = json!(true);
    player.receive(&helped);
    player.assert_sees("Not kept: the autopilot helped");
    assert_eq!(friend_files(&player.close()), 0);

    let hostile = packed(classic_by("\u{1b}[2J", 1).to_string().as_bytes());
    with_code("replay --verify", &hostile).assert_failed(1, "a name is one line");
}

#[test]
fn an_expedition_with_a_changed_kit_is_not_kept() {
    let folder = Folder::new();
    snake_in(
        &folder,
        "simulate --expedition --clumsy --max-steps 3 --record a.replay",
    )
    .lines();
    let mut run = read_json(folder.join("a.replay"));
    run["sender"] = json!({"name": "Kim"});
    let mut player = open(&Folder::new());
    let mut receive = |run: &Value, finding| {
        player.drop_file(
            folder
                .clone()
                .with("a.replay", run.to_string())
                .join("a.replay"),
        );
        player.wait_for_check();
        player.assert_sees(finding);
    };
    run["assisted"] = json!(false);
    receive(&run, KEPT);
    let charms = &mut run["rules"]["charm_expedition"]["kit"]["charms"];
    charms.as_array_mut().unwrap().reverse();
    receive(&run, "it was played by other rules");
}

#[test]
fn a_levels_card_has_its_table_and_every_screen_fits() {
    let level = &journey_levels()[0];
    let script = &stored_runs(level)[0];
    for settings in ["window_size = [640, 480]", "interface_scale = 200"] {
        let mut player = open(&Folder::new().with("settings.toml", settings));
        player.receive(&run_by("Maximilianne", &level.rules, 0, script));
        check(&mut player, "the challenge");
        player.press(&[Escape]);
        player.choose(&["Journey"]);
        check(&mut player, "the map");
        player.click("1. Maximilianne");
        player.wait_for_shows();
        player.choose(&["Beat it"]);
        player.play(script);
        player.wait_for_result();
        player.assert_sees("A dead heat with Maximilianne");
        check(&mut player, "the result");
        player.choose(&["Send back"]);
        check(&mut player, "share");
    }
}
