//! Puts the board at another point of the history, by playing the moves that stand from the start.

use bevy::prelude::*;

use super::history::{History, Rewind};
use crate::{
    autopilot::Autopilot,
    flow::session::{
        BoardJumped, LatestPhase, PhaseRequest, ResetProgress, Session, SessionStarted, Splits,
    },
    game::{self, Direction, PlayerOne, Run, Snapshot, Speed, StartRun, Steering},
    replay::{Moves, Recording, Script},
    storage::{Job, SavedRuns, Writer},
};

/// In a long run, only one undo in this many has to go back to the start.
const CHECKPOINT_SPACING: usize = 100;

/// The board after these moves. Only one is kept, since a snapshot is as large as the board.
#[derive(Resource)]
struct Checkpoint {
    moves: Vec<Direction>,
    snapshot: Snapshot,
}

pub(super) fn forget_checkpoint(_: On<SessionStarted>, mut commands: Commands) {
    commands.remove_resource::<Checkpoint>();
}

pub(super) fn rewind(
    rewind: On<Rewind>,
    mut commands: Commands,
    mut history: ResMut<History>,
    steering: Single<&Steering, With<PlayerOne>>,
    phase: Res<LatestPhase>,
    run: Res<Run>,
) {
    if !history.allows(*rewind) || run.outcome.is_some() {
        return;
    }
    history.rewind(*rewind);
    // The autopilot would only play an undone move again, so undo and redo take the snake back from it.
    let steering = if steering.is::<Autopilot>() && *rewind == Rewind::Restart {
        Steering::new(Autopilot::default())
    } else {
        Steering::default()
    };
    let moves = history.moves();
    if moves.is_empty() {
        commands.run_system_cached(clear_save);
    }
    commands.queue(move |world: &mut World| set_board(world, &moves, steering));
    if phase.get().is_some_and(|phase| phase.is_live()) {
        commands.trigger(PhaseRequest::Play);
    }
}

/// A run with no move is never saved, so its earlier save would be left with moves that do not stand.
fn clear_save(session: Res<Session>, mut saved: ResMut<SavedRuns>, mut writer: ResMut<Writer>) {
    saved.forget(session.id);
    writer.send(Job::ClearSave(session.id));
}

fn set_board(world: &mut World, moves: &[Direction], steering: Steering) {
    go_back(world, moves);
    let checkpoint = &moves[..moves.len() - moves.len() % CHECKPOINT_SPACING];
    if world.resource::<Run>().steps < checkpoint.len() as u64 {
        play_on(world, checkpoint);
        let snapshot = Snapshot::take(world);
        let moves = checkpoint.to_vec();
        world.insert_resource(Checkpoint { moves, snapshot });
    }
    play_on(world, moves);

    let recording = Recording::after(Moves::steering(moves), world.resource::<Speed>());
    let snake = game::snakes(world)[0];
    world.entity_mut(snake).insert((recording, steering));
    game::clear_messages(world);
    world.trigger(ResetProgress);
    world.trigger(BoardJumped);
}

/// Goes back to the checkpoint if `moves` pass through it, or else to the start.
fn go_back(world: &mut World, moves: &[Direction]) {
    let checkpoint = world.get_resource::<Checkpoint>();
    if checkpoint.is_some_and(|it| moves.starts_with(&it.moves)) {
        world.resource_scope(|world, it: Mut<Checkpoint>| it.snapshot.restore(world));
        return;
    }
    world.insert_resource(Splits::default());
    let start = StartRun {
        rules: world.resource::<Session>().game.rules.clone(),
        seed: world.resource::<Run>().seed,
        steering: Vec::new(),
    };
    start.apply(world);
}

/// Plays those of `moves` that the board has not seen yet.
fn play_on(world: &mut World, moves: &[Direction]) {
    let rest = &moves[world.resource::<Run>().steps as usize..];
    let script = Steering::new(Script::new(Moves::steering(rest)));
    let snake = game::snakes(world)[0];
    world.entity_mut(snake).insert(script);
    game::play_until(world, moves.len() as u64);
}
