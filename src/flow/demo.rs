//! The autopilot playing beside the menu.

use bevy::prelude::*;

use super::{Glide, Playback, Resuming, Role, Screen, random_seed, session::lay_out};
use crate::{
    autopilot::{Autopilot, Rival, Strength},
    game::{Mode, Rules, Run},
    replay::{play_for_a_frame, snakes},
    settings::Settings,
    window::Wakefulness,
};

/// Played before the first picture, so that there is a snake worth looking at.
const HEAD_START_STEPS: u64 = 400;
/// Every mode is shown at this lively pace.
const STEP_MS: f32 = 85.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demo>();
    app.add_systems(OnEnter(Screen::Title), show_classic);
    app.add_systems(Update, keep_demo_going.run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
pub(crate) struct Demo {
    pub(super) is_playing: bool,
}

/// Starts a demo of these rules.
pub(crate) struct ShowDemo(pub(crate) Rules);

impl Command for ShowDemo {
    type Out = ();

    fn apply(self, world: &mut World) {
        let playback = Playback(self.0.pace.start_ms as f32 / STEP_MS);
        // A level or a twist could be over by then.
        let is_endless = self.0.maze().is_none() && self.0.twists.is_empty();
        let head_start = if is_endless {
            HEAD_START_STEPS.min((self.0.size.area() / self.0.foods) as u64)
        } else {
            4
        };
        lay_out(world, self.0.into(), Role::Spectator, random_seed());
        let is_party = world.resource::<Rules>().is_party();
        for (seat, snake) in snakes(world) {
            match is_party {
                true => world.entity_mut(snake).insert(Rival::new(
                    Strength::Normal,
                    random_seed(),
                    seat,
                )),
                false => world.entity_mut(snake).insert(Autopilot),
            };
        }
        play_for_a_frame(world, head_start);
        crate::game::forget_messages(world);
        Glide::come_to_rest(world);
        world.insert_resource(playback);
    }
}

pub(super) fn show_classic(mut commands: Commands) {
    commands.queue(ShowDemo(Mode::Classic.rules()));
}

fn keep_demo_going(
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    (wakefulness, settings, time): (Res<Wakefulness>, Res<Settings>, Res<Time>),
    (run, rules): (Res<Run>, Res<Rules>),
    resuming: Option<Res<Resuming>>,
    mut seconds_over: Local<f32>,
) {
    demo.is_playing = wakefulness.is_attended() && !settings.reduced_motion && resuming.is_none();
    let is_over = demo.is_playing && run.outcome.is_some();
    *seconds_over = if is_over {
        *seconds_over + time.delta_secs()
    } else {
        0.0
    };
    if *seconds_over > 1.0 {
        commands.queue(ShowDemo(rules.clone()));
    }
}
