//! What holds for any rules and any inputs.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use proptest::prelude::*;
use snake::{
    Ending, Pilot, Replay, Simulation, Strength,
    game::{Body, Cell, Direction, Food, Grid, Occupant, Rules, Segment, Twist, Wall},
};

use crate::{replays::indexed, support::*};

/// Panics unless the snakes are whole, the food is stocked, and the grid agrees with the entities.
pub fn check_invariants(world: &mut World) {
    let (rules, board) = (world.resource::<Rules>().clone(), BoardState::of(world));
    for snake in board.others.iter().chain([&board.snake]) {
        let is_whole = snake
            .windows(2)
            .all(|pair| rules.direction_between(pair[1], pair[0]).is_some());
        assert!(
            is_whole || rules.twists.contains(&Twist::Portal),
            "broken: {board:?}"
        );
        assert!(
            snake.iter().collect::<BTreeSet<_>>().len() == snake.len() || may_cross(&rules),
            "overlapping: {board:?}"
        );
    }
    let free = world.resource::<Grid>().free_cells().to_vec();
    assert!(board.food.len() >= rules.foods || free.is_empty() || !rules.twists.is_empty());
    if rules.twists.is_empty()
        && rules.size.area() == board.snake.len() + board.food.len() + free.len()
    {
        assert_eq!(
            board.snake.len(),
            rules.snake.len() + board.score.meals as usize
        );
        assert_eq!(
            board.food.len(),
            rules.foods.min(rules.size.area() - board.snake.len())
        );
    }
    check_grid(world, &rules, &free);
}

/// A helmet stops a snake where another was counting on it to move.
fn may_cross(rules: &Rules) -> bool {
    let has = |twist| rules.twists.contains(&twist);
    has(Twist::Weave) || has(Twist::Bridges) || has(Twist::Helmet) && rules.snakes() > 1
}

fn check_grid(world: &mut World, rules: &Rules, free: &[Cell]) {
    let mut pieces = world.query::<(Entity, &Cell, Has<Wall>, Has<Food>, Has<Segment>)>();
    let mut bodies = world.query::<&Body>();
    let grid = world.resource::<Grid>();
    // In a party, a dead snake is left out of the grid, all of it at once.
    let is_indexed = |&segment: &Entity| {
        grid.get(*world.get(segment).unwrap()) == Some(Occupant::Segment(segment))
    };
    let ghosts = bodies
        .iter(world)
        .filter(|body| rules.snakes() > 1 && !body.segments().iter().any(is_indexed));
    let ghosts: BTreeSet<_> = ghosts.flat_map(Body::segments).collect();

    let mut taken = BTreeSet::new();
    for (entity, &cell, is_wall, is_food, is_segment) in pieces
        .iter(world)
        .filter(|(entity, ..)| !ghosts.contains(entity))
    {
        let expected = match (is_wall, is_food, is_segment) {
            (true, false, false) => vec![Occupant::Wall(entity)],
            (false, true, false) => vec![Occupant::Food(entity)],
            (false, false, true) => match grid.get(cell) {
                Some(Occupant::Segment(top))
                    if may_cross(rules) && world.get(top) == Some(&cell) =>
                {
                    vec![Occupant::Segment(top)]
                }
                _ => vec![Occupant::Segment(entity)],
            },
            _ => vec![Occupant::Item(entity), Occupant::Obstacle(entity)],
        };
        assert!(
            expected.contains(&grid.get(cell).unwrap()),
            "{cell:?} should hold {expected:?}"
        );
        assert!(is_wall || rules.size.contains(cell));
        taken.insert(cell);
    }
    assert!(
        rules
            .size
            .cells()
            .all(|cell| grid.get(cell).is_some() == taken.contains(&cell))
    );
    assert!(
        free.iter()
            .all(|&cell| rules.size.contains(cell) && taken.insert(cell)),
        "a free cell is taken, or listed twice"
    );
    // What is neither taken nor free is a portal, which no step ever lands on.
    let landings = taken
        .iter()
        .filter(|&&cell| rules.size.contains(cell))
        .map(|&cell| rules.neighbour(cell, Direction::Right));
    assert!(landings.clone().all(|cell| taken.contains(&cell)));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_round_of_one_to_six_snakes_stays_sound_and_replays_exactly(rules in any_party(), seed in any::<u64>()) {
        let pilots = [Strength::Normal, Strength::Easy, Strength::Hard].repeat(2).into_iter().map(Pilot::Rival);
        let mut game = Simulation::new(rules.clone(), seed, pilots).unwrap();
        game.record();
        game.limit_steps(700);
        while game.step() {
            if game.summary().steps.is_multiple_of(7) {
                check_invariants(game.world_mut());
            }
        }
        check_invariants(game.world_mut());
        prop_assert!(rules.snakes() == 1 || game.summary().outcome != Ending::Unfinished, "every round ends");

        let folder = Folder::new();
        game.replay().unwrap().save(&folder.join("round")).unwrap();
        let replay = Replay::load(&folder.join("round")).unwrap();
        let (timeline, mut again) = (indexed(&replay), Simulation::of_replay(&replay));
        timeline.seek(again.world_mut(), game.summary().steps);
        prop_assert_eq!(BoardState::of(again.world_mut()), BoardState::of(game.world_mut()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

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
            prop_assert_eq!(player.board(), BoardState::of(expected.world_mut()));
        }
    }
}
