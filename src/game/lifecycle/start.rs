//! Starts a run, and lays out its board.

use bevy::prelude::*;

use super::install_extras;
use crate::game::{
    board::{
        BoardCommands, BoardLaidOut, Expedition, Grid, PlayerOne, Run, SetUp, SetUpBoard, Speed,
        board_entities, clear_messages,
    },
    rules::{Rules, Seat},
    steering::{Steering, snakes},
    variants::CardExpedition,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpBoard, spawn_snakes.in_set(SetUp::Snakes));
}

/// Replaces whatever is on the board with a new run. The rules must be valid.
pub(crate) struct StartRun {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    /// These go to the seats in order. The seats that are left over are steered by keys.
    pub(crate) steering: Vec<Steering>,
}

impl Command for StartRun {
    type Out = ();

    fn apply(self, world: &mut World) {
        let seed = self.rules.fixed_seed().unwrap_or(self.seed);
        world.insert_resource(Run::new(seed));
        let rules = begin_expedition(world, &self.rules, seed).unwrap_or(self.rules);
        lay_out_board(world, rules);
        for (snake, steering) in snakes(world).into_iter().zip(self.steering) {
            world.entity_mut(snake).insert(steering);
        }
        world.trigger(BoardLaidOut);
        world.flush();
    }
}

/// Returns the rules of the first stage, if `rules` are those of an expedition.
fn begin_expedition(world: &mut World, rules: &Rules, seed: u64) -> Option<Rules> {
    world.remove_resource::<Expedition>();
    world.remove_resource::<CardExpedition>();
    let rank = rules.rank()?;
    if let Some(kit) = rules.kit() {
        world.insert_resource(Expedition::new(rank, kit.clone(), seed));
        Some(world.resource::<Expedition>().stage_rules())
    } else {
        world.insert_resource(CardExpedition::new(rank, seed));
        Some(world.resource::<CardExpedition>().stage_rules())
    }
}

pub(crate) fn lay_out_board(world: &mut World, rules: Rules) {
    clear_board(world);
    install_extras(world, &rules);
    world.insert_resource(Grid::new(&rules));
    world.insert_resource(Speed::new(&rules));
    world.insert_resource(rules);
    world.run_schedule(SetUpBoard);
}

pub(crate) fn clear_board(world: &mut World) {
    for entity in board_entities(world) {
        world.despawn(entity);
    }
    clear_messages(world);
}

fn spawn_snakes(mut board: BoardCommands, rules: Res<Rules>, run: Res<Run>) {
    for (seat, start) in rules.starts(run.seed).iter().enumerate() {
        let mut snake = board.spawn_snake(start, Seat(seat), &rules);
        snake.insert(Steering::default());
        if seat == 0 {
            snake.insert(PlayerOne);
        }
    }
}
