//! Which snake each keyboard and gamepad steers, as gamepads come and go.

use bevy::{ecs::system::SystemParam, input::gamepad::GamepadConnectionEvent, prelude::*};

use crate::{
    controls::{PlayerInput, PressQueue},
    flow::{
        navigation::Screen,
        session::{CurrentMatch, Match, Participant, PhaseRequest, Players, Session, if_policy},
        sets::FlowSet,
    },
    game::Seat,
    player::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    // A match that has been left keeps its seats, but has no claim on anyone's presses.
    let is_in_round =
        in_state(Screen::Play).and_then(if_policy(|it| it.players == Players::Several));
    app.add_systems(
        PreUpdate,
        (follow_connections, fill_unplugged_seat.run_if(is_in_round))
            .chain()
            .run_if(resource_exists::<Match>)
            .in_set(FlowSet::SeatPlayers),
    );
}

/// Finds the snake that a keyboard or a gamepad steers.
#[derive(SystemParam)]
pub(crate) struct SeatFinder<'w> {
    current: CurrentMatch<'w>,
}

impl SeatFinder<'_> {
    pub(crate) fn seat_of(&self, input: Option<PlayerInput>) -> Option<Seat> {
        match self.current.get() {
            Some(current) => current.seat_of(input),
            None => Some(Seat(0)),
        }
    }
}

/// Holds an unplugged player's seat until that gamepad is back.
fn follow_connections(
    mut commands: Commands,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut current: ResMut<Match>,
    session: Res<Session>,
) {
    for change in connections.read() {
        let seated = Participant::Person(PlayerInput::Gamepad(change.gamepad));
        let unplugged = Participant::Unplugged(change.gamepad);
        if change.connected() {
            if let Some(Seat(seat)) = current.find(|it| it == unplugged) {
                current.seats[seat].participant = seated;
            }
        } else if let Some(Seat(seat)) = current.find(|it| it == seated) {
            current.seats[seat].participant = unplugged;
            if session.policy().players == Players::Several {
                commands.trigger(PhaseRequest::Pause);
            }
        }
    }
}

/// Gives an unplugged player's seat to the first free gamepad that is pressed. That press does nothing else.
fn fill_unplugged_seat(
    mut current: ResMut<Match>,
    mut presses: ResMut<PressQueue>,
    settings: Res<Settings>,
) {
    presses.retain(|press| {
        if let Some(Seat(seat)) = current.unplugged()
            && let Some(input @ PlayerInput::Gamepad(_)) = press.input(&settings)
            && current.seat_of(Some(input)).is_none()
        {
            current.seats[seat].participant = Participant::Person(input);
            return false;
        }
        true
    });
}
