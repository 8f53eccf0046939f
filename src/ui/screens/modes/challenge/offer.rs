//! What the player may do with a friend's run, and what they should know first.

use bevy::ecs::system::SystemParam;
use jiff::civil::Date;

use crate::{
    flow::{Challenge, EditedLevel, Finding, Today, is_locked},
    player::friends::FriendRun,
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub(super) enum Offer {
    /// The run has not passed its check.
    Waiting,
    /// It is a run of a daily challenge whose day has not come here.
    NotYet(Date),
    /// A race would not lead back to the level that is being drawn.
    InEditor,
    /// A new expedition has other boards than one with cards.
    WatchOnly,
    Race {
        /// Its route would spoil a daily challenge or a puzzle.
        is_secret: bool,
        /// It is on a level or at a rank that the player has not opened.
        is_locked: bool,
        /// It is a run of an earlier day's challenge.
        is_past: bool,
    },
}

/// All that decides the offer.
#[derive(SystemParam)]
pub(super) struct Offers<'w> {
    scores: Res<'w, Scores>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    today: Res<'w, Today>,
    edited: Option<Res<'w, EditedLevel>>,
}

impl Offers<'_> {
    pub(super) fn of(&self, challenge: &Challenge) -> Offer {
        let contest = challenge.run.contest();
        let today = self.today.date;
        if challenge.finding == Finding::Checking || challenge.finding.is_refusal() {
            Offer::Waiting
        } else if let Some(day) = contest.daily
            && day > today
        {
            Offer::NotYet(day)
        } else if contest.rules.card_expedition.is_some() {
            Offer::WatchOnly
        } else if self.edited.is_some() {
            Offer::InEditor
        } else {
            Offer::Race {
                is_secret: contest.can_be_spoilt(&self.scores),
                is_locked: is_locked(contest.rules, &self.progress, &self.settings),
                is_past: contest.daily.is_some_and(|day| day < today),
            }
        }
    }
}

impl Offer {
    /// Whether Watch comes second.
    pub(super) fn has_watch(self) -> bool {
        matches!(self, Self::Race { is_secret, .. } if !is_secret)
    }

    /// An icon and a line.
    pub(super) fn note(self, run: &FriendRun, words: &Words) -> Option<(&'static str, String)> {
        let rules = &run.replay.rules;
        let (icon, id) = match self {
            Self::Waiting => return None,
            Self::NotYet(_) => ("calendar", "about-coming-daily"),
            Self::InEditor => ("pencil", "about-race-from-editor"),
            Self::WatchOnly => ("film", "about-watch-only"),
            Self::Race {
                is_locked: true, ..
            } => ("lock", "about-preview"),
            Self::Race { is_past: true, .. } => ("calendar", "about-past-daily"),
            Self::Race { is_secret, .. } if is_secret && rules.is_puzzle() => {
                ("eye", "about-secret-puzzle")
            }
            Self::Race { is_secret, .. } if is_secret => ("eye", "about-secret-daily"),
            Self::Race { .. } if rules.is_expedition() => ("ghost", "about-expedition-race"),
            Self::Race { .. } => ("ghost", "about-race"),
        };
        Some((icon, words.get(id)))
    }
}
