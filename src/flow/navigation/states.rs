//! The states that say what the window is showing.

use bevy::prelude::*;

/// What the board is showing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The title and its pages. Some of those have a demo beside them.
    #[default]
    Title,
    /// A run, in one of its [`Phase`]s.
    Play,
    /// A replay.
    Replay,
    /// A level being drawn.
    Editor,
}

/// Where a run on the [`Screen::Play`] stands. Only `flow/session/phase.rs` changes it.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
#[non_exhaustive]
pub enum Phase {
    /// The snake waits for the first steering key.
    #[default]
    Waiting,
    /// The snake is on its way.
    Moving,
    /// The pause menu is open.
    Paused,
    /// The player is being asked whether to end the run.
    AskingToEnd,
    /// A moment to find the head before moving again.
    Countdown,
    /// The result is shown.
    Ended,
    /// An expedition's camp or cards are shown.
    Choosing,
}

impl Phase {
    /// Whether presses go to the snake. In the other phases they go to a menu.
    pub(crate) fn is_live(self) -> bool {
        matches!(self, Self::Waiting | Self::Moving | Self::Countdown)
    }
}

/// A page of the menu. It lies over the screen that it was opened from, with [`OpenPage`](super::OpenPage).
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    #[default]
    Closed,
    QuickPlay,
    Watch,
    Custom,
    Twists,
    Journey,
    /// What follows the last level of the Journey.
    Ending,
    /// The player's own levels.
    Levels,
    LevelTwists,
    Daily,
    Expedition,
    /// The collection of the Expedition's charms.
    Charms,
    /// What each charm did in the expedition that has just ended.
    Deeds,
    Wardrobe,
    Share,
    /// A friend's run to beat, with the friends' table of its game.
    Challenge,
    Party,
    PartyTwists,
    /// The choice of who can reach an online party.
    Host,
    Join,
    /// An online party's lobby. The party lasts for as long as this is on the stack.
    Online,
    Help,
    /// The part of How to play that shows the verbs on the board.
    Creatures,
    Scores,
    Settings,
    Controls,
    Accessibility,
    /// The progress of continuing a long run.
    Resuming,
}
