//! Which sound plays when.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};
use snake::{
    Launch,
    game::{Mode, Run, Twist},
};

use crate::{scores::feast, support::*};

#[derive(Resource, Default)]
struct Heard(Vec<String>);

/// The names of the sounds that start during `act`.
pub fn heard(player: &mut Player, act: impl FnOnce(&mut Player)) -> Vec<String> {
    let world = player.app.world_mut();
    world.init_resource::<Heard>();
    // This turns the sounds on, with no device to play them.
    world.init_resource::<GlobalVolume>();
    let listen =
        |sound: On<Add, PlaybackSettings>, names: Query<&Name>, mut heard: ResMut<Heard>| {
            heard.0.push(names.get(sound.entity).unwrap().to_string());
        };
    let listener = world.add_observer(listen).id();
    act(player);
    player.frames(2);
    let world = player.app.world_mut();
    world.despawn(listener);
    world.remove_resource::<Heard>().unwrap().0
}

#[test]
fn menus_tick_and_chime_and_the_demo_and_a_muted_game_are_silent() {
    let mut player = Player::at_menu();
    player.focus("Quick play");
    assert_eq!(
        heard(&mut player, |player| player.press(&[ArrowRight, Enter])),
        ["MenuMove", "MenuChoose"]
    );
    assert!(heard(&mut player, |player| player.wait_ms(5000)).is_empty());
    let muted = heard(&mut player, |player| {
        player.press(&[KeyM, ArrowDown, Escape])
    });
    assert!(muted.is_empty(), "{muted:?}");
}

#[test]
fn the_race_beside_the_lobby_counts_down_in_silence() {
    let mut player = crate::party::at_lobby();
    player.set_frame_length(Duration::from_millis(150));
    let last_seconds = Duration::from_secs(112);
    player.app.world_mut().resource_mut::<Run>().time = last_seconds;
    let sounds = heard(&mut player, |player| player.frames(12));
    assert!(player.run().time > last_seconds + Duration::from_secs(1));
    assert!(sounds.is_empty(), "{sounds:?}");
}

#[test]
fn turns_speed_keys_and_a_crash_have_their_sounds_but_a_reversal_has_none() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    let sounds = heard(&mut player, |player| {
        player.press(&[ArrowUp, ArrowDown, F3, F4]);
        player.wait_for_result();
    });
    assert_eq!(
        sounds,
        [
            "Turn",
            "Speed(Faster)",
            "Speed(Slower)",
            "Crash",
            "Moment(\"ripple\")"
        ]
    );
}

#[test]
fn quick_meals_rise_in_pitch_and_a_record_has_a_fanfare() {
    let mut player = Player::playing(&feast(), 1);
    let first = heard(&mut player, |player| {
        player.play("R");
        player.quit_run();
    });
    assert!(
        !first.contains(&"NewBest".into()),
        "a first score beats nothing"
    );
    player.press(&[KeyY]);
    let mut sounds = heard(&mut player, |player| {
        player.play("RR");
        player.wait_ms(160);
        player.quit_run();
    });
    sounds.retain(|sound| sound.starts_with("Eat") || sound == "NewBest");
    assert_eq!(
        sounds,
        ["Eat { streak: 0 }", "Eat { streak: 1 }", "NewBest"]
    );
}

#[test]
fn a_win_has_its_own_sound() {
    let launch = Launch::Watch(small_board(4, 4, 1).into());
    let mut player = Player::open(&Folder::new(), launch);
    player.set_frame_length(Duration::from_millis(100));
    let mut sounds = heard(&mut player, Player::wait_for_result);
    sounds.retain(|sound| !sound.starts_with("Eat") && !sound.starts_with("Moment"));
    assert_eq!(sounds, ["Win", "Fanfare(\"star-1\")"]);
}

#[test]
fn running_out_of_time_sounds_sick() {
    let mut rules = Mode::Classic.rules();
    rules.twists = [Twist::Zen, Twist::Blitz].into();
    let mut player = Player::playing(&rules, 7);
    player.set_frame_length(Duration::from_millis(100));
    player.play("U");
    let mut sounds = heard(&mut player, Player::wait_for_result);
    sounds.retain(|sound| !sound.starts_with("Moment"));
    assert_eq!(sounds.last().unwrap(), r#"Twist("sick")"#);
}

#[test]
fn sound_cues_place_the_food_and_warn_of_the_wall() {
    let folder = Folder::new().with("settings.toml", "sound_cues = true");
    let mut player = Player::playing_in(&folder, &Mode::Classic.rules(), 7);
    let mut cues = heard(&mut player, |player| player.play("U."));
    cues.retain(|sound| sound.starts_with("Cue"));
    let last = ["Cue(Food(5, 10))", "Cue(Danger(Up, 2))", "Cue(Food(5, 11))"];
    assert!(cues.ends_with(&last.map(String::from)), "{cues:?}");
}

#[test]
fn a_sound_that_no_device_plays_is_despawned() {
    let count_sounds = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query::<&PlaybackSettings>().iter(world).count()
    };
    let mut player = Player::at_menu();
    heard(&mut player, |player| player.press(&[ArrowDown]));
    assert_eq!(count_sounds(&mut player), 1);
    player.wait_ms(2000);
    assert_eq!(count_sounds(&mut player), 0);
}
