//! What is drawn of creatures, their threats and the coil.

use bevy::prelude::*;
use snake::game::{Cell, Twist};

use crate::{drawing::opacity, levels::level, support::*};

/// The sleeper is at 4,2. `CLOSE_LOOP` ends with the step that closes a loop round it.
const SLEEPER: &str = "length: 9

##########
#........#
#...z....#
#.>......#
#........#
#......z*#
##########";
const CLOSE_LOOP: &str = "RRRUULLD";
const INSIDE: Cell = Cell::new(4, 2);

fn playing(text: &str) -> Player {
    let mut player = Player::playing(&level(text).rules(1).unwrap(), 1);
    player.frames(2);
    player
}

/// The names of the sprites within `reach` of the middle of `cell`. A creature's is "Decal".
pub fn sprites_near(player: &mut Player, cell: Cell, reach: f32) -> Vec<String> {
    let middle = Vec2::new(cell.x as f32, cell.y as f32) + 0.5;
    let world = player.app.world_mut();
    let mut sprites = world.query_filtered::<(Option<&Name>, &Transform), With<Sprite>>();
    sprites
        .iter(world)
        .filter(|(_, place)| place.translation.truncate().distance(middle) < reach)
        .map(|(name, _)| name.map_or("unnamed".into(), Name::to_string))
        .collect()
}

fn shows_creature(player: &mut Player, cell: Cell) -> bool {
    sprites_near(player, cell, 0.7).contains(&"Decal".into())
}

#[test]
fn a_loop_glows_before_it_closes_and_its_creature_stays_until_it_pops() {
    let mut player = playing(SLEEPER);
    player.play(&CLOSE_LOOP[..5]);
    assert!(opacity(&mut player, "NearLoops", INSIDE) < 0.01);
    player.play(&CLOSE_LOOP[5..6]);
    let two_steps_before = opacity(&mut player, "NearLoops", INSIDE);
    player.play(&CLOSE_LOOP[6..7]);
    let one_step_before = opacity(&mut player, "NearLoops", INSIDE);
    assert!(0.1 < two_steps_before && two_steps_before < one_step_before);

    player.play(&CLOSE_LOOP[7..]);
    assert!(shows_creature(&mut player, INSIDE));
    player.play("L");
    player.wait_ms(100);
    assert!(opacity(&mut player, "Coils", INSIDE) > 0.5);
    player.assert_sees("COIL!");
    player.wait_ms(900);
    assert!(!shows_creature(&mut player, INSIDE));
}

#[test]
fn a_bitten_creature_is_seen_to_the_last_and_never_as_a_fruit() {
    // The rabbit has nowhere to run.
    let mut player = playing("#######\n#>..r##\n#.#####\n#*#####\n#######");
    let corner = Cell::new(4, 1);
    player.play("RRR");
    assert_eq!(player.board().head(), corner);
    assert!(shows_creature(&mut player, corner));
    for _ in 0..40 {
        let sprites = sprites_near(&mut player, corner, 0.7);
        assert!(sprites.iter().all(|name| name == "Decal"), "{sprites:?}");
        player.wait_ms(20);
    }
    assert!(!shows_creature(&mut player, corner));
}

#[test]
fn a_boar_shows_its_whole_lane_while_it_winds_up() {
    let mut player =
        playing("############\n#>......p..#\n#..........#\n#*.........#\n############");
    player.play("RR");
    for x in 1..8 {
        assert!(
            opacity(&mut player, "Threats", Cell::new(x, 1)) > 0.4,
            "{x}"
        );
    }
    assert!(opacity(&mut player, "Threats", Cell::new(0, 1)) < 0.01);
    assert!(opacity(&mut player, "Threats", Cell::new(5, 2)) < 0.01);
}

#[test]
fn the_sign_lies_under_a_creature_that_can_cost_a_heart_and_no_other() {
    let mut player = playing("###########\n#>........#\n#.........#\n#*..z..m.r#\n###########");
    player.play("R");
    assert!(opacity(&mut player, "Shadows", Cell::new(4, 3)) > 0.9);
    for harmless in [Cell::new(7, 3), Cell::new(9, 3)] {
        assert!(shows_creature(&mut player, harmless));
        assert!(opacity(&mut player, "Shadows", harmless) < 0.6);
    }
}

#[test]
fn a_lantern_pushes_back_the_fog_once_it_is_lit() {
    let rows = [
        "..........................",
        "..L.......................",
        ">.........................",
        "..........................",
        "..........................",
        ".........................*",
    ];
    let wall = "#".repeat(28);
    let rows = rows.map(|row| format!("#{row}#")).join("\n");
    let text = format!("length: 9\n\n{wall}\n{rows}\n{wall}");
    let mut rules = level(&text).rules(1).unwrap();
    rules.twists.insert(Twist::Fog);
    let mut player = Player::playing(&rules, 1);
    player.play(CLOSE_LOOP);
    player.play("LDDRRRRRRRRRRRRRRR");
    assert_eq!(player.outcome(), None);
    assert!(opacity(&mut player, "Fog", Cell::new(4, 2)) < 0.1);
    assert!(opacity(&mut player, "Fog", Cell::new(26, 1)) > 0.9);
}

#[test]
fn a_long_snake_starts_as_a_coil_that_goes_as_it_unrolls() {
    let floor = format!("#{}#", ".".repeat(20));
    let wall = "#".repeat(22);
    let start = "#..>.................#";
    let mut player = playing(&format!(
        "length: 12\n\n{wall}\n{floor}\n{start}\n{floor}\n#*..................z#\n{wall}"
    ));
    let behind_start = Cell::new(2, 2);
    assert!(opacity(&mut player, "Snakes", behind_start) > 0.9);
    player.play(&"R".repeat(12));
    player.frames(2);
    assert!(opacity(&mut player, "Snakes", behind_start) < 0.01);
}
