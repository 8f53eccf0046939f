//! What holds for any rules and any inputs.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::prelude::*;
use proptest::prelude::*;
use serde_json::json;
use snake::{
    Ending, Pilot, Replay, Simulation, Strength,
    game::{
        Body, Cell, Contact, Direction, Food, Grid, Occupant, Rules, Score, Segment, Twist, Wall,
    },
};

use crate::{replays::indexed, support::*};

/// No step of these tests takes more items off the board than this, after the food has been restocked.
const MOST_CELLS_FREED_LATE: usize = 8;

/// Panics unless the snakes are whole, the food is stocked, and the grid agrees with the entities.
pub fn check_invariants(world: &mut World) {
    check_board(world);
    let rules = world.resource::<Rules>().clone();
    let board = BoardState::of(world);
    check_food(&board, &rules, world.resource::<Grid>().free_cells());
}

/// The same without the food, which a level may place by itself and a crow may eat.
pub fn check_board(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    let free = world.resource::<Grid>().free_cells().to_vec();
    let mut scores = world.query::<&Score>();
    let meals: u32 = scores.iter(world).map(|score| score.meals).sum();
    check_snakes(&BoardState::of(world), &rules, meals as usize);
    check_grid(world, &rules, &free);
}

fn check_snakes(board: &BoardState, rules: &Rules, meals: usize) {
    for snake in board.others.iter().chain([&board.snake]) {
        let breaks = snake
            .windows(2)
            .filter(|pair| rules.direction_between(pair[1], pair[0]).is_none());
        // Each jump through a portal is a meal, and leaves one break.
        let jumps = if rules.twists.contains(&Twist::Portal) {
            meals
        } else {
            0
        };
        assert!(breaks.count() <= jumps, "broken: {board:?}");

        let mut layers = BTreeMap::<Cell, usize>::new();
        for &cell in snake {
            *layers.entry(cell).or_default() += 1;
        }
        let most_layers = if may_cross(rules) { 2 } else { 1 };
        assert!(
            layers.values().all(|&count| count <= most_layers),
            "overlapping: {board:?}"
        );
    }
}

/// How many foods a board that has room holds under these rules.
fn full_stock(rules: &Rules) -> usize {
    let mut foods = rules.foods;
    if rules.twists.contains(&Twist::Portal) {
        foods *= 2;
    }
    if rules.twists.contains(&Twist::Order) {
        foods += 2;
    }
    foods
}

fn check_food(board: &BoardState, rules: &Rules, free: &[Cell]) {
    let stock = full_stock(rules);
    assert!(board.food.len() <= stock, "too much food: {board:?}");
    // These twists take things off the board after the food is restocked, so their cells are filled a step later.
    let frees_cells_late = [
        Twist::Bonus,
        Twist::Poison,
        Twist::Keys,
        Twist::Crates,
        Twist::Mines,
        Twist::Hunter,
    ]
    .iter()
    .any(|twist| rules.twists.contains(twist));
    if frees_cells_late {
        assert!(
            board.food.len() == stock || free.len() <= MOST_CELLS_FREED_LATE,
            "too little food: {board:?}"
        );
    } else {
        assert!(
            board.food.len() == stock || free.is_empty(),
            "too little food: {board:?}"
        );
    }

    let changes_length = [Twist::Poison, Twist::Shears, Twist::Mirror]
        .iter()
        .any(|twist| rules.twists.contains(twist));
    // A level's snake starts as one cell, and grows as it sets off.
    let is_on_level = json!(rules).get("level").is_some();
    if !changes_length && !is_on_level {
        let grown = rules.snake.len() + board.score.meals as usize;
        assert_eq!(board.snake.len(), grown, "{board:?}");
    }
}

/// Whether a snake may lie on itself. In a party, a helmet stops a snake where another was counting on it to move.
fn may_cross(rules: &Rules) -> bool {
    let has = |twist| rules.twists.contains(&twist);
    has(Twist::Weave) || has(Twist::Bridges) || (has(Twist::Helmet) && rules.snakes() > 1)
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
    for (entity, &cell, is_wall, is_food, is_segment) in pieces.iter(world) {
        // A creature that is in the air or under the floor takes up no cell.
        let is_away = !is_segment && world.get(entity) == Some(&Contact::Clear);
        if is_away || ghosts.contains(&entity) {
            continue;
        }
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
    // What is neither taken nor free is a tunnel, which no step ever lands on.
    let mut landings = taken
        .iter()
        .filter(|&&cell| rules.size.contains(cell))
        .map(|&cell| rules.neighbour(cell, Direction::Right));
    assert!(landings.all(|cell| taken.contains(&cell)));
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
