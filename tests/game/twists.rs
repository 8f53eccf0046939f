//! Each twist's rule, and its corners.

use snake::{
    Ending,
    game::{Cell, Edges, Mode, Outcome, Rules, Twist},
};

use crate::support::*;

fn with(twist: Twist, mut rules: Rules) -> Rules {
    rules.twists.insert(twist);
    rules
}

fn field(twist: Twist) -> Rules {
    with(twist, small_board(17, 15, 5))
}

fn fed(rules: &Rules, seed: u64, meals: u32) -> (String, BoardState) {
    let script = script_to_eat(rules, seed, meals);
    let (_, board) = after(rules, seed, &script);
    assert_eq!(board.score.meals, meals);
    (script, board)
}

fn distance(one: Cell, other: Cell) -> u32 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

/// Every board of a run by the autopilot.
fn boards(rules: &Rules, seed: u64, steps: u64) -> Vec<BoardState> {
    let mut game = piloted(rules, seed);
    game.limit_steps(steps);
    let mut boards = vec![BoardState::of(game.world_mut())];
    while game.step() {
        boards.push(BoardState::of(game.world_mut()));
    }
    boards
}

#[test]
fn a_twist_has_its_own_chance_and_leaves_the_foods_alone() {
    let plain = small_board(17, 15, 5);
    let script = script_to_eat(&plain, 1, 4);
    for twist in [Twist::Bonus, Twist::Fog, Twist::Zen, Twist::Blitz] {
        assert_eq!(
            after(&field(twist), 1, &script),
            after(&plain, 1, &script),
            "{twist:?}"
        );
    }
}

#[test]
fn bonus_sends_a_critter_after_the_fifth_food_worth_less_with_every_step() {
    let rules = Mode::Arcade.rules();
    assert_eq!(fed(&rules, 1, 4).1.items, []);
    let (script, before) = fed(&rules, 1, 5);
    let (_, caught) = after(&rules, 1, &then_to(&rules, 1, &script, before.items[0]));
    let steps_left = 32 - (caught.steps - before.steps - 1);
    assert_eq!(caught.score.points, 50 + 10 + 50 * steps_left / 32);
    assert_eq!(
        (caught.snake.len(), caught.items.len()),
        (before.snake.len(), 0)
    );
}

#[test]
fn a_critter_leaves_after_its_counted_steps() {
    let boards = boards(&with(Twist::Bonus, small_board(30, 30, 3)), 2, 400);
    let arrival = boards
        .iter()
        .position(|board| !board.items.is_empty())
        .unwrap();
    let critter = boards[arrival].items[0];
    assert_eq!(
        boards[arrival..]
            .iter()
            .take_while(|board| board.items.contains(&critter))
            .count(),
        60
    );
}

#[test]
fn portal_brings_the_head_out_at_the_other_food_and_lays_a_new_pair() {
    let rules = field(Twist::Portal);
    let (_, start) = after(&rules, 1, "");
    let [entrance, exit] = start.food[..] else {
        panic!("{start:?}")
    };
    let (_, board) = after(&rules, 1, &then_to(&rules, 1, "", entrance));
    assert_eq!(
        (board.head(), distance(board.snake[1], entrance)),
        (exit, 1)
    );
    assert_eq!(
        (board.snake.len(), board.score.points, board.food.len()),
        (6, 10, 2)
    );
}

#[test]
fn portal_with_one_free_cell_leaves_an_ordinary_food_that_wins() {
    let mut rules = with(Twist::Portal, small_board(4, 4, 1));
    let zigzag = |index: i32| {
        Cell::new(
            if index / 4 % 2 == 0 {
                3 - index % 4
            } else {
                index % 4
            },
            index / 4,
        )
    };
    rules.snake = (0..15).rev().map(zigzag).collect();
    assert_eq!(after(&rules, 1, "").1.food, [Cell::new(3, 3)]);
    assert_eq!(after(&rules, 1, "R").0, Ending::Finished(Outcome::Won));
}

