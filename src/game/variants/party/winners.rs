//! Who has won a round.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    board::{Crash, Run},
    rules::{Outcome, PartyKind, Rules, Seat},
    step::Score,
};

#[derive(SystemParam)]
pub(crate) struct Winners<'w, 's> {
    snakes: Query<'w, 's, (&'static Seat, &'static Score, Has<Crash>)>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
}

impl Winners<'_, '_> {
    /// The seats that are ahead at the end of a round. If they are of several sides, it is a draw.
    pub(crate) fn seats(&self) -> Vec<Seat> {
        let best = self.snakes.iter().map(|(_, score, _)| score.points).max();
        let mut seats = Vec::new();
        for (&seat, score, has_crashed) in self.snakes.iter().sort::<&Seat>() {
            let is_ahead = match self.rules.party_kind() {
                Some(PartyKind::LastSnake) | None => !has_crashed,
                Some(PartyKind::FruitRace) => Some(score.points) == best,
                Some(PartyKind::Together) => self.run.outcome == Some(Outcome::Won),
            };
            if is_ahead {
                seats.push(seat);
            }
        }
        seats
    }
}
