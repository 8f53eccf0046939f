//! What a player can ask for.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::{
    game::{Direction, SpeedChange},
    text::cause::Cause,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Faster,
    Slower,
    Pause,
    EndRun,
    Restart,
    Hint,
    Autopilot,
    Confirm,
    Back,
    Yes,
    No,
    Mute,
    FullScreen,
    Describe,
    Undo,
    Redo,
}

/// One key may mean one thing in play and another in menus, as Esc does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Play,
    Menu,
}

impl Action {
    /// These are in the order of W, A, S and D.
    pub(crate) const STEERING: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub(crate) fn all() -> ActionIter {
        Self::iter()
    }

    /// The name in the settings file.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn towards(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| Self::towards(direction) == self)
    }

    pub(crate) fn speed_change(self) -> Option<SpeedChange> {
        match self {
            Self::Faster => Some(SpeedChange::Faster),
            Self::Slower => Some(SpeedChange::Slower),
            _ => None,
        }
    }

    pub(crate) fn works_in(self, context: Context) -> bool {
        match self {
            Self::EndRun
            | Self::Restart
            | Self::Undo
            | Self::Redo
            | Self::Hint
            | Self::Autopilot
            | Self::Describe => context == Context::Play,
            Self::Confirm | Self::Back | Self::Yes | Self::No => context == Context::Menu,
            _ => true,
        }
    }

    /// Whether one control for both would be ambiguous somewhere.
    pub(crate) fn competes_with(self, other: Self) -> bool {
        let both_work_in = |context| self.works_in(context) && other.works_in(context);
        self != other && (both_work_in(Context::Play) || both_work_in(Context::Menu))
    }

    /// The reason given when another action asks for one of this action's controls.
    pub(crate) fn clash(self) -> Cause {
        Cause::new("cause-clash").with("action", self.name())
    }

    /// Without the essential actions a player could not reach the settings to get them back.
    pub(crate) fn is_essential(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Confirm | Self::Back | Self::Pause)
    }
}
