//! Ends a solo run in which a pilot has stopped getting anywhere.
//!
//! Crashing is not always a way out: under `zen` a blocked snake only waits.

use bevy::prelude::*;

use super::{Autopilot, Rival};
use crate::game::{AfterStep, Body, Outcome, Rules, end_run};

/// In steps for each cell of the board. It is twice what the autopilot takes to give up by itself.
const PATIENCE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        give_up
            .run_if(any_with_component::<SinceGrowth>)
            .in_set(AfterStep)
            .ambiguous_with(AfterStep),
    );
}

/// A snake can set only so many records for length, so a run that must keep setting them ends.
#[derive(Component, Default)]
pub(super) struct SinceGrowth {
    longest: usize,
    steps: usize,
}

fn give_up(
    mut snakes: Query<(&Body, &mut SinceGrowth), Or<(With<Autopilot>, With<Rival>)>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    for (body, mut since_growth) in &mut snakes {
        since_growth.steps += 1;
        if body.length() > since_growth.longest {
            (since_growth.longest, since_growth.steps) = (body.length(), 0);
        } else if since_growth.steps > PATIENCE * rules.size.area() && !rules.is_party() {
            commands.queue(end_run(Outcome::Quit));
        }
    }
}
