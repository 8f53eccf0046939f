//! What a snake feels: it flinches at a near miss, is dazed by a crash, and dances on a win.

use bevy::prelude::*;

use super::DrawSet;
use crate::{
    activity::Activity,
    game::{Body, Cell, Contacts, Outcome, Rules, Run, Segment, Snake},
    settings::Settings,
};

const FLINCH_SECONDS: f32 = 0.4;
/// The stars circle and the dance goes on for this long, and then the picture rests.
pub(super) const ENDING_SECONDS: f32 = 2.4;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, Expression>();
    app.add_systems(Update, update_expressions.in_set(DrawSet::Animate));
}

#[derive(Component, Clone, Copy, Default)]
pub(super) struct Expression {
    pub(super) mood: Mood,
    /// How long the mood has lasted.
    pub(super) seconds: f32,
    /// The step that was last looked at.
    step: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mood {
    #[default]
    Calm,
    Flinching,
    Dazed,
    Dancing,
}

impl Expression {
    /// How far a dancing snake is moved sideways, at each place along it.
    pub(super) fn dance(self) -> Option<impl Fn(f32) -> f32> {
        let strength = (self.seconds * 4.0)
            .min(ENDING_SECONDS - self.seconds)
            .min(1.0);
        let sway = move |place: f32| 0.14 * strength * (self.seconds * 11.0 - place * 1.4).sin();
        (self.mood == Mood::Dancing && strength > 0.0).then_some(sway)
    }
}

fn update_expressions(
    mut snakes: Query<(Snake, &mut Expression)>,
    mut activity: ResMut<Activity>,
    segments: Query<(&Cell, &Segment)>,
    contacts: Contacts,
    rules: Res<Rules>,
    run: Res<Run>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    for (snake, mut expression) in &mut snakes {
        let is_new_step = std::mem::replace(&mut expression.step, run.steps) + 1 == run.steps;
        // It is a near miss when the snake has turned away from something solid at the last moment.
        let neck = snake
            .body
            .segments()
            .get(1)
            .and_then(|&it| segments.get(it).ok());
        let has_swerved = neck.is_some_and(|(&cell, neck)| {
            neck.entered != snake.last_move.0
                && contacts.at(rules.neighbour(cell, neck.entered)).is_solid()
        });
        // The last snake of a party has won even though player one has not.
        let has_won = run
            .outcome
            .is_some_and(|end| end == Outcome::Won || (rules.snakes() > 1 && end != Outcome::Quit));
        let mood = match expression.mood {
            _ if snake.has_crashed => Mood::Dazed,
            _ if has_won => Mood::Dancing,
            _ if is_new_step && has_swerved && !settings.reduced_motion => Mood::Flinching,
            Mood::Flinching if expression.seconds < FLINCH_SECONDS => Mood::Flinching,
            _ => Mood::Calm,
        };
        let has_changed = std::mem::replace(&mut expression.mood, mood) != mood;
        expression.seconds = match has_changed {
            _ if settings.reduced_motion => ENDING_SECONDS,
            true => 0.0,
            false => (expression.seconds + time.delta_secs()).min(ENDING_SECONDS),
        };
        if mood != Mood::Calm && expression.seconds < ENDING_SECONDS {
            activity.keep_animating();
        }
    }
}
