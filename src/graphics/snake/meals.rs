//! Remembers each snake's last few meals, for its bite and for the bulges in its body.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    game::{Ate, Body, Run},
    graphics::DrawSet,
};

const MOST_REMEMBERED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, RecentMeals>();
    app.add_systems(Update, remember_meals.in_set(DrawSet::Animate));
}

/// The steps at which a snake ate, the newest first.
#[derive(Component, Clone, Default)]
pub(super) struct RecentMeals(VecDeque<u64>);

impl RecentMeals {
    /// Whether the latest step was a meal.
    pub(super) fn is_biting(&self, run: &Run) -> bool {
        self.0.front() == Some(&run.steps)
    }

    /// How many cells down the body each meal has gone.
    pub(super) fn bulges(&self, run: &Run) -> Vec<f32> {
        let age = |&step: &u64| run.steps.saturating_sub(step) as f32;
        self.0.iter().map(age).collect()
    }
}

fn remember_meals(mut meals: MessageReader<Ate>, mut snakes: Query<&mut RecentMeals>) {
    for meal in meals.read() {
        if let Ok(mut recent_meals) = snakes.get_mut(meal.eater) {
            recent_meals.0.push_front(meal.step);
            recent_meals.0.truncate(MOST_REMEMBERED);
        }
    }
}
