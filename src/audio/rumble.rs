//! Shakes the gamepad of a player who has crashed.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::PlayAudio;
use crate::{
    controls::{Device, PlayerInput},
    flow::{Match, Participant, Players, Session},
    game::{Died, Seat},
    player::settings::Settings,
};

const INTENSITY: GamepadRumbleIntensity = GamepadRumbleIntensity {
    strong_motor: 0.8,
    weak_motor: 0.4,
};
const DURATION: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble_on_crash.in_set(PlayAudio));
}

fn rumble_on_crash(
    mut deaths: MessageReader<Died>,
    device: Res<Device>,
    settings: Res<Settings>,
    session: Res<Session>,
    party: Option<Res<Match>>,
    mut rumbles: MessageWriter<GamepadRumbleRequest>,
) {
    for death in deaths.read() {
        let gamepad = match (session.policy().players, *device) {
            (Players::Several, _) => party.as_ref().and_then(|it| gamepad_at(death.seat, it)),
            (Players::None, _) | (_, Device::Keyboard) => None,
            (_, Device::Gamepad(gamepad)) => Some(gamepad),
        };
        if settings.rumble
            && let Some(gamepad) = gamepad
        {
            rumbles.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity: INTENSITY,
                duration: DURATION,
            });
        }
    }
}

fn gamepad_at(seat: Seat, party: &Match) -> Option<Entity> {
    match party.seats.get(seat.0)?.participant {
        Participant::Person(PlayerInput::Gamepad(gamepad)) => Some(gamepad),
        _ => None,
    }
}
