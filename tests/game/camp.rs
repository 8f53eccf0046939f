//! The camp takes only what the player means to take.

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::{Launch, Phase, Pilot, Simulation, game::Rules};

use crate::{
    card_expedition::saved_folder,
    expedition::first_rank,
    progress::{stored, wait_for_checks},
    rebuilding::rebuilt,
    support::*,
};

/// The player is at a first choice of charms, with coins to spare and these `charms` on.
fn in_camp(charms: &[&str]) -> Player {
    let mut rules = json!(first_rank());
    let kit = &mut rules["charm_expedition"]["kit"];
    kit["terms"]["prizes"]["fight"]["coins"] = json!(200);
    kit["breed"]["charms"] = json!(charms);
    let rules: Rules = serde_json::from_value(rules).unwrap();
    let mut player = Player::open(&saved_in_camp(&rules), Launch::Menu);
    player.choose(&["Continue"]);
    player.wait_until(|player| player.phase() == Some(Phase::Choosing));
    player.wait_for_shows();
    player
}

/// A data folder whose saved run has come to its first choice of charms.
pub fn saved_in_camp(rules: &Rules) -> Folder {
    let new_game = || Simulation::new(rules.clone(), 1, [Pilot::Clumsy]).unwrap();
    // A step in the camp takes no game time.
    let time = |game: &mut Simulation| BoardState::of(game.world_mut()).time_ms;
    let mut scout = new_game();
    let mut game = new_game();
    game.record();
    loop {
        let before = time(&mut scout);
        assert!(scout.step());
        if time(&mut scout) == before {
            return saved_folder(&mut game);
        }
        game.step();
    }
}

fn press_enter(player: &mut Player) {
    player.press(&[Enter]);
    player.wait_for_shows();
}

/// What the button with this `label` says besides.
fn line_on(player: &Player, label: &str) -> String {
    let button = player.widgets().iter().find(|it| it.label == label);
    button.expect(label).value.clone()
}

#[test]
fn enter_rerolls_again_and_the_gold_button_names_its_card() {
    let mut player = in_camp(&[]);
    player.focus("Reroll");
    press_enter(&mut player);
    press_enter(&mut player);
    assert_eq!(line_on(&player, "Reroll"), "Price in coins: 45");

    let last_card = player.widgets()[2].label.clone();
    player.focus(&last_card);
    assert_eq!(line_on(&player, "Take it"), last_card);
}

#[test]
fn a_bead_is_given_up_only_by_the_gold_button_and_back_keeps_them_all() {
    let mut player = in_camp(&["spit", "sabre", "spines", "quills", "lasso", "thunder"]);
    press_enter(&mut player);
    player.assert_sees("Give one up");
    player.press(&[Escape]);
    player.wait_for_shows();
    player.assert_sees("Choose a charm");

    press_enter(&mut player);
    press_enter(&mut player);
    assert_eq!(line_on(&player, "Swap"), "Give up Spit");
    press_enter(&mut player);
    player.assert_sees("Choose your way");
    assert!(!player.sees("Spit"));
}

#[test]
fn the_controls_can_be_taken_back_from_the_autopilot() {
    let mut player = in_camp(&[]);
    let steps = player.board().steps;
    // The first press only warns that the run would set no record.
    for _ in 0..2 {
        player.tap_typing(KeyT, "t");
        player.frames(3);
    }
    assert!(player.widgets().iter().all(|it| it.label != "Reroll"));
    player.choose(&["Take the controls"]);
    press_enter(&mut player);
    player.wait_ms(4000);
    assert_eq!(player.board().steps, steps);
    assert_eq!(line_on(&player, "Reroll"), "Price in coins: 15");
}

#[test]
fn a_second_escape_goes_back_to_the_camp() {
    let mut player = in_camp(&[]);
    player.press(&[Escape]);
    assert_eq!(player.phase(), Some(Phase::Paused));
    player.press(&[Escape]);
    player.wait_for_shows();
    player.assert_sees("Choose a charm");
}

#[test]
fn a_run_adds_to_the_totals_once_and_they_open_a_charm() {
    let mut player = in_camp(&[]);
    player.press(&[Escape]);
    player.choose(&["End run", "Yes, end it"]);
    wait_for_checks(&mut player);
    let folder = player.close();
    let mut progress = stored(&folder);
    let runs = progress["expeditions"]["runs"].as_object_mut().unwrap();
    assert_eq!(Vec::from_iter(runs.values().map(|it| &it["fights"])), [1]);
    assert_eq!(rebuilt(&folder)["expeditions"], progress["expeditions"]);

    assert_eq!(open_charms(&progress), "16 / 28");
    progress["expeditions"]["runs"]["1"] = json!({"bosses": 1});
    assert_eq!(open_charms(&progress), "17 / 28");
}

#[test]
fn an_achievement_keeps_a_charm_open_only_from_a_file_without_totals() {
    let mut progress = json!({
        "format": "snake-progress", "version": 1, "stars": {}, "medals": {},
        "achievements": {"hat-trick": 3},
    });
    assert_eq!(open_charms(&progress), "17 / 28");
    progress["expeditions"] = json!({});
    assert_eq!(open_charms(&progress), "16 / 28");
}

fn open_charms(progress: &Value) -> String {
    let folder = Folder::new().with("progress.json", progress.to_string());
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Expedition"]);
    line_on(&player, "Charms")
}
