//! Quick meals build a multiplier.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{Body, PlaySound, SnapshotApp},
    extras::Extras,
    rules::Rules,
    step::{Ate, Awarded, PlannedMove, StepSet},
};

const TOP_MULTIPLIER: u32 = 5;
const RAISED: &str = "combo";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[RAISED],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras
        .add_set_up(add_combos)
        .add(StepSet::Scoring, (multiply_meals, run_down).chain())
        .snapshot_component::<Combo>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Combo {
    /// What the next meal is multiplied by.
    pub(crate) multiplier: u32,
    /// The moves in which that meal must come.
    pub(crate) moves_left: u32,
    /// The moves that each meal allows for the next.
    pub(crate) window: u32,
}

/// On an open board, about three foods in four are within the window.
fn add_combos(mut commands: Commands, snakes: Query<Entity, With<Body>>, rules: Res<Rules>) {
    let window = (rules.size.width + rules.size.height) as u32 / 2;
    for snake in &snakes {
        commands.entity(snake).insert(Combo {
            multiplier: 1,
            moves_left: 0,
            window,
        });
    }
}

fn multiply_meals(
    mut meals: MessageReader<Ate>,
    mut awards: MessageMutator<Awarded>,
    mut combos: Query<&mut Combo>,
    mut sounds: MessageWriter<PlaySound>,
) -> Result {
    let meal_cells: Vec<_> = meals.read().map(|meal| meal.cell).collect();
    for award in awards.read() {
        let is_for_meal = award.points > 0 && meal_cells.contains(&award.cell);
        if !is_for_meal {
            continue;
        }
        let mut combo = combos.get_mut(award.snake)?;
        award.points *= i64::from(combo.multiplier);
        if combo.multiplier > 1 {
            sounds.write(PlaySound(RAISED));
        }
        combo.multiplier = (combo.multiplier + 1).min(TOP_MULTIPLIER);
        // `run_down` is about to count the move that reached this meal.
        combo.moves_left = combo.window + 1;
    }
    Ok(())
}

fn run_down(mut combos: Query<(&mut Combo, &PlannedMove)>) {
    for (mut combo, planned) in &mut combos {
        if planned.target.is_none() {
            continue;
        }
        combo.moves_left = combo.moves_left.saturating_sub(1);
        if combo.moves_left == 0 {
            combo.multiplier = 1;
        }
    }
}
