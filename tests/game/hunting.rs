//! The pilots among creatures, lanterns, ice and quicksand.

use snake::{
    Ending, Pilot, Simulation, Strength, Summary,
    game::{Mode, Outcome, Rules, Twist},
};

use crate::{levels::level, support::*};

const WON: Ending = Ending::Finished(Outcome::Won);
/// A minute, at a level's 135 ms a step.
const MINUTE: u64 = 445;

/// Each `?` is a creature.
const ROOM: &str = "goal: clear
length: 8

###################
#.................#
#.................#
#.................#
#.......?.........#
#.................#
#.................#
#.................#
#..>.........?....#
#.................#
#.................#
#.................#
#......?..........#
#.................#
#.................#
#.................#
###################
";

/// Each creature's name and mark.
const CAST: [(&str, &str); 9] = [
    ("beetle", "b"),
    ("rabbit", "r"),
    ("hedgehog", "h"),
    ("sleeper", "z"),
    ("boar", "p"),
    ("crab", "c"),
    ("mole", "m"),
    ("crow", "w"),
    ("fox", "f"),
];

fn rules_of(text: &str) -> Rules {
    level(text).rules(1).unwrap()
}

fn room_of(mark: &str) -> Rules {
    rules_of(&ROOM.replace('?', mark))
}

fn play(rules: &Rules, seed: u64, pilot: &Pilot, steps: u64) -> Summary {
    let mut game = Simulation::new(rules.clone(), seed, [pilot.clone()]).unwrap();
    game.limit_steps(steps);
    game.finish()
}

fn every_pilot() -> [Pilot; 6] {
    [
        Pilot::Autopilot,
        Pilot::Clumsy,
        Pilot::Rival(Strength::Easy),
        Pilot::Rival(Strength::Normal),
        Pilot::Rival(Strength::Hard),
        Pilot::Rival(Strength::Expert),
    ]
}

/// Each pilot must win on at least two of three seeds, since some are careless.
fn assert_every_pilot_wins(rules: &Rules) {
    for pilot in every_pilot() {
        let ends = [1, 2, 3].map(|seed| play(rules, seed, &pilot, MINUTE));
        let wins = ends.iter().filter(|end| end.outcome == WON).count();
        assert!(wins >= 2, "{pilot:?}: {ends:?}");
    }
}

/// `--show-output` prints the table in `docs/code/autopilot.md`.
#[test]
fn a_room_of_three_is_cleared_by_the_verbs_and_seldom_by_accident() {
    let runs = runs_to_measure(20);
    // A rate from so few runs may be this far out.
    let margin = if runs < 100 { 10 } else { 0 };
    let mut misses = Vec::new();
    for (name, mark) in CAST {
        let rules = room_of(mark);
        let [clumsy, forager] = [Pilot::Clumsy, Pilot::Forager].map(|pilot| {
            let ends = (1001..1001 + runs).map(|seed| play(&rules, seed, &pilot, MINUTE));
            ends.filter(|end| end.outcome == WON).count() as u64 * 100 / runs
        });
        println!("{name}: clumsy {clumsy}, forager {forager}");
        if clumsy < 70 || forager >= 10 + margin {
            misses.push((name, clumsy, forager));
        }
    }
    assert_eq!(misses, []);
}

/// One bite kills a boar only if it is dazed, so a win with no other bite shows a block.
#[test]
fn every_pilot_blocks_a_boar_before_it_bites() {
    let rules = rules_of(&ROOM.replacen('?', "p", 1).replace('?', "."));
    for pilot in every_pilot() {
        let mut game = Simulation::new(rules.clone(), 1, [pilot.clone()]).unwrap();
        game.limit_steps(MINUTE);
        let mut boards = vec![BoardState::of(game.world_mut())];
        while game.step() {
            boards.push(BoardState::of(game.world_mut()));
        }
        let is_bite = |pair: &&[BoardState]| pair[0].obstacles.contains(&pair[1].head());
        let bites = boards.windows(2).filter(is_bite).count();
        assert_eq!((game.summary().outcome, bites), (WON, 1), "{pilot:?}");
    }
}

