//! A bad fruit comes with each food, and costs length and points.

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{
        BoardCommands, Body, Contact, Crash, Food, Heads, HeartLost, Hearts, Item, ROOM_KEPT,
        SnapshotApp, Speed,
    },
    cell::Cell,
    extras::Extras,
    rules::{Outcome, Rules, Twist},
    step::{Ate, Awarded, PickedUp, PlannedMove, StepSet},
};

const SEGMENTS_LOST: usize = 3;
/// The points lost, counted in foods.
const PENALTY: i64 = 2;
/// A bad fruit is put this near its food, since elsewhere it is no threat.
const REACH: i32 = 2;

const TOADSTOOL: Item = Item {
    contact: Contact::Harmful,
    picture: "toadstool",
    sound: Some("sick"),
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[TOADSTOOL],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_set_up(spawn_poison)
        .add(StepSet::Growth, shrink_snakes)
        .add(StepSet::Scoring, take_points)
        .add(StepSet::Upkeep, despawn_stale.run_if(on_message::<Ate>))
        .add(StepSet::Upkeep, spawn_poison.run_if(on_message::<Ate>))
        .snapshot_component::<Poison>()
        .snapshot_component::<HasPoison>();
}

/// A bad fruit.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Poison {
    /// The fruit goes when this food does.
    #[entities]
    food: Entity,
}

/// Marks a food that has had its bad fruit.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct HasPoison;

fn shrink_snakes(
    mut board: BoardCommands,
    mut pickups: MessageReader<PickedUp>,
    poison: Query<(), With<Poison>>,
    mut snakes: Query<(&mut Body, &mut PlannedMove, Option<&mut Hearts>)>,
    cells: Query<&Cell>,
) -> Result {
    for pickup in pickups.read().filter(|pickup| poison.contains(pickup.item)) {
        let snake = pickup.snake;
        let (mut body, mut planned, hearts) = snakes.get_mut(snake)?;
        if body.length() == 1 {
            let crash = Crash::new(Outcome::Poison, pickup.cell);
            match hearts {
                Some(mut hearts) if hearts.left > 1 => {
                    hearts.left -= 1;
                    board.commands.write_message(HeartLost { snake, crash });
                }
                _ => _ = board.commands.entity(snake).insert(crash),
            }
        } else {
            let kept = body.length().saturating_sub(SEGMENTS_LOST).max(1);
            planned.vacated = Some(board.cut_tail(&mut body, kept, &cells)?);
        }
    }
    Ok(())
}

fn take_points(
    mut pickups: MessageReader<PickedUp>,
    poison: Query<(), With<Poison>>,
    speed: Res<Speed>,
    mut awards: MessageWriter<Awarded>,
) {
    let points = -PENALTY * i64::from(speed.food_points());
    for &PickedUp { snake, item, cell } in pickups.read() {
        if poison.contains(item) {
            awards.write(Awarded {
                snake,
                cell,
                points,
            });
        }
    }
}

fn despawn_stale(
    mut board: BoardCommands,
    poison: Query<(Entity, &Cell, &Poison)>,
    food: Query<(), With<Food>>,
) {
    let is_crowded = board.grid.is_crowded();
    let stale = poison
        .iter()
        .filter(|(.., poison)| is_crowded || !food.contains(poison.food));
    board.despawn_all(stale.map(|(entity, &cell, _)| (entity, cell)));
}

fn spawn_poison(
    mut board: BoardCommands,
    fresh: Query<(&Cell, Entity), (With<Food>, Without<HasPoison>)>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) {
    let too_near = heads.surroundings(&rules);
    for (&food_cell, food) in fresh.iter().sort::<&Cell>() {
        board.commands.entity(food).insert(HasPoison);
        let sites: Vec<_> = food_cell
            .square(REACH)
            // Right beside a food in a corner, the fruit would make that corner a dead end.
            .filter(|&cell| cell.distance(food_cell) > 1)
            .filter(|&cell| board.grid.is_free(cell) && !too_near.contains(&cell))
            .collect();
        // No bad fruit takes one of the last free cells, so the board can still be filled.
        if board.grid.free_cells().len() > ROOM_KEPT
            && let Some(&cell) = random.of(Twist::Poison).pick(&sites)
        {
            board.spawn_item(cell, TOADSTOOL, Poison { food });
        }
    }
}
