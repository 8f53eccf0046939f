//! After every fifth food a critter appears for a while, worth more the sooner it is caught.

use bevy::prelude::*;

use super::{Twist, TwistDice};
use crate::game::{
    Ate, Awarded, Cell, Occupant, PickedUp, Rules, Score, SnapshotApp, Speed, Step, board::Board,
};

const MEALS_PER_CRITTER: u32 = 5;
/// A critter starts at this many foods' worth, and falls towards one.
const TOP_WORTH: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    Twist::Bonus.add(app, Step::Scoring, reward_catches);
    Twist::Bonus.add(
        app,
        Step::Difficulty,
        (age_critters, release_critters).chain(),
    );
    app.snapshot_component::<Critter>();
}

/// Gives points but no length.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Critter {
    pub(crate) steps_left: u32,
    pub(crate) lifetime: u32,
}

impl Critter {
    pub(crate) fn points(&self, speed: &Speed) -> u32 {
        speed.food_points()
            + speed.food_points() * (TOP_WORTH - 1) * self.steps_left / self.lifetime
    }
}

fn reward_catches(
    mut pickups: MessageReader<PickedUp>,
    critters: Query<&Critter>,
    speed: Res<Speed>,
    mut awards: MessageWriter<Awarded>,
) {
    for &PickedUp { snake, item, cell } in pickups.read() {
        if let Ok(critter) = critters.get(item) {
            awards.write(Awarded {
                snake,
                cell,
                points: critter.points(&speed).into(),
            });
        }
    }
}

fn age_critters(mut board: Board, mut critters: Query<(Entity, &Cell, &mut Critter)>) {
    critters
        .iter_mut()
        .for_each(|(.., mut critter)| critter.steps_left -= 1);
    board.despawn_all(
        critters
            .iter()
            .filter(|(.., critter)| critter.steps_left == 0)
            .map(|(entity, &cell, _)| (entity, cell)),
    );
}

fn release_critters(
    mut board: Board,
    mut meals: MessageReader<Ate>,
    scores: Query<&Score>,
    mut dice: ResMut<TwistDice>,
    rules: Res<Rules>,
) -> Result {
    // Long enough to get anywhere on an open board.
    let lifetime = (rules.size.width + rules.size.height) as u32;
    for meal in meals.read() {
        if scores
            .get(meal.snake)?
            .meals
            .is_multiple_of(MEALS_PER_CRITTER)
            && let Some(&cell) = dice.of(Twist::Bonus).pick(board.grid.free_cells())
        {
            board.spawn(
                cell,
                Occupant::Item,
                Critter {
                    steps_left: lifetime,
                    lifetime,
                },
            );
        }
    }
    Ok(())
}
