//! Last snake, by keys.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, Name};
use snake::{Launch, Replay, Simulation, game::Cell};

use crate::support::*;

/// Each snake has a room of its own, in which someone who presses nothing crashes and a rival does not.
/// The walls are thick, so that a beetle never lands next door and is bitten.
const ROOMS: &str = "\
###########################
#v......##v......##v......#
#.......##.......##.......#
#.......##.......##.......#
#.......##.......##.......#
#.......##.......##.......#
#.......##.......##.......#
#.......##.......##.......#
###########################";

fn started(settings: &str) -> Player {
    let settings = format!("[party]\nrule = \"last-snake\"\n{settings}");
    let folder = Folder::new()
        .with("levels/rooms.txt", ROOMS)
        .with("settings.toml", settings);
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Party", "Start a match"]);
    player.set_frame_length(Duration::from_millis(135));
    player
}

fn beetle(player: &mut Player) -> Option<Cell> {
    let world = player.app.world_mut();
    let mut things = world.query::<(&Name, &Cell)>();
    let found = things
        .iter(world)
        .find(|(name, _)| name.as_str() == "beetle");
    found.map(|(_, &cell)| cell)
}

#[test]
fn someone_who_is_out_is_told_steers_a_beetle_there_and_back_and_may_skip_the_rest() {
    let mut player = started("arena = \"rooms.txt\"\nrivals = 2");
    player.assert_sees("P1 · ");
    player.wait_until(|it| beetle(it).is_some());
    player.assert_sees("P1, you're a beetle now!");
    player.assert_sees("Skip to the end");
    player.steps(6);
    let mut columns = Vec::new();
    for key in [ArrowRight, ArrowLeft, ArrowRight] {
        player.tap(&[key]);
        player.steps(6);
        columns.push(beetle(&mut player).unwrap().x);
    }
    assert!(
        columns[1] < columns[0] && columns[2] > columns[1],
        "{columns:?}"
    );

    player.press(&[Enter]);
    player.wait_for_result();
    let steps = player.run().steps;
    let folder = player.close();
    let replay = Replay::load(&files_in(folder.join("replays"))[0]).unwrap();
    assert_eq!(Simulation::of_replay(&replay).finish().steps, steps);
}

#[test]
fn a_round_of_teams_opens_by_saying_so() {
    let mut player = started("teams = \"two\"\nrivals = 3");
    player.frames(2);
    player.assert_sees("Sun against Moon");
}
