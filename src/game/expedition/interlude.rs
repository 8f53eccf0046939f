//! The step from one board to the next.

use bevy::prelude::*;

use super::{Card, Expedition, Gift, Perk};
use crate::game::{
    AllMovesAreIn, Body, PlannedMove, PlayerOne, Run, RunStarted, Score, Seat, Steering,
    input::ask_for_card,
    run::{PartOfRun, lay_out_board},
    snakes,
};

/// Why a board is over, though the run is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interlude {
    /// The stage has been cleared, and one of these must be taken.
    Cards([Card; 3]),
    /// A heart has been lost, and the stage goes on with a new snake.
    Retry,
}

/// Each board has a new snake. This lets other plugins move what they keep on it, before the old one goes.
#[derive(Event)]
pub(crate) struct BoardChanged {
    pub(crate) old_snake: Entity,
    pub(crate) new_snake: Entity,
    /// The move that was played.
    pub(crate) card: u8,
}

/// New twists change the schedule of a step, so this runs after it, in place of a step that was not played.
pub(in crate::game) fn play_interlude(world: &mut World) {
    let run = world.resource::<Run>();
    let is_due = !world.resource::<AllMovesAreIn>().0 && run.outcome.is_none();
    let Some(interlude) = run.interlude.filter(|_| is_due) else {
        return;
    };
    let Ok(Some(card)) = world.run_system_cached(ask_for_card) else {
        return;
    };
    if let Interlude::Cards(cards) = interlude {
        world
            .resource_mut::<Expedition>()
            .take(cards[usize::from(card)]);
    }
    let mut run = world.resource_mut::<Run>();
    run.steps += 1;
    (run.board_began, run.interlude) = (run.steps, None);

    let old_snake = snakes(world)[0];
    let mut old = world.entity_mut(old_snake);
    let kept = old.take::<(Steering, Score)>();
    old.remove::<(PartOfRun, Body, PlannedMove, Seat, PlayerOne)>();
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
    world.insert_resource(AllMovesAreIn(true));
    world.trigger(RunStarted);
    world.flush();
}

impl Expedition {
    fn take(&mut self, card: Card) {
        self.cards.push(card);
        self.hearts += u32::from(card.gift == Gift::Perk(Perk::Heart));
        (self.stage, self.eaten) = (self.stage + 1, 0);
    }
}
