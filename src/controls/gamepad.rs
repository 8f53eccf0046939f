//! Buttons, and the left stick read as a d-pad.

use std::time::Duration;

use bevy::{
    ecs::entity::EntityHashMap, input::gamepad::GamepadButtonStateChangedEvent, prelude::*,
    window::PrimaryWindow,
};

use super::{Control, Device, Press, PressQueue};
use crate::{
    activity::Activity,
    game::Direction,
    player::{bindings::GamepadBrand, settings::Settings},
};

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
    settings: Res<Settings>,
    time: Res<Time>,
    mut presses: ResMut<PressQueue>,
    mut device: ResMut<Device>,
    mut activity: ResMut<Activity>,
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
    activity.keep_animating();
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
