//! How a player moves through the game: screens, the phases of a run, and who is steering.

mod clock;
mod daily;
mod demo;
mod editing;
mod party;
mod pausing;
mod records;
mod resuming;
mod session;
mod steering;
mod viewer;

use bevy::prelude::*;

pub use self::session::{Game, Launch};
pub(crate) use self::{
    clock::{Glide, Playback},
    daily::today,
    demo::{Demo, ShowDemo},
    editing::{Workshop, close_editor, open_editor, play_level_file},
    party::{Contestant, Match, start_round},
    pausing::{Countdown, SinceEnd},
    records::{Placing, Splits},
    resuming::{Resuming, cancel_resuming, continue_saved_run},
    session::{Begin, Role, RunBegan, Session, leave_run, play_again, random_seed},
    steering::Handled,
    viewer::{Viewer, WatchReplay, seek, take_over, watch_file, watch_last_run},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Page>();
    app.add_plugins((
        session::plugin,
        clock::plugin,
        steering::plugin,
        pausing::plugin,
        records::plugin,
        resuming::plugin,
        demo::plugin,
        viewer::plugin,
        party::plugin,
        editing::plugin,
    ));
}

/// What the board is showing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// A demo, beside the menu.
    #[default]
    Title,
    /// A run, in one of its [`Phase`]s.
    Play,
    /// A replay.
    Replay,
    /// A level being drawn.
    Editor,
}

/// Where a run on the [`Screen::Play`] stands.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
#[non_exhaustive]
pub enum Phase {
    /// For the first steering key.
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
}

impl Phase {
    /// Whether presses go to the snake. In the other phases they go to a menu.
    pub(crate) fn is_live(self) -> bool {
        matches!(self, Self::Waiting | Self::Moving | Self::Countdown)
    }
}

/// A page of the menu. It lies over the screen that it was opened from.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    #[default]
    Closed,
    Modes,
    Watch,
    Custom,
    Twists,
    Levels,
    Party,
    PartyTwists,
    Help,
    Scores,
    Statistics,
    Settings,
    Controls,
    /// The progress of continuing a long run.
    Resuming,
}

/// Goes to a screen, with no page over it.
fn show(world: &mut World, screen: Screen) {
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), screen);
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Page>>(), Page::Closed);
}

fn show_run(world: &mut World, phase: Phase) {
    show(world, Screen::Play);
    world.resource_mut::<NextState<Phase>>().set(phase);
}
