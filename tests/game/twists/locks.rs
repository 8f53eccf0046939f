//! The twists under which food cannot always be eaten.

use snake::game::Direction;

use super::*;

#[test]
fn food_that_cannot_be_eaten_is_knocked_away_for_a_foods_worth_of_points() {
    for twist in [Twist::Order, Twist::Keys, Twist::Crates] {
        let rules = field(twist);
        let (script, before) = fed(&rules, 1, 2);
        let open = edible(&rules, 1, &script);
        let locked = *before.food.iter().find(|it| !open.contains(it)).unwrap();
        let (ending, board) = after(&rules, 1, &then_to(&rules, 1, &script, locked));
        assert_eq!(
            (ending, board.head(), board.score.points),
            (Ending::Unfinished, locked, 10),
            "{twist:?}"
        );
        assert_eq!(
            (board.snake.len(), board.food.len()),
            (before.snake.len(), before.food.len())
        );
    }
}

#[test]
fn order_has_three_foods_of_which_the_oldest_is_next() {
    let rules = field(Twist::Order);
    let mut script = String::new();
    let mut waiting = after(&rules, 1, "").1.food;
    assert_eq!(waiting.len(), 3);
    for meals in 1..=6 {
        let next = waiting.remove(0);
        assert_eq!(edible(&rules, 1, &script), [next]);
        script = then_to(&rules, 1, &script, next);
        let (_, board) = after(&rules, 1, &script);
        assert_eq!(board.score.meals, meals);
        waiting.extend(board.food.iter().find(|it| !waiting.contains(it)).copied());
    }
    let mut player = Player::playing(&rules, 1);
    player.play(&script);
    assert!(
        ["7", "8", "9"]
            .iter()
            .all(|number| player.texts().contains(number))
    );
}

#[test]
fn a_key_opens_its_own_food_and_adds_no_length() {
    let mut rules = field(Twist::Keys);
    rules.foods = 2;
    let (_, start) = after(&rules, 1, "");
    assert_eq!((start.items.len(), edible(&rules, 1, "")), (2, vec![]));
    let script = then_to(&rules, 1, "", start.items[0]);
    let [food] = edible(&rules, 1, &script)[..] else {
        panic!("one is open")
    };
    assert_eq!(after(&rules, 1, &script).1.snake.len(), 5);
    let script = then_to(&rules, 1, &script, food);
    let (_, board) = after(&rules, 1, &script);
    assert_eq!(
        (
            board.score.meals,
            board.items.len(),
            edible(&rules, 1, &script)
        ),
        (1, 2, vec![])
    );
}

#[test]
fn with_order_only_the_next_food_has_a_key_or_a_crate() {
    let rules = with(Twist::Order, with(Twist::Keys, field(Twist::Crates)));
    let boards = boards(&rules, 1, 400);
    assert!(boards.iter().all(|board| board.items.len() <= 2) && boards[400].score.meals > 3);
}

#[test]
fn a_crate_moves_ahead_of_the_head_and_frees_the_food_on_its_mark() {
    let rules = field(Twist::Crates);
    let script = script_to_eat(&rules, 1, 1);
    let boards = boards(&rules, 1, script.len() as u64 - 1);
    let mut pushes = 0;
    for (before, board) in steps(&boards) {
        let from = before.head();
        let head = board.head();
        let beyond = Cell::new(2 * head.x - from.x, 2 * head.y - from.y);
        if before.items == [head] {
            pushes += 1;
            assert!(board.items.is_empty() || board.items == [beyond]);
        } else {
            assert_eq!(board.items, before.items);
        }
        assert_eq!(
            edible(&rules, 1, &script[..board.steps as usize]).len(),
            1 - board.items.len()
        );
    }
    assert!((2..=3).contains(&pushes));
}

#[test]
fn a_crate_that_reaches_a_wall_is_replaced() {
    let rules = field(Twist::Crates);
    let mut replaced = 0;
    for seed in 1..=10 {
        let script = then_to(&rules, seed, "", after(&rules, seed, "").1.items[0]);
        let mut game = scripted(&rules, seed, &(script + &".".repeat(20)));
        let mut before = BoardState::of(game.world_mut()).items;
        while game.step() {
            let crates = BoardState::of(game.world_mut()).items;
            assert!(
                crates
                    .iter()
                    .all(|it| (1..16).contains(&it.x) && (1..14).contains(&it.y))
            );
            replaced += before
                .iter()
                .zip(&crates)
                .filter(|(old, new)| distance(**old, **new) > 1)
                .count();
            before = crates;
        }
    }
    // The others meet their mark on the way.
    assert!(replaced >= 5, "{replaced}");
}

#[test]
fn food_is_not_caged_where_no_crate_could_be_pushed() {
    let level: snake::levels::Level = "#########\n#>......#\n#.#####.#\n#.......#\n#########"
        .parse()
        .unwrap();
    let rules = with(Twist::Crates, level.rules(1).unwrap());
    assert_eq!(edible(&rules, 1, "").len(), 1);
}

#[test]
fn a_shell_is_open_on_one_side_which_is_never_against_a_wall() {
    let rules = field(Twist::Shell);
    let mut by_a_wall = 0;
    for seed in 1..30 {
        let (_, start) = after(&rules, seed, "");
        let food = start.food[0];
        let doors = Direction::ALL
            .into_iter()
            .zip("UDLR".chars())
            .map(|(way, symbol)| (rules.neighbour(food, way.opposite()), symbol));
        let doors: Vec<_> = doors
            .filter(|&(door, _)| rules.size.contains(door))
            .collect();
        if start.snake.iter().all(|&cell| distance(cell, food) > 2) {
            let bites = |&&(door, symbol): &&(Cell, char)| {
                let to_door = then_to(&rules, seed, "", door);
                let (_, board) = after(&rules, seed, &format!("{to_door}{symbol}"));
                board.score.meals == 1
            };
            assert_eq!(doors.iter().filter(bites).count(), 1, "seed {seed}");
            if doors.len() < 4 {
                by_a_wall += 1;
            }
        }
    }
    assert!(by_a_wall > 0);
}
