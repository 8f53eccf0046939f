//! Holding a switch down pauses or goes back, for someone who has no other button.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    activity::Activity,
    controls::{Control, Press, PressQueue},
    flow::{
        navigation::Phase,
        session::{Players, Session},
    },
    player::{assists::Buttons, settings::Settings},
};

const LONG_PRESS: Duration = Duration::from_millis(800);
/// In a party, Left and Right are ordinary steering keys, which people often hold down for a moment.
const LONG_PRESS_WHILE_STEERING: Duration = Duration::from_secs(2);

/// The switch that is being held down, if one is.
#[derive(Resource, Default)]
pub(crate) struct HeldSwitch(Option<Held>);

struct Held {
    press: Press,
    /// When it becomes a long press, unless it already has.
    long_at: Option<Duration>,
    /// A menu gets the press only once it has proved short. A snake cannot wait for that.
    is_kept_back: bool,
}

impl HeldSwitch {
    pub(crate) fn is_down(&self) -> bool {
        self.0.is_some()
    }
}

pub(super) fn find_long_presses(
    mut presses: ResMut<PressQueue>,
    mut held: ResMut<HeldSwitch>,
    mut activity: ResMut<Activity>,
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    phase: Option<Res<State<Phase>>>,
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let is_live = phase.is_some_and(|phase| phase.is_live());
    let is_in_party = is_live && session.is_some_and(|it| it.policy().players == Players::Several);
    let long_press = if is_in_party && settings.assists.steering == Buttons::Two {
        LONG_PRESS_WHILE_STEERING
    } else {
        LONG_PRESS
    };
    let is_switch = |press: &Press| press.switch(&settings).is_some();
    let is_down = |press: &Press| is_still_down(press.control, &keys, &gamepads, &settings);
    presses.retain(|press| !(press.repeat && is_switch(press)));

    // In a party the other players' presses keep coming, and must not end the hold.
    let ends_hold = |held: &mut Held| {
        let interrupts = |press: &Press| !is_in_party || press.control == held.press.control;
        !is_down(&held.press) || presses.iter().any(interrupts)
    };
    if let Some(ended) = held.0.take_if(ends_hold) {
        if ended.is_kept_back {
            presses.push_front(ended.press);
        }
    } else if let Some(hold) = &mut held.0
        && hold.long_at.is_some_and(|at| time.elapsed() >= at)
    {
        hold.long_at = None;
        hold.is_kept_back = false;
        presses.push_back(Press {
            control: Control::LongPress,
            repeat: false,
        });
    }

    // The latest press may begin a new hold.
    if !held.is_down()
        && let Some(&press) = presses.back().filter(|it| is_switch(it) && is_down(it))
    {
        held.0 = Some(Held {
            press,
            long_at: Some(time.elapsed() + long_press),
            is_kept_back: !is_live,
        });
        if !is_live {
            presses.pop_back();
        }
    }
    if held.is_down() {
        activity.keep_animating();
    }
}

fn is_still_down(
    control: Control,
    keys: &ButtonInput<KeyCode>,
    gamepads: &Query<&Gamepad>,
    settings: &Settings,
) -> bool {
    let dead_zone = settings.dead_zone as f32 / 100.0;
    match control {
        Control::Key(key) => keys.pressed(key.position),
        Control::Button(gamepad, button) => {
            gamepads.get(gamepad).is_ok_and(|it| it.pressed(button))
        }
        Control::Stick(gamepad, _) => gamepads
            .get(gamepad)
            .is_ok_and(|it| it.left_stick().length() > dead_zone),
        _ => false,
    }
}
