//! Adds up the time spent in the schedules that hold the game's systems.

use std::time::Duration;

use bevy::{
    ecs::{
        error::ErrorHandler,
        schedule::{
            FixedBitSet, ScheduleLabel, SingleThreadedExecutor, SystemExecutor, SystemSchedule,
        },
    },
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;
use cpu_time::ThreadTime;

/// The stopwatch counts CPU time, because on two cores the display and the renderer keep interrupting.
#[derive(Resource, Default)]
pub struct Stopwatch(pub Duration);

/// `PostUpdate` is the engine's, but for our egui pass and two small workarounds.
pub fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>();
    for label in [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        RunFixedMainLoop.intern(),
        Update.intern(),
        EguiPrimaryContextPass.intern(),
        Last.intern(),
    ] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(Timed(SingleThreadedExecutor::new()));
        });
    }
}

struct Timed(SingleThreadedExecutor);

impl SystemExecutor for Timed {
    fn init(&mut self, schedule: &SystemSchedule) {
        self.0.init(schedule);
    }

    fn run(
        &mut self,
        schedule: &mut SystemSchedule,
        world: &mut World,
        skipped: Option<&FixedBitSet>,
        on_error: ErrorHandler,
    ) {
        let began = ThreadTime::now();
        self.0.run(schedule, world, skipped, on_error);
        world.resource_mut::<Stopwatch>().0 += began.elapsed();
    }

    fn set_apply_final_deferred(&mut self, value: bool) {
        self.0.set_apply_final_deferred(value);
    }
}
