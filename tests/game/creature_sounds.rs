//! What is heard and felt of creatures and coils.

use bevy::{
    input::gamepad::GamepadRumbleRequest,
    prelude::{GamepadButton::DPadRight, *},
};
use snake::{
    game::{Mode, Rules, Twist},
    levels::Level,
};

use crate::{sounds::heard, support::*};

/// The rules of a level whose `rows` are walled in.
pub fn room(length: usize, rows: &[&str]) -> Rules {
    let wall = "#".repeat(rows[0].len() + 2);
    let rows = rows.join("#\n#");
    let text = format!("goal: clear\nlength: {length}\n\n{wall}\n#{rows}#\n{wall}");
    text.parse::<Level>().unwrap().rules(1).unwrap()
}

/// The sounds of playing `script`, without those of its turns.
fn sounds_of(rules: &Rules, script: &str) -> Vec<String> {
    let mut player = Player::playing(rules, 1);
    let mut sounds = heard(&mut player, |player| player.play(script));
    sounds.retain(|sound| sound != "Turn");
    sounds
}

fn count(sounds: &[String], part: &str) -> usize {
    sounds.iter().filter(|sound| sound.contains(part)).count()
}

#[test]
fn a_bite_is_heard_only_as_the_mouth_arrives() {
    let rules = room(2, &[">b......", "........", ".......*"]);
    let mut player = Player::playing(&rules, 1);
    player.set_frame_length(std::time::Duration::from_millis(10));
    let at_the_step = heard(&mut player, |player| player.play("R"));
    assert_eq!(count(&at_the_step, "Pop"), 0, "{at_the_step:?}");
    let later = heard(&mut player, |player| player.wait_ms(80));
    assert_eq!(count(&later, r#""beetle", call: Pop"#), 1, "{later:?}");
}

#[test]
fn a_coil_pulls_and_then_sounds_each_thing_in_it_and_ripe_food_is_richer() {
    let rows = [
        "*Lz......",
        ">........",
        ".........",
        ".........",
        ".........",
    ];
    let sounds = sounds_of(&room(5, &rows), "RRRURR");
    let coil = Vec::from_iter(sounds.iter().filter(|it| !it.contains("Move")));
    assert_eq!(
        coil,
        [
            "Pull",
            r#"Squeeze { thing: Creature("sleeper", Pop), turn: 0 }"#,
            "Squeeze { thing: Lantern, turn: 1 }",
            "Squeeze { thing: Food, turn: 2 }",
        ]
    );

    let rows = [
        "*.......z",
        ">........",
        ".........",
        ".........",
        ".........",
    ];
    let sounds = sounds_of(&room(3, &rows), "RURDDLLUUR");
    assert_eq!(count(&sounds, r#"Twist("ripe")"#), 1, "{sounds:?}");
}

#[test]
fn the_fanfare_waits_for_the_coil_that_won() {
    let rows = ["zz.......", ">........", ".........", "........."];
    let mut player = Player::playing(&room(5, &rows), 1);
    let sounds = heard(&mut player, |player| {
        player.play("RRU");
        player.wait_for_result();
    });
    assert_eq!(count(&sounds, "Pop"), 2, "{sounds:?}");
    assert_eq!(count(&sounds, "WinByCoil(2)"), 1, "{sounds:?}");
}

#[test]
fn footsteps_are_heard_only_near_a_head_and_twenty_creatures_are_no_din() {
    let track = ">...................";
    let floor = "....................";
    let wall = "###################.";
    let crowd = "b.b.b.b.b.b.b.b.b.b.";
    let script = "R".repeat(15);
    let far = [track, wall, wall, wall, wall, crowd, floor, crowd];
    assert_eq!(count(&sounds_of(&room(2, &far), &script), "Move"), 0);

    let near = [floor, crowd, wall, track, wall, crowd, floor];
    let footsteps = count(&sounds_of(&room(2, &near), &script), "call: Move");
    assert!((3..=8).contains(&footsteps), "{footsteps} in two seconds");
}

#[test]
fn the_hunter_yips_as_it_comes_to_three_cells() {
    let mut rules = Mode::Classic.rules();
    rules.twists = [Twist::Hunter].into();
    let mut sounds = sounds_of(&rules, &"RRDDLLUU".repeat(12));
    sounds.retain(|sound| sound.contains("Near"));
    assert!(!sounds.is_empty());
    let yips = count(&sounds, r#""fox", call: Near, distance: 3"#);
    assert_eq!(yips, sounds.len());
}

#[test]
fn a_bite_rumbles_lightly_unless_that_is_turned_off() {
    for (settings, rumbles) in [("", 1), ("rumble = false", 0)] {
        let folder = Folder::new().with("settings.toml", settings);
        let rules = room(2, &[">b........", "..........", ".........*"]);
        let mut player = Player::playing_in(&folder, &rules, 1);
        let pad = player.plug_in();
        player.push(pad, &[DPadRight]);
        let mut requests = Vec::new();
        player.wait_until(|player| {
            let world = player.app.world_mut();
            let mut messages = world.resource_mut::<Messages<GamepadRumbleRequest>>();
            requests.extend(messages.drain());
            player.run().steps >= 4
        });
        let is_light = |request: &&GamepadRumbleRequest| match request {
            GamepadRumbleRequest::Add { intensity, .. } => intensity.strong_motor < 0.3,
            GamepadRumbleRequest::Stop { .. } => false,
        };
        assert_eq!(requests.iter().filter(is_light).count(), rumbles);
    }
}
