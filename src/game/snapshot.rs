//! Copies of a run's entities and resources, for jumping back to an earlier step.
//!
//! Each plugin registers the types that hold its state, so this file needs to know none of them.

use bevy::{
    ecs::entity::{EntityHashMap, MapEntities},
    prelude::*,
};

use super::{
    Grid,
    run::{PartOfRun, clear_board, run_entities},
};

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

#[derive(Resource, Clone, Default)]
struct Copiers(Vec<fn(&mut World) -> Restorer>);

/// Registers the types that make up the state of a run.
pub(crate) trait SnapshotApp {
    fn snapshot_component<T: Component + Clone>(&mut self) -> &mut Self;
    fn snapshot_resource<T: Resource + Clone>(&mut self) -> &mut Self;
}

impl SnapshotApp for App {
    fn snapshot_component<T: Component + Clone>(&mut self) -> &mut Self {
        self.world_mut()
            .get_resource_or_init::<Copiers>()
            .0
            .push(copy_component::<T>);
        self
    }

    fn snapshot_resource<T: Resource + Clone>(&mut self) -> &mut Self {
        self.world_mut()
            .get_resource_or_init::<Copiers>()
            .0
            .push(copy_resource::<T>);
        self
    }
}

/// A run as it stood between two steps.
pub(crate) struct Snapshot {
    entities: Vec<Entity>,
    grid: Grid,
    restorers: Vec<Restorer>,
}

impl Snapshot {
    pub(crate) fn take(world: &mut World) -> Self {
        let copiers = world.resource::<Copiers>().clone();
        Self {
            entities: run_entities(world),
            grid: world.resource::<Grid>().clone(),
            restorers: copiers.0.iter().map(|copy| copy(world)).collect(),
        }
    }

    /// Replaces the run on the board, which must have the same rules.
    pub(crate) fn restore(&self, world: &mut World) {
        clear_board(world);
        let respawned = self
            .entities
            .iter()
            .map(|&old| (old, world.spawn(PartOfRun).id()));
        let mut new_entities = NewEntities(respawned.collect());
        for restore in &self.restorers {
            restore(world, &mut new_entities);
        }
        let mut grid = self.grid.clone();
        MapEntities::map_entities(&mut grid, &mut new_entities);
        world.insert_resource(grid);
    }
}

fn copy_component<T: Component + Clone>(world: &mut World) -> Restorer {
    let copies: Vec<(Entity, T)> = world
        .query_filtered::<(Entity, &T), With<PartOfRun>>()
        .iter(world)
        .map(|(entity, component)| (entity, component.clone()))
        .collect();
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
        None => drop(world.remove_resource::<T>()),
    })
}
