//! A snake with a heart to spare lives through a crash. It draws in to its head, rests, and unrolls again.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Extras,
    resting::{self, Resting, clearest_way},
};
use crate::game::{
    board::{
        BoardCommands, Body, Crash, CrashGuarded, Guard, Heading, HeartLost, Hearts, LastMove,
        PendingGrowth, Segment, Speed,
    },
    cell::Cell,
    rules::{Rules, Seat},
    steering::Steering,
    step::{PlannedMove, StepSet},
};

/// The player needs this long to see what happened, and which way the snake now faces.
const REST_MS: u32 = 1000;

pub(crate) fn build(extras: &mut Extras) {
    extras
        .require(resting::build)
        .add_set_up(give_hearts)
        .add_last(StepSet::Collision, spend_hearts);
}

/// Rivals get them too, so that one slip of theirs does not hand the player a level.
fn give_hearts(mut commands: Commands, snakes: Query<Entity, With<Steering>>, rules: Res<Rules>) {
    for snake in &snakes {
        commands.entity(snake).insert(Hearts::full(rules.hearts()));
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
    mut plans: Query<&mut PlannedMove>,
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
        let cell = *cells.get(head)?;
        // A snake that has won a meeting of heads would otherwise move onto this one.
        for mut plan in &mut plans {
            plan.target.take_if(|target| *target == cell);
        }
        let way = clearest_way(cell, &board.grid, &rules).unwrap_or(snake.heading.0);
        segments.get_mut(head)?.entered = way;
        snake.heading.0 = way;
        snake.last_move.0 = way;
        snake.steering.clear_turns();

        let mut saved = board.commands.entity(snake.entity);
        saved
            .remove::<(Crash, Guard)>()
            .insert(Resting::for_ms(REST_MS, &speed));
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
