//! An expedition: its stages, cards, hearts and ranks, and that it is one run like any other.

use std::collections::BTreeMap;

use bevy::prelude::KeyCode::*;
use serde_json::Value;
use snake::{Ending, Launch, Phase, Pilot, Replay, Simulation, game::Rules};

use crate::{properties::check_invariants, replays::indexed, support::*};

/// The autopilot's run, which only the command line can start.
fn recorded(folder: &Folder, options: &str) -> (Value, Replay) {
    let ran = snake_in(
        folder,
        &format!("simulate --expedition {options} --autopilot --record run.replay"),
    );
    (
        ran.lines().remove(0),
        Replay::load(&folder.join("run.replay")).unwrap(),
    )
}

pub fn first_rank() -> Rules {
    let (_, replay) = recorded(&Folder::new(), "--max-steps 1");
    serde_json::from_value(serde_json::to_value(replay).unwrap()["rules"].take()).unwrap()
}

fn at_first_cards(folder: &Folder) -> Player {
    let rules = first_rank();
    let mut player = Player::playing_in(folder, &rules, 1);
    player.play(&script_to_eat(&rules, 1, 14));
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
fn the_autopilot_wins_one_that_verifies_and_seeks_across_its_stages() {
    let folder = Folder::new();
    let (end, replay) = recorded(&folder, "--seed 1");
    assert_eq!(
        (&end["outcome"], &end["stage"]),
        (&"won".into(), &10.into())
    );
    assert_eq!(end["cards"].as_array().unwrap().len(), 9);
    assert_eq!(
        snake_in(&folder, "replay run.replay --verify").lines(),
        [end]
    );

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
fn a_rank_outside_the_six_and_other_rules_are_refused() {
    snake("simulate --expedition 7 --autopilot").assert_failed(2, "rank from 1 to 6");
    snake("simulate --expedition --twist fog --autopilot").assert_failed(2, "cannot be used with");
    let mut rules = first_rank();
    rules.foods = 9;
    assert!(Simulation::new(rules, 1, [Pilot::Autopilot]).is_err());
}

#[test]
fn each_crash_costs_a_heart_and_the_third_ends_the_run() {
    let rules = first_rank();
    let mut player = Player::playing(&rules, 1);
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
    let folder = Folder::new();
    let mut player = at_first_cards(&folder);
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
    let folder = Folder::new();
    let mut player = at_first_cards(&folder);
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
fn after_the_first_stage_r_only_pauses_and_the_page_offers_the_saved_run() {
    let mut player = at_first_cards(&Folder::new());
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
}

#[test]
fn a_win_opens_the_next_rank_and_no_other() {
    let folder = Folder::new();
    let (_, replay) = recorded(&folder, "--seed 1");
    let mut run = read_json(folder.join("run.replay"));
    run["assisted"] = false.into();
    run["details"] = serde_json::json!({"id": 1, "date": "2027-01-01T00:00:00Z", "time_ms": 1, "meals": 1, "splits_ms": [], "daily": null});
    assert_eq!(
        Simulation::of_replay(&replay).finish().outcome,
        Ending::Finished(snake::game::Outcome::Won)
    );

    let name = format!(
        "replays/2027-01-01-{}-{}-1.replay",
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

/// The clumsy pilot takes its cards at random. A card's effect is how much more often its takers
/// win than all the runs that had come as far.
#[test]
fn the_clumsy_pilots_expeditions_are_won_now_and_then_whatever_the_card() {
    let runs = runs_to_measure(24);
    let ends = snake(&format!(
        "simulate --expedition --clumsy --seed 1001 --games {runs}"
    ))
    .lines();
    let cards = |end: &Value| end["cards"].as_array().unwrap().clone();
    let won = |end: &Value| f64::from(end["outcome"] == "won");
    let rate_after = |taken: usize| {
        let wins: Vec<_> = ends
            .iter()
            .filter(|end| cards(end).len() >= taken)
            .map(won)
            .collect();
        wins.iter().sum::<f64>() / wins.len() as f64
    };
    let rates: Vec<_> = (0..=9).map(rate_after).collect();
    let mut effects = BTreeMap::<_, Vec<f64>>::new();
    for end in &ends {
        for (card, expected) in cards(end).iter().zip(&rates[1..]) {
            for side in ["gift", "price"] {
                effects
                    .entry((side, card[side].to_string()))
                    .or_default()
                    .push(won(end) - expected);
            }
        }
    }
    println!("won, of those with 0 to 9 cards: {rates:.2?}");
    for ((side, name), effect) in &effects {
        let points = 100.0 * effect.iter().sum::<f64>() / effect.len() as f64;
        println!(
            "{side} {name}: {points:+.0} points, in {} runs",
            effect.len()
        );
        // A few runs say nothing about a card.
        assert!(effect.len() < 100 || points.abs() < 25.0, "{name}");
    }
    assert!((0.15..=0.40).contains(&rates[0]), "{rates:?}");
    assert!(
        ends.iter().all(|end| end["outcome"] != "quit"),
        "a stage could not be finished"
    );
}
