//! Playing with one button or two. `flow/input/switches.rs` steers with them, and `ui/menu_presses.rs` works the menus.

use super::{Control, Press};
use crate::player::{
    assists::Buttons,
    bindings::{Action, Context},
    settings::Settings,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Switch {
    /// The left of two buttons.
    Next,
    /// The right of two, or the only one.
    Choose,
}

impl Press {
    /// Which switch this is, for a player who steers with one button or two.
    pub(crate) fn switch(self, settings: &Settings) -> Option<Switch> {
        if matches!(self.control, Control::Click(_)) {
            return None;
        }
        // A switch that is held is still that switch, though its action may not repeat.
        let fresh = Self {
            repeat: false,
            ..self
        };
        match (
            settings.assists.steering,
            fresh.action(settings, Context::Menu)?,
        ) {
            (Buttons::Two, Action::Left) => Some(Switch::Next),
            (Buttons::Two, Action::Right) | (Buttons::One, Action::Confirm) => Some(Switch::Choose),
            _ => None,
        }
    }
}
