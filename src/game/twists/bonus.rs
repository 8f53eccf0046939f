//! After every fifth food a critter appears for a while, worth more the sooner it is caught.

use bevy::prelude::*;

use super::{TwistInfo, random::TwistRandom};
use crate::game::{
    board::{BoardCommands, Contact, Expiry, Item, SnapshotApp, Speed},
    extras::{Extras, expire},
    rules::{Rules, Twist},
    step::{Ate, Awarded, PickedUp, Score, StepSet},
};

const MEALS_PER_CRITTER: u32 = 5;
/// A critter starts at this many foods' worth, and falls towards one.
const TOP_WORTH: u32 = 6;

const BEETLE: Item = Item {
    contact: Contact::Edible,
    picture: "beetle",
    sound: Some("catch"),
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[BEETLE],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add(StepSet::Scoring, reward_catches)
        .add(StepSet::Upkeep, (expire::<Critter>, spawn_critters).chain())
        .snapshot_component::<Critter>();
}

/// A critter gives points but no length.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Critter;

fn reward_catches(
    mut pickups: MessageReader<PickedUp>,
    critters: Query<&Expiry, With<Critter>>,
    speed: Res<Speed>,
    mut awards: MessageWriter<Awarded>,
) {
    for &PickedUp { snake, item, cell } in pickups.read() {
        if let Ok(expiry) = critters.get(item) {
            let food = speed.food_points();
            let for_haste = food * (TOP_WORTH - 1) * expiry.steps_left / expiry.lifetime;
            awards.write(Awarded {
                snake,
                cell,
                points: (food + for_haste).into(),
            });
        }
    }
}

fn spawn_critters(
    mut board: BoardCommands,
    mut meals: MessageReader<Ate>,
    scores: Query<&Score>,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) -> Result {
    // This is long enough to get anywhere on an open board.
    let lifetime = (rules.size.width + rules.size.height) as u32;
    for meal in meals.read() {
        let eaten = scores.get(meal.snake)?.meals;
        if eaten.is_multiple_of(MEALS_PER_CRITTER)
            && let Some(&cell) = random.of(Twist::Bonus).pick(board.grid.free_cells())
        {
            board.spawn_item(cell, BEETLE, (Critter, Expiry::after(lifetime)));
        }
    }
    Ok(())
}
