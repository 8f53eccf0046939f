//! Where a win leads: along its path, over the map, or to the ending.

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::{
    Launch, Phase,
    game::Rules,
    levels::{JourneyLevel, journey_levels, main_path},
};

use super::{after_playing, listed, stored_runs, with_stars};
use crate::{progress::stored, support::*};

fn after_winning(folder: &Folder, level: &JourneyLevel) -> Player {
    let shortest = stored_runs(level).into_iter().min_by_key(String::len);
    after_playing(folder, level, &shortest.unwrap())
}

/// The places in the Journey of the levels on the first path of puzzles.
fn first_puzzles() -> std::ops::Range<usize> {
    let all = listed();
    let start = all.iter().position(|it| it.kind == "puzzles").unwrap();
    start
        ..start
            + all[start..]
                .iter()
                .take_while(|it| it.kind == "puzzles")
                .count()
}

fn rules(player: &Player) -> &Rules {
    player.app.world().resource()
}

#[test]
fn a_win_on_a_side_path_leads_along_it_and_its_last_leads_back_to_the_map() {
    let puzzles = &journey_levels()[first_puzzles()];
    let mut player = after_winning(&Folder::new(), &puzzles[0]);
    player.choose(&["Next level"]);
    assert_eq!(rules(&player), &puzzles[1].rules);

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.press(&[Enter]);
    assert_eq!(rules(&player), &puzzles[1].rules);

    let mut player = after_winning(&player.close(), puzzles.last().unwrap());
    player.choose(&["Next level"]);
    assert_eq!(player.phase(), None);
    assert_eq!(stored(&player.close())["achievements"]["puzzler"], 2);
}

#[test]
fn a_boss_leads_over_the_map_to_the_next_world() {
    let mut player = after_winning(&Folder::new(), &main_path()[9]);
    player.choose(&["Next level"]);
    assert_eq!(player.phase(), None);
    player.wait_for_shows();
    player.press(&[Enter]);
    assert_eq!(player.phase(), Some(Phase::Waiting));
    player.assert_sees("11 · ");
    assert_eq!(stored(&player.close())["achievements"]["boar-king"], 1);
}

#[test]
fn the_last_level_of_the_main_path_leads_to_the_ending() {
    let mut player = after_winning(&Folder::new(), &main_path()[39]);
    player.choose(&["The end of the road"]);
    player.wait_for_shows();
    player.assert_sees("Thank you for playing");
    let achievements = &stored(&player.close())["achievements"];
    assert_eq!(
        [&achievements["journeys-end"], &achievements["owl"]],
        [1, 1]
    );
}

#[test]
fn three_stars_on_each_level_of_the_meadow_earn_several_achievements() {
    let meadow = main_path()[..10]
        .iter()
        .map(|it| (it.id.to_string(), json!(3)));
    let mut player = Player::open(&with_stars(meadow.collect()), Launch::Menu);
    player.choose(&["Records"]);
    player.press(&[ArrowRight; 4]);
    player.assert_sees("3 of 53");
    player.assert_sees("Try for: ");
}
