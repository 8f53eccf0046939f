//! What is seen and heard of an expedition's stage.

use bevy::prelude::{KeyCode::*, *};
use serde_json::{Value, json};
use snake::{Phase, game::Rules};

use crate::{expedition::first_rank, sounds::heard, support::*};

/// The snake sets out with `charms`. One called `new` has no files, and has this `power`.
fn wearing(charms: &[&str], power: Value) -> Player {
    let mut rules = json!(first_rank());
    let kit = &mut rules["charm_expedition"]["kit"];
    let new = json!({"name": "new", "family": "fang", "rarity": "common", "powers": [power]});
    kit["charms"].as_array_mut().unwrap().push(new);
    kit["breed"]["charms"] = json!(charms);
    let mut player = Player::playing(&serde_json::from_value::<Rules>(rules).unwrap(), 1);
    player.wait_until(|player| player.phase() == Some(Phase::Waiting));
    player.frames(3);
    player
}

fn count(player: &mut Player, name: &str) -> usize {
    let world = player.app.world_mut();
    let mut names = world.query::<&Name>();
    names.iter(world).filter(|it| it.as_str() == name).count()
}

#[test]
fn a_stage_says_what_it_is_and_where_its_creatures_will_arrive() {
    let mut player = wearing(&[], json!({"on": "step", "effect": "heal"}));
    player.assert_sees("Meadow 1: Fight");
    player.assert_sees("Waves to come");
    player.assert_sees("waves of creatures");
    player.press(&[F2]);
    player.frames(2);
    player.assert_sees("Arrives there in");
}

#[test]
fn a_charm_with_no_files_is_seen_and_heard_once_for_a_crowd() {
    let power = json!({"on": "step", "effect": "hit", "shape": "board", "damage": 255});
    let mut player = wearing(&["new"], power);
    let mut most_pulses = 0;
    let sounds = heard(&mut player, |player| {
        player.play("R");
        player.wait_until(|player| player.has_entity("Flourish"));
        for _ in 0..6 {
            most_pulses = most_pulses.max(count(player, "Pulse"));
            player.frames(1);
        }
    });
    assert_eq!(most_pulses, 1);
    let of_charms = Vec::from_iter(sounds.iter().filter(|it| it.starts_with("Charm")));
    assert_eq!(of_charms, [r#"Charm("spines")"#], "{sounds:?}");
    player.assert_sees("Wave 2!");
}
