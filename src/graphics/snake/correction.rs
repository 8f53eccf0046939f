//! Hides an online round's rollbacks. Whatever was under way goes on, and a head that was in the wrong place slides over.

use bevy::prelude::*;

use super::{expression::Expression, meals::RecentMeals};
use crate::{
    flow::StepProgress,
    game::{AfterRollback, BeforeRollback, Body, Cell, PlannedMove, Seat, Segment},
    graphics::{DrawSet, centre, pieces::food::PopIn, unit},
};

/// A correction shrinks to about a third in this many seconds.
const SHRINK_SECONDS: f32 = 0.05;
/// A head that has moved by more cells than this has crossed an edge or a tunnel, and jumps.
const LONGEST: f32 = 2.5;
/// A correction of fewer cells than this cannot be seen, and ends.
const SHORTEST: f32 = 0.02;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSeen>();
    app.add_observer(remember).add_observer(carry_over);
    app.add_systems(Update, shrink.in_set(DrawSet::Animate));
}

/// How far from its true place a head is drawn, in cells.
#[derive(Component)]
pub(super) struct Correction(pub(super) Vec2);

/// How things looked before the rollback, which spawns them all afresh.
#[derive(Resource, Default)]
struct LastSeen {
    snakes: Vec<SeenSnake>,
    food: Vec<(Cell, PopIn)>,
}

struct SeenSnake {
    seat: Seat,
    head: Vec2,
    expression: Expression,
    meals: RecentMeals,
}

fn head_position(body: &Body, lag: f32, segments: &Query<(&Cell, &Segment)>) -> Result<Vec2> {
    let (&cell, head) = segments.get(body.head())?;
    Ok(centre(cell) - unit(head.entered) * lag)
}

fn remember(
    _: On<BeforeRollback>,
    mut seen: ResMut<LastSeen>,
    snakes: Query<(
        &Seat,
        &Body,
        &PlannedMove,
        Option<&Correction>,
        &Expression,
        &RecentMeals,
    )>,
    segments: Query<(&Cell, &Segment)>,
    food: Query<(&Cell, &PopIn)>,
    progress: Res<StepProgress>,
) -> Result {
    seen.food = food.iter().map(|(&cell, &pop)| (cell, pop)).collect();
    seen.snakes.clear();
    for (&seat, body, planned, correction, &expression, meals) in &snakes {
        let head = head_position(body, progress.lag(planned), &segments)?;
        seen.snakes.push(SeenSnake {
            seat,
            head: head + correction.map_or(Vec2::ZERO, |it| it.0),
            expression,
            meals: meals.clone(),
        });
    }
    Ok(())
}

fn carry_over(
    _: On<AfterRollback>,
    mut commands: Commands,
    seen: Res<LastSeen>,
    snakes: Query<(Entity, &Seat, &Body, &PlannedMove)>,
    segments: Query<(&Cell, &Segment)>,
    mut food: Query<(&Cell, &mut PopIn)>,
    progress: Res<StepProgress>,
) -> Result {
    for (cell, mut pop) in &mut food {
        if let Some(&(_, before)) = seen.food.iter().find(|(own, _)| own == cell) {
            *pop = before;
        }
    }
    for (snake, seat, body, planned) in &snakes {
        let Some(before) = seen.snakes.iter().find(|it| it.seat == *seat) else {
            continue;
        };
        let offset = before.head - head_position(body, progress.lag(planned), &segments)?;
        commands
            .entity(snake)
            .insert((before.expression, before.meals.clone()))
            .insert_if(Correction(offset), || offset.length() < LONGEST);
    }
    Ok(())
}

fn shrink(mut commands: Commands, mut snakes: Query<(Entity, &mut Correction)>, time: Res<Time>) {
    for (snake, mut correction) in &mut snakes {
        correction.0 *= (-time.delta_secs() / SHRINK_SECONDS).exp();
        if correction.0.length() < SHORTEST {
            commands.entity(snake).remove::<Correction>();
        }
    }
}
