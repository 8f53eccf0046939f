//! Copies a run's entities and resources.
//!
//! Each plugin registers the types that hold its state, so this file needs to know none of them.

use std::{any::TypeId, collections::BTreeMap};

use bevy::{
    ecs::entity::{EntityHashMap, MapEntities},
    prelude::*,
    reflect::GetTypeRegistration,
};

use super::{Grid, OnBoard, board_entities};

/// Registers the types that make up the state of a run. Doing so again changes nothing.
///
/// Seeking in a replay and correcting an online round both go back to a copy of the run. A type
/// that is not registered is missing from the copy, and the run would then go on differently.
pub(crate) trait SnapshotApp {
    fn snapshot_world(&mut self) -> &mut World;

    /// The component is registered for reflection too, so that an inspector can show it.
    fn snapshot_component<T: Component + Clone + GetTypeRegistration>(&mut self) -> &mut Self {
        let world = self.snapshot_world();
        world.resource::<AppTypeRegistry>().write().register::<T>();
        let mut copiers = world.get_resource_or_init::<Copiers>();
        copiers.0.insert(TypeId::of::<T>(), copy_component::<T>);
        self
    }

    fn snapshot_resource<T: Resource + Clone>(&mut self) -> &mut Self {
        let mut copiers = self.snapshot_world().get_resource_or_init::<Copiers>();
        copiers.0.insert(TypeId::of::<T>(), copy_resource::<T>);
        self
    }
}

impl SnapshotApp for App {
    fn snapshot_world(&mut self) -> &mut World {
        self.world_mut()
    }
}

/// For each registered type, a function that copies all its values.
#[derive(Resource, Clone, Default)]
struct Copiers(BTreeMap<TypeId, fn(&mut World) -> Restorer>);

/// A copy of everything that has been registered.
pub(crate) struct RunCopy {
    entities: Vec<Entity>,
    grid: Grid,
    restorers: Vec<Restorer>,
}

impl RunCopy {
    pub(crate) fn of(world: &mut World) -> Self {
        let copiers = world.resource::<Copiers>().clone();
        Self {
            entities: board_entities(world),
            grid: world.resource::<Grid>().clone(),
            restorers: copiers.0.values().map(|copy| copy(world)).collect(),
        }
    }

    /// Spawns the copied entities anew, and puts the resources back.
    pub(crate) fn restore(&self, world: &mut World) {
        let respawned = self
            .entities
            .iter()
            .map(|&old| (old, world.spawn(OnBoard).id()));
        let mut new_entities = NewEntities(respawned.collect());
        for restore in &self.restorers {
            restore(world, &mut new_entities);
        }
        let mut grid = self.grid.clone();
        MapEntities::map_entities(&mut grid, &mut new_entities);
        world.insert_resource(grid);
    }
}

/// Puts one type's copied values back, given each old entity's new one.
type Restorer = Box<dyn Fn(&mut World, &mut NewEntities) + Send + Sync>;

struct NewEntities(EntityHashMap<Entity>);

impl EntityMapper for NewEntities {
    /// An entity that was already gone must stay gone: its old id may be in use in this world.
    fn get_mapped(&mut self, old: Entity) -> Entity {
        self.0.get(&old).copied().unwrap_or(Entity::PLACEHOLDER)
    }

    fn set_mapped(&mut self, old: Entity, new: Entity) {
        self.0.insert(old, new);
    }
}

fn copy_component<T: Component + Clone>(world: &mut World) -> Restorer {
    let copy_all = |found: Query<(Entity, &T), With<OnBoard>>| -> Vec<(Entity, T)> {
        let copies = found.iter().map(|(entity, it)| (entity, it.clone()));
        copies.collect()
    };
    // A cached system keeps its query, which costs more to make than the copies do.
    let copies = world.run_system_cached(copy_all).unwrap_or_default();
    Box::new(move |world, new_entities| {
        world.insert_batch(copies.iter().cloned().map(|(old, mut component)| {
            T::map_entities(&mut component, new_entities);
            (new_entities.get_mapped(old), component)
        }));
    })
}

fn copy_resource<T: Resource + Clone>(world: &mut World) -> Restorer {
    let copy = world.get_resource::<T>().cloned();
    Box::new(move |world, _| match copy.clone() {
        Some(resource) => world.insert_resource(resource),
        None => {
            world.remove_resource::<T>();
        }
    })
}
