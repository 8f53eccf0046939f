//! The clock of decoration, such as a blink or a pulsing food. It stands still when the picture should.

use bevy::prelude::*;

use crate::{activity::Activity, flow::Phase, graphics::DrawSet, player::settings::Settings};

/// The clock starts again after this long, before an `f32` becomes too coarse for a frame.
const WRAP_SECONDS: f32 = 3600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IdleTime>();
    app.add_systems(Update, advance_idle_time.in_set(DrawSet::Animate));
}

/// The time is in seconds.
#[derive(Resource, Default)]
pub(in crate::graphics) struct IdleTime(pub(in crate::graphics) f32);

pub(in crate::graphics) fn advance_idle_time(
    mut idle_time: ResMut<IdleTime>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
    settings: Res<Settings>,
    phase: Option<Res<State<Phase>>>,
) {
    if settings.reduced_motion {
        return;
    }
    if phase.is_some_and(|phase| *phase == Phase::Waiting) && activity.is_player_present() {
        activity.keep_animating();
    }
    if activity.is_animating() {
        idle_time.0 = (idle_time.0 + time.delta_secs()) % WRAP_SECONDS;
    }
}
