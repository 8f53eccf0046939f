//! Fruit race, played by two people at one keyboard.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, NativeKey},
    prelude::{KeyCode::*, *},
};
use serde_json::{Value, json};
use snake::{
    Launch, Phase, Pilot, Simulation, Strength,
    game::{Cell, Direction, Grid, Helmeted, Occupant, Outcome, Rules, Score, Seat},
    levels::{Level, arenas},
};

use crate::{sounds::heard, support::*};

/// Ann starts on the left, and Bob on the right. The one fruit is out of their way.
const FIELD: &str = "\
#####################
#...................#
#...................#
#.....v.......v.....#
#...................#
#...................#
#...................#
#...................#
#...................#
#...................#
#...................#
#...................#
#...................#
#.........*.........#
#####################";
const ANN: usize = 0;
const BOB: usize = 1;
/// Each seat's keys, in the order of `Direction::ALL`.
const KEYS: [[KeyCode; 4]; 2] = [
    [KeyW, KeyS, KeyA, KeyD],
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight],
];
const BUBBLE_STEPS: usize = 24;

/// The rules on the field, with snakes that keep their `length`, and with no charms unless `change` adds some.
fn rules(length: usize, change: impl FnOnce(&mut Value)) -> Rules {
    rules_on(FIELD, length, change)
}

fn rules_on(field: &str, length: usize, change: impl FnOnce(&mut Value)) -> Rules {
    let rules = field.parse::<Level>().unwrap().fruit_race(2).unwrap();
    let mut rules = json!(rules);
    rules["foods"] = json!(1);
    rules["level"]["start_length"] = json!(length);
    let race = &mut rules["party"]["fruit-race"];
    race["full_grown"] = json!(length);
    race["charms"]["kinds"] = json!([]);
    change(race);
    serde_json::from_value(rules).unwrap()
}

/// Continues a saved match, which is the only way to choose a round's numbers and its seed.
fn couch(rules: Rules) -> Player {
    let mut round = Simulation::new(rules.clone(), 1, []).unwrap();
    round.record();
    let seat = |name: &str, colour: usize, side: usize| {
        json!({"steered_by": {"keys": {"side": side}}, "name": name, "colour": colour,
            "skin": "plain", "wins": 0, "steps_alive": 0})
    };
    let saved = json!({"format": "snake-saved-match", "version": 1, "id": 1,
        "date": "2026-12-31T12:00:00Z", "rules": rules, "wins_needed": 2, "rounds_played": 0,
        "seats": [seat("Ann", 0, 1), seat("Bob", 1, 0)], "round": round.replay()});
    let folder = Folder::new().with("saved/1.match", saved.to_string());
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Party", "Continue the match"]);
    player.press(&[Space]);
    player.set_frame_length(Duration::from_millis(135));
    player.assert_sees("The most fruit wins");
    player
}

fn snake(player: &mut Player, seat: usize) -> Vec<Cell> {
    let board = player.board();
    [vec![board.snake], board.others].concat().remove(seat)
}

fn fruit(player: &mut Player) -> Vec<u64> {
    let world = player.app.world_mut();
    let mut snakes = world.query::<(&Seat, &Score)>();
    let by_seat = snakes.iter(world).sort::<&Seat>();
    by_seat.map(|(_, score)| score.points).collect()
}

fn give_fruit(player: &mut Player, seat: usize, fruit: u64) {
    let world = player.app.world_mut();
    for (own, mut score) in world.query::<(&Seat, &mut Score)>().iter_mut(world) {
        if own.0 == seat {
            score.points = fruit;
        }
    }
}

/// Plays a step, before which each presses the key for this way, if any.
fn step(player: &mut Player, ways: [Option<Direction>; 2]) {
    for (keys, way) in KEYS.iter().zip(ways) {
        if let Some(way) = way {
            let unnamed = Key::Unidentified(NativeKey::Unidentified);
            player.send_key(keys[way as usize], unnamed, false);
        }
    }
    player.steps(1);
}

