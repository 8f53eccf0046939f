//! Puts a local match aside, and brings it back with the round that was under way.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{
    GameChoice, Match, MatchKind, MatchSeat, Participant, Phase, SeatColours, SessionKind,
    StartRound,
    session::{HandOver, LoadBoard},
};
use crate::{
    controls::PlayerInput,
    game::{self, Seat},
    replay::Replay,
    storage::{SavedMatch, SavedSeat, SteeredBy, UnfinishedMatch},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_match);
}

#[derive(Event)]
pub(crate) struct ContinueMatch;

impl Match {
    /// `None` once it has been won, or if anyone plays from another machine.
    pub(super) fn to_saved(&self, round: Option<Replay>) -> Option<SavedMatch> {
        if self.champion().is_some() {
            return None;
        }
        let seat = |seat: &MatchSeat| {
            let steered_by = match seat.participant {
                Participant::Person(PlayerInput::Keys(side)) => SteeredBy::Keys { side },
                Participant::Person(PlayerInput::Gamepad(entity))
                | Participant::Unplugged(entity) => SteeredBy::Gamepad {
                    entity: Some(entity),
                },
                Participant::Computer(strength) => SteeredBy::Rival { strength },
                Participant::Remote(_) => return None,
            };
            Some(SavedSeat {
                steered_by,
                name: seat.name.clone(),
                colour: seat.colour,
                skin: seat.skin,
                wins: seat.wins,
                steps_alive: seat.steps_alive,
            })
        };
        Some(SavedMatch {
            id: self.id,
            date: Timestamp::now(),
            rules: self.game.rules.clone(),
            level: self.game.level.clone(),
            world: self.game.world,
            seats: self.seats.iter().map(seat).collect::<Option<_>>()?,
            wins_needed: self.wins_needed,
            rounds_played: self.rounds_played,
            round,
        })
    }

    fn of_saved(saved: &SavedMatch, gamepads: &Query<&Gamepad>) -> Self {
        let seat = |seat: &SavedSeat| MatchSeat {
            participant: match seat.steered_by {
                SteeredBy::Keys { side } => Participant::Person(PlayerInput::Keys(side)),
                SteeredBy::Gamepad { entity } => match entity {
                    Some(entity) if gamepads.contains(entity) => {
                        Participant::Person(PlayerInput::Gamepad(entity))
                    }
                    // The seat goes to the first free gamepad on which a button is pressed.
                    _ => Participant::Unplugged(entity.unwrap_or(Entity::PLACEHOLDER)),
                },
                SteeredBy::Rival { strength } => Participant::Computer(strength),
            },
            name: seat.name.clone(),
            colour: seat.colour,
            skin: seat.skin,
            wins: seat.wins,
            steps_alive: seat.steps_alive,
        };
        Self {
            id: saved.id,
            game: GameChoice {
                level: saved.level.clone(),
                world: saved.world,
                ..saved.rules.clone().into()
            },
            kind: MatchKind::Local,
            seats: saved.seats.iter().map(seat).collect(),
            wins_needed: saved.wins_needed,
            rounds_played: saved.rounds_played,
            round: saved.rounds_played + 1,
            last_winner: None,
        }
    }
}

fn continue_match(
    _: On<ContinueMatch>,
    mut commands: Commands,
    saved: Res<UnfinishedMatch>,
    gamepads: Query<&Gamepad>,
) {
    let Some(saved) = &saved.0 else {
        return;
    };
    let current = Match::of_saved(saved, &gamepads);
    commands.insert_resource(current.clone());
    let Some(round) = &saved.round else {
        return commands.trigger(StartRound);
    };
    commands.trigger(LoadBoard {
        game: current.game.clone(),
        seed: round.seed,
        steering: round.scripts(),
    });
    commands.insert_resource(SeatColours::of_match(&current));
    // The arena closes in, so a round is short enough to be played again within one frame.
    let last_step = round.end.steps;
    commands.queue(move |world: &mut World| {
        game::step_until(world, last_step);
        game::clear_messages(world);
    });
    commands.trigger(HandOver {
        kind: SessionKind::Party,
        phase: Phase::Paused,
        notch: None,
    });
    let seed = round.seed;
    commands.queue(move |world: &mut World| {
        for (seat, snake) in game::snakes(world).into_iter().enumerate() {
            let steering = current.steering(Seat(seat), seed);
            world.entity_mut(snake).insert(steering);
        }
    });
}
