//! Achievements, medals and the wardrobe, and the file that keeps them.

use std::{fs, time::Duration};

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::{
    Launch,
    game::{Edges, Mode, Rules},
};

use crate::{scores::feast, support::*};

const GOLDEN: &str = include_str!("../golden/progress-v1/progress.json");
const ZIGZAG: &str = "DRDRDRDRDRDR";

pub fn stored(folder: &Folder) -> Value {
    read_json(folder.join("progress.json"))
}

pub fn wait_for_checks(player: &mut Player) {
    player.frames(2);
    player.wait_until(|player| !player.has_entity("Check for achievements"));
    player.frames(2);
}

pub fn zigzag_in(folder: &Folder) -> Player {
    let mut player = Player::playing_in(folder, &Mode::Classic.rules(), 7);
    player.play(ZIGZAG);
    player.quit_run();
    wait_for_checks(&mut player);
    player
}

#[test]
fn an_achievement_unlocks_its_reward_and_the_result_then_shows_the_next() {
    let mut player = zigzag_in(&Folder::new());
    player.wait_for_shows();
    player.assert_sees("Unlocked: Lime skin");
    player.assert_sees("Achievement: Zigzag");
    player.press(&[KeyY]);
    player.play("R");
    player.quit_run();
    player.assert_sees("Try for: ");
    assert_eq!(stored(&player.close())["achievements"]["zigzag"], 12);
}

#[test]
fn an_assisted_run_earns_nothing() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.tap_typing(KeyH, "h");
    player.tap_typing(KeyH, "h");
    player.play(ZIGZAG);
    player.quit_run();
    wait_for_checks(&mut player);
    let mut player = Player::open(&player.close(), Launch::Menu);
    wait_for_checks(&mut player);
    assert_eq!(stored(&player.close())["achievements"], json!({}));
}

