//! The autopilot: it looks at the board and queues turns, like any other player.

mod planner;
mod rival;
mod sight;
mod stalemate;
mod surroundings;

use bevy::prelude::*;

pub(crate) use self::rival::Rival;
pub use self::rival::Strength;
use self::{
    planner::Planner,
    sight::Sight,
    stalemate::SinceGrowth,
    surroundings::{Snake, Surroundings},
};
use crate::game::{Cell, Direction, Heading, Piloting, Run, TurnQueue};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((rival::plugin, stalemate::plugin));
    // A snake has one pilot, so the order of the pilots cannot matter.
    app.add_systems(
        FixedUpdate,
        (plan, steer)
            .chain()
            .run_if(any_with_component::<Plan>)
            .in_set(Piloting)
            .ambiguous_with(Piloting),
    );
    app.add_systems(
        RunFixedMainLoop,
        (plan, trace_routes)
            .chain()
            .run_if(any_with_component::<Route>)
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

/// Makes a snake steer itself.
#[derive(Component, Default)]
#[require(Plan, SinceGrowth)]
pub(crate) struct Autopilot;

/// Add this to a snake to learn the cells that the autopilot would visit next.
#[derive(Component, Default)]
#[require(Plan)]
pub(crate) struct Route(pub(crate) Vec<Cell>);

#[derive(Component, Default)]
struct Plan {
    planner: Planner,
    advice: Option<Advice>,
}

#[derive(Clone, Copy)]
struct Advice {
    for_step: u64,
    direction: Direction,
    leads_to: Cell,
}

/// Chooses the coming step, once: it may be asked for early, to draw the route.
fn plan(
    mut snakes: Query<(&mut Plan, Snake), Or<(With<Autopilot>, With<Route>)>>,
    surroundings: Surroundings,
    run: Res<Run>,
) {
    for (mut plan, snake) in &mut snakes {
        if plan
            .advice
            .is_some_and(|advice| advice.for_step > run.steps)
        {
            continue;
        }
        let sight = surroundings.seen_by(snake);
        let head = sight.segment(0);
        if plan
            .advice
            .is_some_and(|last| (last.for_step, last.leads_to) != (run.steps, head))
        {
            plan.planner = Planner::default();
        }
        let direction = plan.planner.steer(&sight);
        let leads_to = sight.neighbour(head, direction);
        plan.advice = Some(Advice {
            for_step: run.steps + 1,
            direction,
            leads_to,
        });
    }
}

fn steer(mut snakes: Query<(&Plan, &Heading, &mut TurnQueue), With<Autopilot>>) {
    for (plan, &heading, mut turns) in &mut snakes {
        if let Some(advice) = plan.advice {
            turns.push(heading, advice.direction);
        }
    }
}

fn trace_routes(
    mut snakes: Query<(&mut Route, &Plan, Snake), Or<(Changed<Plan>, Added<Route>)>>,
    surroundings: Surroundings,
) {
    for (mut route, plan, snake) in &mut snakes {
        route.0 = plan.planner.path(&surroundings.seen_by(snake));
    }
}
