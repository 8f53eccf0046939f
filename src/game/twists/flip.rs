//! Head and tail swap at each meal.

use super::prelude::*;

/// The player needs a moment to find the new head.
const STEPS_OF_REST: u8 = 3;

pub(super) const INFO: TwistInfo = TwistInfo {
    clashes: &[(
        Twist::Portal,
        "the head would come out of the portal only to become the tail",
    )],
    ..TwistInfo::new("flip", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .add(Step::Movement, rest)
        .add(Step::Growth, flip)
        .snapshot_component::<Resting>();
}

/// The steps for which a snake still stays where it is.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Resting(u8);

fn rest(mut snakes: Query<(&mut Resting, &mut PlannedMove)>) {
    for (mut resting, mut planned) in snakes.iter_mut().filter(|(resting, _)| resting.0 > 0) {
        resting.0 -= 1;
        planned.target = None;
    }
}

fn flip(
    mut commands: Commands,
    mut meals: MessageReader<Ate>,
    mut snakes: Query<(
        &mut Body,
        &mut Heading,
        &mut LastMove,
        &mut PlannedMove,
        &mut Steering,
    )>,
    mut segments: Query<&mut Segment>,
) -> Result {
    for meal in meals.read() {
        let (mut body, mut heading, mut last_move, mut planned, mut steering) =
            snakes.get_mut(meal.snake)?;
        // Going backwards, each cell is entered against the way that the snake used to leave it.
        let mut left_by = heading.0;
        for &segment in body.segments() {
            left_by =
                std::mem::replace(&mut segments.get_mut(segment)?.entered, left_by.opposite());
        }
        body.0.make_contiguous().reverse();
        // The snake sets off back along its old track, which is floor even if a wall is straight ahead.
        heading.0 = left_by.opposite();
        *planned = PlannedMove::default();
        steering.clear_turns();
        last_move.0 = segments.get(body.head())?.entered;
        commands.entity(meal.snake).insert(Resting(STEPS_OF_REST));
    }
    Ok(())
}