#[test]
fn builder_walls_come_every_second_food_away_from_the_head_and_from_each_other() {
    for seed in 0..8 {
        let boards = boards(&field(Twist::Builder), seed, 400);
        for (before, board) in boards.iter().zip(&boards[1..]) {
            assert_eq!(
                board.walls.len() - boards[0].walls.len(),
                board.score.meals as usize / 2
            );
            for new in board
                .walls
                .iter()
                .filter(|wall| !before.walls.contains(wall))
            {
                assert!(distance(*new, board.head()) > 2);
                assert!(
                    before
                        .walls
                        .iter()
                        .all(|old| old.x.abs_diff(new.x) > 1 || old.y.abs_diff(new.y) > 1)
                );
            }
        }
    }
}

#[test]
fn a_win_is_covering_the_floor_that_the_walls_have_left() {
    let mut rules = with(Twist::Builder, small_board(5, 5, 1));
    rules.edges = Edges::Wrap;
    let endings = (0..60).filter_map(|seed| {
        boards(&rules, seed, 2000)
            .pop()
            .filter(|board| board.food.is_empty())
    });
    let walled: Vec<_> = endings.filter(|board| !board.walls.is_empty()).collect();
    assert!(!walled.is_empty());
    assert!(
        walled
            .iter()
            .all(|board| board.snake.len() + board.walls.len() == 25)
    );
    assert!(
        (0..60)
            .any(|seed| piloted(&rules, seed).finish().outcome == Ending::Finished(Outcome::Won))
    );
}

#[test]
fn poison_comes_and_goes_with_its_food_and_costs_length_and_points() {
    let rules = field(Twist::Poison);
    let (script, before) = fed(&rules, 1, 3);
    let [poison] = before.items[..] else {
        panic!("{before:?}")
    };
    assert!((2..=4).contains(&distance(poison, before.food[0])));
    let (ending, sick) = after(&rules, 1, &then_to(&rules, 1, &script, poison));
    assert_eq!(
        (ending, sick.snake.len(), sick.score.points),
        (Ending::Unfinished, 8 - 3, 30 - 20)
    );
}

#[test]
fn poison_leaves_at_least_the_head_and_no_debt_but_kills_a_snake_of_one() {
    for (length, ending) in [
        (2, Ending::Unfinished),
        (1, Ending::Finished(Outcome::Poison)),
    ] {
        let rules = with(Twist::Poison, small_board(17, 15, length));
        let poison = after(&rules, 1, "").1.items[0];
        let (ended, board) = after(&rules, 1, &then_to(&rules, 1, "", poison));
        assert_eq!(
            (ended, board.snake, board.score.points),
            (ending, vec![poison], 0)
        );
    }
}

#[test]
fn poison_makes_way_on_a_crowded_board() {
    let rules = with(Twist::Poison, small_board(6, 6, 2));
    let crowded: Vec<_> = (0..10)
        .flat_map(|seed| boards(&rules, seed, 1000))
        .filter(|board| board.snake.len() > 28)
        .collect();
    assert!(!crowded.is_empty() && crowded.iter().all(|board| board.items.is_empty()));
}

#[test]
fn runaway_food_hops_every_third_step_but_freezes_near_the_head() {
    let boards = boards(&field(Twist::Runaway), 1, 300);
    let mut hops = 0;
    for (before, board) in boards
        .iter()
        .zip(&boards[1..])
        .filter(|(before, board)| before.score == board.score)
    {
        let may_hop = board.steps % 3 == 0 && distance(before.food[0], board.head()) > 2;
        assert!(distance(before.food[0], board.food[0]) <= u32::from(may_hop));
        hops += distance(before.food[0], board.food[0]);
    }
    assert!(
        hops > 50 && boards[300].score.meals > 10,
        "it moves, and can be caught"
    );
}

#[test]
fn flip_swaps_the_ends_rests_and_then_goes_back_along_the_old_track() {
    let (rules, plain) = (field(Twist::Flip), small_board(17, 15, 5));
    let (script, unflipped) = fed(&plain, 1, 1);
    let (_, flipped) = after(&rules, 1, &script);
    assert!(flipped.snake.iter().eq(unflipped.snake.iter().rev()));
    assert_eq!(
        after(&rules, 1, &format!("{script}...")).1.snake,
        flipped.snake
    );

    let (_, earlier) = after(&plain, 1, &script[..script.len() - 2]);
    assert_eq!(
        after(&rules, 1, &format!("{script}....")).1.head(),
        earlier.snake[4]
    );
}

