//! Food comes in pairs, and eating one brings the head out at the other.

use bevy::prelude::*;

use super::Twist;
use crate::game::{
    Cell, Food, Grid, Occupant, SnapshotApp, Step, Stride,
    board::Board,
    food::{Larder, stock_food},
};

pub(super) fn plugin(app: &mut App) {
    Twist::Portal.add_set_up(app, (double_the_food, stock_food, pair_food).chain());
    Twist::Portal.add(app, Step::Movement, aim_at_twins);
    Twist::Portal.add(app, Step::Growth, remove_entrances);
    Twist::Portal.add(app, Step::Difficulty, pair_food);
    app.snapshot_component::<Twin>();
}

/// On a food that is one of a pair. A food with no twin is eaten where it lies.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Twin(#[entities] pub(crate) Entity);

fn double_the_food(mut larder: ResMut<Larder>) {
    larder.foods *= 2;
}

fn aim_at_twins(
    mut strides: Query<&mut Stride>,
    grid: Res<Grid>,
    twins: Query<&Twin>,
    cells: Query<&Cell>,
) {
    for mut stride in &mut strides {
        if let Some(Occupant::Food(food)) = stride.target.and_then(|target| grid.get(target))
            && let Ok(&exit) = twins.get(food).and_then(|twin| cells.get(twin.0))
        {
            stride.target = Some(exit);
        }
    }
}

/// The head ate the exit, so the food that it went in by has lost its twin.
fn remove_entrances(mut board: Board, food: Query<(Entity, &Cell, &Twin)>) {
    board.despawn_all(
        food.iter()
            .filter(|(.., twin)| !food.contains(twin.0))
            .map(|(entity, &cell, _)| (entity, cell)),
    );
}

fn pair_food(mut commands: Commands, single: Query<(&Cell, Entity), (With<Food>, Without<Twin>)>) {
    let mut single: Vec<_> = single.iter().collect();
    single.sort_by_key(|(cell, _)| **cell);
    // Each food of the left half gets one of the right half, which makes the jumps long.
    let (left, right) = single.split_at(single.len() / 2);
    for (&(_, one), &(_, other)) in left.iter().zip(right) {
        commands.entity(one).insert(Twin(other));
        commands.entity(other).insert(Twin(one));
    }
}
