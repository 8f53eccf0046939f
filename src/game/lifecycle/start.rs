//! Starts a run, and lays out its board.

use bevy::prelude::*;

use super::install_extras;
use crate::game::{
    board::{
        BoardCommands, BoardLaidOut, Grid, PlayerOne, Run, SetUp, SetUpBoard, Speed,
        board_entities, clear_messages,
    },
    rules::{Rules, Seat},
    steering::{Steering, snakes},
    variants::Expedition,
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
        if let Some(rank) = self.rules.expedition {
            let expedition = Expedition::new(rank, self.seed);
            let first_stage = expedition.stage_rules();
            world.insert_resource(expedition);
            lay_out_board(world, first_stage);
        } else {
            world.remove_resource::<Expedition>();
            lay_out_board(world, self.rules);
        }
        for (snake, steering) in snakes(world).into_iter().zip(self.steering) {
            world.entity_mut(snake).insert(steering);
        }
        world.trigger(BoardLaidOut);
        world.flush();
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
