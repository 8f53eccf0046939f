//! What the player may do with a friend's run, and what they should know first.

use jiff::civil::Date;

use crate::{
    flow::{Challenge, Finding},
    player::friends::FriendRun,
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub(super) enum Offer {
    /// The run has not passed its check.
    Waiting,
    /// It is a run of a daily challenge whose day has not come here.
    NotYet(Date),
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

impl Offer {
    pub(super) fn of(
        challenge: &Challenge,
        scores: &Scores,
        progress: &Progress,
        settings: &Settings,
        today: Date,
    ) -> Self {
        let contest = challenge.run.contest();
        match contest.daily {
            _ if challenge.finding == Finding::Checking || challenge.finding.is_refusal() => {
                Self::Waiting
            }
            Some(day) if day > today => Self::NotYet(day),
            _ if contest.rules.card_expedition.is_some() => Self::WatchOnly,
            daily => Self::Race {
                is_secret: contest.can_be_spoilt(scores),
                is_locked: !progress.has_reached_game(contest.rules, settings),
                is_past: daily.is_some_and(|day| day < today),
            },
        }
    }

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
