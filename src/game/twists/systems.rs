//! Puts the systems of a run's twists into the schedules, and takes those of the last run out.
//!
//! Run conditions would be simpler, but Bevy would walk every twist's systems on every step.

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

use super::{Twist, TwistRandom};
use crate::game::{
    Battle, Rules, Run, SnapshotApp, Step, battle, expedition, party,
    run::{SetUp, SetUpRun},
};

pub(in crate::game) fn plugin(app: &mut App) {
    app.init_resource::<Installed>();
    app.add_systems(SetUpRun, seed_random.in_set(SetUp::Snakes));
    app.snapshot_resource::<TwistRandom>();
}

/// The places where twists run. The base rules order themselves before or after these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::game) enum TwistSystems {
    SetUp(SetUp),
    In(Step),
    BeforeFood,
}

/// Holds every installed system, so that they can all be removed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct AllTwistSystems;

/// What the schedules have systems for.
#[derive(Resource, Default, PartialEq)]
struct Installed {
    twists: BTreeSet<Twist>,
    has_several_snakes: bool,
    is_expedition: bool,
    battle: Option<Battle>,
}

/// Collects the twists' systems. In each place they run in the order in which they were added.
pub(in crate::game) struct TwistBuilder<'w> {
    world: &'w mut World,
    systems: BTreeMap<TwistSystems, ScheduleConfigs<ScheduleSystem>>,
    /// These join the others once every twist has been built.
    last: Vec<(TwistSystems, ScheduleConfigs<ScheduleSystem>)>,
    required: BTreeSet<TypeId>,
}

impl TwistBuilder<'_> {
    /// Runs `systems` in every step, after the base rule of that set.
    pub(in crate::game) fn add<M>(
        &mut self,
        step: Step,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.push(TwistSystems::In(step), systems.in_set(step))
    }

    /// The same, but after all that any twist has added there with [`add`](Self::add).
    pub(in crate::game) fn add_last<M>(
        &mut self,
        step: Step,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.last
            .push((TwistSystems::In(step), systems.in_set(step)));
        self
    }

    /// Adds systems that several twists share, unless another has already.
    pub(in crate::game) fn require<F: Fn(&mut TwistBuilder) + 'static>(
        &mut self,
        build: F,
    ) -> &mut Self {
        if self.required.insert(TypeId::of::<F>()) {
            build(self);
        }
        self
    }

    /// Runs `systems` at the start of Upkeep, so that food can go on the cells that they free.
    pub(in crate::game) fn add_before_food<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.push(TwistSystems::BeforeFood, systems.in_set(Step::Upkeep))
    }

    /// Runs `systems` once, when the walls, the snakes and the food are on a new board.
    pub(in crate::game) fn add_set_up<M>(
        &mut self,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_set_up_in(SetUp::Twists, systems)
    }

    /// The same in another stage of laying out the board.
    pub(super) fn add_set_up_in<M>(
        &mut self,
        stage: SetUp,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.push(TwistSystems::SetUp(stage), systems.in_set(stage))
    }

    fn push(&mut self, place: TwistSystems, systems: ScheduleConfigs<ScheduleSystem>) -> &mut Self {
        let all = match self.systems.remove(&place) {
            Some(earlier) => (earlier, systems).chain(),
            None => systems,
        };
        self.systems.insert(place, all);
        self
    }
}

impl SnapshotApp for TwistBuilder<'_> {
    fn run_world(&mut self) -> &mut World {
        self.world
    }
}

/// Makes the schedules suit `rules`. It must not be called during a step.
pub(in crate::game) fn install(world: &mut World, rules: &Rules) {
    let wanted = Installed {
        twists: rules.twists.clone(),
        has_several_snakes: rules.has_several_snakes(),
        is_expedition: rules.expedition.is_some(),
        battle: rules.battle,
    };
    let before = std::mem::replace(&mut *world.resource_mut::<Installed>(), wanted);
    if before == *world.resource::<Installed>() {
        return;
    }
    if before != Installed::default() {
        for label in [SetUpRun.intern(), FixedUpdate.intern()] {
            world.schedule_scope(label, |world, schedule| {
                let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
                // This fails only in a schedule that no twist has used.
                let _ = schedule.remove_systems_in_set(AllTwistSystems, world, policy);
            });
        }
    }
    let mut builder = TwistBuilder {
        world,
        systems: default(),
        last: default(),
        required: default(),
    };
    for twist in &rules.twists {
        (twist.info().build)(&mut builder);
    }
    if let Some(battle) = rules.battle {
        battle::build(&mut builder, battle);
    } else if rules.has_several_snakes() {
        party::build(&mut builder);
    }
    if rules.expedition.is_some() {
        expedition::build(&mut builder);
    }
    for (place, systems) in std::mem::take(&mut builder.last) {
        builder.push(place, systems);
    }
    let mut schedules = builder.world.resource_mut::<Schedules>();
    for (place, systems) in builder.systems {
        let label = match place {
            TwistSystems::SetUp(_) => SetUpRun.intern(),
            _ => FixedUpdate.intern(),
        };
        schedules.add_systems(label, systems.in_set(place).in_set(AllTwistSystems));
    }
}

fn seed_random(mut commands: Commands, run: Res<Run>) {
    commands.insert_resource(TwistRandom {
        seed: run.board_seed(),
        streams: BTreeMap::new(),
    });
}
