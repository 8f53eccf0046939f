//! Holds the Expert's model against the real systems.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{Model, Terrain, model_of};
use crate::{
    autopilot::Rival,
    game::{
        self, Battle, Board, Direction, GameType, Heading, Map, Rules, Run, Seat, Size, SnakeData,
        StartRun, Steering, Strength, TailRule,
    },
    levels::arenas,
};

/// The model as the first living snake sees it, and the seats of its snakes.
fn look(snakes: Query<SnakeData>, board: Board) -> Option<(Model, Vec<Seat>)> {
    let mut living: Vec<_> = snakes.iter().filter(|it| !it.has_crashed).collect();
    living.sort_by_key(|it| it.seat);
    let seats = living.iter().map(|it| *it.seat).collect();
    let view = board.seen_by(living.into_iter().next()?);
    Some((model_of(&Terrain::of(&view)), seats))
}

/// Each living snake's head, length, health, and the steps until it has left each of its cells.
fn state(model: &Model) -> Vec<(u32, i32, i32, Vec<(usize, i32)>)> {
    let living = model.snakes.iter().enumerate().filter(|it| it.1.is_alive);
    let states = living.map(|(nth, snake)| {
        let own = model.tiles.iter().enumerate();
        let waits = own
            .filter(|(_, tile)| usize::from(tile.visitor) == nth)
            .map(|(cell, tile)| (cell, tile.visit + snake.delay()))
            .filter(|&(_, wait)| wait > snake.pending);
        // An endless snake's waits and length are not counted down.
        let is_endless = snake.pending > super::ENDLESS / 2;
        let cap = |steps: i32| if is_endless { 0 } else { steps };
        let waits = waits.map(|(cell, wait)| (cell, cap(wait))).collect();
        (snake.head, cap(snake.full_length()), snake.health, waits)
    });
    states.collect()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    use GameType::*;
    let tails = prop::sample::select(vec![TailRule::Free, TailRule::Solid]);
    let party =
        (prop::sample::select(arenas()), 2..=6_usize, tails).prop_map(|(level, snakes, tail)| {
            Rules {
                tail,
                ..level.rules(snakes).expect("a party's level has six starts")
            }
        });
    let types = prop::sample::select(vec![Standard, Solo, Wrapped, Royale, Constrictor]);
    let battle =
        (types, 1..=6_usize, 5..12, 0..60_u8).prop_map(|(game_type, snakes, side, food_chance)| {
            let battle = Battle {
                game_type,
                map: Map::Standard,
                snakes,
                food_chance,
                minimum_food: (food_chance % 3).into(),
                hazard_damage: 14,
                steps_per_shrink: 5,
                start_colours: crate::game::StartColours::Same,
            };
            battle.rules(Size::new(side, 7))
        });
    prop_oneof![party, battle]
}

/// Easy rivals crash in every way, and Normal ones live long enough to grow, so a game has both.
fn start_game(world: &mut World, rules: Rules, seed: u64) {
    let rival = |seat: usize| {
        let is_easy = (seat % 2) as u64 == seed % 2;
        let strength = if is_easy {
            Strength::Easy
        } else {
            Strength::Normal
        };
        Steering::new(Rival::new(strength, seed, Seat(seat)))
    };
    let steering = (0..rules.snakes()).map(rival).collect();
    StartRun {
        rules,
        seed,
        steering,
    }
    .apply(world);
}

/// The ways that the snakes in `seats` took in the last step.
fn last_moves(world: &mut World, seats: &[Seat]) -> Vec<Direction> {
    let mut headings = world.query::<(&Seat, &Heading)>();
    headings
        .iter(world)
        .sort::<&Seat>()
        .filter(|(seat, _)| seats.contains(seat))
        .map(|(_, heading)| heading.0)
        .collect()
}

fn assert_model_follows_game(rules: Rules, seed: u64) {
    let mut app = App::new();
    app.add_plugins(game::plugin);
    let world = app.world_mut();
    start_game(world, rules, seed);
    let look = |world: &mut World| world.run_system_once(look).expect("a run is on the board");
    while let Some((before, seats)) = look(world)
        && game::play_step(world)
    {
        let mut model = before.clone();
        model.play(&last_moves(world, &seats));

        if let Some((real, _)) = look(world) {
            assert_eq!(state(&model), state(&real));
            // The real board may have gained food, or lost some to a closing wall.
            for (index, real) in real.tiles.iter().enumerate() {
                if model.tiles[index].has_food {
                    assert!(before.tiles[index].has_food);
                    assert!(real.has_food || real.open_for == 0);
                }
            }
        } else {
            assert_eq!(state(&model), []);
        }
        model.undo();
        assert!(model.tiles == before.tiles && model.snakes == before.snakes);
    }
    assert!(world.resource::<Run>().outcome.is_some());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), ..default() })]

    #[test]
    fn the_model_plays_and_takes_back_each_step_as_the_real_systems_play_it(
        rules in any_rules(),
        seed: u64,
    ) {
        assert_model_follows_game(rules, seed);
    }
}