fn play(player: &mut Player, [ann, bob]: [&str; 2]) {
    let way = |symbol| "UDLR".find(symbol).map(|index| Direction::ALL[index]);
    for symbols in ann.chars().zip(bob.chars()) {
        step(player, [way(symbols.0), way(symbols.1)]);
    }
}

fn beside(cell: Cell, way: Direction) -> Cell {
    let [x, y] = [[0, -1], [0, 1], [-1, 0], [1, 0]][way as usize];
    Cell::new(cell.x + x, cell.y + y)
}

/// The safe way that takes a snake nearest to `target`.
fn towards(player: &mut Player, seat: usize, target: Cell) -> Option<Direction> {
    let head = snake(player, seat)[0];
    let grid = player.app.world().resource::<Grid>();
    let is_safe = |&way: &Direction| {
        let ahead = grid.get(beside(head, way));
        !matches!(ahead, Some(Occupant::Wall(_) | Occupant::Segment(_)))
    };
    let ways = Direction::ALL.into_iter().filter(is_safe);
    ways.min_by_key(|&way| {
        let next = beside(head, way);
        (next.x - target.x).pow(2) + (next.y - target.y).pow(2)
    })
}

/// The way to its own tail, by which a snake of four that has begun to circle stays where it is.
fn circling(player: &mut Player, seat: usize) -> Option<Direction> {
    let body = snake(player, seat);
    let mut ways = Direction::ALL.into_iter();
    ways.find(|&way| Some(&beside(body[0], way)) == body.last())
}

/// Both snakes of four circle for this many `steps`.
fn idle(player: &mut Player, steps: usize) {
    let script: String = "DRUL".chars().cycle().take(steps).collect();
    play(player, [&script; 2]);
}

/// Ann makes for `target` while Bob circles, until `is_done`.
#[track_caller]
fn chase(
    player: &mut Player,
    target: impl std::ops::Fn(&mut Player) -> Cell,
    mut is_done: impl FnMut(&mut Player) -> bool,
) {
    for _ in 0..80 {
        let target = target(player);
        let ways = [towards(player, ANN, target), circling(player, BOB)];
        step(player, ways);
        if is_done(player) {
            return;
        }
    }
    panic!("it never happened: {:?}", player.board());
}

/// Ann has just taken this charm, and each has 20 fruit.
fn wearing(charm: &str, name: &str) -> Player {
    let mut player = couch(rules(4, |race| {
        race["charms"]["kinds"] = json!([charm]);
        race["charms"]["gap_ms"] = json!(135 * BUBBLE_STEPS);
        race["charms"]["most_lying"] = json!(1);
    }));
    idle(&mut player, BUBBLE_STEPS);
    let lying = player.board().items[0];
    let sounds = heard(&mut player, |player| {
        chase(player, |_| lying, |it| it.board().head() == lying);
        player.set_frame_length(Duration::from_millis(1));
    });
    player.set_frame_length(Duration::from_millis(135));
    assert!(sounds.iter().any(|it| it.contains("pick-up")), "{sounds:?}");
    player.assert_sees(name);
    give_fruit(&mut player, ANN, 20);
    give_fruit(&mut player, BOB, 20);
    player
}

fn bobs_head(player: &mut Player) -> Cell {
    snake(player, BOB)[0]
}

#[test]
fn a_coil_on_three_sides_of_a_head_steals_a_quarter_and_only_once() {
    let mut player = couch(rules(12, |_| {}));
    give_fruit(&mut player, BOB, 40);
    play(
        &mut player,
        ["DDDDDDDDLLLLUUUUUUUURRRR", "DDDDDDDDRRRRUUUUUUUULLLL"],
    );
    player.assert_sees("Bob leads");
    play(&mut player, ["DDDDDDRRRRU", "ULLLLLLDDDD"]);
    assert_eq!(fruit(&mut player), [0, 40], "two sides are not enough");
    play(&mut player, ["U", "D"]);
    assert_eq!(fruit(&mut player), [10, 30]);
    play(&mut player, ["U", "D"]);
    assert_eq!(fruit(&mut player), [10, 30], "he is still inside");
    assert!(player.has_entity("Theft"));
    player.assert_sees("Ann robs Bob!");
}

