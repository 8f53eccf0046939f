//! Turns a local match into its file's form, and back.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{
    current_match::{Match, MatchKind, Participant},
    game_choice::GameChoice,
};
use crate::{
    controls::PlayerInput,
    game::Seat,
    replay::Replay,
    standings::{MatchLength, MatchSeat, Standings},
    storage::{SavedMatch, SavedSeat, SteeredBy},
};

impl Match {
    /// `None` once the match has been won, or if anyone plays from elsewhere.
    pub(super) fn to_saved(&self, round: Option<Replay>) -> Option<SavedMatch> {
        let MatchLength::FirstTo(wins_needed) = self.length else {
            return None;
        };
        if self.champion().is_some() {
            return None;
        }
        let saved_seat = |seat: &MatchSeat<Participant>| {
            Some(SavedSeat {
                steered_by: steered_by(seat.participant)?,
                name: seat.name.clone(),
                colour: seat.colour,
                skin: seat.skin,
                hat: seat.hat,
                wins: self.wins_of(seat),
                steps_alive: seat.steps_alive,
                exploits: seat.exploits.clone(),
            })
        };
        Some(SavedMatch {
            id: self.id,
            date: Timestamp::now(),
            rules: self.game.rules.clone(),
            level: self.game.level.clone(),
            world: self.game.world,
            seats: self.seats.iter().map(saved_seat).collect::<Option<_>>()?,
            wins_needed,
            rounds_played: self.rounds_played(),
            round,
        })
    }

    pub(crate) fn of_saved(saved: &SavedMatch, gamepads: &Query<&Gamepad>) -> Self {
        let seat = |(index, seat): (usize, &SavedSeat)| MatchSeat {
            colour: seat.colour,
            skin: seat.skin,
            hat: seat.hat,
            steps_alive: seat.steps_alive,
            exploits: seat.exploits.clone(),
            ..MatchSeat::new(
                Seat(index),
                participant(seat.steered_by, gamepads),
                seat.name.clone(),
            )
        };
        let seats = saved.seats.iter().enumerate().map(seat).collect();
        let mut standings = Standings::of_party(seats, &saved.rules, saved.wins_needed);
        standings.resume(
            saved.rounds_played,
            saved.seats.iter().map(|seat| seat.wins),
        );
        Self {
            id: saved.id,
            game: GameChoice {
                level: saved.level.clone(),
                world: saved.world,
                ..saved.rules.clone().into()
            },
            kind: MatchKind::Local,
            standings,
        }
    }
}

fn steered_by(participant: Participant) -> Option<SteeredBy> {
    match participant {
        Participant::Person(PlayerInput::Keys(side)) => Some(SteeredBy::Keys { side }),
        Participant::Person(PlayerInput::Gamepad(entity)) | Participant::Unplugged(entity) => {
            Some(SteeredBy::Gamepad {
                entity: Some(entity),
            })
        }
        Participant::Rival(strength) => Some(SteeredBy::Rival { strength }),
        Participant::OnlyPerson | Participant::Remote(_) | Participant::Bot => None,
    }
}

fn participant(steered_by: SteeredBy, gamepads: &Query<&Gamepad>) -> Participant {
    match steered_by {
        SteeredBy::Keys { side } => Participant::Person(PlayerInput::Keys(side)),
        SteeredBy::Gamepad {
            entity: Some(entity),
        } if gamepads.contains(entity) => Participant::Person(PlayerInput::Gamepad(entity)),
        // The seat goes to the first free gamepad on which a button is pressed.
        SteeredBy::Gamepad { entity } => {
            Participant::Unplugged(entity.unwrap_or(Entity::PLACEHOLDER))
        }
        SteeredBy::Rival { strength } => Participant::Rival(strength),
    }
}
