//! The expedition with cards. Nothing starts a new one, but a stored one goes on as it did.

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::{Launch, Phase, Pilot, Simulation, game::Rules};

use crate::{
    expedition::saved_rules, golden::golden, properties::check_invariants, replays::indexed,
    support::*,
};

pub fn first_rank() -> Rules {
    let mut saved = read_json(golden("../data-with-progress/saved/e09e8a81858df.json"));
    serde_json::from_value(saved["replay"]["rules"].take()).unwrap()
}

/// A game that has been recorded, as a person's replay.
fn played_by_hand(game: &mut Simulation) -> serde_json::Value {
    let mut replay = json!(game.replay());
    replay["assisted"] = false.into();
    replay["details"] = json!({"id": 1, "date": "2026-01-01T00:00:00Z", "time_ms": 1, "meals": 1, "splits_ms": [], "daily": null});
    replay
}

/// A data folder in which a game that has been recorded is the saved run.
pub fn saved_folder(game: &mut Simulation) -> Folder {
    let replay = played_by_hand(game);
    let saved = json!({"format": "snake-saved-run", "version": 1, "replay": replay, "notch": 0, "keeps_seed": true});
    Folder::new().with("saved/1.json", saved.to_string())
}

/// A data folder with a run that was saved after `script`.
pub fn saved_after(seed: u64, script: &str) -> Folder {
    let mut game = scripted(&first_rank(), seed, script);
    game.record();
    game.finish();
    saved_folder(&mut game)
}

/// The player waits at the start of a saved run.
pub fn continued(seed: u64) -> Player {
    let mut player = Player::open(&saved_after(seed, ""), Launch::Menu);
    player.choose(&["Continue", "Resume"]);
    player.wait_until(|player| player.phase() == Some(Phase::Waiting));
    player
}

/// The autopilot's run, up to `last_step`.
pub fn recorded(last_step: u64) -> Simulation {
    let mut game = Simulation::new(first_rank(), 1, [Pilot::Autopilot]).unwrap();
    game.record();
    game.limit_steps(last_step);
    game.finish();
    game
}

pub fn saved_at_first_cards() -> Folder {
    saved_after(1, &script_to_eat(&first_rank(), 1, 14))
}

fn at_first_cards() -> Player {
    let mut player = continued(1);
    player.play(&script_to_eat(&first_rank(), 1, 14));
    player.wait_until(|player| player.phase() == Some(Phase::Choosing));
    player
}

fn card_names(player: &mut Player) -> Vec<String> {
    player.wait_ms(500);
    player.wait_for_shows();
    let mut cards: Vec<_> = player
        .widgets()
        .iter()
        .filter(|it| it.value.contains(": "))
        .collect();
    cards.sort_by_key(|it| it.corner.x as i32);
    cards.iter().map(|it| it.label.clone()).collect()
}

fn hearts(player: &mut Player) -> String {
    player.frames(3);
    player
        .widgets()
        .iter()
        .find_map(|it| it.label.strip_prefix("Hearts left: "))
        .unwrap()
        .to_owned()
}

#[test]
fn a_replay_seeks_across_its_stages() {
    let replay = recorded(1200).replay().unwrap();
    let (timeline, mut sought, mut played) = (
        indexed(&replay),
        Simulation::of_replay(&replay),
        Simulation::of_replay(&replay),
    );
    let mut boards = Vec::new();
    while played.step() {
        if played.summary().steps.is_multiple_of(97) {
            check_invariants(played.world_mut());
            boards.push(BoardState::of(played.world_mut()));
        }
    }
    for board in boards.iter().rev() {
        timeline.seek(sought.world_mut(), board.steps);
        assert_eq!(BoardState::of(sought.world_mut()), *board);
    }
}

#[test]
fn other_rules_are_refused() {
    let mut rules = first_rank();
    rules.foods = 9;
    assert!(Simulation::new(rules, 1, [Pilot::Autopilot]).is_err());
}

