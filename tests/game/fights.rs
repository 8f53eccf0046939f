//! What is seen and heard of a boss's fight, and what a lost one offers.

use bevy::prelude::*;
use snake::{
    Phase,
    game::{Act, Boss, Cell, Outcome, Rules},
    levels::journey_levels,
};

use crate::{drawing::opacity, levels::level, sounds::heard, support::*};

const BOAR_KING: usize = 49;
const OWL: usize = 79;

fn arena(id: usize) -> Rules {
    let found = journey_levels().iter().find(|it| it.id == id);
    found.unwrap().rules.clone()
}

fn boss_of(player: &mut Player) -> Boss {
    let world = player.app.world_mut();
    world.query::<&Boss>().single(world).unwrap().clone()
}

/// Takes all that is left of this phase's health, which the next step acts on.
fn end_phase(player: &mut Player) {
    let world = player.app.world_mut();
    let mut bosses = world.query::<&mut Boss>();
    bosses.single_mut(world).unwrap().health = 0;
}

#[test]
fn the_first_turn_skips_the_entrance_and_is_taken_and_a_new_phase_says_what_to_do() {
    let mut player = Player::playing(&arena(BOAR_KING), 1);
    player.wait_ms(900);
    player.assert_sees("Let him crash. Then bite his tail!");
    let head = player.board().head();
    player.play("U");
    assert_eq!(player.board().head(), Cell::new(head.x, head.y - 1));
    assert!(!player.has_entity("Show"));

    end_phase(&mut player);
    let sounds = heard(&mut player, |player| player.play("UUUUUU"));
    assert!(sounds.iter().any(|it| it.contains("Phase")), "{sounds:?}");
    player.assert_sees("Mind the rocks and piglets. Bite his tail!");
}

#[test]
fn a_lost_fight_offers_its_phase_again_or_the_start() {
    let text = "boss: boar-king\nhearts: 1\n\n##########\n#......B.#\n#........#\n#........#\n#.>..#...#\n##########";
    let mut player = Player::playing(&level(text).rules(1).unwrap(), 1);
    end_phase(&mut player);
    for (choice, phase) in [("Try phase 2 again", 1), ("From the start", 0)] {
        player.play("RRR");
        player.wait_for_result();
        player.wait_for_shows();
        player.click_button(choice);
        player.frames(3);
        assert_eq!(player.phase(), Some(Phase::Waiting));
        assert_eq!(boss_of(&mut player).phase, phase);
    }
}

#[test]
fn pause_leads_from_a_retried_phase_to_the_whole_fight() {
    let mut player = Player::playing(&arena(BOAR_KING).at_boss_phase(2), 1);
    player.play("R");
    player.press(&[KeyCode::Space]);
    player.choose(&["From the start"]);
    player.frames(3);
    assert_eq!(boss_of(&mut player).phase, 0);
}

#[test]
fn enter_skips_the_entrance_without_continuing_a_saved_fight() {
    let folder = Folder::new();
    let mut player = Player::playing_in(&folder, &arena(BOAR_KING), 1);
    player.play("UU");
    let mut player = Player::playing_in(&player.close(), &arena(BOAR_KING), 1);
    player.wait_ms(400);
    player.press(&[KeyCode::Enter]);
    player.frames(3);
    assert_eq!(player.phase(), Some(Phase::Waiting));
    player.press(&[KeyCode::Enter]);
    player.wait_until(|player| player.run().steps == 2);
}

#[test]
fn a_win_from_the_last_phase_earns_the_first_star_and_sets_no_best() {
    let folder = Folder::new();
    let mut player = Player::playing_in(&folder, &arena(BOAR_KING).at_boss_phase(2), 1);
    player.play("R");
    end_phase(&mut player);
    player.play("R");
    assert_eq!(player.outcome(), Some(Outcome::Won));
    assert!(player.has_entity("Boss's death"));
    player.wait_for_result();
    player.wait_for_shows();
    player.assert_sees("Next level");
    player.close();
    let progress = read_json(folder.join("progress.json"));
    assert_eq!(progress["stars"]["49"], 1, "{progress}");
    let scores = read_json(folder.join("scores.json"));
    let table = &scores["tables"][0];
    assert_eq!(table["rules"]["level"]["boss"]["from_phase"], 0, "{scores}");
    assert!(table["fewest_steps"].is_null());
}

#[test]
fn a_dive_and_the_lanterns_show_through_the_dark() {
    let mut player = Player::playing(&arena(OWL), 1);
    player.play("R");
    let far_off = Cell::new(17, 2);
    let world = player.app.world_mut();
    let mut bosses = world.query::<&mut Boss>();
    let mut owl = bosses.single_mut(world).unwrap();
    owl.act = Act::WindingUp;
    owl.marked = vec![far_off];
    player.frames(1);
    assert!(opacity(&mut player, "Fog", far_off) > 0.9);
    assert!(opacity(&mut player, "LitThreats", far_off) > 0.1);

    let world = player.app.world_mut();
    let mut all = world.query::<(&Name, &Transform)>();
    let fog = all.iter(world).find(|(name, _)| name.starts_with("Fog"));
    let fog_depth = fog.unwrap().1.translation.z;
    assert!(all.iter(world).any(|(_, place)| {
        place.translation.truncate() == Vec2::new(17.5, 3.5) && place.translation.z > fog_depth
    }));
}

#[test]
fn a_dive_is_marked_over_the_body_but_not_the_head() {
    let mut player = Player::playing(&arena(OWL), 1);
    player.play("RRR");
    let head = player.board().head();
    // The head is drawn up to a cell behind its own, and the stripes keep clear of it there.
    let body = Cell::new(head.x - 3, head.y);
    let world = player.app.world_mut();
    let mut bosses = world.query::<&mut Boss>();
    let mut owl = bosses.single_mut(world).unwrap();
    owl.act = Act::WindingUp;
    owl.marked = vec![head, body];
    player.frames(1);
    assert!(opacity(&mut player, "StruckBodies", body) > 0.5);
    assert!(opacity(&mut player, "StruckBodies", head) < 0.01);
}

#[test]
fn a_bump_on_a_guarded_side_says_so_and_the_position_names_the_boss() {
    let text =
        "boss: boar-king\n\n##########\n#........#\n#.>.B....#\n#........#\n#........#\n##########";
    let mut player = Player::playing(&level(text).rules(1).unwrap(), 1);
    player.play("RR");
    player.wait_ms(200);
    player.assert_sees("Not here!");
    player.press(&[KeyCode::F2]);
    let texts = player.texts();
    assert!(
        texts.iter().any(|it| it.contains("The Boar King: 1")),
        "{texts:?}"
    );
}
