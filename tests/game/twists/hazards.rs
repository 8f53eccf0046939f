//! The twists that put something in the way.

use super::*;

#[test]
fn builder_walls_come_every_second_food_away_from_the_head_and_from_each_other() {
    for seed in 0..8 {
        let boards = boards(&field(Twist::Builder), seed, 400);
        assert!(boards.last().unwrap().walls.len() > boards[0].walls.len());
        for (before, board) in steps(&boards) {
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
fn a_meal_plants_a_mine_far_away_which_goes_off_four_steps_after_the_head_comes_near() {
    let boards = boards(&field(Twist::Mines), 1, 500);
    let mut blasts = 0;
    for (index, (before, board)) in steps(&boards).enumerate() {
        for &mine in board
            .obstacles
            .iter()
            .filter(|it| !before.obstacles.contains(it))
        {
            assert!(board.score != before.score && distance(mine, board.head()) > 4);
            let life: Vec<_> = boards[index + 1..]
                .iter()
                .take_while(|it| it.obstacles.contains(&mine))
                .collect();
            if let Some(lit) = life.iter().position(|it| distance(it.head(), mine) <= 2)
                && index + 1 + life.len() < boards.len()
            {
                assert_eq!(life.len() - lit, 4);
                blasts += 1;
            }
        }
        assert!(board.obstacles.len() <= 8);
    }
    assert!(blasts > 10);
}

#[test]
fn a_blast_kills_only_a_head_that_is_in_it_and_can_always_be_dodged() {
    let rules = field(Twist::Mines);
    let (script, board) = fed(&rules, 1, 1);
    let mine = board.obstacles[0];
    let into_mine = then_to(&rules, 1, &script, mine);
    assert_eq!(
        after(&rules, 1, &into_mine).0,
        Ending::Finished(Outcome::Mine)
    );

    let lit = &into_mine[..into_mine.len() - 2];
    let mut caught = 0;
    let mut body_in_blast = 0;
    // Each two bits of the number are one of the four steps after the fuse is lit.
    for ways in 0..256 {
        let escape: String = (0..4)
            .map(|step| ['U', 'D', 'L', 'R'][ways >> (2 * step) & 3])
            .collect();
        let (ending, board) = after(&rules, 1, &format!("{lit}{escape}"));
        let (plain_ending, plain) = after(&small_board(17, 15, 5), 1, &format!("{lit}{escape}"));
        if plain_ending == Ending::Unfinished && !plain.snake.contains(&mine) {
            assert_eq!(
                ending == Ending::Finished(Outcome::Mine),
                distance(plain.head(), mine) <= 2
            );
            if ending != Ending::Unfinished {
                caught += 1;
            } else if board.snake.iter().any(|&cell| distance(cell, mine) <= 2) {
                body_in_blast += 1;
            }
        }
    }
    assert!(caught > 0 && body_in_blast > 0);
}

#[test]
fn the_hunter_starts_far_away_and_takes_one_cell_every_third_step() {
    let boards = boards(&field(Twist::Hunter), 1, 300);
    assert!(distance(boards[0].obstacles[0], boards[0].head()) >= 6);
    let mut moves = 0;
    for (before, board) in steps(&boards) {
        let moved = distance(before.obstacles[0], board.obstacles[0]);
        assert!(moved == 0 || (moved == 1 && board.steps % 3 == 0));
        moves += moved;
    }
    assert!(moves > 50);
}

#[test]
fn the_hunter_catches_a_snake_that_dawdles_but_not_one_whose_body_fences_it_out() {
    let circling = |length| {
        after(
            &with(Twist::Hunter, small_board(17, 15, length)),
            1,
            &"DLUR".repeat(30),
        )
    };
    assert_eq!(circling(2).0, Ending::Finished(Outcome::Hunter));
    let (ending, fenced) = circling(4);
    assert_eq!(ending, Ending::Unfinished);
    assert!(distance(fenced.obstacles[0], fenced.head()) <= 4);
}
