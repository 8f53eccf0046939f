//! Shakes the gamepad of a player who has crashed, and lightly that of one who lands a bite or a coil.
//! What a boss does to the floor shakes them all.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use super::{PlayAudio, audibility::Audibility};
use crate::{
    controls::{Device, PlayerInput},
    flow::{Arrived, Match, Participant, Players, Session},
    game::{
        Body, BossNews, Cell, Coiled, Crash, CreatureNews, Deed, Died, Happening, HeartLost, Seat,
        Verb,
    },
    player::settings::Settings,
};

#[derive(Clone, Copy)]
struct Rumble {
    strong_motor: f32,
    weak_motor: f32,
    milliseconds: u64,
}

const CRASH: Rumble = Rumble {
    strong_motor: 0.8,
    weak_motor: 0.4,
    milliseconds: 250,
};
const BITE: Rumble = Rumble {
    strong_motor: 0.0,
    weak_motor: 0.35,
    milliseconds: 70,
};
const COIL: Rumble = Rumble {
    strong_motor: 0.2,
    weak_motor: 0.25,
    milliseconds: 140,
};

const THUD: Rumble = Rumble {
    strong_motor: 0.45,
    weak_motor: 0.3,
    milliseconds: 160,
};
const ROAR: Rumble = Rumble {
    strong_motor: 0.5,
    weak_motor: 0.6,
    milliseconds: 700,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (rumble_on_crash, rumble_on_hit, rumble_for_boss)
            .chain()
            .in_set(PlayAudio),
    );
}

fn rumble_on_crash(
    mut deaths: MessageReader<Died>,
    mut losses: MessageReader<HeartLost>,
    seats: Query<&Seat>,
    mut gamepads: Gamepads,
) {
    for death in deaths.read() {
        gamepads.shake(death.seat, CRASH);
    }
    for &seat in seats.iter_many(losses.read().map(|loss| loss.snake)) {
        gamepads.shake(seat, CRASH);
    }
}

fn rumble_on_hit(
    mut news: MessageReader<Arrived<CreatureNews>>,
    mut coils: MessageReader<Arrived<Coiled>>,
    snakes: Query<(&Seat, &Body), Without<Crash>>,
    cells: Query<&Cell>,
    audibility: Audibility,
    mut gamepads: Gamepads,
) {
    if !audibility.plays_steps() {
        news.clear();
        coils.clear();
        return;
    }
    for news in news.read() {
        let is_bite = matches!(
            news.happening,
            Happening::Hurt(Verb::Bite) | Happening::Died(Verb::Bite)
        );
        // The head that bit is on the creature's cell, or beside it.
        let distance = |body: &Body| {
            let head = cells.get(body.head());
            head.map_or(u32::MAX, |head| head.distance(news.cell))
        };
        if is_bite && let Some((&seat, _)) = snakes.iter().min_by_key(|(_, body)| distance(body)) {
            gamepads.shake(seat, BITE);
        }
    }
    for coil in coils.read() {
        for (&seat, _) in snakes.iter_many(coil.makers()) {
            gamepads.shake(seat, COIL);
        }
    }
}

fn rumble_for_boss(
    mut news: MessageReader<BossNews>,
    seats: Query<&Seat, (With<Body>, Without<Crash>)>,
    audibility: Audibility,
    mut gamepads: Gamepads,
) {
    if !audibility.plays_steps() {
        news.clear();
        return;
    }
    for news in news.read() {
        let rumble = match news.0 {
            Deed::PhaseBegan(_) | Deed::Died => ROAR,
            Deed::Hurt { .. } | Deed::Blocked { .. } => THUD,
            Deed::Struck(_) | Deed::Bumped(_) => BITE,
            _ => continue,
        };
        for &seat in &seats {
            gamepads.shake(seat, rumble);
        }
    }
}

/// The gamepads of those who are playing.
#[derive(SystemParam)]
struct Gamepads<'w> {
    device: Res<'w, Device>,
    settings: Res<'w, Settings>,
    session: Res<'w, Session>,
    party: Option<Res<'w, Match>>,
    requests: MessageWriter<'w, GamepadRumbleRequest>,
}

impl Gamepads<'_> {
    fn shake(&mut self, seat: Seat, rumble: Rumble) {
        if self.settings.rumble
            && let Some(gamepad) = self.at(seat)
        {
            self.requests.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity: GamepadRumbleIntensity {
                    strong_motor: rumble.strong_motor,
                    weak_motor: rumble.weak_motor,
                },
                duration: Duration::from_millis(rumble.milliseconds),
            });
        }
    }

    fn at(&self, seat: Seat) -> Option<Entity> {
        match (self.session.policy().players, *self.device) {
            (Players::Several, _) => match self.party.as_ref()?.seats.get(seat.0)?.participant {
                Participant::Person(PlayerInput::Gamepad(gamepad)) => Some(gamepad),
                _ => None,
            },
            (Players::None, _) | (_, Device::Keyboard) => None,
            (Players::One, Device::Gamepad(gamepad)) => {
                // The twin of the twist `mirror` is the player's too, but a level's rival is not.
                let is_rival = seat != Seat(0) && self.session.game.rules.rivals().is_some();
                (!is_rival).then_some(gamepad)
            }
        }
    }
}
