//! A file for each way of playing or watching. Each adds to a session only what is its own.

mod bots;
mod challenge;
mod daily;
mod demo;
mod editing;
mod expedition;
mod lessons;
#[cfg(feature = "online")]
mod online;
mod party;
mod puzzle;
mod race;
mod viewer;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::online::{
    HostOnline, JoinOnline, LeaveOnline, NetworkOverride, Online, waker,
};
pub(crate) use self::{
    bots::BotSeries,
    challenge::{BringBackFriend, Challenge, Finding, ReceiveRun, RemoveFriend, ShowFriend},
    daily::{DailyTargets, Targets},
    demo::{ShowDemo, drop_preview},
    editing::{CloseEditor, EditedLevel, OpenEditor, PlayLevelFile},
    expedition::ChooseOption,
    lessons::{Lesson, ShowLesson, ShownLesson},
    party::{AdmitNewcomer, ContinueMatch, SkipRound},
    puzzle::{AskForHint, History, PuzzleHint, Rewind, ShortestWin},
    race::{Ghost, Race, RaceResult, has_beaten_worthy_ghost, is_locked},
    viewer::{CloseViewer, SeekTo, TakeOver, Viewer, WatchFile, WatchLastRun, WatchReplay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bots::plugin,
        challenge::plugin,
        daily::plugin,
        demo::plugin,
        editing::plugin,
        expedition::plugin,
        lessons::plugin,
        party::plugin,
        puzzle::plugin,
        race::plugin,
        viewer::plugin,
    ));
    #[cfg(feature = "online")]
    app.add_plugins(online::plugin);
}