#[test]
fn each_crash_costs_a_heart_and_the_third_ends_the_run() {
    let rules = first_rank();
    let mut player = continued(1);
    player.play(&script_to_eat(&rules, 1, 2));
    for left in ["2", "1"] {
        player.wait_until(|player| player.phase() == Some(Phase::Waiting));
        assert_eq!(
            (hearts(&mut player).as_str(), player.board().score.points),
            (left, 20)
        );
        player.assert_sees("2 / 14");
        player.assert_sees("Eat 14");
        player.press(&[ArrowDown]);
    }
    player.wait_for_result();
    player.assert_sees("Stage 1 of 10");
    assert_eq!(stored_scores(&player.close())[0]["mode"], "expedition");
}

#[test]
fn late_keys_take_no_card_and_the_chosen_one_leads_to_the_next_stage() {
    let mut player = at_first_cards();
    player.press(&[Enter]);
    let cards = card_names(&mut player);
    assert_eq!((cards.len(), player.phase()), (3, Some(Phase::Choosing)));
    player.choose(&[&cards[2]]);
    player.wait_ms(100);
    player.assert_sees("Stage 2 of 10");
    assert_eq!(
        (player.phase(), player.board().score.points),
        (Some(Phase::Waiting), 140)
    );

    let script = script_to_eat(&first_rank(), 1, 14);
    assert_eq!(
        player.board(),
        after(&first_rank(), 1, &format!("{script}C")).1
    );
}

#[test]
fn continue_brings_back_the_same_cards_and_then_the_card_that_was_taken() {
    let mut player = at_first_cards();
    let cards = card_names(&mut player);
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue"]);
    assert_eq!(card_names(&mut player), cards);

    player.press(&[Escape]);
    player.choose(&["Resume"]);
    assert_eq!(card_names(&mut player), cards);
    player.click(&cards[1]);
    let board = player.board();
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Continue", "Resume"]);
    player.wait_ms(100);
    assert_eq!(
        (player.board(), player.phase()),
        (board, Some(Phase::Waiting))
    );
}

#[test]
fn after_the_first_stage_r_only_pauses_and_then_restarts_with_charms() {
    let mut player = at_first_cards();
    let gift = card_names(&mut player).remove(0);
    player.press(&[Enter]);
    player.wait_until(|player| player.phase() == Some(Phase::Waiting));
    player.tap_typing(KeyR, "r");
    assert_eq!(player.phase(), Some(Phase::Paused));
    player.assert_sees(&gift);
    player.choose(&["Save and leave", "Expedition", "Continue"]);
    player.wait_until(|player| player.sees("Stage 2 of 10"));
    player.tap_typing(KeyR, "r");
    assert_eq!(player.run().steps, 0);
    player.play("RR");
    let folder = player.close();
    assert_eq!(saved_rules(&folder)["charm_expedition"]["rank"], 1);
    assert_eq!(stored_scores(&folder)[0]["rules"]["expedition"], 1);
}

#[test]
fn a_win_opens_the_next_rank_and_no_other() {
    let mut run = played_by_hand(&mut recorded(u64::MAX));
    run["format"] = "snake-replay".into();
    run["version"] = 1.into();
    assert_eq!(run["end"]["outcome"], "won");

    let name = format!(
        "replays/2026-01-01-{}-{}-1.replay",
        run["end"]["score"], run["end"]["steps"]
    );
    for (folder, open) in [
        (Folder::new(), 1),
        (Folder::new().with(&name, run.to_string()), 2),
    ] {
        let mut player = Player::open(&folder, Launch::Menu);
        player.choose(&["Expedition"]);
        player.assert_sees(&format!("Rank {open} of 6"));
        player.press(&[ArrowDown, ArrowRight, ArrowUp, Enter]);
        player.assert_sees(&format!("Win at rank {open} to open it."));
        player.press(&[ArrowDown, ArrowLeft, ArrowUp, Enter]);
        assert_eq!(player.phase(), Some(Phase::Waiting));
    }
}
