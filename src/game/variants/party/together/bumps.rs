//! A head that runs into a friend, or a friend's egg, waits until the way is clear or its player turns.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::game::{
    board::{
        BoardCommands, Body, Crash, Grid, Heading, LastMove, PendingGrowth, Run, Segment,
        SnapshotApp, Speed,
    },
    cell::{Cell, Direction},
    extras::{Extras, resting::clearest_of},
    rules::{Outcome, Rules, Seat},
    step::{PlannedMove, StepSet},
    variants::party::bouncing::hold_up_followers,
};

/// Two friends can wait for each other, so after this long a snake turns aside by itself. If it is still
/// stuck after as long again, it draws in its tail to make room, and unrolls that later.
const PATIENCE_MS: u32 = 1500;

pub(super) fn build(extras: &mut Extras) {
    extras
        .add(StepSet::Collision, bump_friends)
        .snapshot_component::<Bumping>();
}

/// The steps in which a snake last bumped, one after another.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Bumping {
    first: u64,
    last: u64,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct BumpingSnake {
    entity: Entity,
    seat: &'static Seat,
    crash: &'static Crash,
    bumping: Option<&'static Bumping>,
    body: &'static mut Body,
    pending: &'static mut PendingGrowth,
    heading: &'static mut Heading,
    last_move: &'static LastMove,
}

/// The move stays blocked, so without its crash the snake has simply not moved.
fn bump_friends(
    mut board: BoardCommands,
    mut snakes: Query<BumpingSnake>,
    mut plans: Query<(&Seat, &mut PlannedMove)>,
    segments: Query<(&Cell, &Segment)>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
    speed: Res<Speed>,
    run: Res<Run>,
) -> Result {
    let patience = u64::from(PATIENCE_MS / speed.step_ms());
    let mut stopped = Vec::new();
    for mut snake in snakes.iter_mut().sort::<&Seat>() {
        if !snake.crash.is_new || snake.crash.cause != Outcome::Rival {
            continue;
        }
        let head = *cells.get(snake.body.head())?;
        let first = match snake.bumping {
            Some(earlier) if earlier.last + 1 == run.steps => earlier.first,
            _ => run.steps,
        };
        let waited = run.steps - first;
        if waited == 0 {
            board.play("bump");
        } else if waited >= patience
            && let Some(way) = way_aside(&snake, head, &board.grid, &rules)
        {
            snake.heading.0 = way;
        }
        if waited >= 2 * patience && snake.body.length() > 1 {
            let kept = snake.body.length() - 1;
            board.cut_tail(&mut snake.body, kept, &cells)?;
            snake.pending.0 += 1;
        }
        let last = run.steps;
        let mut saved = board.commands.entity(snake.entity);
        saved.remove::<Crash>().insert(Bumping { first, last });
        stopped.push(*snake.seat);
    }
    hold_up_followers(stopped, &mut plans, &segments, &board.grid);
    Ok(())
}

/// The turn from `head` that has most room, if any has some.
fn way_aside(
    snake: &BumpingSnakeItem,
    head: Cell,
    grid: &Grid,
    rules: &Rules,
) -> Option<Direction> {
    let turns = snake.last_move.0.ways_on();
    clearest_of(
        turns.filter(|&way| way != snake.heading.0),
        head,
        grid,
        rules,
    )
}
