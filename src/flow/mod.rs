//! How a player moves through the game: screens, the phases of a run, and who is steering.
//!
//! The menus ask for things by triggering the events that are listed here. Observers do them.

mod arena;
mod arrival;
mod assisting;
mod clock;
mod daily;
mod demo;
mod dropped_files;
mod editing;
mod expedition;
mod fast_forward;
mod game_choice;
mod help;
mod long_presses;
#[cfg(feature = "online")]
mod online;
mod party;
mod pausing;
mod player_controls;
mod race;
mod records;
mod resuming;
mod rewards;
mod saved_match;
mod saving;
mod screen_stack;
mod session;
mod session_kind;
mod states;
mod switch_steering;
mod viewer;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::online::{
    HostOnline, JoinOnline, LeaveOnline, NetworkOverride, Online, waker,
};
pub(crate) use self::{
    arena::{Arena, NextGame, in_arena},
    arrival::{Arrived, Pending},
    assisting::is_solo_and_live,
    clock::{PlaybackRate, StepProgress},
    daily::{DailyTargets, Targets, today},
    demo::{ShowDemo, title_rules},
    editing::{CloseEditor, EditedLevel, OpenEditor, PlayLevelFile},
    expedition::ChooseCard,
    help::HelpWarning,
    long_presses::HeldSwitch,
    party::{Match, MatchKind, MatchSeat, Participant, SeatColours, SkipRound, StartRound},
    pausing::{Countdown, ResultTimer},
    player_controls::{AcceptedPress, AdmitNewcomer, DescribePosition, SeatFinder},
    race::{Ghost, Race, RaceResult},
    records::{ReplayBuilder, Splits},
    resuming::{CancelResuming, ContinueOffer, ContinueRun, Resuming},
    rewards::ProgressBefore,
    saved_match::ContinueMatch,
    screen_stack::{GoBack, OpenPage, ScreenStack},
    session::{
        PlayAgain, PlayOrContinue, Session, SessionStarted, StartGame, is_online, random_seed,
    },
    session_kind::{Players, Saves, SessionKind},
    states::Page,
    switch_steering::SwitchArrow,
    viewer::{CloseViewer, SeekTo, TakeOver, Viewer, WatchFile, WatchLastRun, WatchReplay},
};
pub use self::{
    game_choice::{GameChoice, Launch},
    states::{Phase, Screen},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Page>();
    app.add_plugins((
        screen_stack::plugin,
        arrival::plugin,
        session::plugin,
        clock::plugin,
        player_controls::plugin,
        pausing::plugin,
        records::plugin,
        resuming::plugin,
        demo::plugin,
        viewer::plugin,
        party::plugin,
        editing::plugin,
        race::plugin,
        rewards::plugin,
        expedition::plugin,
    ));
    app.add_plugins((
        arena::plugin,
        assisting::plugin,
        daily::plugin,
        long_presses::plugin,
        help::plugin,
        dropped_files::plugin,
        saving::plugin,
        saved_match::plugin,
        switch_steering::plugin,
    ));
    #[cfg(feature = "online")]
    app.add_plugins(online::plugin);
}
