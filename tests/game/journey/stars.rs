//! Stars as named feats: what is shown of them, and what is kept.

use std::fs;

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::{
    Ending, Launch,
    levels::{JourneyLevel, journey_levels},
};

use super::{after_playing, is_said, listed, stars_of_run, stored_runs};
use crate::{
    levels::level, progress::stored, screen_reader::start_listening, sounds::heard, support::*,
};

/// On the first level, this comes back to where it began.
const DETOUR: &str = "RDLU";

fn first() -> &'static JourneyLevel {
    &journey_levels()[0]
}

/// The first level's third star is for speed.
fn most_steps() -> usize {
    listed()[0].most_steps().unwrap()
}

fn quick_win() -> String {
    script_to_eat(&first().rules, 0, u32::MAX)
}

/// A win that takes too long for the third star.
fn slow_win() -> String {
    let mut script = DETOUR.repeat(5);
    while let (Ending::Unfinished, board) = after(&first().rules, 0, &script) {
        script = then_to(&first().rules, 0, &script, board.food[0]);
    }
    assert!(script.len() > most_steps());
    script
}

fn assert_total(folder: &Folder, stars: usize) {
    let mut player = Player::open(folder, Launch::Menu);
    player.frames(3);
    player.assert_sees(&format!("★ {stars} / 309"));
    player.close();
}

#[test]
fn a_feat_is_named_before_the_start_counted_in_play_and_lost_for_the_run() {
    let most = most_steps();
    let name = format!("Win in {most} steps");
    let mut player = Player::playing(&first().rules, 0);
    start_listening(&mut player);
    player.assert_sees("Clear the level");
    assert!(is_said(&player, &format!("Star to earn: {name}")));
    player.set_frame_length(std::time::Duration::from_millis(70));
    player.play(&DETOUR.repeat(most)[..most]);
    player.assert_sees(&format!("{most} / {most}"));
    assert!(!is_said(&player, &format!("Missed this time: {name}")));
    let sounds = heard(&mut player, |player| {
        player.play(&DETOUR.repeat(most)[most..=most])
    });
    assert!(
        sounds.iter().any(|it| it.contains("feat-lost")),
        "{sounds:?}"
    );
    assert!(is_said(&player, &format!("Missed this time: {name}")));
    assert!(!is_said(&player, "Score"));

    player.press(&[Space]);
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue"]);
    player.assert_sees(&format!("Missed this time: {name}"));
}

#[test]
fn a_missed_star_says_how_near_it_was_and_stars_add_up_over_runs() {
    let [slow, quick] = [slow_win(), quick_win()];
    let mut player = after_playing(&Folder::new(), first(), &slow);
    player.assert_sees(&format!("{} too many", slow.len() - most_steps()));
    assert!(!player.sees("points") && !player.sees("New best!"));

    player.press(&[KeyY]);
    player.assert_sees(&format!("Best {} steps", slow.len()));
    player.play(&quick);
    player.wait_for_result();
    player.assert_sees("New best!");

    player.press(&[KeyY]);
    start_listening(&mut player);
    assert!(is_said(&player, "Star earned: Win in"));
    player.play(&slow);
    player.wait_for_result();
    player.assert_sees("Earned before");
    player.assert_sees(&format!("Best {} steps", quick.len()));
}

/// Before there were feats, a win this quick earned all three stars.
#[test]
fn a_quick_win_earns_only_the_feats_that_it_did_even_when_the_progress_is_lost() {
    let earned = stars_of_run(first(), &quick_win());
    let folder = after_playing(&Folder::new(), first(), &quick_win()).close();
    for lost in [
        &[][..],
        &["progress.json"],
        &["progress.json", "scores.json"],
    ] {
        for file in lost {
            fs::remove_file(folder.join(file)).unwrap();
        }
        assert_total(&folder, earned.iter().filter(|&&it| it).count());
        assert_eq!(stored(&folder)["feats"]["1"], json!(earned), "{lost:?}");
    }
}

#[test]
fn undo_takes_back_what_a_puzzles_feats_have_counted() {
    let puzzle = listed()
        .into_iter()
        .find(|it| it.kind == "puzzles")
        .unwrap();
    let fewest = puzzle.most_steps().unwrap();
    let mut player = Player::playing(&puzzle.level.rules, 0);
    player.assert_sees(&format!("Solve it in {fewest} moves"));
    player.play(&stored_runs(puzzle.level)[0][..2]);
    assert!(is_said(&player, &format!("moves · 2 / {fewest}")));
    player.press(&[Backspace]);
    assert!(is_said(&player, &format!("moves · 1 / {fewest}")));
}

/// The scores of the first release, whose levels had no seeds. Each level has its fewest steps.
fn scores_of_first_release(levels: &[(&str, Value)]) -> Folder {
    let table = |(file, fewest_steps): &(&str, Value)| {
        let text = fs::read_to_string(format!("assets/levels/{file}.txt")).unwrap();
        let lines = Vec::from_iter(text.lines().filter(|line| !line.starts_with("seed")));
        json!({"rules": level(&lines.join("\n")).rules(1).unwrap(), "best": [], "fewest_steps": fewest_steps})
    };
    let tables = Vec::from_iter(levels.iter().map(table));
    let totals =
        json!({"runs": 3, "wins": 2, "meals": 30, "steps": 1300, "time_ms": 3000, "longest": 29});
    let scores = json!({"format": "snake-scores", "version": 1, "tables": tables, "latest": [], "totals": totals, "days": {}});
    Folder::new().with("scores.json", scores.to_string())
}

#[test]
fn the_scores_of_the_first_release_keep_their_stars() {
    // That release gave three stars within 5/4 of 39 steps, and two within 7/4 of 684.
    let folder =
        scores_of_first_release(&[("01", json!(48)), ("24", json!(1197)), ("13", Value::Null)]);
    assert_total(&folder, 5);
    assert_eq!(stored(&folder)["stars"], json!({"1": 3, "24": 2, "13": 0}));
}

#[test]
fn only_an_old_win_of_the_old_last_level_ends_the_journey() {
    let old_road = listed()
        .into_iter()
        .rfind(|it| it.kind == "old-road")
        .unwrap();
    let won = after_playing(&Folder::new(), first(), &quick_win()).close();
    for (feats, has_ended) in [(None, true), (Some([true, false, false]), false)] {
        let mut scores = read_json(won.join("scores.json"));
        let mut table = json!({"rules": old_road.level.rules, "best": [], "fewest_steps": 5000});
        if let Some(feats) = feats {
            table["stars"] = json!({"released": 0, "feats": feats});
        }
        scores["tables"] = json!([table]);
        scores["latest"] = json!([]);
        let folder = Folder::new().with("scores.json", scores.to_string());
        assert_total(&folder, 1);
        assert_eq!(
            stored(&folder)["achievements"]["journeys-end"] == 1,
            has_ended
        );
    }
}
