//! Rivals' strengths, and matches on one screen.

use bevy::prelude::{GamepadButton as Button, KeyCode::*};
use snake::{
    Ending, Phase, Pilot, Replay, Simulation, Strength,
    game::{Body, Cell, Grid, Occupant, Outcome, Seat},
    levels::arenas,
};

use crate::support::*;

/// The seed and the winning seat of each duel that is not drawn.
fn duels(count: u64, strengths: impl std::ops::Fn(u64) -> [Strength; 2]) -> Vec<(u64, usize)> {
    let duel = |seed: u64| {
        let rules = arenas()[(seed / 2) as usize % arenas().len()]
            .rules(2)
            .unwrap();
        // Each pair of characters plays twice, changing sides.
        let colour = |seat: usize| seed as usize / 2 + (seat + seed as usize) % 2;
        let pilots = [0, 1].map(|seat| Pilot::Character(strengths(seed)[seat], colour(seat)));
        let mut game = Simulation::new(rules, seed, pilots).unwrap();
        if game.finish().outcome == Ending::Finished(Outcome::Won) {
            return Some((seed, 0));
        }
        let world = game.world_mut();
        let head = world
            .query::<(&Seat, &Body)>()
            .iter(world)
            .find(|(seat, _)| seat.0 == 1)?
            .1
            .head();
        let survives = world.resource::<Grid>().get(*world.get::<Cell>(head)?)
            == Some(Occupant::Segment(head));
        survives.then_some((seed, 1))
    };
    (0..count).filter_map(duel).collect()
}

fn assert_beats(stronger: Strength, weaker: Strength, count: u64, percent: u64) {
    let winners = duels(count, |seed| {
        if seed % 2 == 0 {
            [stronger, weaker]
        } else {
            [weaker, stronger]
        }
    });
    let wins = winners
        .iter()
        .filter(|&&(seed, seat)| seed as usize % 2 == seat)
        .count();
    println!(
        "{stronger:?} beats {weaker:?} {wins} times in {count}, with {} draws",
        count as usize - winners.len()
    );
    assert!(
        100 * wins as u64 >= percent * count,
        "only {wins} of {count}"
    );
}

#[test]
fn normal_beats_easy() {
    assert_beats(Strength::Normal, Strength::Easy, runs_to_measure(24), 60);
}

#[test]
fn hard_beats_normal() {
    assert_beats(Strength::Hard, Strength::Normal, runs_to_measure(24), 60);
}

#[test]
fn expert_beats_hard() {
    assert_beats(Strength::Expert, Strength::Hard, runs_to_measure(6), 65);
}

#[test]
fn equal_rivals_split_evenly_whichever_seat_they_have() {
    for strength in [Strength::Easy, Strength::Normal, Strength::Hard] {
        let count = runs_to_measure(24);
        let winners = duels(count, |_| [strength; 2]);
        let first = winners.iter().filter(|&&(_, seat)| seat == 0).count();
        let second = winners.len() - first;
        println!("{strength:?}: {first} to {second}");
        // Three standard deviations of a fair coin.
        assert!(
            first.abs_diff(second).pow(2) <= 9 * winners.len()
                && winners.len() as u64 > count * 3 / 5,
            "{strength:?}: {first} to {second}"
        );
    }
}

pub fn at_lobby() -> Player {
    let mut player = Player::at_menu();
    player.choose(&["Party"]);
    player
}

pub fn at_last_snake_lobby() -> Player {
    let mut player = at_lobby();
    player.choose(&["Last snake"]);
    player
}

/// Everyone's last step.
fn strides(player: &mut Player) -> Vec<[i32; 2]> {
    let board = player.board();
    [vec![board.snake], board.others]
        .concat()
        .iter()
        .map(|snake| [snake[0].x - snake[1].x, snake[0].y - snake[1].y])
        .collect()
}

#[test]
fn four_people_join_by_pressing_and_each_steers_only_their_own_snake() {
    let mut player = at_lobby();
    let pads = [player.plug_in(), player.plug_in(), player.plug_in()];
    player.choose(&["Add a keyboard player"]);
    player.focus("Start a match");
    pads.iter()
        .for_each(|&pad| player.push(pad, &[Button::South]));
    for seat in [
        "P2 · ↑←↓→",
        "P1 · WASD",
        "P3 · Gamepad",
        "P4 · Gamepad",
        "Rattles",
    ] {
        player.assert_sees(seat);
    }
    assert_eq!(
        player.phase(),
        Some(Phase::Countdown),
        "the fifth found no seat, so chose Start"
    );
    player.steps(2);
    let straight = strides(&mut player);
    let turn = |seat: usize| usize::from(straight[seat][0] == 0);
    player.tap(&[[ArrowDown, ArrowRight][turn(1)]]);
    player.push(pads[1], &[[Button::DPadDown, Button::DPadRight][turn(3)]]);
    player.steps(1);
    let now = strides(&mut player);
    assert_eq!(
        [0, 1, 2, 3].map(|seat| now[seat] != straight[seat]),
        [false, true, false, true]
    );
}

#[test]
fn an_unplugged_gamepad_pauses_the_match_and_its_seat_can_be_taken_again() {
    let mut player = at_lobby();
    let pad = player.plug_in();
    player.push(pad, &[Button::South]);
    player.press(&[Enter]);
    player.steps(2);
    player.press(&[F12]);
    player.unplug(pad);
    assert_eq!(player.phase(), Some(Phase::Paused));
    player.assert_sees("P2 is unplugged");

    let spare = player.plug_in();
    player.push(spare, &[Button::South]);
    assert!(!player.sees("unplugged") && player.phase() == Some(Phase::Paused));
    let before = strides(&mut player)[1];
    player.push(
        spare,
        &[
            Button::Start,
            if before[0] == 0 {
                Button::DPadLeft
            } else {
                Button::DPadDown
            },
        ],
    );
    player.steps(1);
    assert_ne!(strides(&mut player)[1], before);
}

#[test]
fn the_first_to_five_wins_and_rounds_have_replays_but_no_place_in_the_tables() {
    // Player one is walled into a short lane, so each round ends the same whatever its seed.
    let lane = format!(
        "############\n#>...#######\n############\n#v.........#\n{}############",
        "#..........#\n".repeat(6)
    );
    let mut player = Player::open(
        &Folder::new().with("levels/lane.txt", lane),
        snake::Launch::Menu,
    );
    player.choose(&["Party", "Last snake"]);
    player.focus("Level");
    player.press(&[ArrowLeft]);
    player.click("Start a match");
    player.set_frame_length(std::time::Duration::from_millis(135));
    for round in 1..=5 {
        player.assert_sees(&format!("Round {round}"));
        player.wait_for_result();
        player.assert_sees(if round < 5 {
            "Zip wins the round"
        } else {
            "Zip wins the match!"
        });
        if round == 2 {
            player.choose(&["Replay"]);
            assert!(player.sees("Replay") && !player.sees("Take over"));
            player.press(&[Escape]);
            player.wait_for_result();
            player.assert_sees("Next round");
        }
        player.press(&[Enter]);
    }
    player.assert_sees("Round 1");

    let folder = player.close();
    assert!(stored_scores(&folder).is_empty());
    assert!(files_of_type(folder.join("saved"), "json").is_empty());
    let replays = files_in(folder.join("replays"));
    assert_eq!(replays.len(), 5);
    for replay in replays.iter().map(|path| Replay::load(path).unwrap()) {
        assert_eq!(
            Simulation::of_replay(&replay).finish().outcome,
            Ending::Finished(Outcome::Wall)
        );
    }
}
