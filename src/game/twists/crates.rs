//! Food is caged until a crate is pushed onto its mark.

use bevy::prelude::*;

use super::{TwistInfo, locks, random::TwistRandom};
use crate::game::{
    board::{
        BoardCommands, Cage, Contact, Crate, Food, Heading, Heads, Item, Locks, Run, SnapshotApp,
        Speed,
    },
    cell::Cell,
    extras::Extras,
    random::RandomStream,
    rules::{Rules, Seat, Twist},
    step::{PlannedMove, StepSet},
};

/// A mark lies this far from its crate: two or three pushes, in a line or round a corner.
const MARK_OFFSETS: [[i32; 2]; 4] = [[2, 0], [3, 0], [1, 1], [2, 1]];
/// A crate is moved once nobody has pushed it for this many times the board's width and height.
const PATIENCE: i32 = 3;

const PUSHED: &str = "push";
const DELIVERED: &str = "delivered";

/// Pilots steer round a crate, unless they mean to push it.
const CRATE: Item = Item {
    contact: Contact::Harmful,
    picture: "crate",
    sound: None,
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[CRATE],
    sounds: &[PUSHED, DELIVERED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .require(locks::build)
        .add_set_up((cage_food, spawn_crates).chain())
        .add_last(StepSet::Movement, push_crates)
        .add(
            StepSet::Upkeep,
            (cage_food, despawn_stuck, spawn_crates).chain(),
        )
        .snapshot_component::<Crate>()
        .snapshot_component::<Cage>();
}

fn cage_food(mut commands: Commands, fresh: Query<Entity, (With<Food>, Without<Cage>)>) {
    for food in &fresh {
        commands.entity(food).insert(Cage::Shut);
    }
}

/// A crate that cannot move breaks, so it never stops a snake.
fn push_crates(
    mut board: BoardCommands,
    snakes: Query<(Entity, &Seat, &Heading, &PlannedMove)>,
    mut crates: Query<&mut Crate>,
    mut cages: Query<&mut Cage>,
    rules: Res<Rules>,
    run: Res<Run>,
    speed: Res<Speed>,
) {
    let is_aimed_at = |cell| {
        snakes
            .iter()
            .any(|(.., planned)| planned.target == Some(cell))
    };
    for (snake, _, &Heading(direction), planned) in snakes.iter().sort::<&Seat>() {
        let Some(cell) = planned.target else {
            continue;
        };
        let Some(item) = board.grid.entity_on(cell) else {
            continue;
        };
        let Ok(mut pushed) = crates.get_mut(item) else {
            continue;
        };
        let beyond = rules.neighbour(cell, direction);
        if beyond == pushed.mark {
            if let Ok(mut cage) = cages.get_mut(pushed.food) {
                *cage = Cage::Open;
            }
            board.despawn(item, cell);
            board.play(DELIVERED);
        } else if board.grid.is_free(beyond) && !is_aimed_at(beyond) {
            let step = run.steps + 1;
            pushed.touched = step;
            board.hop(cell, beyond, direction, step);
            board.play(PUSHED);
        } else {
            board.despawn(item, cell);
            locks::bump(&mut board, snake, cell, &speed);
        }
    }
}

/// A crate by a wall can never be pushed away from it. Its food gets a new one.
fn despawn_stuck(
    mut board: BoardCommands,
    crates: Query<(Entity, &Cell, &Crate)>,
    food: Query<(), With<Food>>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let patience = (PATIENCE * (rules.size.width + rules.size.height)) as u64;
    let mut stuck = Vec::new();
    for (item, &cell, pushable) in &crates {
        let can_be_delivered = !board.grid.is_crowded()
            && board.grid.stands_clear(cell, &rules)
            && board.grid.is_floor(pushable.mark)
            && food.contains(pushable.food);
        let is_neglected = run.steps >= pushable.touched + patience;
        if !can_be_delivered || is_neglected {
            stuck.push((item, cell));
        }
    }
    board.despawn_all(stuck);
}

fn spawn_crates(
    mut board: BoardCommands,
    food: Query<(Entity, &Cell, Locks), With<Food>>,
    crates: Query<&Crate>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let waiting = food
        .iter()
        .filter(|(.., locks)| locks.needs_crate() && !locks.is_out_of_turn)
        .map(|(food, &cell, _)| (food, cell));
    let random = random.of(Twist::Crates);
    for food in locks::without_opener(waiting, crates.iter().map(|it| it.food)) {
        let too_near = heads.surroundings(&rules);
        let [x, y] = random_offset(random);
        let mark_of = |cell: Cell| Cell::new(cell.x + x, cell.y + y);
        let suits = |&cell: &Cell| {
            !too_near.contains(&cell)
                && board.grid.is_free(mark_of(cell))
                && rectangle(cell, mark_of(cell)).all(|it| board.grid.stands_clear(it, &rules))
        };
        if let Some(cell) = random.pick_where(board.grid.free_cells(), suits)
            && !board.grid.is_crowded()
        {
            let pushable = Crate {
                food,
                mark: mark_of(cell),
                touched: run.steps,
            };
            board.spawn_item(cell, CRATE, pushable);
        } else {
            // Where there is no room to push, the food is free.
            board.commands.entity(food).insert(Cage::Open);
        }
    }
}

/// One of the [`MARK_OFFSETS`], turned and flipped at random.
fn random_offset(random: &mut RandomStream) -> [i32; 2] {
    let mut offset = MARK_OFFSETS[random.below(MARK_OFFSETS.len())];
    if random.below(2) == 1 {
        offset.reverse();
    }
    for part in &mut offset {
        if random.below(2) == 1 {
            *part = -*part;
        }
    }
    offset
}

/// The cells of the rectangle that has these two corners.
fn rectangle(one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
    let rows = one.y.min(other.y)..=one.y.max(other.y);
    let columns = one.x.min(other.x)..=one.x.max(other.x);
    rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
}
