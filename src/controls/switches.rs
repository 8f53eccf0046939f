//! Playing with one button or two. `flow/switch_steering.rs` steers with them, and `ui/focus.rs` works the menus.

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
    pub(crate) fn switch(self, settings: &Settings) -> Option<Switch> {
        match (settings.assists.steering, self.control) {
            (Buttons::FourWays, _) | (_, Control::Click(_)) => None,
            (buttons, _) => {
                let fresh = Self {
                    repeat: false,
                    ..self
                };
                match (buttons, fresh.action(settings, Context::Menu)?) {
                    (Buttons::Two, Action::Left) => Some(Switch::Next),
                    (Buttons::Two, Action::Right) | (Buttons::One, Action::Confirm) => {
                        Some(Switch::Choose)
                    }
                    _ => None,
                }
            }
        }
    }
}
