//! The system sets of `flow`. `frame.rs` puts them in order.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FlowSet {
    /// Gives the seats of a match to gamepads that come and go.
    SeatPlayers,
    /// Turns the presses of switches into ordinary ones, and applies the assists.
    PreparePresses,
    /// Adds a round that has ended to the standings of its match.
    CountRound,
    /// Does what every run needs: pausing, counting down, saving and recording.
    Session,
    /// Does what only one way of playing or watching needs, in the order of [`ModeSet`].
    Modes,
    /// Opens a dropped file, which takes the board from whatever had it.
    OpenFiles,
    /// Turns recorded runs into progress.
    Rewards,
}

/// The parts of [`FlowSet::Modes`]. Those that lay out a board unasked come last, so that no other acts on it by mistake.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ModeSet {
    Viewer,
    Editor,
    Puzzle,
    Expedition,
    Daily,
    Challenge,
    Party,
    Demo,
    Lessons,
    Bots,
    Online,
}

pub(super) fn plugin(app: &mut App) {
    let modes = || {
        (
            ModeSet::Viewer,
            ModeSet::Editor,
            ModeSet::Puzzle,
            ModeSet::Expedition,
            ModeSet::Daily,
            ModeSet::Challenge,
            ModeSet::Party,
            ModeSet::Demo,
            ModeSet::Lessons,
            ModeSet::Bots,
            ModeSet::Online,
        )
            .chain()
            .in_set(FlowSet::Modes)
    };
    app.configure_sets(PreUpdate, modes());
    app.configure_sets(Update, modes());
    app.configure_sets(Last, modes());
}