#[test]
fn stored_runs_count_when_the_file_is_missing_or_damaged() {
    let folder = zigzag_in(&Folder::new()).close();
    for damage in [None, Some("{\"format\": \"snake-prog")] {
        fs::remove_file(folder.join("progress.json")).unwrap();
        damage.inspect(|text| fs::write(folder.join("progress.json"), text).unwrap());
        let mut player = Player::open(&folder, Launch::Menu);
        player.frames(3);
        assert_eq!(player.sees("progress.json was damaged"), damage.is_some());
        wait_for_checks(&mut player);
        assert_eq!(stored(&player.close())["achievements"]["zigzag"], 12);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = GOLDEN.replace("\"version\":1", "\"version\":2");
    let player = zigzag_in(&Folder::new().with("progress.json", &newer));
    assert_eq!(player.close().read("progress.json"), newer);
}

#[test]
fn the_golden_file_opens_whole_and_merges_with_what_another_copy_earns() {
    let folder = Folder::new();
    let mut player = Player::playing_in(&folder, &Mode::Classic.rules(), 7);
    // The other copy writes after this one has started.
    let folder = folder.with("progress.json", GOLDEN);
    player.play(ZIGZAG);
    player.quit_run();
    wait_for_checks(&mut player);
    player.press(&[KeyN]);
    player.wait_until(|player| player.sees("★ 5 / 309"));
    player.close();

    let (merged, golden): (_, Value) = (stored(&folder), serde_json::from_str(GOLDEN).unwrap());
    assert_eq!(
        [&merged["stars"], &merged["medals"]],
        [&golden["stars"], &golden["medals"]]
    );
    let counts = ["lasso", "gold-day", "zigzag"].map(|name| &merged["achievements"][name]);
    assert_eq!(json!(counts), json!([6, 1, 12]));
    assert_eq!(merged["counted_runs"].as_object().unwrap().len(), 1);
}

#[test]
fn steering_counts_in_an_expedition() {
    let rules = crate::expedition::first_rank();
    let mut player = Player::playing(&rules, 1);
    player.play(&script_to_eat(&rules, 1, 1));
    player.quit_run();
    wait_for_checks(&mut player);
    assert_eq!(stored(&player.close())["achievements"]["few-turns"], 1);
}

#[test]
fn only_what_is_unlocked_is_worn_and_it_shows_in_a_party() {
    let folder = Folder::new().with("settings.toml", "[outfit]\nhat = \"crown\"");
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Wardrobe"]);
    player.press(&[ArrowRight]);
    player.choose(&["Straw hat"]);
    player.assert_sees("Earn 3 stars");
    assert!(!player.has_entity("hat crown") && !player.has_entity("hat straw"));
    player.choose(&["Cap"]);

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Party", "Start a match"]);
    assert!(player.has_entity("hat cap"));
}

#[test]
fn passing_a_medals_target_is_announced_at_once() {
    let (folder, mut rules) = (Folder::new(), feast());
    rules.edges = Edges::Wrap;
    let mut player = Player::playing_in(&folder, &rules, 1);
    player.play(&"R".repeat(30));
    player.close();
    // The targets of this date are pinned, whereas today's may be out of a script's reach.
    let file = files_of_type(folder.join("saved"), "json").remove(0);
    let mut saved = read_json(&file);
    saved["replay"]["details"]["daily"] = json!("2027-03-14");
    fs::write(file, saved.to_string()).unwrap();

    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Continue", "Resume"]);
    // The targets are found on another thread, and the snake must not run on meanwhile.
    player.set_frame_length(Duration::ZERO);
    player.wait_until(|player| player.sees("300 / 360"));
    player.set_frame_length(Duration::from_millis(20));
    player.wait_until(|player| player.sees("Bronze medal"));
    player.assert_sees("360 / 460");
}

#[test]
fn the_dailys_card_has_targets_and_gold_takes_all_of_the_highest() {
    let mut player = Player::at_menu();
    player.choose(&["Daily"]);
    player.assert_sees("Not played yet");
    player.assert_sees("The next begins in");
    let target = |player: &Player, medal: &str| {
        player
            .widgets()
            .iter()
            .find_map(|it| it.label.strip_prefix(medal)?.parse::<u64>().ok())
    };
    player.wait_until(|player| target(player, "Gold medal ").is_some());
    let [bronze, gold] = ["Bronze medal ", "Gold medal "].map(|it| target(&player, it).unwrap());
    player.choose(&["Play"]);
    let (rules, seed) = (
        player.app.world().resource::<Rules>().clone(),
        player.run().seed,
    );
    player.assert_sees(&format!("0 / {bronze}"));
    player.play(&script_to_eat(&rules, seed, 1));
    player.quit_run();
    let points = player.board().score.points;
    wait_for_checks(&mut player);
    player.assert_sees(&format!("Bronze medal: {} more points", bronze - points));
    player.choose(&["Share", "Copy the result for a chat"]);
    assert!(
        player.copied().starts_with("Snake daily, ")
            && player.copied().contains(" points · length ")
    );
    let folder = player.close();

    // A day's best from before there were medals counts too.
    for (best, medal) in [(gold - 1, "Silver"), (gold, "Gold")] {
        let mut scores = read_json(folder.join("scores.json"));
        scores["days"]
            .as_object_mut()
            .unwrap()
            .values_mut()
            .for_each(|day| *day = best.into());
        fs::remove_file(folder.join("progress.json")).unwrap();
        let mut player = Player::open(
            &folder.clone().with("scores.json", scores.to_string()),
            Launch::Menu,
        );
        wait_for_checks(&mut player);
        player.choose(&["Daily"]);
        player.assert_sees(&format!("Your best today: {best}"));
        assert!(
            player
                .widgets()
                .iter()
                .any(|it| it.label.ends_with(&format!("{medal} medal")))
        );
        assert_eq!(
            stored(&player.close())["achievements"]["gold-day"] == 1,
            best == gold
        );
    }
}

#[test]
fn a_dailys_score_is_listed_under_the_challenges_own_date() {
    let folder = zigzag_in(&Folder::new()).close();
    let mut scores = read_json(folder.join("scores.json"));
    let details = &mut scores["latest"][0]["entry"]["details"];
    (details["date"], details["daily"]) = ("2027-03-01T12:00:00Z".into(), "2027-03-03".into());
    let mut player = Player::open(
        &folder.with("scores.json", scores.to_string()),
        Launch::Menu,
    );
    player.choose(&["Records"]);
    player.press(&[ArrowRight]);
    let dated: Vec<_> = player
        .texts()
        .into_iter()
        .filter(|it| it.contains("Mar"))
        .collect();
    assert!(
        dated.len() == 2 && dated.iter().all(|it| it.ends_with("3 Mar")),
        "{dated:?}"
    );
}
