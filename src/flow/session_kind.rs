//! The kinds of session, and the one place that says what each saves, shows and allows.

/// The player's part in the run on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SessionKind {
    /// The player is alone, and has had no help.
    Solo,
    /// The player has had help from the autopilot.
    Helped,
    /// The player has taken over a replay.
    Practice,
    /// The player is trying a level from the editor.
    Trial,
    /// The run is a round of a [`Match`](super::Match).
    Party,
    /// The run is a round of a match between machines, and so keeps to the host's clock.
    Online,
    /// The run is a game of an [`Arena`](super::Arena).
    Arena,
    /// The player is watching the autopilot, a demo or a replay.
    Spectator,
}

/// The rest of the game reads this where it can, so that a new kind changes few other files.
#[derive(Clone, Copy)]
pub(crate) struct SessionPolicy {
    pub(crate) players: Players,
    pub(crate) saves: Saves,
    /// The id of the word for why it sets no record. With `None`, it sets records.
    pub(crate) no_record: Option<&'static str>,
    /// Whether its replay says that the autopilot had a part in it.
    pub(super) used_autopilot: bool,
    /// The id of the label for leaving it.
    pub(crate) exit_label: &'static str,
    /// Whether its result offers a race, which is a run of its own.
    pub(crate) can_race: bool,
    /// What it becomes with a hint or the autopilot. With `None`, those keys do nothing.
    pub(super) with_help: Option<SessionKind>,
    /// What "Play again" starts.
    pub(super) again: SessionKind,
}

/// How many people are steering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Players {
    None,
    One,
    Several,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Saves {
    Nothing,
    /// The replay is kept once the run has ended.
    Replay,
    /// The run is also saved as it goes, for Continue.
    Progress,
    /// The round is also saved as it goes, with its match.
    Match,
}

impl SessionKind {
    pub(crate) fn policy(self) -> SessionPolicy {
        let plain = SessionPolicy {
            players: Players::One,
            saves: Saves::Nothing,
            no_record: Some("practice"),
            used_autopilot: false,
            exit_label: "menu",
            can_race: true,
            with_help: Some(self),
            again: self,
        };
        match self {
            Self::Solo => SessionPolicy {
                saves: Saves::Progress,
                no_record: None,
                with_help: Some(Self::Helped),
                ..plain
            },
            Self::Helped => SessionPolicy {
                saves: Saves::Progress,
                no_record: Some("helped"),
                used_autopilot: true,
                again: Self::Solo,
                ..plain
            },
            Self::Practice => SessionPolicy {
                again: Self::Solo,
                ..plain
            },
            Self::Trial => SessionPolicy {
                no_record: Some("trial"),
                exit_label: "back-to-editor",
                can_race: false,
                ..plain
            },
            Self::Party => SessionPolicy {
                players: Players::Several,
                saves: Saves::Match,
                with_help: None,
                ..plain
            },
            Self::Online => SessionPolicy {
                players: Players::Several,
                saves: Saves::Replay,
                with_help: None,
                ..plain
            },
            Self::Arena => SessionPolicy {
                players: Players::Several,
                with_help: None,
                exit_label: "quit",
                ..plain
            },
            Self::Spectator => SessionPolicy {
                players: Players::None,
                used_autopilot: true,
                ..plain
            },
        }
    }
}
