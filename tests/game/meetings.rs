//! Each way that two snakes can meet. Every case is played from both seats.

use snake::{
    Ending, Pilot, Simulation,
    game::{Grid, Occupant, Outcome, Rules, TailRule, Twist},
};

use crate::{levels::level, support::*};

const WON: Ending = Ending::Finished(Outcome::Won);
const HIT_RIVAL: Ending = Ending::Finished(Outcome::Rival);

/// Two snakes that face each other in the middle row, `gap` cells apart, with the food far away.
fn facing(gap: usize) -> Rules {
    let open = format!("{}\n", ".".repeat(40)).repeat(5);
    let mut rules = level(&format!(
        "{open}{}>{}<\n{open}",
        ".".repeat(20),
        ".".repeat(gap)
    ))
    .rules(2)
    .unwrap();
    rules.foods = 1;
    rules
}

/// Plays the scripts, and then the mirror image with the seats swapped. Returns how the run ends
/// for the snake with the `left` script, and for the one with the `right`.
fn meet(rules: &Rules, left: &str, right: &str) -> [Ending; 2] {
    let mirrored = |script: &str| script.replace('L', "l").replace('R', "L").replace('l', "R");
    [
        [left.to_owned(), right.to_owned()],
        [mirrored(right), mirrored(left)],
    ]
    .map(|scripts| {
        let pilots = scripts.map(|script| Pilot::Script(script.parse().unwrap()));
        let mut game = Simulation::new(rules.clone(), 1, pilots).unwrap();
        let end = game.finish();
        assert_eq!(BoardState::of(game.world_mut()).score.meals, 0);
        end.outcome
    })
}

#[test]
fn equal_heads_that_meet_on_a_cell_or_swap_cells_both_die() {
    assert_eq!(meet(&facing(9), "RRRRR", "LLLLL"), [HIT_RIVAL; 2]);
    assert_eq!(meet(&facing(8), "RRRRR", "LLLLL"), [HIT_RIVAL; 2]);
    assert_eq!(
        meet(&facing(0), "R", "L"),
        [HIT_RIVAL; 2],
        "even at length 1, where a head is a tail"
    );
    assert_eq!(
        meet(&facing(7), "RRRRR", "ULLLD"),
        [HIT_RIVAL; 2],
        "at right angles"
    );
}

#[test]
fn the_longer_head_survives_a_meeting_or_a_swap_from_either_seat() {
    for gap in [9, 10] {
        let rules = facing(gap);
        let on_the_way = |seed, columns: std::ops::Range<i32>| {
            let food = after(&rules, seed, "").1.food[0];
            food.y == 5 && columns.contains(&food.x)
        };
        let right = 21 + gap as i32;
        for (columns, ending, lengths) in
            [(21..24, WON, (5, 4)), (right - 3..right, HIT_RIVAL, (4, 5))]
        {
            let seed = (0..)
                .find(|&seed| on_the_way(seed, columns.clone()))
                .unwrap();
            let pilots = ["R", "L"].map(|way| Pilot::Script(way.repeat(6).parse().unwrap()));
            let mut game = Simulation::new(rules.clone(), seed, pilots).unwrap();
            assert_eq!(game.finish().outcome, ending, "{gap} apart");
            let board = BoardState::of(game.world_mut());
            assert_eq!((board.snake.len(), board.others[0].len()), lengths);
        }
    }
}

#[test]
fn running_into_another_snakes_body_kills_only_the_runner() {
    assert_eq!(meet(&facing(7), "RRRRRR", "LLLUUU"), [HIT_RIVAL, WON]);
}

#[test]
fn another_snakes_tail_is_free_or_solid_as_the_rules_say() {
    let mut rules = facing(9);
    let (follows, leads) = ("RRRRRRRR", "LLLUUUUU");
    assert_eq!(meet(&rules, follows, leads), [Ending::Unfinished; 2]);
    rules.tail = TailRule::Solid;
    assert_eq!(meet(&rules, follows, leads), [HIT_RIVAL, WON]);
}

#[test]
fn a_tail_that_stays_to_grow_is_solid() {
    assert_eq!(meet(&facing(0), "RR", "UU"), [HIT_RIVAL, WON]);
}

#[test]
fn two_snakes_that_bite_each_other_both_die() {
    assert_eq!(meet(&facing(4), "RRRRU", "ULLLD"), [HIT_RIVAL; 2]);
}

#[test]
fn the_dead_stay_on_the_board_but_are_in_nobodys_way() {
    let rules = level("#..>.#..\n........\n........\n........\n....^...\n.>......\n........")
        .rules(3)
        .unwrap();
    let pilots = ["RRRRR", "UUUUU", "RRRRR"].map(|script| Pilot::Script(script.parse().unwrap()));
    let mut game = Simulation::new(rules, 1, pilots).unwrap();
    game.limit_steps(4);
    assert_eq!(game.finish().outcome, Ending::Unfinished);
    let board = BoardState::of(game.world_mut());
    assert_eq!((board.snake.len(), board.others[0][0]), (2, board.head()));
}

#[test]
fn the_arena_closes_on_snakes_that_only_circle() {
    let circle = |script: &str| Pilot::Script(script.repeat(200).parse().unwrap());
    let rules = facing(9);
    let mut game = Simulation::new(rules, 1, [circle("RRDDLLUU"), circle("LLDDRRUU")]).unwrap();
    let end = game.finish();
    assert_eq!(end.outcome, Ending::Finished(Outcome::Wall));
    assert!(
        (420..428).contains(&end.steps),
        "ring 3 closes at step 420: {end:?}"
    );
}

#[test]
fn a_poisoned_snake_is_solid_for_one_more_step() {
    // Three snakes of length 1 go round their rows, and on some seeds the first meets a toadstool.
    let open = format!("{}\n", ".".repeat(12));
    let mut rules = level(&format!(
        ">...........\n{open}{open}>....>......\n{open}{open}"
    ))
    .rules(3)
    .unwrap();
    let mut stored = serde_json::to_value(&rules).unwrap();
    stored["level"]["start_length"] = 1.into();
    rules = serde_json::from_value(stored).unwrap();
    rules.twists = [Twist::Poison].into();
    let poisoned = (0..500).find_map(|seed| {
        let pilots = vec![Pilot::Script("R".repeat(30).parse().unwrap()); 3];
        let mut game = Simulation::new(rules.clone(), seed, pilots).unwrap();
        let mut is_solid = Vec::new();
        while game.step() {
            let head = BoardState::of(game.world_mut()).head();
            let ahead = game.world_mut().resource::<Grid>().get(head);
            is_solid.push((head, matches!(ahead, Some(Occupant::Segment(_)))));
        }
        // Its head stays where it ate the toadstool.
        is_solid
            .windows(2)
            .find(|pair| pair[0].0 == pair[1].0)
            .map(|pair| [pair[0].1, pair[1].1])
    });
    assert_eq!(poisoned, Some([true, false]));
}