#[test]
fn every_pilot_bites_blocks_and_coils_in_the_example_room() {
    assert_every_pilot_wins(&rules_of(include_str!("../../examples/levels/room.txt")));
}

#[test]
fn a_pilot_that_is_too_short_to_coil_eats_first() {
    let rules = rules_of(&ROOM.replace('?', "z").replace("length: 8", "length: 2"));
    let end = play(&rules, 1, &Pilot::Autopilot, MINUTE);
    assert_eq!(end.outcome, WON);
    assert!((7..=10).contains(&end.length), "{end:?}");
}

#[test]
fn every_pilot_lights_lanterns_by_walls_and_side_by_side() {
    assert_every_pilot_wins(&rules_of(
        "goal: clear\nlength: 10\n
#############
#L....L.....#
#...........#
#.>.........#
#......LL...#
#...........#
#...........#
#..........L#
#...........#
#############",
    ));
}

#[test]
fn a_short_snake_with_no_food_coils_against_a_wall() {
    let rules = rules_of(
        "goal: clear\nlength: 4\n
#########
#...z...#
#.......#
#.......#
#.>...*.#
#########",
    );
    let end = play(&rules, 1, &Pilot::Autopilot, 40);
    assert_eq!((end.outcome, end.length), (WON, 5));
}

#[test]
fn every_pilot_feeds_itself_among_ice_and_quicksand() {
    assert_every_pilot_wins(&rules_of(
        "goal: 6\n
###############
#.....~~~.....#
#.>...........#
#....~~~~.....#
#....~~~~..%%.#
#.............#
#..%%%.......~#
#............~#
#.............#
###############",
    ));
}

#[test]
fn the_autopilot_leaves_its_lanes_on_open_ice() {
    let open_ice = "goal: 15\n\n........\n.>......\n...~~...\n...~~...\n........\n......%.";
    for seed in 1..=3 {
        let end = play(&rules_of(open_ice), seed, &Pilot::Autopilot, MINUTE);
        assert_eq!(end.outcome, WON, "{seed}");
    }
}

#[test]
fn a_fox_that_always_comes_back_does_not_keep_a_pilot_from_its_food() {
    let mut rules = Mode::Arcade.rules();
    rules.twists.extend([Twist::Hunter, Twist::Coil]);
    let end = play(&rules, 1, &Pilot::Autopilot, MINUTE);
    assert!(end.length >= 15, "{end:?}");
}

#[test]
fn a_pilot_stops_in_a_puzzle_that_it_cannot_solve() {
    let dead_end = "goal: clear\npace: turns\n\n#######\n#>...z#\n#######\n#######";
    let ring = "goal: clear\npace: turns\nlength: 2\n\n#####\n#>..#\n#.z.#\n#...#\n#####";
    for pilot in every_pilot() {
        let stuck = play(&rules_of(dead_end), 1, &pilot, u64::MAX);
        if matches!(pilot, Pilot::Autopilot) {
            // It asks the solver, and so knows better than to set off.
            assert_eq!((stuck.outcome, stuck.steps), (Ending::Unfinished, 0));
            continue;
        }
        assert_eq!((stuck.outcome, stuck.steps), (Ending::Unfinished, 3));
        let circling = play(&rules_of(ring), 1, &pilot, u64::MAX);
        assert_eq!(circling.outcome, Ending::Finished(Outcome::Quit));
    }
}

#[test]
fn rivals_hunt_in_a_party_and_keep_clear_of_each_other() {
    let text = ROOM
        .replace("goal: clear\n", "")
        .replace("#......?..........#", "#......?.......<..#");
    let rules = level(&text.replace('?', "h")).rules(2).unwrap();
    let pilots = [Strength::Hard, Strength::Expert].map(Pilot::Rival);
    let mut game = Simulation::new(rules, 1, pilots).unwrap();
    game.limit_steps(150);
    assert_eq!(game.finish().outcome, Ending::Unfinished);
    assert!(BoardState::of(game.world_mut()).obstacles.len() < 3);
}
