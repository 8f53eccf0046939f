//! The step from one board of an expedition to the next. Its move is the card.

use bevy::prelude::*;

use super::lay_out_board;
use crate::game::{
    board::{Board, BoardLaidOut, Body, Interlude, OnBoard, PlayerOne, Run, SnakeData},
    rules::Seat,
    steering::{Steering, snakes},
    step::{AllMovesAreIn, PlannedMove, Score},
    variants::{BoardChanged, Expedition},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPostUpdate,
        play_interlude.run_if(resource_exists::<Expedition>),
    );
}

/// Plays that step, if it is due and its move is in.
///
/// A card's twists change `FixedUpdate`, which cannot happen while it runs. So this runs after it,
/// in place of a step that was not played.
pub(crate) fn play_interlude(world: &mut World) {
    let run = world.resource::<Run>();
    let Some(interlude) = run.interlude else {
        return;
    };
    let has_just_stepped = world.resource::<AllMovesAreIn>().0;
    if has_just_stepped || run.outcome.is_some() {
        return;
    }
    let Ok(Some(card)) = world.run_system_cached(ask_for_card) else {
        return;
    };
    if let Interlude::Cards(cards) = interlude {
        let mut expedition = world.resource_mut::<Expedition>();
        expedition.take(cards[usize::from(card)]);
    }
    let mut run = world.resource_mut::<Run>();
    run.steps += 1;
    run.board_began = run.steps;
    run.interlude = None;

    change_board(world, card);
    world.insert_resource(AllMovesAreIn(true));
    world.trigger(BoardLaidOut);
    world.flush();
}

fn ask_for_card(
    mut snakes: Query<(SnakeData, &mut Steering), With<PlayerOne>>,
    board: Board,
) -> Option<u8> {
    let (snake, mut steering) = snakes.iter_mut().next()?;
    steering.ask_for_card(&board.seen_by(snake))
}

/// Lays out the expedition's stage, with a new snake that has the old one's controller and score.
fn change_board(world: &mut World, card: u8) {
    let old_snake = snakes(world)[0];
    let mut old = world.entity_mut(old_snake);
    let kept = old.take::<(Steering, Score)>();
    // The old snake must outlast its board for `BoardChanged`, but no system may take it for a snake.
    old.remove::<(OnBoard, Body, PlannedMove, Seat, PlayerOne)>();

    lay_out_board(world, world.resource::<Expedition>().stage_rules());
    let new_snake = snakes(world)[0];
    if let Some((mut steering, score)) = kept {
        steering.clear_turns();
        world.entity_mut(new_snake).insert((steering, score));
    }
    world.trigger(BoardChanged {
        old_snake,
        new_snake,
        card,
    });
    world.flush();
    world.despawn(old_snake);
}
