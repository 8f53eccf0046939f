//! Extra rules: the systems that a twist or a variant adds to the step, and parts that several share.
//!
//! They are in the schedules only while their run is on the board. Run conditions would be simpler,
//! but Bevy would then walk every twist's systems on every step.
//!
//! | Added with | Runs |
//! | --- | --- |
//! | `add(StepSet::Scoring, …)` | after meals have become awards, and before the awards are added up |
//! | `add(`any other set`, …)` | after the base systems of that set |
//! | `add_last` | after all that `add` put in the same set |
//! | `add_at_start_of_upkeep` | before the step is counted, and before new food appears |
//!
//! Within each place the twists come in the order of the enum `Twist`, and the variants after them.

mod expiry;
pub(crate) mod hearts;
pub(crate) mod resting;
pub(crate) mod strikes;

use std::{
    any::TypeId,
    collections::{BTreeMap, BTreeSet},
};

use bevy::{
    ecs::{
        schedule::{ScheduleCleanupPolicy, ScheduleConfigs, ScheduleLabel},
        system::ScheduleSystem,
    },
    prelude::*,
};

pub(crate) use self::expiry::expire;
use crate::game::{
    board::{SetUp, SetUpBoard, SnapshotApp, spawn_food},
    step::{
        StepSet, add_up_points, advance_snakes, award_meals, block_fatal_moves, count_step,
        plan_moves, speed_up_on_meals, turn_heads,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        FixedUpdate,
        (
            Place::In(StepSet::Input).after(turn_heads),
            Place::In(StepSet::Movement).after(plan_moves),
            Place::In(StepSet::Collision).after(block_fatal_moves),
            Place::In(StepSet::Growth).after(advance_snakes),
            Place::In(StepSet::Scoring)
                .after(award_meals)
                .before(add_up_points),
            Place::StartOfUpkeep.before(count_step),
            Place::In(StepSet::Upkeep).after(spawn_food),
            Place::In(StepSet::Difficulty).after(speed_up_on_meals),
        ),
    );
}

/// The places where extra systems run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Place {
    SetUp(SetUp),
    In(StepSet),
    StartOfUpkeep,
}

/// Holds every extra system, so that they can all be removed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct AllExtras;

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Collects a run's extra systems. In each place they run in the order in which they were added.
pub(crate) struct Extras<'w> {
    world: &'w mut World,
    systems: BTreeMap<Place, Systems>,
    /// These join the others once everything has been added.
    last: Vec<(Place, Systems)>,
    /// The functions that [`require`](Self::require) has called.
    required: BTreeSet<TypeId>,
}

impl<'w> Extras<'w> {
    pub(crate) fn new(world: &'w mut World) -> Self {
        Self {
            world,
            systems: default(),
            last: default(),
            required: default(),
        }
    }

    /// Runs `systems` in that part of every step. The table at the top says exactly where.
    pub(crate) fn add<M>(
        &mut self,
        set: StepSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.push(Place::In(set), systems.in_set(set))
    }

    /// Runs `systems` after all that is added to that part of the step with [`add`](Self::add).
    pub(crate) fn add_last<M>(
        &mut self,
        set: StepSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.last.push((Place::In(set), systems.in_set(set)));
        self
    }

    /// Runs `systems` at the start of Upkeep, so that food can go on the cells that they free.
    pub(crate) fn add_at_start_of_upkeep<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.push(Place::StartOfUpkeep, systems.in_set(StepSet::Upkeep))
    }

    /// Runs `systems` once, when the walls, the snakes and the food are on a new board.
    pub(crate) fn add_set_up<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_set_up_in(SetUp::Extras, systems)
    }

    /// Runs `systems` once, in that part of laying out a new board.
    pub(crate) fn add_set_up_in<M>(
        &mut self,
        part: SetUp,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.push(Place::SetUp(part), systems.in_set(part))
    }

    /// Calls `build`, which adds systems that several twists share, unless it has been called already.
    pub(crate) fn require<F: Fn(&mut Extras) + 'static>(&mut self, build: F) -> &mut Self {
        if self.required.insert(TypeId::of::<F>()) {
            build(self);
        }
        self
    }

    /// Puts everything that has been added into the schedules.
    pub(crate) fn install(mut self) {
        for (place, systems) in std::mem::take(&mut self.last) {
            self.push(place, systems);
        }
        let mut schedules = self.world.resource_mut::<Schedules>();
        for (place, systems) in self.systems {
            let systems = systems.in_set(place).in_set(AllExtras);
            match place {
                Place::SetUp(_) => schedules.add_systems(SetUpBoard, systems),
                Place::In(_) | Place::StartOfUpkeep => schedules.add_systems(FixedUpdate, systems),
            };
        }
    }

    /// Takes every extra system out of the schedules.
    pub(crate) fn remove_all(world: &mut World) {
        for label in [SetUpBoard.intern(), FixedUpdate.intern()] {
            world.schedule_scope(label, |world, schedule| {
                let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
                // This fails only in a schedule that has never had an extra system.
                let _ = schedule.remove_systems_in_set(AllExtras, world, policy);
            });
        }
    }

    fn push(&mut self, place: Place, systems: Systems) -> &mut Self {
        let all = match self.systems.remove(&place) {
            Some(earlier) => (earlier, systems).chain(),
            None => systems,
        };
        self.systems.insert(place, all);
        self
    }
}

impl SnapshotApp for Extras<'_> {
    fn snapshot_world(&mut self) -> &mut World {
        self.world
    }
}
