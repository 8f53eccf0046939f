//! Holds the Expert's model against the real systems.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{Model, Terrain, model_of};
use crate::{
    autopilot::Rival,
    game::{
        self, Battle, Board, Direction, GameType, Heading, Map, Rules, Seat, Size, Snake, StartRun,
        Steering, Strength, TailRule,
    },
    levels::arenas,
};

/// The model as the first living snake sees it, and the seats of its snakes.
fn look(snakes: Query<Snake>, board: Board) -> Option<(Model, Vec<Seat>)> {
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
    let party =
        (0..arenas().len(), 2..=6_usize, any::<bool>()).prop_map(|(arena, snakes, solid)| Rules {
            tail: if solid {
                TailRule::Solid
            } else {
                TailRule::Free
            },
            ..arenas()[arena]
                .rules(snakes)
                .expect("arenas have six starts")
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), ..default() })]

    #[test]
    fn the_model_plays_and_takes_back_each_step_as_the_real_systems_play_it(rules in any_rules(), seed: u64) {
        let mut app = App::new();
        app.add_plugins(game::plugin);
        // Easy rivals crash in every way, and Normal ones live long enough to grow.
        let rival = |seat: usize| Steering::new(Rival::new(Strength::ALL[(seat + seed as usize % 2) % 2], seed, Seat(seat)));
        let (world, steering) = (app.world_mut(), (0..rules.snakes()).map(rival).collect());
        StartRun { rules, seed, steering }.apply(world);
        while let Some((mut model, seats)) = world.run_system_once(look).expect("a run is on the board") && game::step(world) {
            let mut headings = world.query::<(&Seat, &Heading)>();
            let headings = headings.iter(world).sort::<&Seat>().filter(|it| seats.contains(it.0));
            let moves: Vec<Direction> = headings.map(|it| it.1.0).collect();
            let before = model.clone();
            model.play(&moves);

            let real = world.run_system_once(look).expect("a run is on the board").map(|it| it.0);
            prop_assert_eq!(state(&model), real.as_ref().map(state).unwrap_or_default());
            // The real board may have gained food, or lost some to a closing wall.
            for (now, (was, real)) in model.tiles.iter().zip(before.tiles.iter().zip(real.iter().flat_map(|it| &it.tiles))) {
                prop_assert!(!now.has_food || was.has_food && (real.has_food || real.open_for == 0));
            }
            model.undo();
            prop_assert!(model.tiles == before.tiles && model.snakes == before.snakes);
        }
    }
}
