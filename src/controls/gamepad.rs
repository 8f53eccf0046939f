//! Buttons, and the left stick read as a d-pad.

use std::time::Duration;

use bevy::{
    ecs::entity::EntityHashMap, input::gamepad::GamepadButtonStateChangedEvent, prelude::*,
    window::PrimaryWindow,
};

use super::{Action, Binding, Control, Device, Press, Presses};
use crate::{game::Direction, settings::Settings, window::Wakefulness};

/// How far past the dead zone a stick must go to count. It then counts until it is back inside.
const ENGAGE_MARGIN: f32 = 0.15;
/// How much further a held stick must lean another way to change direction: about 56°, not 45°.
const SWITCH_RATIO: f32 = 1.5;
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);

/// The control pressed last, which repeats while it is held, as a key does.
pub(super) struct Held {
    gamepad: Entity,
    control: Control,
    repeats_at: Duration,
}

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    window: Single<&Window, With<PrimaryWindow>>,
    (settings, time): (Res<Settings>, Res<Time>),
    (mut presses, mut device): (ResMut<Presses>, ResMut<Device>),
    mut wakefulness: ResMut<Wakefulness>,
    mut had_focus: Local<bool>,
    mut leanings: Local<EntityHashMap<Option<Direction>>>,
    mut held: Local<Option<Held>>,
) {
    // A gamepad reaches every program. What was meant for another piles up until the focus returns.
    let is_for_us = std::mem::replace(&mut *had_focus, window.focused) && window.focused;
    let mut press = |gamepad, control| {
        if !is_for_us {
            return;
        }
        device.set_if_neq(Device::Gamepad(gamepad));
        presses.push_back(Press {
            control,
            repeat: false,
        });
        *held = Some(Held {
            gamepad,
            control,
            repeats_at: time.elapsed() + REPEAT_DELAY,
        });
    };
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        press(change.entity, Control::Button(change.entity, change.button));
    }
    for (entity, gamepad) in &gamepads {
        let before = leanings.get(&entity).copied().flatten();
        let now = leaning(
            gamepad.left_stick(),
            before,
            settings.dead_zone as f32 / 100.0,
        );
        leanings.insert(entity, now);
        if let Some(direction) = now.filter(|_| now != before) {
            press(entity, Control::Stick(entity, direction));
        }
    }

    held.take_if(|held| {
        !is_for_us
            || !gamepads
                .get(held.gamepad)
                .is_ok_and(|(entity, gamepad)| match held.control {
                    Control::Button(_, button) => gamepad.pressed(button),
                    control => {
                        leanings[&entity].is_some_and(|way| control == Control::Stick(entity, way))
                    }
                })
    });
    let Some(held) = held.as_mut() else { return };
    wakefulness.keep_animating();
    if time.elapsed() >= held.repeats_at {
        held.repeats_at = time.elapsed() + REPEAT_INTERVAL;
        presses.push_back(Press {
            control: held.control,
            repeat: true,
        });
    }
}

/// The way a stick points. It is reluctant to leave `before`, so that it never flutters.
fn leaning(stick: Vec2, before: Option<Direction>, dead_zone: f32) -> Option<Direction> {
    let lean = |direction| match direction {
        Direction::Up => stick.y,
        Direction::Down => -stick.y,
        Direction::Left => -stick.x,
        Direction::Right => stick.x,
    };
    let strongest = Direction::ALL
        .into_iter()
        .max_by(|&one, &other| lean(one).total_cmp(&lean(other)))?;
    let kept = before.filter(|&held| lean(held) > dead_zone);
    let needed = kept
        .map_or(0.0, |held| lean(held) * SWITCH_RATIO)
        .max(dead_zone + ENGAGE_MARGIN);
    if lean(strongest) > needed {
        Some(strongest)
    } else {
        kept
    }
}

/// Whose names the buttons have on the gamepad that was plugged in or used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GamepadBrand {
    #[default]
    Xbox,
    Nintendo,
    Sony,
}

pub(super) fn follow_brand(
    mut brand: ResMut<GamepadBrand>,
    device: Res<Device>,
    gamepads: Query<Ref<Gamepad>>,
) {
    let gamepad = match *device {
        Device::Gamepad(gamepad) => gamepads.get(gamepad).ok(),
        Device::Keyboard => gamepads.iter().find(Ref::is_added),
    };
    if let Some(gamepad) = gamepad {
        // These are the makers' USB vendor numbers. Most others copy the Xbox's names.
        brand.set_if_neq(match gamepad.vendor_id() {
            Some(0x057e) => GamepadBrand::Nintendo,
            Some(0x054c) => GamepadBrand::Sony,
            _ => GamepadBrand::Xbox,
        });
    }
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
            Action::Hint => vec![Self::West],
            Action::Autopilot => vec![Self::North],
            Action::Confirm => vec![Self::South],
            Action::Back => vec![Self::East],
            // Confirm and Back answer questions.
            Action::Yes | Action::No | Action::Mute | Action::FullScreen => vec![],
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