#[test]
fn a_fallen_snake_drops_fruit_where_it_lay_and_comes_back_in_a_bubble() {
    let mut player = couch(rules(4, |_| {}));
    idle(&mut player, BUBBLE_STEPS);
    give_fruit(&mut player, ANN, 20);
    play(&mut player, ["UU", "DR"]);
    let lay = snake(&mut player, ANN);
    play(&mut player, ["U", "U"]);
    assert_eq!(fruit(&mut player), [12, 0]);
    let food = player.board().food;
    assert_eq!(food.len(), 1 + 8);
    assert!(lay.iter().all(|cell| food.contains(cell)));

    let wait = |player: &mut Player, steps, way| {
        for _ in 0..steps {
            let ways = [way, circling(player, BOB)];
            step(player, ways);
        }
    };
    wait(&mut player, 18, None);
    assert_eq!(snake(&mut player, ANN), lay);
    assert!(!player.sees("Skip"));
    wait(&mut player, 1, None);
    let landing = snake(&mut player, ANN);
    assert!(!lay.contains(&landing[0]));
    wait(&mut player, 20, Some(Direction::Up));
    assert_eq!(snake(&mut player, ANN).len(), 4);
    assert!(fruit(&mut player)[ANN] >= 12, "the wall did her no harm");
}

#[test]
fn a_magnet_draws_fruit() {
    let mut player = wearing("magnet", "Magnet");
    let before = player.board();
    let has_moved = |it: &mut Player| it.board().food != before.food;
    chase(&mut player, |_| before.food[0], has_moved);
    assert_eq!(player.board().score.meals, before.score.meals);
}

#[test]
fn a_helmet_takes_one_crash() {
    let mut player = wearing("helmet", "Helmet");
    let mut has_been_stopped = false;
    while fruit(&mut player)[ANN] >= 20 {
        let before = player.board();
        assert!(before.steps < 150, "she never fell");
        let ways = [None, circling(&mut player, BOB)];
        step(&mut player, ways);
        has_been_stopped |= player.board().head() == before.head() && fruit(&mut player)[ANN] >= 20;
    }
    assert!(has_been_stopped);
}

#[test]
fn a_longer_snake_that_meets_a_helmet_head_on_bounces_off() {
    // Two heads can swap cells only if they start an odd way apart.
    let field = FIELD.replace('*', ".").replace("v.......v", "v.....*v.");
    let mut player = couch(rules_on(&field, 4, |race| race["full_grown"] = json!(5)));
    idle(&mut player, BUBBLE_STEPS);
    let world = player.app.world_mut();
    let mut snakes = world.query_filtered::<(Entity, &Seat), With<Score>>();
    let (ann, _) = snakes.iter(world).find(|(_, it)| it.0 == ANN).unwrap();
    world.entity_mut(ann).insert(Helmeted);

    play(&mut player, ["URRRR", "LULLL"]);
    assert_eq!(snake(&mut player, BOB).len(), 5);
    assert_eq!(snake(&mut player, ANN)[0], Cell::new(9, 2));
    assert_eq!(bobs_head(&mut player), Cell::new(10, 2));
    step(&mut player, [None, None]);
    assert_eq!(bobs_head(&mut player), Cell::new(10, 3));
}

#[test]
fn a_lasso_steals_with_a_snake_too_short_for_three_sides() {
    let mut player = wearing("lasso", "Lasso");
    chase(&mut player, bobs_head, |it| fruit(it)[BOB] < 20);
    assert_eq!(fruit(&mut player), [25, 15]);
}

