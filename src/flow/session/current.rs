//! The session that is on the board.

use bevy::prelude::*;

use super::{
    game_choice::GameChoice,
    policy::{Hud, SessionKind, SessionPolicy},
};
use crate::levels::main_path;

/// The run on the board, as the player thinks of it.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    pub(crate) game: GameChoice,
    /// The place in the Journey of the level with its rules. It takes a search, so it is found once.
    pub(crate) journey_stop: Option<usize>,
    pub(super) kind: SessionKind,
    /// The id stays the same when a run is saved and continued.
    pub(crate) id: u64,
    /// Whether an assist has been on at any time in the run.
    pub(crate) with_assists: bool,
}

impl Session {
    pub(crate) fn policy(&self) -> SessionPolicy {
        self.kind.policy()
    }

    pub(crate) fn sets_records(&self) -> bool {
        self.policy().no_record.is_none()
    }

    /// Whether a win ends an expedition, or the whole Journey.
    pub(crate) fn is_finale(&self) -> bool {
        let rules = &self.game.rules;
        let is_last_level = self
            .journey_stop
            .is_some_and(|index| index + 1 == main_path().len());
        rules.is_expedition() || (is_last_level && self.sets_records())
    }

    /// From now on the run sets no record.
    pub(crate) fn note_help(&mut self) {
        self.kind = self.policy().with_help.unwrap_or(self.kind);
    }
}

/// A run condition on the session's policy, as in `run_if(if_policy(|it| it.can_pause))`.
pub(crate) fn if_policy(
    test: fn(SessionPolicy) -> bool,
) -> impl Fn(Option<Res<Session>>) -> bool + Clone {
    move |session| session.is_some_and(|session| test(session.policy()))
}

/// A run condition: whether the HUD is a party's, on the couch or online.
pub(crate) fn if_party_hud(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| matches!(session.policy().hud, Hud::Party | Hud::Online))
}

/// A run condition: whether the run on the board is a puzzle.
pub(crate) fn if_puzzle(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.game.rules.is_puzzle())
}

/// A seed is short enough to read out to a friend.
pub(crate) fn random_seed() -> u64 {
    rand::random::<u32>().into()
}

/// An id has 53 bits, which are all that JavaScript and jq can read back exactly.
pub(crate) fn random_id() -> u64 {
    rand::random::<u64>() >> 11
}
