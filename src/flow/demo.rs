//! The autopilot playing beside the menu.

use bevy::prelude::*;

use super::{
    PlaybackRate, Resuming, Screen, fast_forward::fast_forward, random_seed, session::LoadBoard,
};
use crate::{
    activity::Activity,
    autopilot::{Autopilot, Rival, Strength},
    game::{self, Mode, Rules, Run, Seat, Steering},
    settings::Settings,
};

/// These are played before the first picture, so that there is a snake worth looking at.
const HEAD_START_STEPS: u64 = 400;
/// Every mode is shown at this lively pace.
const STEP_MS: f32 = 85.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demo>().add_observer(show_demo);
    app.add_systems(OnEnter(Screen::Title), show_classic);
    app.add_systems(Update, keep_demo_going.run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
pub(super) struct Demo {
    pub(super) is_playing: bool,
}

/// Starts a demo of these rules.
#[derive(Event)]
pub(crate) struct ShowDemo(pub(crate) Rules);

fn show_demo(demo: On<ShowDemo>, mut commands: Commands) {
    let (rules, seed) = (&demo.0, random_seed());
    // A level or a twist could be over by the end of a long head start.
    let head_start = match rules.maze().is_none() && rules.twists.is_empty() {
        true => HEAD_START_STEPS.min((rules.size.area() / rules.foods) as u64),
        false => 4,
    };
    let rival = |seat| Steering::new(Rival::new(Strength::Normal, seed, Seat(seat)));
    let steering = match rules.snakes() {
        1 => vec![Steering::new(Autopilot::default())],
        snakes => (0..snakes).map(rival).collect(),
    };
    let game = rules.clone().into();
    commands.trigger(LoadBoard {
        game,
        seed,
        steering,
    });
    commands.queue(move |world: &mut World| {
        fast_forward(world, head_start);
        game::clear_messages(world);
    });
    commands.insert_resource(PlaybackRate(rules.pace.start_ms as f32 / STEP_MS));
}

pub(super) fn show_classic(mut commands: Commands) {
    commands.trigger(ShowDemo(Mode::Classic.rules()));
}

fn keep_demo_going(
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    activity: Res<Activity>,
    settings: Res<Settings>,
    time: Res<Time>,
    run: Res<Run>,
    rules: Res<Rules>,
    resuming: Option<Res<Resuming>>,
    mut seconds_over: Local<f32>,
) {
    demo.is_playing =
        activity.is_player_present() && !settings.reduced_motion && resuming.is_none();
    let is_over = demo.is_playing && run.outcome.is_some();
    *seconds_over = (*seconds_over + time.delta_secs()) * f32::from(is_over);
    if *seconds_over > 1.0 {
        commands.trigger(ShowDemo(rules.clone()));
    }
}
