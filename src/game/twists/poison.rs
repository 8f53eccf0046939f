//! A bad fruit comes with each food, and costs length and points.

use bevy::prelude::*;

use super::{Twist, TwistDice};
use crate::game::{
    Ate, Awarded, Body, Cell, Crash, Food, Occupant, Outcome, PickedUp, Rules, Size, SnapshotApp,
    Speed, Step, Stride, board::Board, snake::Heads,
};

const SEGMENTS_LOST: usize = 3;
/// In foods' worth.
const PENALTY: i64 = 2;
/// No bad fruit takes one of the last free cells, so the board can still be filled.
const ROOM_KEPT: usize = 8;
/// A bad fruit is put this near its food, since elsewhere it is no threat.
const REACH: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    Twist::Poison.add_set_up(app, scatter);
    Twist::Poison.add(app, Step::Growth, sicken);
    Twist::Poison.add(app, Step::Scoring, take_points);
    Twist::Poison.add(
        app,
        Step::Difficulty,
        (clear_stale, scatter).chain().run_if(on_message::<Ate>),
    );
    app.snapshot_component::<Poison>()
        .snapshot_component::<Tainted>();
}

/// A bad fruit.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Poison {
    /// It goes when this food does.
    #[entities]
    food: Entity,
}

/// On a food that has had its bad fruit.
#[derive(Component, Clone, Copy, Debug)]
struct Tainted;

fn sicken(
    mut board: Board,
    mut pickups: MessageReader<PickedUp>,
    poison: Query<(), With<Poison>>,
    mut snakes: Query<(&mut Body, &mut Stride)>,
    cells: Query<&Cell>,
) -> Result {
    for pickup in pickups.read().filter(|pickup| poison.contains(pickup.item)) {
        let (mut body, mut stride) = snakes.get_mut(pickup.snake)?;
        if body.length() == 1 {
            board.commands.entity(pickup.snake).insert(Crash {
                cause: Outcome::Poison,
                cell: pickup.cell,
            });
        } else {
            let kept = body.length().saturating_sub(SEGMENTS_LOST).max(1);
            stride.vacated = Some(*cells.get(body.0[kept])?);
            for segment in body.0.drain(kept..) {
                board.despawn(segment, *cells.get(segment)?);
            }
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
    for &PickedUp { snake, cell, .. } in
        pickups.read().filter(|pickup| poison.contains(pickup.item))
    {
        awards.write(Awarded {
            snake,
            cell,
            points: -PENALTY * i64::from(speed.food_points()),
        });
    }
}

fn clear_stale(
    mut board: Board,
    poison: Query<(Entity, &Cell, &Poison)>,
    food: Query<(), With<Food>>,
) {
    let is_crowded = board.grid.free_cells().len() < ROOM_KEPT;
    let stale = poison
        .iter()
        .filter(|(.., poison)| is_crowded || !food.contains(poison.food));
    board.despawn_all(stale.map(|(entity, &cell, _)| (entity, cell)));
}

fn scatter(
    mut board: Board,
    fresh: Query<(&Cell, Entity), (With<Food>, Without<Tainted>)>,
    heads: Heads,
    mut dice: ResMut<TwistDice>,
    rules: Res<Rules>,
) {
    let mut fresh: Vec<_> = fresh.iter().collect();
    fresh.sort_by_key(|(cell, _)| **cell);
    let too_near = heads.surroundings(&rules);
    for (beside, food) in fresh {
        board.commands.entity(food).insert(Tainted);
        let nearby = Size::new(2 * REACH + 1, 2 * REACH + 1).cells();
        // Never right beside its food, which in a corner it would make a dead end.
        let sites: Vec<_> = nearby
            .map(|offset| Cell::new(beside.x + offset.x - REACH, beside.y + offset.y - REACH))
            .filter(|&cell| {
                cell.distance(*beside) > 1 && board.grid.is_free(cell) && !too_near.contains(&cell)
            })
            .collect();
        if board.grid.free_cells().len() > ROOM_KEPT
            && let Some(&cell) = dice.of(Twist::Poison).pick(&sites)
        {
            board.spawn(cell, Occupant::Item, Poison { food });
        }
    }
}
