//! How a player moves through the game. Each folder uses only those above it:
//!
//! - `navigation` knows which screen and page are showing, and the way back.
//! - `session` has what every run needs: its board, phase, clock and saves.
//! - `modes` has a file for each way of playing or watching.
//! - `input` gives the players' presses to their snakes.
//!
//! The menus ask for things by triggering the events that are listed here. Observers do them.

mod checks;
mod input;
mod launch;
mod modes;
mod navigation;
mod rewards;
mod session;
mod sets;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::modes::{HostOnline, JoinOnline, LeaveOnline, NetworkOverride, Online, waker};
pub(crate) use self::{
    input::{
        AcceptedPress, DescribePosition, HeldSwitch, HelpWarning, SeatFinder, SwitchArrow,
        ToggleHelp, is_solo_and_live,
    },
    modes::{
        BotSeries, BringBackFriend, Challenge, ChooseOption, CloseEditor, CloseViewer,
        ContinueMatch, DailyTargets, EditedLevel, Finding, Ghost, History, Lesson, OpenEditor,
        PlayLevelFile, PuzzleHint, Race, RaceResult, ReceiveRun, RemoveFriend, Rewind, SeekTo,
        ShortestWin, ShowDemo, ShowFriend, ShowLesson, ShownLesson, TakeOver, Targets, Viewer,
        WatchFile, WatchLastRun, WatchReplay, drop_preview, is_locked,
    },
    navigation::{GoBack, LeaveBoard, OpenPage, Page, ScreenStack},
    rewards::ProgressBefore,
    session::{
        Arrived, BITE_AT, BoardJumped, CancelResuming, CharmWorked, ContinueOffer, ContinueRun,
        Countdown, CurrentMatch, Exit, Finale, HidesOffer, Hud, LATE_KEYS, Match, MatchKind,
        Participant, Pending, PhaseRequest, PlayAgain, PlayOrContinue, PlaybackRate, Players,
        ReplayBuilder, Resuming, Saves, Scoring, SeatLook, SeatLooks, Session, SessionKind,
        SessionStarted, Splits, StartGame, StartRound, StepProgress, Today, Work, day_of_challenge,
        if_party_hud, if_policy, if_puzzle, random_seed,
    },
    sets::FlowSet,
};
pub use self::{
    launch::Launch,
    navigation::{Phase, Screen},
    session::GameChoice,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        sets::plugin,
        navigation::plugin,
        session::plugin,
        modes::plugin,
        input::plugin,
        rewards::plugin,
        launch::plugin,
    ));
}
