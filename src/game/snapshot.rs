//! Copies of a run's entities and resources, for jumping back to an earlier step.
//!
//! Each plugin registers the types that hold its state, so this file needs to know none of them.

use std::{any::TypeId, collections::BTreeMap};

use bevy::{
    ecs::entity::{EntityHashMap, MapEntities},
    prelude::*,
    reflect::GetTypeRegistration,
};

use super::{
    Grid, Rules,
    run::{PartOfRun, clear_board, run_entities},
    twists,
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
struct Copiers(BTreeMap<TypeId, fn(&mut World) -> Restorer>);

/// Registers the types that make up the state of a run. Doing so again changes nothing.
pub(crate) trait SnapshotApp {
    fn run_world(&mut self) -> &mut World;

    /// The component is registered for reflection too, so that an inspector can show it.
    fn snapshot_component<T: Component + Clone + GetTypeRegistration>(&mut self) -> &mut Self {
        let world = self.run_world();
        world.resource::<AppTypeRegistry>().write().register::<T>();
        let mut copiers = world.get_resource_or_init::<Copiers>();
        copiers.0.insert(TypeId::of::<T>(), copy_component::<T>);
        self
    }

    fn snapshot_resource<T: Resource + Clone>(&mut self) -> &mut Self {
        let mut copiers = self.run_world().get_resource_or_init::<Copiers>();
        copiers.0.insert(TypeId::of::<T>(), copy_resource::<T>);
        self
    }
}

impl SnapshotApp for App {
    fn run_world(&mut self) -> &mut World {
        self.world_mut()
    }
}

/// Triggered before an online round is put right, which replaces all its entities.
#[derive(Event)]
pub(crate) struct BeforeRollback;

/// Triggered once it is back at the step where it was.
#[derive(Event)]
pub(crate) struct AfterRollback;

/// A run as it stood between two steps, with its controllers and its recordings.
pub(crate) struct Snapshot {
    entities: Vec<Entity>,
    rules: Rules,
    grid: Grid,
    restorers: Vec<Restorer>,
}

impl Snapshot {
    pub(crate) fn take(world: &mut World) -> Self {
        let copiers = world.resource::<Copiers>().clone();
        Self {
            entities: run_entities(world),
            rules: world.resource::<Rules>().clone(),
            grid: world.resource::<Grid>().clone(),
            restorers: copiers.0.values().map(|copy| copy(world)).collect(),
        }
    }

    /// Replaces the run on the board, in this world or another.
    pub(crate) fn restore(&self, world: &mut World) {
        clear_board(world);
        twists::install(world, &self.rules);
        world.resource_mut::<Rules>().set_if_neq(self.rules.clone());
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
