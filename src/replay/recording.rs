//! Writes down what a snake does, whoever steers it.

use std::iter;

use bevy::prelude::*;

use super::{Moves, Replay, Summary};
use crate::game::{
    AfterInput, BoardChanged, Body, ChoiceMade, Heading, Move, Rules, Run, Score, Seat,
    SnapshotApp, Speed,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, record_moves.in_set(AfterInput));
    app.add_observer(record_choice).add_observer(keep_recording);
    app.snapshot_component::<Recording>();
}

/// The moves that a snake has made.
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
pub(crate) struct Recording {
    moves: Moves,
    /// The speed that those moves leave the run at.
    notch: i32,
}

impl Recording {
    /// Carries on from moves that were played before the recording began.
    pub(crate) fn after(moves: Moves, speed: &Speed) -> Self {
        Self {
            moves,
            notch: speed.keyed_notch(),
        }
    }

    pub(crate) fn moves(&self) -> Moves {
        self.moves.clone()
    }
}

impl Replay {
    /// The run in `world` so far, if it is being recorded.
    pub(crate) fn of_recordings(world: &World) -> Option<Self> {
        let mut query = world.try_query::<(&Seat, &Recording, &Body, &Score)>()?;
        let seats: Vec<_> = query.iter(world).sort::<&Seat>().collect();
        let &(_, _, body, score) = seats.first()?;
        let run = world.resource::<Run>();
        Some(Self {
            rules: world.resource::<Rules>().of_whole_run(),
            seed: run.seed,
            moves: seats
                .iter()
                .map(|(_, recording, ..)| recording.moves())
                .collect(),
            end: Summary::new(run, body, score),
            used_autopilot: false,
            details: None,
            sender: None,
        })
    }
}

fn record_moves(mut snakes: Query<(&mut Recording, &Heading)>, speed: Res<Speed>) {
    for (mut recording, heading) in &mut snakes {
        let change = speed.keyed_notch() - recording.notch;
        let key = if change > 0 {
            Move::Faster
        } else {
            Move::Slower
        };
        let presses = iter::repeat_n(key, change.unsigned_abs() as usize);
        recording.moves.add(presses.chain([Move::Steer(heading.0)]));
        recording.notch += change;
    }
}

fn record_choice(choice: On<ChoiceMade>, mut recordings: Query<&mut Recording>) {
    for mut recording in &mut recordings {
        recording.moves.add([Move::Choose(choice.0)]);
    }
}

fn keep_recording(
    change: On<BoardChanged>,
    mut commands: Commands,
    mut recordings: Query<&mut Recording>,
) {
    if let Ok(mut old) = recordings.get_mut(change.old_snake) {
        let recording = std::mem::take(&mut *old);
        commands.entity(change.new_snake).insert(recording);
    }
}
