//! The autopilot: it looks at the board and queues turns, like any other player.

mod planner;
mod rival;
mod sight;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(crate) use self::rival::Rival;
pub use self::rival::Strength;
use self::{planner::Planner, sight::Sight};
use crate::game::{
    Body, Cell, Direction, Edges, Food, Grid, Heading, Occupant, Piloting, Rules, Run, Size,
    TailRule, TurnQueue, Unrolling,
    twists::{Critter, Twin},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(rival::plugin);
    // A snake has one pilot, so the order of the pilots cannot matter.
    app.add_systems(
        FixedUpdate,
        (plan, steer)
            .chain()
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
#[require(Plan)]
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

#[derive(SystemParam)]
struct Surroundings<'w, 's> {
    rules: Res<'w, Rules>,
    grid: Res<'w, Grid>,
    cells: Query<'w, 's, &'static Cell>,
    food: Query<'w, 's, &'static Cell, With<Food>>,
    critters: Query<'w, 's, (), With<Critter>>,
    twins: Query<'w, 's, (), With<Twin>>,
}

impl Surroundings<'_, '_> {
    fn seen_by<'a>(
        &'a self,
        (body, &heading, unrolling): (&'a Body, &Heading, &Unrolling),
    ) -> impl Sight + 'a {
        SnakeSight {
            rules: &self.rules,
            grid: &self.grid,
            cells: self.cells.as_readonly(),
            critters: self.critters.as_readonly(),
            has_portal_food: !self.twins.is_empty(),
            owed_growth: unrolling.0,
            body,
            heading,
            food: self.food.iter().copied().collect(),
        }
    }
}

struct SnakeSight<'a> {
    rules: &'a Rules,
    grid: &'a Grid,
    cells: Query<'a, 'a, &'static Cell>,
    critters: Query<'a, 'a, (), With<Critter>>,
    has_portal_food: bool,
    owed_growth: usize,
    body: &'a Body,
    heading: Heading,
    food: Vec<Cell>,
}

impl Sight for SnakeSight<'_> {
    fn size(&self) -> Size {
        self.rules.size
    }

    fn edges(&self) -> Edges {
        self.rules.edges
    }

    fn tail_rule(&self) -> TailRule {
        self.rules.tail
    }

    fn heading(&self) -> Direction {
        self.heading.0
    }

    fn length(&self) -> usize {
        self.body.length()
    }

    fn segment(&self, index: usize) -> Cell {
        *self
            .cells
            .get(self.body.segments()[index])
            .expect("every segment has a cell")
    }

    fn owed_growth(&self) -> usize {
        self.owed_growth
    }

    fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        self.rules.neighbour(cell, direction)
    }

    fn food(&self) -> &[Cell] {
        &self.food
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        match self.grid.get(cell) {
            None => !self.grid.is_free(cell),
            Some(Occupant::Food(_)) => false,
            Some(Occupant::Item(item)) => !self.critters.contains(item),
            Some(_) => true,
        }
    }

    fn is_plain(&self) -> bool {
        let harmless = self.grid.free_cells().len() + self.food.len() + self.critters.count();
        harmless + self.length() == self.size().area()
            && self.owed_growth == 0
            && !self.has_portal_food
    }
}

/// Chooses the coming step, once: it may be asked for early, to draw the route.
fn plan(
    mut snakes: Query<
        (&mut Plan, (&Body, &Heading, &Unrolling)),
        Or<(With<Autopilot>, With<Route>)>,
    >,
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
        let leads_to = surroundings.rules.neighbour(head, direction);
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
    mut snakes: Query<
        (&mut Route, &Plan, (&Body, &Heading, &Unrolling)),
        Or<(Changed<Plan>, Added<Route>)>,
    >,
    surroundings: Surroundings,
) {
    for (mut route, plan, snake) in &mut snakes {
        route.0 = plan.planner.path(&surroundings.seen_by(snake));
    }
}
