//! Ends a solo run in which a pilot has stopped getting anywhere.
//!
//! Crashing is not always a way out: under `zen` a blocked snake only waits.

use bevy::prelude::*;

use super::{Autopilot, Clumsy, Rival};
use crate::game::{AfterStep, Body, Expedition, Outcome, Rules, SnapshotApp, Steering, end_run};

/// This is twice what the autopilot takes to give up by itself.
const MOST_STEPS_PER_CELL: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, SinceGrowth>()
        .snapshot_component::<SinceGrowth>();
    // This only sets the outcome, which no other system of that set reads.
    app.add_systems(
        FixedUpdate,
        give_up.in_set(AfterStep).ambiguous_with(AfterStep),
    );
}

/// The steps since a snake was first as long as it has ever been. It can only grow so far, so a limit on
/// these ends every run.
#[derive(Component, Reflect, Clone, Default)]
struct SinceGrowth {
    longest: usize,
    steps: usize,
}

fn give_up(
    mut commands: Commands,
    mut snakes: Query<(&Body, &Steering, &mut SinceGrowth)>,
    rules: Res<Rules>,
    expedition: Option<Res<Expedition>>,
) {
    // On an expedition a snake soon stops growing, so each kill counts as a segment.
    let kills = expedition.map_or(0, |it| it.record.kills as usize);
    let limit = MOST_STEPS_PER_CELL * rules.size.area();
    for (body, steering, mut since_growth) in &mut snakes {
        let is_computer =
            steering.is::<Autopilot>() || steering.is::<Rival>() || steering.is::<Clumsy>();
        if is_computer && !rules.has_several_snakes() {
            since_growth.steps += 1;
        }
        if body.length() + kills > since_growth.longest {
            since_growth.longest = body.length() + kills;
            since_growth.steps = 0;
        } else if since_growth.steps > limit {
            commands.queue(end_run(Outcome::Quit));
        }
    }
}
