//! What a snake feels: alarm before a crash, a flinch at a near miss, a daze, joy in a coil or a kill, a dance on a win.

use bevy::prelude::*;

use crate::{
    activity::Activity,
    game::{
        Body, Cell, Contacts, Outcome, Rules, Run, Segment, SnakeData, UnconfirmedCrash,
        party::fruit_race::Leaders,
    },
    graphics::{effects::coils::ClosedLoop, tools::moments::MomentSet},
    player::settings::Settings,
};

const FLINCH_SECONDS: f32 = 0.4;
/// The stars circle and the dance goes on for this long, and then the picture rests.
pub(super) const ENDING_SECONDS: f32 = 2.4;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Body, Expression>();
    app.add_systems(Update, update_expressions.in_set(MomentSet::Show));
}

/// While this lasts, the snake that has this segment enjoys the creature that it has swallowed.
#[derive(Component)]
pub(in crate::graphics) struct Relish(pub(in crate::graphics) Entity);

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
    Alarmed,
    Flinching,
    Joyful,
    Dazed,
    Dancing,
}

impl Expression {
    pub(super) fn dance(self) -> Option<Dance> {
        // The dance builds up quickly, and dies away over its last second.
        let strength = (self.seconds * 4.0)
            .min(ENDING_SECONDS - self.seconds)
            .min(1.0);
        let seconds = self.seconds;
        (self.mood == Mood::Dancing && strength > 0.0).then_some(Dance { seconds, strength })
    }
}

/// A wave that runs down a snake's body.
#[derive(Clone, Copy)]
pub(super) struct Dance {
    seconds: f32,
    strength: f32,
}

impl Dance {
    /// How far the body is moved sideways at `place`, in cells.
    pub(super) fn sway_at(self, place: f32) -> f32 {
        0.14 * self.strength * (self.seconds * 11.0 - place * 1.4).sin()
    }
}

fn update_expressions(
    mut snakes: Query<(SnakeData, &mut Expression), Without<UnconfirmedCrash>>,
    mut activity: ResMut<Activity>,
    segments: Query<(&Cell, &Segment)>,
    loops: Query<&ClosedLoop>,
    kills: Query<&Relish>,
    contacts: Contacts,
    leaders: Leaders,
    rules: Res<Rules>,
    run: Res<Run>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    // The last snake of a party has won even though player one has not.
    let is_contest = rules.is_party() && rules.together().is_none();
    let has_won = run
        .outcome
        .is_some_and(|end| end == Outcome::Won || (is_contest && end != Outcome::Quit));
    for (snake, mut expression) in &mut snakes {
        let is_new_step = expression.step + 1 == run.steps;
        expression.step = run.steps;
        // It is a near miss when the snake has turned away from something solid at the last moment.
        let neck = snake.body.segments().get(1);
        let has_swerved =
            neck.and_then(|&neck| segments.get(neck).ok())
                .is_some_and(|(&cell, neck)| {
                    neck.entered != snake.last_move.0
                        && contacts.at(rules.neighbour(cell, neck.entered)).is_solid()
                });
        let starts_flinching = is_new_step && has_swerved && !settings.reduced_motion;
        let is_flinching =
            expression.mood == Mood::Flinching && expression.seconds < FLINCH_SECONDS;
        let head = segments.get(snake.body.head()).ok();
        let is_in_danger = head.is_some_and(|(&cell, _)| {
            let ahead = rules.neighbour(cell, snake.heading.0);
            contacts.at(ahead).is_solid()
        });
        // A puzzle's snake may stand before a wall for as long as it likes.
        let is_alarmed = is_in_danger && !rules.is_puzzle() && !settings.reduced_motion;
        let has_killed = kills.iter().any(|it| snake.body.segments().contains(&it.0));
        let is_outraced = rules.fruit_race().is_some() && !leaders.all().contains(snake.seat);
        let mood = if snake.has_crashed {
            Mood::Dazed
        } else if (has_won && !is_outraced) || run.interlude.is_some() {
            Mood::Dancing
        } else if has_killed || loops.iter().any(|it| it.seats.contains(snake.seat)) {
            Mood::Joyful
        } else if starts_flinching || is_flinching {
            Mood::Flinching
        } else if is_alarmed {
            Mood::Alarmed
        } else {
            Mood::Calm
        };

        expression.seconds = if settings.reduced_motion {
            ENDING_SECONDS
        } else if mood != expression.mood {
            0.0
        } else {
            (expression.seconds + time.delta_secs()).min(ENDING_SECONDS)
        };
        expression.mood = mood;
        if mood != Mood::Calm && expression.seconds < ENDING_SECONDS {
            activity.keep_animating();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Mood::*, *};
    use crate::{
        levels::Level,
        replay::{Pilot, Simulation},
    };

    /// The mood after each step of `script`, in a room whose far wall is two steps ahead.
    fn moods(script: &str, goal: u32, reduced_motion: bool) -> Result<Vec<Mood>> {
        let level: Level = format!("goal: {goal}\n#####\n#>..#\n#...#\n#####").parse()?;
        let mut game = Simulation::new(level.rules(1)?, 1, [Pilot::Script(script.parse()?)])?;
        let world = game.world_mut();
        let snake = crate::game::snakes(world)[0];
        world.entity_mut(snake).insert(Expression::default());
        world.init_resource::<Activity>();
        world.init_resource::<Time>();
        world.insert_resource(Settings {
            reduced_motion,
            ..default()
        });
        let mut moods = Vec::new();
        while game.step() {
            game.world_mut().run_system_cached(update_expressions)?;
            moods.extend(game.world_mut().get::<Expression>(snake).map(|it| it.mood));
        }
        Ok(moods)
    }

    #[test]
    fn the_snake_flinches_is_dazed_and_dances() -> Result {
        assert_eq!(moods("RD", 9, false)?, [Calm, Alarmed]);
        assert_eq!(moods("RRD", 9, false)?, [Calm, Alarmed, Flinching]);
        assert_eq!(moods("RRD", 9, true)?, [Calm, Calm, Calm]);
        assert_eq!(moods("RRR", 9, false)?, [Calm, Alarmed, Dazed]);
        assert_eq!(moods("RRDLL", 1, false)?.last(), Some(&Dancing));
        Ok(())
    }
}
