//! The twists that change where the food is, and what it is worth.

use super::*;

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
fn runaway_food_hops_every_third_step_but_freezes_near_the_head() {
    let boards = boards(&field(Twist::Runaway), 1, 300);
    let mut hops = 0;
    for (before, board) in steps(&boards).filter(|(before, board)| before.score == board.score) {
        let may_hop = board.steps % 3 == 0 && distance(before.food[0], board.head()) > 2;
        let moved = distance(before.food[0], board.food[0]);
        assert!(moved == 0 || (moved == 1 && may_hop));
        hops += moved;
    }
    assert!(
        hops > 50 && boards[300].score.meals > 10,
        "it moves, and can be caught"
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
    /// How much of the fog is wholly clear.
    fn clear_corners(player: &mut Player) -> usize {
        let world = player.app.world_mut();
        let mut layers = world.query::<(&Name, &Mesh2d, &Visibility)>();
        let mut layers = layers.iter(world);
        let (_, fog, visibility) = layers
            .find(|(name, ..)| name.as_str() == "Fog layer")
            .unwrap();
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

#[test]
fn magnet_pulls_near_food_a_cell_nearer_every_second_step() {
    let boards = boards(&field(Twist::Magnet), 1, 300);
    let mut pulls = 0;
    for (before, board) in steps(&boards).filter(|(before, board)| before.score == board.score) {
        let [was, is] = [before, board].map(|it| distance(it.food[0], board.head()));
        let may_move = board.steps % 2 == 0 && (2..=6).contains(&was);
        assert!(before.food == board.food || (may_move && is == was - 1));
        pulls += was - is;
    }
    assert!(pulls > 20);
}

#[test]
fn magnet_brings_food_beside_the_way_into_the_mouth_but_leaves_locked_food() {
    let rules = with(Twist::Magnet, small_board(40, 9, 3));
    let is_beside_the_way = |&seed: &u64| {
        let food = after(&rules, seed, "").1.food[0];
        (30..38).contains(&food.x) && food.y == 5
    };
    let seed = (1..).find(is_beside_the_way).unwrap();
    assert!(after(&rules, seed, &"R".repeat(18)).1.score.meals > 0);
    let locked = with(Twist::Keys, rules);
    assert_eq!(
        after(&locked, seed, &"R".repeat(18)).1.food,
        after(&locked, seed, "").1.food
    );
}

#[test]
fn combo_multiplies_meals_that_come_within_the_window_up_to_five_times() {
    let mut rules = field(Twist::Combo);
    let mut seen = std::collections::BTreeSet::new();
    for foods in [1, 6] {
        rules.foods = foods;
        let boards = boards(&rules, 1, 500);
        let mut last_meal = None;
        let mut multiplier = 0;
        for (before, board) in steps(&boards).filter(|(before, board)| before.score != board.score)
        {
            let is_quick = last_meal
                .replace(board.steps)
                .is_some_and(|last| board.steps - last <= 16);
            multiplier = if is_quick { (multiplier + 1).min(5) } else { 1 };
            assert_eq!(board.score.points - before.score.points, 10 * multiplier);
            seen.insert((is_quick, multiplier));
        }
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn the_hud_shows_what_the_next_meal_of_a_combo_is_worth() {
    let rules = field(Twist::Combo);
    let mut player = Player::playing(&rules, 1);
    player.assert_sees("×1");
    player.play(&script_to_eat(&rules, 1, 1));
    player.assert_sees("×2");
}
