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
    /// The player is racing on a level or at a rank that they have not opened.
    Preview,
    /// The player is trying a level from the editor.
    Trial,
    /// The run is a round of a match at this machine.
    Party,
    /// The run is a round of a match between machines.
    Online,
    /// The player is watching a game of `snake arena`.
    WatchingBots,
    /// The player has a snake in a game of `snake arena`.
    AgainstBots,
    /// The player is watching the autopilot, a demo or a replay.
    Spectator,
}

/// The rest of the game asks this and not the kind, so that a new kind changes few other files.
#[derive(Clone, Copy)]
pub(crate) struct SessionPolicy {
    pub(crate) players: Players,
    pub(crate) start: Start,
    pub(crate) scoring: Scoring,
    pub(crate) hud: Hud,
    pub(crate) saves: Saves,
    pub(crate) exit: Exit,
    pub(crate) confirm_key: ConfirmKey,
    /// Whether the host's clock plays the steps, and the host counts the wins.
    pub(crate) follows_host: bool,
    /// Whether the run stands still behind a menu, and can be put aside for something else.
    pub(crate) can_pause: bool,
    /// Whether it pauses by itself when the window or the gamepad is lost.
    pub(crate) pauses_when_away: bool,
    /// Whether it speeds up once only rivals are left.
    pub(crate) hurries_rivals: bool,
    /// Whether a rival steers for someone who has been away, until their next turn.
    pub(crate) has_stand_ins: bool,
    /// Whether the speed keys change the playback, and not the snake.
    pub(crate) speed_keys_change_playback: bool,
    /// The id of the word for why it sets no record. With `None`, it sets records.
    pub(crate) no_record: Option<&'static str>,
    /// Whether its replay says that the autopilot had a part in it.
    pub(crate) used_autopilot: bool,
    /// What it becomes with a hint or the autopilot. With `None`, those keys do nothing.
    pub(crate) with_help: Option<SessionKind>,
    /// What "Play again" and "Restart" start. With `None`, neither is offered.
    pub(crate) again: Option<SessionKind>,
}

/// How many people are steering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Players {
    None,
    One,
    Several,
}

/// What sets the snakes moving on a new board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    FirstTurn,
    Countdown,
    /// Nobody has a snake to find, so not even a pause ends in a countdown.
    AtOnce,
}

/// What the pause menu and the result show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scoring {
    Points,
    /// The run is a round, and the `Match` has its standings.
    Wins,
}

/// Which HUD and prompts are shown with the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hud {
    Solo,
    Party,
    Online,
    Bots,
}

/// Where leaving the run leads, which names the button for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Menu,
    Editor,
    Lobby,
    Desktop,
}

/// What Enter does while the run is live.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ConfirmKey {
    Nothing,
    SkipsRound,
    AdmitsNewcomer,
}

/// What is kept of the run.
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
        let alone = SessionPolicy {
            players: Players::One,
            start: Start::FirstTurn,
            scoring: Scoring::Points,
            hud: Hud::Solo,
            saves: Saves::Nothing,
            exit: Exit::Menu,
            confirm_key: ConfirmKey::Nothing,
            follows_host: false,
            can_pause: true,
            pauses_when_away: true,
            hurries_rivals: false,
            has_stand_ins: false,
            speed_keys_change_playback: false,
            no_record: Some("practice"),
            used_autopilot: false,
            with_help: Some(self),
            again: Some(self),
        };
        let round = SessionPolicy {
            players: Players::Several,
            start: Start::Countdown,
            scoring: Scoring::Wins,
            exit: Exit::Lobby,
            with_help: None,
            again: None,
            ..alone
        };
        let bots = SessionPolicy {
            hud: Hud::Bots,
            exit: Exit::Desktop,
            ..round
        };
        match self {
            Self::Solo => SessionPolicy {
                saves: Saves::Progress,
                no_record: None,
                with_help: Some(Self::Helped),
                ..alone
            },
            Self::Helped => SessionPolicy {
                saves: Saves::Progress,
                no_record: Some("helped"),
                used_autopilot: true,
                again: Some(Self::Solo),
                ..alone
            },
            Self::Practice => SessionPolicy {
                again: Some(Self::Solo),
                ..alone
            },
            Self::Preview => SessionPolicy {
                no_record: Some("preview"),
                ..alone
            },
            Self::Trial => SessionPolicy {
                exit: Exit::Editor,
                no_record: Some("trial"),
                ..alone
            },
            Self::Spectator => SessionPolicy {
                players: Players::None,
                used_autopilot: true,
                ..alone
            },
            Self::Party => SessionPolicy {
                hud: Hud::Party,
                saves: Saves::Match,
                confirm_key: ConfirmKey::SkipsRound,
                hurries_rivals: true,
                ..round
            },
            Self::Online => SessionPolicy {
                hud: Hud::Online,
                saves: Saves::Replay,
                confirm_key: ConfirmKey::AdmitsNewcomer,
                follows_host: true,
                can_pause: false,
                pauses_when_away: false,
                has_stand_ins: true,
                ..round
            },
            Self::AgainstBots => bots,
            Self::WatchingBots => SessionPolicy {
                start: Start::AtOnce,
                // Someone who watches their bot has their terminal in front.
                pauses_when_away: false,
                speed_keys_change_playback: true,
                ..bots
            },
        }
    }
}
