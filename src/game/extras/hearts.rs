//! A snake with a heart to spare lives through a crash. It draws in to its head, rests, and unrolls again.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Extras,
    resting::{self, Resting},
};
use crate::game::{
    board::{
        BoardCommands, Body, Crash, CrashGuarded, Grid, Guard, Heading, HeartLost, Hearts,
        LastMove, PendingGrowth, Segment, Speed,
    },
    cell::{Cell, Direction},
    rules::{Rules, Seat},
    steering::Steering,
    step::StepSet,
};

/// The player needs this long to see what happened, and which way the snake now faces.
const REST_MS: u32 = 1000;
/// A saved snake looks this many steps along each way, to find the clearest.
const LOOKS_AHEAD: usize = 8;

pub(crate) fn build(extras: &mut Extras) {
    extras
        .require(resting::build)
        .add_set_up(give_hearts)
        .add_last(StepSet::Collision, spend_hearts);
}

/// A level's rivals get none, or each would have to be outlasted several times.
fn give_hearts(
    mut commands: Commands,
    snakes: Query<(Entity, &Seat), With<Steering>>,
    rules: Res<Rules>,
) {
    for (snake, &seat) in &snakes {
        if seat == Seat(0) || rules.rivals().is_none() {
            commands.entity(snake).insert(Hearts::full(rules.hearts()));
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct CrashedSnake {
    entity: Entity,
    seat: &'static Seat,
    crash: &'static Crash,
    hearts: &'static mut Hearts,
    is_guarded: Has<Guard>,
    body: &'static mut Body,
    pending: &'static mut PendingGrowth,
    heading: &'static mut Heading,
    last_move: &'static mut LastMove,
    steering: &'static mut Steering,
}

fn spend_hearts(
    mut board: BoardCommands,
    mut snakes: Query<CrashedSnake>,
    mut segments: Query<&mut Segment>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
    speed: Res<Speed>,
) -> Result {
    let mut snakes: Vec<_> = snakes.iter_mut().filter(|it| it.crash.is_new).collect();
    snakes.sort_by_key(|snake| *snake.seat);
    for mut snake in snakes {
        if !snake.is_guarded {
            snake.hearts.left -= 1;
        }
        if snake.hearts.left == 0 {
            continue;
        }
        // With no body on the board, a snake that had boxed itself in has a way out.
        if snake.body.length() > 1 {
            snake.pending.0 += snake.body.length() - 1;
            board.cut_tail(&mut snake.body, 1, &cells)?;
        }
        let head = snake.body.head();
        let way = clearest_way(*cells.get(head)?, &board.grid, &rules);
        segments.get_mut(head)?.entered = way;
        snake.heading.0 = way;
        snake.last_move.0 = way;
        snake.steering.clear_turns();

        let steps = REST_MS.div_ceil(speed.step_ms()).min(u8::MAX.into());
        let mut saved = board.commands.entity(snake.entity);
        saved
            .remove::<(Crash, Guard)>()
            .insert(Resting(steps as u8));
        let crash = *snake.crash;
        if snake.is_guarded {
            board.commands.write_message(CrashGuarded(crash));
        } else {
            let snake = snake.entity;
            board.commands.write_message(HeartLost { snake, crash });
        }
    }
    Ok(())
}

fn clearest_way(head: Cell, grid: &Grid, rules: &Rules) -> Direction {
    let clear_steps = |&way: &Direction| {
        let line = rules.cells_ahead(head, way).take(LOOKS_AHEAD);
        line.take_while(|&cell| grid.is_free(cell) || grid.is_food(cell))
            .count()
    };
    let clearest = Direction::ALL.into_iter().max_by_key(clear_steps);
    clearest.unwrap_or(Direction::Right)
}
