//! What the player has done in a puzzle. It keeps moves and not boards, so it needs no limit.

use bevy::prelude::*;

use crate::{
    flow::session::SessionStarted,
    game::{Direction, Heading, Move, PlayerOne, Rules, Steering},
    player::bindings::Action,
    replay::{Recording, Script},
};

/// Asks for another point of the [`History`].
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rewind {
    Undo,
    Redo,
    Restart,
}

impl Rewind {
    pub(crate) fn of(action: Action) -> Option<Self> {
        match action {
            Action::Undo => Some(Self::Undo),
            Action::Redo => Some(Self::Redo),
            Action::Restart => Some(Self::Restart),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct History {
    deeds: Vec<Deed>,
    /// The deeds after this many have been undone, and can be redone.
    done: usize,
}

/// A restart is a deed like a move, which is why it can be undone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Move(Direction),
    Restart,
}

impl History {
    /// The moves that stand, which lead from the start to the board as it is.
    pub(super) fn moves(&self) -> Vec<Direction> {
        let latest_first = self.deeds[..self.done].iter().rev();
        let since_restart = latest_first.map_while(|deed| match *deed {
            Deed::Move(way) => Some(way),
            Deed::Restart => None,
        });
        let mut moves: Vec<_> = since_restart.collect();
        moves.reverse();
        moves
    }

    pub(crate) fn allows(&self, rewind: Rewind) -> bool {
        match rewind {
            Rewind::Undo => self.done > 0,
            Rewind::Redo => self.done < self.deeds.len(),
            Rewind::Restart => matches!(self.deeds[..self.done], [.., Deed::Move(_)]),
        }
    }

    /// It must be [allowed](Self::allows).
    pub(super) fn rewind(&mut self, rewind: Rewind) {
        match rewind {
            Rewind::Undo => self.done -= 1,
            Rewind::Redo => self.done += 1,
            Rewind::Restart => self.add(Deed::Restart),
        }
    }

    /// Doing again what was undone keeps the rest to redo.
    fn add(&mut self, deed: Deed) {
        if self.deeds.get(self.done) != Some(&deed) {
            self.deeds.truncate(self.done);
            self.deeds.push(deed);
        }
        self.done += 1;
    }
}

/// A run that is continued or taken over can be undone right back to its start.
pub(super) fn begin_history(
    _: On<SessionStarted>,
    mut history: ResMut<History>,
    recording: Single<&Recording, With<PlayerOne>>,
    rules: Res<Rules>,
) {
    *history = History::default();
    if !rules.is_puzzle() {
        return;
    }
    for played in recording.moves().iter() {
        if let Move::Steer(way) = played {
            history.add(Deed::Move(way));
        }
    }
}

/// A script only plays again what has been done before.
pub(super) fn note_move(
    mut history: ResMut<History>,
    snake: Single<(&Heading, &Steering), With<PlayerOne>>,
) {
    let (&Heading(way), steering) = *snake;
    if !steering.is::<Script>() {
        history.add(Deed::Move(way));
    }
}
