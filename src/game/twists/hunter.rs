//! A fox chases the nearest head. It is slower than a snake, and cannot pass a body.

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{BoardCommands, Creature, Heads, Run, SnapshotApp},
    cell::{Cell, Direction},
    creatures::{build_turns, spawn_creature},
    extras::Extras,
    rules::{Attack, Gait, Outcome, Rules, Side, Species, Twist},
    step::StepSet,
};

const STEPS_PER_MOVE: u8 = 3;
/// The fox arrives at least this far from every head.
const ARRIVES_BEYOND: u32 = 6;

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    let is_due = |run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_MOVE.into());
    extras
        .add_set_up(spawn_hunter)
        .add(
            StepSet::Upkeep,
            (spawn_hunter.run_if(is_due), keep_the_beat).chain(),
        )
        .require(build_turns)
        .snapshot_component::<Hunter>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Hunter;

/// Stored runs hold only this twist's name, so its fox cannot come from a file that may be retuned.
fn fox() -> Species {
    Species {
        name: "fox".into(),
        mark: 'f',
        gait: Gait::Chase,
        steps_per_move: STEPS_PER_MOVE,
        guards: vec![Side::Front, Side::Flanks, Side::Back],
        attack: Some(Attack::Pounce),
        health: 1,
    }
}

/// The fox leaves a crowded board, and comes back if a coil or the closing walls have taken it.
fn spawn_hunter(
    mut board: BoardCommands,
    hunters: Query<(Entity, &Cell), With<Hunter>>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) {
    if board.grid.is_crowded() {
        board.despawn_all(hunters.iter().map(|(hunter, &cell)| (hunter, cell)));
    } else if hunters.is_empty() {
        let too_near = heads.surroundings(&rules);
        let is_far =
            |cell: &Cell| heads.distance(*cell) >= ARRIVES_BEYOND && !too_near.contains(cell);
        if let Some(cell) = random
            .of(Twist::Hunter)
            .pick_where(board.grid.free_cells(), is_far)
        {
            // It takes its turn after a level's own creatures.
            let creature = Creature::new(u16::MAX, &fox(), Direction::Down, 1);
            let entity = spawn_creature(&mut board, cell, creature, fox(), Outcome::Hunter);
            board.commands.entity(entity).insert(Hunter);
        }
    }
}

/// Without the verbs, the fox moves in every third step of the run, whenever its board began.
fn keep_the_beat(
    mut hunter: Single<&mut Creature, With<Hunter>>,
    run: Res<Run>,
    rules: Res<Rules>,
) {
    if !rules.has_verbs() {
        let beat = u64::from(STEPS_PER_MOVE);
        hunter.wait = (beat - (run.steps - 1) % beat) as u8;
    }
}
