//! Brings a fallen snake back onto the board.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Bubble, PartyEvent, PartyNews};
use crate::game::{
    board::{
        BoardCommands, Body, Crash, Heading, LastMove, Occupant, PendingGrowth, Segment, Speed,
    },
    cell::{Cell, Direction},
    extras::resting::clearest_way,
    rules::{Rules, Seat},
    steering::Steering,
    step::PlannedMove,
    variants::elimination::Eliminated,
};

#[derive(SystemParam)]
pub(super) struct Fallen<'w, 's> {
    snakes: Query<'w, 's, (&'static Seat, &'static Body, &'static mut Steering), With<Eliminated>>,
    rules: Res<'w, Rules>,
    speed: Res<'w, Speed>,
}

impl Fallen<'_, '_> {
    /// Puts the head of `snake` on the free `cell`, in a bubble, from where it unrolls to `length`.
    pub(super) fn bring_back(
        &mut self,
        snake: Entity,
        cell: Cell,
        length: usize,
        board: &mut BoardCommands,
    ) -> Result {
        let (&seat, body, mut steering) = self.snakes.get_mut(snake)?;
        steering.clear_turns();
        // The old segments left the grid when the snake fell.
        for &segment in body.segments() {
            board.commands.entity(segment).despawn();
        }
        let way = clearest_way(cell, &board.grid, &self.rules).unwrap_or(Direction::Up);
        let head = board.spawn(cell, Occupant::Segment, Segment { entered: way, seat });
        let mut snake = board.commands.entity(snake);
        snake.remove::<(Crash, Eliminated)>().insert((
            Body(VecDeque::from([head])),
            Heading(way),
            LastMove(way),
            PendingGrowth(length.saturating_sub(1)),
            PlannedMove::default(),
            Bubble::new(&self.speed),
        ));
        let event = PartyEvent::Returned;
        board
            .commands
            .write_message(PartyNews { seat, cell, event });
        Ok(())
    }
}
