//! Only a light round the head shows the board. It burns down, and eating feeds it.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::SnapshotApp,
    extras::Extras,
    rules::Rules,
    steering::Steering,
    step::{Ate, StepSet},
};

// These are in hundredths of a cell.
const DIMMEST: u32 = 260;
/// A boss leaves no time to keep the light fed.
const DIMMEST_WITH_A_BOSS: u32 = 500;
const BRIGHTEST: u32 = 800;
const AT_THE_START: u32 = 600;
const BURNT_PER_STEP: u32 = 9;
const FED_PER_MEAL: u32 = 200;

pub(super) const INFO: TwistInfo = TwistInfo::new(build);

fn build(extras: &mut Extras) {
    extras
        .add_set_up(add_lights)
        .add(StepSet::Upkeep, update_lights)
        .snapshot_component::<Light>();
}

/// How far round its head a snake can see.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Light(u32);

impl Light {
    pub(crate) fn cells(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

fn add_lights(mut commands: Commands, snakes: Query<Entity, With<Steering>>) {
    for snake in &snakes {
        commands.entity(snake).insert(Light(AT_THE_START));
    }
}

fn update_lights(
    mut lights: Query<&mut Light>,
    mut meals: MessageReader<Ate>,
    rules: Res<Rules>,
) -> Result {
    let dimmest = match rules.boss() {
        Some(_) => DIMMEST_WITH_A_BOSS,
        None => DIMMEST,
    };
    for mut light in &mut lights {
        light.0 = (light.0 - BURNT_PER_STEP).max(dimmest);
    }
    for meal in meals.read() {
        let mut light = lights.get_mut(meal.snake)?;
        light.0 = (light.0 + FED_PER_MEAL).min(BRIGHTEST);
    }
    Ok(())
}
