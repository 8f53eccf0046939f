//! Gamepad buttons: their defaults, and their names.

use bevy::prelude::*;

use super::{Action, Binding};

/// Whose names the buttons have on the gamepad that was plugged in or used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GamepadBrand {
    #[default]
    Xbox,
    Nintendo,
    Sony,
}

impl Binding for GamepadButton {
    type Hardware = GamepadBrand;

    fn defaults(action: Action) -> Vec<Self> {
        match action {
            Action::Up => vec![Self::DPadUp],
            Action::Down => vec![Self::DPadDown],
            Action::Left => vec![Self::DPadLeft],
            Action::Right => vec![Self::DPadRight],
            // Bevy calls the shoulder buttons triggers, and the triggers `Trigger2`.
            Action::Faster => vec![Self::RightTrigger],
            Action::Slower => vec![Self::LeftTrigger],
            Action::Pause => vec![Self::Start],
            Action::EndRun => vec![Self::Select],
            Action::Undo => vec![Self::LeftTrigger2],
            Action::Redo => vec![Self::RightTrigger2],
            Action::Hint => vec![Self::West],
            Action::Autopilot => vec![Self::North],
            Action::Describe => vec![Self::RightThumb],
            Action::Confirm => vec![Self::South],
            Action::Back => vec![Self::East],
            // Confirm and Back answer questions.
            Action::Yes | Action::No => vec![],
            // The menus have these.
            Action::Restart | Action::Mute | Action::FullScreen => vec![],
        }
    }

    fn label(self, brand: &GamepadBrand) -> String {
        let by_brand = |xbox, nintendo, sony| match brand {
            GamepadBrand::Xbox => xbox,
            GamepadBrand::Nintendo => nintendo,
            GamepadBrand::Sony => sony,
        };
        match self {
            Self::DPadUp => "↑",
            Self::DPadDown => "↓",
            Self::DPadLeft => "←",
            Self::DPadRight => "→",
            Self::South => by_brand("A", "B", "×"),
            Self::East => by_brand("B", "A", "○"),
            Self::West => by_brand("X", "Y", "□"),
            Self::North => by_brand("Y", "X", "△"),
            Self::LeftTrigger => by_brand("LB", "L", "L1"),
            Self::RightTrigger => by_brand("RB", "R", "R1"),
            Self::LeftTrigger2 => by_brand("LT", "ZL", "L2"),
            Self::RightTrigger2 => by_brand("RT", "ZR", "R2"),
            Self::Start => by_brand("Start", "+", "Options"),
            Self::Select => by_brand("Select", "−", "Share"),
            Self::LeftThumb => "L3",
            Self::RightThumb => "R3",
            Self::Other(number) => return format!("#{number}"),
            other => return format!("{other:?}"),
        }
        .into()
    }
}