#[test]
fn frost_holds_a_rival_that_is_near() {
    let mut player = wearing("frost", "Frost");
    let mut heads = Vec::new();
    chase(&mut player, bobs_head, |it| {
        heads.push(bobs_head(it));
        heads.ends_with(&[bobs_head(it); 8])
    });
    let frozen = bobs_head(&mut player);
    chase(&mut player, bobs_head, |it| bobs_head(it) != frozen);
    assert_eq!(fruit(&mut player)[BOB], 20, "he has not crashed");
}

#[test]
fn spit_knocks_a_rivals_fruit_onto_the_floor() {
    let mut player = wearing("spit", "Spit");
    chase(&mut player, bobs_head, |it| fruit(it)[BOB] < 20);
    assert_eq!(fruit(&mut player), [20, 17]);
    assert_eq!(player.board().food.len(), 1 + 3);
}

#[test]
fn a_tie_is_played_on_until_a_ripe_fruit_wins_and_the_replay_verifies() {
    let mut player = couch(rules(4, |race| {
        race["seconds"] = json!(1);
        race["rush_seconds"] = json!(0);
    }));
    idle(&mut player, 8);
    player.assert_sees("A tie!");
    chase(
        &mut player,
        |it| it.board().food[0],
        |it| it.outcome().is_some(),
    );
    assert_eq!(player.outcome(), Some(Outcome::Time));
    assert_eq!(player.phase(), Some(Phase::Moving), "the call comes first");
    player.wait_for_result();
    player.assert_sees("Ann wins the round");
    player.assert_sees("2 fruit");

    let folder = player.close();
    let mut verify = command(&folder, "replay --verify");
    verify.arg(&files_of_type(folder.join("replays"), "replay")[0]);
    assert_eq!(run(verify).lines()[0]["score"], 2);
}

#[test]
fn a_tie_that_nobody_breaks_is_a_draw() {
    let mut player = couch(rules(4, |race| {
        race["seconds"] = json!(1);
        race["rush_seconds"] = json!(0);
        race["overtime_seconds"] = json!(1);
    }));
    idle(&mut player, 15);
    player.wait_for_result();
    player.assert_sees("A draw");
}

#[test]
fn numbers_that_could_hang_a_round_are_refused() {
    for (number, value) in [
        ("/steal/reach", u32::MAX),
        ("/charms/gap_ms", 0),
        ("/rush_seconds", 121),
    ] {
        let rules = rules(4, |race| *race.pointer_mut(number).unwrap() = json!(value));
        assert!(Simulation::new(rules, 1, []).is_err(), "{number}");
    }
}

#[test]
fn equal_rivals_win_equally_often_whichever_seat_they_have() {
    // For each number of snakes, chance alone passes this chi-squared once in a hundred times.
    for (snakes, limit) in [(2, 6.63), (3, 9.21), (4, 11.34), (6, 15.09)] {
        let mut wins = vec![0.0; snakes];
        for seed in 0..runs_to_measure(4) {
            let arena = &arenas()[seed as usize % arenas().len()];
            let pilots = vec![Pilot::Rival(Strength::Easy); snakes];
            let mut game =
                Simulation::new(arena.fruit_race(snakes).unwrap(), seed, pilots).unwrap();
            game.finish();
            let world = game.world_mut();
            let mut scores = world.query::<(&Score, &Seat)>();
            let mut held = Vec::from_iter(scores.iter(world).map(|(it, seat)| (it.points, seat.0)));
            held.sort();
            if let [.., (second, _), (most, seat)] = held[..]
                && most > second
            {
                wins[seat] += 1.0;
            }
        }
        let share = wins.iter().sum::<f64>() / snakes as f64;
        let chi_squared: f64 = wins.iter().map(|it| (it - share).powi(2) / share).sum();
        println!("{snakes} snakes: {wins:?}, chi-squared {chi_squared:.1}");
        assert!(chi_squared < limit, "{wins:?}");
    }
}