#[test]
fn shed_leaves_the_old_length_of_skin_which_kills_until_it_fades() {
    let rules = with(Twist::Shed, small_board(40, 40, 5));
    let boards = boards(&rules, 3, 200);
    let meal = boards
        .iter()
        .position(|board| board.score.meals == 1)
        .unwrap();
    let mut old_body = boards[meal].snake[1..].to_vec();
    old_body.sort();
    assert_eq!(boards[meal + 7].obstacles, old_body);
    let first = boards[meal + 1].obstacles[0];
    assert_eq!(
        boards[meal + 1..]
            .iter()
            .take_while(|board| board.obstacles.contains(&first))
            .count(),
        40
    );

    let script = &script_to_eat(&rules, 3, 2)[..meal + 7];
    let into_skin = then_to(&rules, 3, script, first);
    assert_eq!(
        after(&rules, 3, &into_skin).0,
        Ending::Finished(Outcome::OwnBody)
    );
}

#[test]
fn zen_waits_at_a_wall_and_then_takes_any_way_but_back() {
    let rules = with(Twist::Zen, small_board(8, 6, 3));
    let (ending, waiting) = after(&rules, 1, "UUURU...");
    assert_eq!(
        (ending, waiting.head(), waiting.steps),
        (Ending::Unfinished, Cell::new(5, 0), 8)
    );
    assert_eq!(
        after(&rules, 1, "UUURU.D").1.head(),
        Cell::new(5, 1),
        "facing up, it can still go down"
    );
    assert_eq!(
        after(&rules, 1, "UUURU.L.R").1.head(),
        Cell::new(6, 0),
        "a turn into its neck is ignored"
    );
}

#[test]
fn a_boxed_in_zen_snake_crashes_after_all() {
    let mut rules = with(Twist::Zen, small_board(8, 6, 1));
    rules.snake = [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]
        .map(Cell::from)
        .into();
    assert_eq!(after(&rules, 1, "R").0, Ending::Finished(Outcome::OwnBody));
    rules.snake.pop();
    assert_eq!(
        after(&rules, 1, "U").0,
        Ending::Unfinished,
        "a free tail is a way out"
    );
}

#[test]
fn blitz_ends_after_sixty_seconds_and_one_for_each_food() {
    let mut game = piloted(&field(Twist::Blitz), 1);
    assert_eq!(game.finish().outcome, Ending::Finished(Outcome::Time));
    let board = BoardState::of(game.world_mut());
    assert!(board.score.meals > 10);
    assert_eq!(board.time_ms, 60_000 + 1000 * u128::from(board.score.meals));

    let mut player = Player::playing(&field(Twist::Blitz), 1);
    player.assert_sees("1:00");
    player.play("RRRRR");
    player.assert_sees("0:59");
}

#[test]
fn fog_closes_in_until_a_meal_pushes_it_back_and_lifts_at_the_end() {
    use bevy::prelude::*;
    /// How much of the fog, the second layer from the top, is wholly clear.
    fn clear_corners(player: &mut Player) -> usize {
        let world = player.app.world_mut();
        let mut layers = world.query::<(&Mesh2d, &Transform, &Visibility)>();
        let mut layers: Vec<_> = layers.iter(world).collect();
        layers.sort_by_key(|(_, transform, _)| transform.translation.z as i32);
        let (fog, _, visibility) = layers[layers.len() - 2];
        let mesh = world.resource::<Assets<Mesh>>().get(fog).unwrap();
        let Some(bevy::mesh::VertexAttributeValues::Float32x4(colours)) =
            mesh.attribute(Mesh::ATTRIBUTE_COLOR)
        else {
            panic!()
        };
        if *visibility == Visibility::Hidden {
            usize::MAX
        } else {
            colours.iter().filter(|colour| colour[3] == 0.0).count()
        }
    }
    let mut rules = with(Twist::Fog, small_board(40, 40, 3));
    rules.edges = Edges::Wrap;
    let script = script_to_eat(&rules, 1, 1);
    let mut player = Player::playing(&rules, 1);
    let at_first = clear_corners(&mut player);
    player.play(&script[..script.len() - 1]);
    let hungry = clear_corners(&mut player);
    player.play(&script[script.len() - 1..]);
    assert!(0 < hungry && hungry < at_first && hungry < clear_corners(&mut player));
    player.quit_run();
    assert_eq!(clear_corners(&mut player), usize::MAX);
}
