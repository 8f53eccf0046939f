//! Food is caged until a crate is pushed onto its mark.

use super::{
    locks::{self, Locks},
    prelude::*,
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
    clashes: &[locks::PORTAL_CLASH],
    items: &[CRATE],
    sounds: &[PUSHED, DELIVERED],
    ..TwistInfo::new("crates", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .require(locks::build)
        .add_set_up((cage_food, spawn_crates).chain())
        .add_last(Step::Movement, push_crates)
        .add(
            Step::Upkeep,
            (cage_food, despawn_stuck, spawn_crates).chain(),
        )
        .snapshot_component::<Crate>()
        .snapshot_component::<Cage>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Crate {
    #[entities]
    food: Entity,
    pub(crate) mark: Cell,
    /// The step of its arrival, or of its latest push.
    touched: u64,
}

impl Crate {
    /// The pushes that would bring it nearer to its mark from `cell`, and not break it.
    pub(crate) fn good_pushes(&self, cell: Cell, grid: &Grid) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| {
            let next = cell.towards(way);
            next == self.mark
                || next.distance(self.mark) < cell.distance(self.mark) && grid.is_free(next)
        })
    }
}

/// An open cage stays on its food, so that the food is not caged again.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cage {
    Shut,
    Open,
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
        let Some((cell, item)) = planned
            .target
            .and_then(|it| Some((it, board.grid.get(it)?.entity())))
        else {
            continue;
        };
        let Ok(mut pushed) = crates.get_mut(item) else {
            continue;
        };
        let (beyond, step) = (rules.neighbour(cell, direction), run.steps + 1);
        if beyond == pushed.mark {
            if let Ok(mut cage) = cages.get_mut(pushed.food) {
                *cage = Cage::Open;
            }
            board.despawn(item, cell);
            board.play(DELIVERED);
        } else if board.grid.is_free(beyond) && !is_aimed_at(beyond) {
            pushed.touched = step;
            board.hop(cell, beyond, Hop { direction, step });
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
    let is_sound = |cell, it: &Crate| {
        !board.grid.is_crowded()
            && board.grid.stands_clear(cell, &rules)
            && board.grid.is_floor(it.mark)
            && food.contains(it.food)
            && run.steps < it.touched + patience
    };
    let stuck = crates.iter().filter(|&(_, &cell, it)| !is_sound(cell, it));
    let stuck: Vec<_> = stuck.map(|(item, &cell, _)| (item, cell)).collect();
    board.despawn_all(stuck.into_iter());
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
        .filter(|(.., locks)| locks.needs_crate() && !locks.is_out_of_turn);
    let waiting = waiting.map(|(food, &cell, _)| (food, cell));
    for food in locks::without_opener(waiting, crates.iter().map(|it| it.food)) {
        let (random, too_near) = (random.of(Twist::Crates), heads.surroundings(&rules));
        let offset = random_offset(random);
        let mark_of = |cell: Cell| Cell::new(cell.x + offset.x, cell.y + offset.y);
        let suits = |&cell: &Cell| {
            !too_near.contains(&cell)
                && board.grid.is_free(mark_of(cell))
                && between(cell, mark_of(cell)).all(|it| board.grid.stands_clear(it, &rules))
        };
        match random.pick_where(board.grid.free_cells(), suits) {
            Some(cell) if !board.grid.is_crowded() => board.spawn_item(
                cell,
                CRATE,
                Crate {
                    food,
                    mark: mark_of(cell),
                    touched: run.steps,
                },
            ),
            // Where there is no room to push, the food is free.
            _ => _ = board.commands.entity(food).insert(Cage::Open),
        }
    }
}

fn random_offset(random: &mut RandomStream) -> Cell {
    let mut offset = MARK_OFFSETS[random.below(MARK_OFFSETS.len())];
    offset.rotate_left(random.below(2));
    offset.map(|part| part * [1, -1][random.below(2)]).into()
}

/// The rectangle that has these two corners.
fn between(one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
    let size = Size::new((one.x - other.x).abs() + 1, (one.y - other.y).abs() + 1);
    size.cells()
        .map(move |it| Cell::new(it.x + one.x.min(other.x), it.y + one.y.min(other.y)))
}
