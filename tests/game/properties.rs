//! What holds for any rules and any inputs.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use proptest::prelude::*;
use snake::game::{Cell, Food, Grid, Occupant, Rules, Segment, Size, Wall};

use crate::support::*;

/// Panics unless the snake is whole, the food is stocked, and the grid agrees with the entities.
pub fn check_invariants(world: &mut World) {
    let (rules, board) = (world.resource::<Rules>().clone(), Board::of(world));
    assert!(
        board
            .snake
            .windows(2)
            .all(|pair| rules.direction_between(pair[1], pair[0]).is_some()),
        "broken: {board:?}"
    );
    let on_floor: BTreeSet<_> = board.snake.iter().chain(&board.food).copied().collect();
    assert_eq!(
        on_floor.len(),
        board.snake.len() + board.food.len(),
        "overlapping: {board:?}"
    );
    assert!(on_floor.iter().all(|&cell| rules.size.contains(cell)));
    assert_eq!(
        board.snake.len(),
        rules.snake.len() + board.score.meals as usize
    );
    assert_eq!(
        board.food.len(),
        rules.foods.min(rules.size.area() - board.snake.len())
    );

    let mut pieces = world.query::<(Entity, &Cell, Has<Wall>, Has<Food>, Has<Segment>)>();
    let grid = world.resource::<Grid>();
    for (entity, &cell, is_wall, is_food, is_segment) in pieces.iter(world) {
        let expected = match (is_wall, is_food, is_segment) {
            (true, false, false) => Occupant::Wall(entity),
            (false, true, false) => Occupant::Food(entity),
            (false, false, true) => Occupant::Segment(entity),
            kinds => panic!("{cell:?} is {kinds:?}"),
        };
        assert_eq!(grid.get(cell), Some(expected));
    }
    let with_ring = Size::new(rules.size.width + 2, rules.size.height + 2);
    let taken = with_ring
        .cells()
        .filter_map(|cell| grid.get(Cell::new(cell.x - 1, cell.y - 1)));
    assert_eq!(taken.count(), pieces.iter(world).count());
    let mut free = grid.free_cells().to_vec();
    free.sort_by_key(|cell| (cell.y, cell.x));
    assert_eq!(
        free,
        rules
            .size
            .cells()
            .filter(|cell| !on_floor.contains(cell))
            .collect::<Vec<_>>()
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_board_is_sound_after_every_step((rules, seed, script) in any_run(60)) {
        let mut game = scripted(&rules, seed, &script);
        check_invariants(game.world_mut());
        while game.step() {
            check_invariants(game.world_mut());
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn the_same_keys_give_the_same_run_at_any_frame_rate((rules, seed, script) in any_run(3)) {
        let script = script + ".";
        let mut expected = scripted(&rules, seed, &script);
        expected.finish();
        for frames_per_second in [7, 30, 144] {
            let mut player = Player::playing(&rules, seed);
            player.set_frame_length(Duration::from_secs(1) / frames_per_second);
            player.play(&script);
            prop_assert_eq!(player.board(), Board::of(expected.world_mut()));
        }
    }
}
