//! A second snake does as yours does, on the board turned upside down. Both must live.

use super::prelude::*;
use crate::game::snake::Start;

const TWIN_ATE: &str = "mirror";

pub(super) const INFO: TwistInfo = TwistInfo {
    clashes: &[
        (Twist::Portal, "a jump would part the two snakes"),
        (
            Twist::Builder,
            "food opposite a new wall could never be eaten",
        ),
        (Twist::Flip, "only one of the two snakes would turn round"),
        (
            Twist::Arrows,
            "an arrow would steer only one of the two snakes",
        ),
        (
            Twist::Helmet,
            "a helmet would turn only one of the two snakes",
        ),
    ],
    solo_only: Some("each snake would need a twin"),
    sounds: &[TWIN_ATE],
    ..TwistInfo::new("mirror", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .add_set_up_in(SetUp::BeforeFood, spawn_twin)
        .add(Step::Input, steer_twin)
        .add_last(Step::Collision, stop_together)
        .add_last(Step::Growth, share_meals)
        .add_before_food(crash_together)
        .snapshot_component::<Twin>();
}

/// The second snake. It has no [`Steering`], and all that it earns goes to player one.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Twin;

/// Where player one starts under this twist, off a level: moved up until it is clear of the middle.
pub(in crate::game) fn start_cells(rules: &Rules) -> Option<Vec<Cell>> {
    rules
        .twists
        .contains(&Twist::Mirror)
        .then(|| clear_start(rules))?
}

/// Of the places that will do, this is the first that leaves a row or more between the two snakes.
fn clear_start(rules: &Rules) -> Option<Vec<Cell>> {
    let size = rules.size;
    let raised = |rows| {
        rules
            .snake
            .iter()
            .map(|it| Cell::new(it.x, it.y - rows))
            .collect::<Vec<_>>()
    };
    let fits = |cells: &Vec<Cell>| {
        let sorted: std::collections::BTreeSet<_> = cells.iter().collect();
        cells
            .iter()
            .all(|&it| size.contains(it) && !sorted.contains(&size.opposite(it)))
            && 2 * cells.len() + 1 < size.area()
    };
    let rows_apart = |cells: &Vec<Cell>| cells[0].y.abs_diff(size.opposite(cells[0]).y).min(3);
    (0..=2)
        .rev()
        .map(raised)
        .filter(fits)
        .max_by_key(rows_apart)
}

/// Whether the board is the same upside down, and has room for the second snake.
pub(in crate::game) fn has_mirror_image(rules: &Rules) -> bool {
    let (Some(maze), size) = (rules.maze(), rules.size) else {
        return clear_start(rules).is_some();
    };
    let reach = maze.reach(1);
    let is_floor = |cell| reach[size.index(cell)];
    let leads_alike = |cell, way: Direction| {
        size.opposite(maze.neighbour(cell, way))
            == maze.neighbour(size.opposite(cell), way.opposite())
    };
    rules.snake[0] != size.opposite(rules.snake[0])
        && reach.iter().filter(|&&is| is).count() > 3
        && size.cells().filter(|&cell| is_floor(cell)).all(|cell| {
            is_floor(size.opposite(cell))
                && Direction::ALL.into_iter().all(|way| leads_alike(cell, way))
        })
}

fn spawn_twin(mut board: BoardCommands, rules: Res<Rules>) {
    let size = rules.size;
    for start in rules.starts() {
        let twin = Start {
            cells: start
                .cells
                .iter()
                .map(|&cell| size.opposite(cell))
                .collect(),
            heading: start.heading.opposite(),
            ..start
        };
        twin.spawn(Seat(1), &mut board, &rules).insert(Twin);
    }
    // Both heads would meet on the middle cell, so no food may go there.
    let middle = Cell::new(size.width / 2, size.height / 2);
    if size.opposite(middle) == middle && board.grid.is_free(middle) {
        board.spawn(middle, Occupant::Wall, Wall);
    }
}

fn steer_twin(
    player: Single<&Heading, With<PlayerOne>>,
    mut twin: Single<&mut Heading, (With<Twin>, Without<PlayerOne>)>,
) {
    twin.0 = player.0.opposite();
}

fn stop_together(mut moves: Query<&mut PlannedMove>) {
    if moves.iter().any(|planned| planned.target.is_none()) {
        moves
            .iter_mut()
            .for_each(|mut planned| planned.target = None);
    }
}

fn share_meals(
    mut meals: MessageMutator<Ate>,
    mut pickups: MessageMutator<PickedUp>,
    mut snakes: Query<(Entity, &mut PendingGrowth)>,
    player: Single<Entity, With<PlayerOne>>,
    mut sounds: MessageWriter<SoundCue>,
) {
    for meal in meals.read() {
        let eater = std::mem::replace(&mut meal.snake, *player);
        for (_, mut pending) in snakes.iter_mut().filter(|&(snake, _)| snake != eater) {
            pending.0 += 1;
        }
        sounds.write_batch((eater != *player).then_some(SoundCue(TWIN_ATE)));
    }
    pickups.read().for_each(|pickup| pickup.snake = *player);
}

/// Running into the other snake is biting yourself.
fn crash_together(mut commands: Commands, snakes: Query<(Entity, &Seat, Option<&Crash>)>) {
    let Some(&first) = snakes.iter().sort::<&Seat>().find_map(|(.., crash)| crash) else {
        return;
    };
    for (snake, _, own) in &snakes {
        let crash = own.copied().unwrap_or(Crash {
            is_new: false,
            ..first
        });
        let cause = if crash.cause == Outcome::Rival {
            Outcome::OwnBody
        } else {
            crash.cause
        };
        commands.entity(snake).insert(Crash {
            cause,
            by: None,
            ..crash
        });
    }
}
