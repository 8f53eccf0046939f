//! The steps from one board of an expedition to the next. The move of each is a choice.

use bevy::prelude::*;

use super::lay_out_board;
use crate::game::{
    board::{
        Board, BoardChanged, BoardLaidOut, Body, ChoiceMade, Expedition, Interlude, OnBoard,
        PlayerOne, Run, SnakeData,
    },
    rules::{Rules, Seat},
    steering::{Steering, snakes},
    step::{AllMovesAreIn, PlannedMove, Score},
    variants::CardExpedition,
};

/// The cards of a card expedition's deal are numbered from 0 to this.
const LAST_CARD: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    let is_expedition = resource_exists::<Expedition>.or_else(resource_exists::<CardExpedition>);
    app.add_systems(FixedPostUpdate, play_interlude.run_if(is_expedition));
}

/// Plays such a step, if it is due and its move is in.
///
/// The next board's twists change `FixedUpdate`, which cannot happen while it runs. So this runs after
/// it, in place of a step that was not played.
pub(crate) fn play_interlude(world: &mut World) {
    let run = world.resource::<Run>();
    let Some(interlude) = run.interlude else {
        return;
    };
    let has_just_stepped = world.resource::<AllMovesAreIn>().0;
    if has_just_stepped || run.outcome.is_some() {
        return;
    }
    let Ok(Some(wish)) = world.run_system_cached(ask_for_choice) else {
        return;
    };
    let (choice, next_board) = choose(world, interlude, wish);
    world.resource_mut::<Run>().steps += 1;
    world.insert_resource(AllMovesAreIn(true));
    world.trigger(ChoiceMade(choice));
    if let Some(rules) = next_board {
        change_board(world, rules);
        world.trigger(BoardLaidOut);
    }
    world.flush();
}

fn ask_for_choice(
    mut snakes: Query<(SnakeData, &mut Steering), With<PlayerOne>>,
    board: Board,
) -> Option<u8> {
    let (snake, mut steering) = snakes.iter_mut().next()?;
    steering.ask_for_choice(&board.seen_by(snake))
}

/// Returns the choice that was really made, and the next board's rules if it leads to one.
fn choose(world: &mut World, interlude: Interlude, wish: u8) -> (u8, Option<Rules>) {
    if interlude == Interlude::Camp {
        let mut expedition = world.resource_mut::<Expedition>();
        let choice = expedition.choose(wish);
        let has_set_out = expedition.camp.is_none();
        return (choice, has_set_out.then(|| expedition.stage_rules()));
    }
    let card = wish.min(LAST_CARD);
    let mut expedition = world.resource_mut::<CardExpedition>();
    if let Interlude::Cards(cards) = interlude {
        expedition.take(cards[usize::from(card)]);
    }
    (card, Some(expedition.stage_rules()))
}

/// Lays out a board by `rules`, with a new snake that has the old one's controller and score.
fn change_board(world: &mut World, rules: Rules) {
    let mut run = world.resource_mut::<Run>();
    run.board_began = run.steps;
    run.interlude = None;

    let old_snake = snakes(world)[0];
    let mut old = world.entity_mut(old_snake);
    let kept = old.take::<(Steering, Score)>();
    // The old snake must outlast its board for `BoardChanged`, but no system may take it for a snake.
    old.remove::<(OnBoard, Body, PlannedMove, Seat, PlayerOne)>();

    lay_out_board(world, rules);
    let new_snake = snakes(world)[0];
    if let Some((mut steering, score)) = kept {
        steering.clear_turns();
        world.entity_mut(new_snake).insert((steering, score));
    }
    world.trigger(BoardChanged {
        old_snake,
        new_snake,
    });
    world.flush();
    world.despawn(old_snake);
}
