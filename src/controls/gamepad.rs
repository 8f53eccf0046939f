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

// These are the makers' USB vendor numbers.
const NINTENDO: u16 = 0x057e;
const SONY: u16 = 0x054c;

/// The way that each gamepad's stick points, if it is pushed.
type Leanings = EntityHashMap<Option<Direction>>;

/// The control pressed last, which repeats while it is held, as a key does.
pub(super) struct Held {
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
    mut leanings: Local<Leanings>,
    mut held: Local<Option<Held>>,
) {
    let mut pressed = Vec::new();
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        pressed.push((change.entity, Control::Button(change.entity, change.button)));
    }
    let dead_zone = settings.dead_zone as f32 / 100.0;
    for (entity, gamepad) in &gamepads {
        let before = leanings.get(&entity).copied().flatten();
        let now = leaning(gamepad.left_stick(), before, dead_zone);
        leanings.insert(entity, now);
        if now != before
            && let Some(direction) = now
        {
            pressed.push((entity, Control::Stick(entity, direction)));
        }
    }

    // A gamepad reaches every program. What was meant for another piles up until the focus returns,
    // so the first frame with the focus is ignored too.
    let is_for_this_game = *had_focus && window.focused;
    *had_focus = window.focused;
    if !is_for_this_game {
        *held = None;
        return;
    }

    for (gamepad, control) in pressed {
        device.set_if_neq(Device::Gamepad(gamepad));
        presses.push_back(Press {
            control,
            repeat: false,
        });
        *held = Some(Held {
            control,
            repeats_at: time.elapsed() + REPEAT_DELAY,
        });
    }

    held.take_if(|held| !is_down(held.control, &gamepads, &leanings));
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

fn is_down(control: Control, gamepads: &Query<(Entity, &Gamepad)>, leanings: &Leanings) -> bool {
    match control {
        Control::Button(entity, button) => gamepads
            .get(entity)
            .is_ok_and(|(_, gamepad)| gamepad.pressed(button)),
        Control::Stick(entity, direction) => {
            gamepads.contains(entity) && leanings[&entity] == Some(direction)
        }
        _ => false,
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

/// Buttons are named as on the gamepad that was used last, or else on one that has just been plugged in.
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
        brand.set_if_neq(match gamepad.vendor_id() {
            Some(NINTENDO) => GamepadBrand::Nintendo,
            Some(SONY) => GamepadBrand::Sony,
            // Most other makers copy the Xbox's names.
            _ => GamepadBrand::Xbox,
        });
    }
}
