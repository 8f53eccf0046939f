//! Food is locked until its key is picked up.

use bevy::prelude::*;

use super::{TwistInfo, locks, random::TwistRandom};
use crate::game::{
    board::{BoardCommands, Contact, Food, Item, Locks, Padlock, SnapshotApp},
    cell::Cell,
    extras::Extras,
    rules::Twist,
    step::{PickedUp, StepSet},
};

const KEY: Item = Item {
    contact: Contact::Edible,
    picture: "key",
    sound: Some("unlock"),
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[KEY],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .require(locks::build)
        .add_set_up((lock_food, spawn_keys).chain())
        .add(StepSet::Growth, unlock_food)
        .add(
            StepSet::Upkeep,
            (lock_food, despawn_stale, spawn_keys).chain(),
        )
        .snapshot_component::<Key>()
        .snapshot_component::<Padlock>();
}

/// The food that a key opens.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Key(#[entities] pub(crate) Entity);

fn lock_food(mut commands: Commands, fresh: Query<Entity, (With<Food>, Without<Padlock>)>) {
    for food in &fresh {
        commands.entity(food).insert(Padlock::Shut);
    }
}

fn unlock_food(
    mut pickups: MessageReader<PickedUp>,
    keys: Query<&Key>,
    mut padlocks: Query<&mut Padlock>,
) {
    for key in keys.iter_many(pickups.read().map(|pickup| pickup.item)) {
        if let Ok(mut padlock) = padlocks.get_mut(key.0) {
            *padlock = Padlock::Open;
        }
    }
}

fn despawn_stale(
    mut board: BoardCommands,
    keys: Query<(Entity, &Cell, &Key)>,
    food: Query<(), With<Food>>,
) {
    let is_crowded = board.grid.is_crowded();
    let stale = keys
        .iter()
        .filter(|(.., key)| is_crowded || !food.contains(key.0));
    board.despawn_all(stale.map(|(key, &cell, _)| (key, cell)));
}

fn spawn_keys(
    mut board: BoardCommands,
    food: Query<(Entity, &Cell, Locks), With<Food>>,
    keys: Query<&Key>,
    mut random: ResMut<TwistRandom>,
) {
    let waiting = food
        .iter()
        .filter(|(.., locks)| locks.needs_key() && !locks.is_out_of_turn)
        .map(|(food, &cell, _)| (food, cell));
    for food in locks::without_opener(waiting, keys.iter().map(|key| key.0)) {
        if let Some(&cell) = random.of(Twist::Keys).pick(board.grid.free_cells())
            && !board.grid.is_crowded()
        {
            board.spawn_item(cell, KEY, Key(food));
        } else {
            // Where there is no room for a key, the food is free.
            board.commands.entity(food).insert(Padlock::Open);
        }
    }
}
